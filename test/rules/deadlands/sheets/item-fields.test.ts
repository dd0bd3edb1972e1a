import { expect, test } from "vitest";
import { readItemField } from "../../../../src/rules/deadlands/sheets/item-fields.ts";

const read = (path, typed) => readItemField(path, typed, { shots: { value: 4, max: 6 }, modifiers: { a: {} } });

test.each([
  ["system.damage", "str + D6", "STR+1d6"],
  ["system.damage", "4 d 8 + 2", "4d8+2"],
  ["system.damage", "3d20", "3d20"],
  ["system.damage", "", ""],
  ["system.shots.value", "6", 6],
  ["system.shots.max", "4", 4],
  ["system.rangeIncrement", "", null],
  ["system.covers.head", true, true],
  ["system.modifiers.a.value", "−2", -2],
  ["system.modifiers.a.always", "ticked", false],
])("%s reads %j", (path, typed, stored) => {
  expect(read(path, typed)).toEqual({ [path]: stored });
});

test.each([
  ["system.damage", "0d6", "notDamage"],
  ["system.damage", "2d7", "notDamage"],
  ["system.damage", "2d6+", "notDamage"],
  ["system.damage", "lots", "notDamage"],
  ["system.shots.value", "7", "outOfRange"],
  ["system.shots.max", "3", "overLoaded"],
  ["system.rateOfFire", "0", "outOfRange"],
  ["system.price", "", "blank"],
  ["system.modifiers.removedMeanwhile.value", "1", "notOffered"],
])("%s refuses %j", (path, typed, refused) => {
  expect(read(path, typed)).toMatchObject({ refused });
});
