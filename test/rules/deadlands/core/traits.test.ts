import { expect, test } from "vitest";
import { formatTrait, readTrait, stepDown, type Trait } from "../../../../src/rules/deadlands/core/traits.ts";

test.each([
  ["3d8", 3, 8, 0],
  [" 3 D 8 ", 3, 8, 0],
  ["d10", 1, 10, 0],
  ["2d12+2", 2, 12, 2],
  ["2D12 + 4", 2, 12, 4],
  ["4d4 – 2", 4, 4, -2],
  ["３ｄ６", 3, 6, 0],
])("%j is read as dice", (typed, level, sides, bonus) => {
  expect(readTrait(typed)).toEqual({ level, sides, bonus });
});

test.each([
  ["0d6", "diceCount"],
  ["999d6", "diceCount"],
  ["2d7", "dieType"],
  ["2d20", "dieType"],
  ["2d6+500", "outOfRange"],
  ...["", "d", "38", "2d6+", "-1d6", "1.5d6", "2d6+1d4", 8, null].map((typed) => [typed, "notDice"]),
])("%j is refused as %s", (typed, refused) => {
  expect(readTrait(typed)).toMatchObject({ refused });
});

test("die types step down through d12+2 and stop at d4", () => {
  let trait: Trait = { level: 3, sides: 12, bonus: 4 };
  const steps = Array.from({ length: 7 }, () => {
    trait = stepDown(trait);
    return formatTrait(trait);
  });
  expect(steps).toEqual(["3d12+2", "3d12", "3d10", "3d8", "3d6", "3d4", "3d4"]);
});
