import { describe, expect, test } from "vitest";
import { BOOK_NUMBERS } from "../../../../src/rules/deadlands/core/table-numbers.ts";
import { TRAITS } from "../../../../src/rules/deadlands/core/traits.ts";
import { hasStartingTraits, readActorField } from "../../../../src/rules/deadlands/sheets/actor-fields.ts";

const character = {
  grit: 0,
  cash: 20,
  wind: { value: 9, max: 14 },
  aptitudes: { dodge: { level: 2, trait: null, name: "" } },
};
const read = (path, typed) => readActorField(path, typed, character, BOOK_NUMBERS);

describe("a field of an actor's sheet", () => {
  test.each([
    ["system.traits.vigor", " 2 D12 + 2 ", { level: 2, sides: 12, bonus: 2 }],
    ["system.grit", "5", 5],
    ["system.wind.value", "−3", -3],
    ["system.wind.value", "13", 13],
    ["system.wind.value", "14", null],
    ["system.pace.base", " ", null],
    ["system.concentration", "D6", 6],
    ["system.concentration", "1d10", 10],
    ["system.concentration", "12", 12],
    ["system.cash", "$1,200.50", 1200.5],
    ["system.cash", ".25", 0.25],
    ["system.cash", "-15", 5],
    ["system.cash", "20 + 2.50", 22.5],
    ["system.counter.markup", "25 %", 25],
    ["system.terror", "Hard", 9],
    ["system.terror", "", null],
    ["system.immune", "Walkin' dead, ghost;; walkin dead", ["Walkin' dead", "ghost"]],
    ["system.aptitudes.dodge.level", "", 0],
    ["name", " <b>Ox</b> ", "<b>Ox</b>"],
  ])("%s reads %j", (path, typed, stored) => {
    expect(read(path, typed)).toEqual({ [path]: stored });
  });

  test.each([
    ["system.traits.vigor", "0d6", "diceCount"],
    ["system.traits.vigor", "2d7", "dieType"],
    ["system.traits.vigor", "", "notDice"],
    ["system.grit", "9", "outOfRange"],
    ["system.grit", "1.5", "notWhole"],
    ["system.grit", "", "blank"],
    ["system.wind.value", "15", "overFullWind"],
    ["system.size.base", "0", "outOfRange"],
    ["system.concentration", "d7", "notDieType"],
    ["system.cash", "12,50", "notMoney"],
    ["system.cash", "15 - 20", "outOfRange"],
    ["system.cash", ".", "notMoney"],
    ["system.wounds.head", "6", "outOfRange"],
    ["system.aptitudes.dodge.level", "two", "notWhole"],
    ["system.aptitudes.removedMeanwhile.level", "2", "notOffered"],
    ["system.chips.blue", "9", "notOffered"],
    ["name", " \u200b", "blank"],
  ])("%s refuses %j", (path, typed, refused) => {
    expect(read(path, typed)).toMatchObject({ refused });
  });

  test("the first level in an Aptitude writes its whole entry", () => {
    expect(read("system.aptitudes.sneak.level", "3")).toEqual({
      "system.aptitudes.sneak": { level: 3, trait: null, name: "" },
    });
  });
});

test("one changed Trait is enough to show that a sheet has been filled in", () => {
  const traits = Object.fromEntries(TRAITS.map((id) => [id, { level: 2, sides: 6, bonus: 0 }]));
  expect(hasStartingTraits(traits)).toBe(true);
  expect(hasStartingTraits({ ...traits, spirit: { level: 2, sides: 8, bonus: 0 } })).toBe(false);
});
