import { expect, it } from "vitest";
import { nameAmong, numberIn } from "../../../src/rules/shared/token-numbers.ts";

const outlaw = (name: string, picture = "outlaw.svg") => ({ name, actor: "outlaw", picture });

it.each([
  ["Outlaw (12)", 12],
  ["Outlaw", null],
  ["Outlaw (dead)", null],
  ["Outlaw (2) again", null],
  ["Winchester (1873)", null],
])("finds the number in %s", (name, number) => {
  expect(numberIn(name)).toBe(number);
});

it.each([
  ["a free number", "Outlaw (5)", ["Outlaw (1)"], "Outlaw (5)"],
  ["a taken number", "Outlaw (1)", ["Outlaw (1)", "Outlaw (2)"], "Outlaw (3)"],
  ["a gap", "Outlaw (3)", ["Outlaw (1)", "Outlaw (3)"], "Outlaw (2)"],
  ["a namesake with no number", "Tall Miner", ["Tall Miner"], "Tall Miner (2)"],
  ["a name of its own", "Mr. Sunday", ["Outlaw", "Outlaw (1)"], "Mr. Sunday"],
  ["the same face under another name", "Outlaw (1)", ["Guard (1)", "Guard (2)"], "Outlaw (3)"],
])("names a token that meets %s", (_case, name, others, expected) => {
  expect(
    nameAmong(
      outlaw(name),
      others.map((other) => outlaw(other)),
    ),
  ).toBe(expected);
});

it("does not tie a disguised token to the rest of its actor's", () => {
  expect(nameAmong(outlaw("Nun (1)", "nun.svg"), [outlaw("Outlaw (1)")])).toBe("Nun (1)");
});

it("counts namesakes of another actor", () => {
  const copy = { name: "Outlaw (1)", actor: "copy", picture: "other.svg" };
  expect(nameAmong(copy, [outlaw("Outlaw (1)")])).toBe("Outlaw (2)");
});
