import { expect, test } from "vitest";
import { describeError } from "../../../src/ui/self-check/errors.ts";

function errorAt(message: string, stack = ""): Error {
  return Object.assign(new TypeError(message), { stack });
}

test("an error loses the world's names, whole words only, and every address", () => {
  const error = errorAt("Al and Al (the Kid) Also lack\n https://ranch.example:30000/game?key=1 in Él");
  expect(describeError(error, ["Al", "Al (the Kid)", "Él", " "])).toBe("TypeError: … and … Also lack … in …");
});

test("it says in which package's script it was thrown, but not on which server", () => {
  const error = errorAt("No oil", "at light (https://ranch.example/foundry/modules/lantern/main.js:12:5)");
  expect(describeError(error, [])).toBe("TypeError: No oil (modules/lantern/main.js:12)");
});

test("anything can be thrown, at any length", () => {
  expect(describeError(undefined, [])).toBe("undefined");
  expect(describeError("x".repeat(5000), [])).toHaveLength(300);
});
