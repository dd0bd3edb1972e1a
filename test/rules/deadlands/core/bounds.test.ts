import { expect, test } from "vitest";
import { boundedSpirits } from "../../../../src/rules/deadlands/arcane/arcana.ts";
import { boundedNumbers } from "../../../../src/rules/deadlands/core/bounds.ts";
import { figure } from "../../../../src/rules/deadlands/core/character.ts";
import { lastingEffect } from "../../../../src/rules/deadlands/core/effects.ts";
import { PRESETS } from "../../../../src/rules/deadlands/core/ruleset.ts";
import { formatTrait } from "../../../../src/rules/deadlands/core/traits.ts";
import { setAt, valueAt } from "../../../../src/table/edits.ts";
import { recordFrom } from "../../../support/characters.ts";

/** An average hero, with one number as an Active Effect has left it. */
function altered(path: string, value: unknown) {
  const record = recordFrom("hero", { aptitudes: { guts: 2 } });
  setAt(record, path.split("."), value);
  return record;
}

test.each([
  ["level", 0, "1d6"],
  ["level", -3, "1d6"],
  ["level", 1.5, "1d6"],
  ["level", Number.NaN, "1d6"],
  ["level", 1e6, "50d6"],
  ["sides", 0, "2d4"],
  ["sides", 7, "2d6"],
  ["sides", 16, "2d12+4"],
  ["bonus", 1.5, "2d6+1"],
])("Vigor whose %s is %d rolls %s", (part, value, dice) => {
  expect(formatTrait(figure(altered(`traits.vigor.${part}`, value), [], PRESETS.classic).traits.vigor)).toBe(dice);
});

test.each([
  ["size.bonus", 0.5, "size", 6],
  ["size.base", -2, "size", 1],
  ["pace.bonus", 1.5, "pace", 7],
  ["wind.bonus", 0.5, "wind.max", 12],
  ["wind.value", 2.5, "wind.value", 2],
  ["grit", 1.5, "grit", 1],
  ["grit", 99, "grit", 20],
  ["wounds.leftArm", 9, "wounds.leftArm", 5],
  ["wounds.head", -1, "wounds.head", 0],
  ["bloodLoss", 1.5, "wounds.guts", 1],
])("%s at %d figures %s as %d", (path, value, figured, expected) => {
  expect(valueAt(figure(altered(path, value), [], PRESETS.classic), figured.split("."))).toBe(expected);
});

test.each([
  ["aptitudes.guts.level", -1, 0],
  ["aptitudes.guts.level", 2.5, 2],
  ["aptitudes.dodge", { level: "2" }, { level: 2, trait: null, name: "" }],
  ["concentration", 9, 8],
  ["harrowed.manitou.spirit.level", 0, 1],
])("%s at %j counts as %j", (path, value, expected) => {
  expect(valueAt(boundedNumbers(altered(path, value)), path.split("."))).toEqual(expected);
});

test("a shaman's numbers are whole too", () => {
  expect(boundedSpirits({ guardian: 2.5, rituals: { dance: { tn: 4.5, appeasement: -1 } } })).toEqual({
    guardian: 2,
    rituals: { dance: { tn: 4, appeasement: 0 } },
  });
});

test("no number of steps takes a die past d12+99", () => {
  const steps = { name: "Typo", target: "steps:vigor", value: 1e12, always: true, ticked: false };
  expect(
    formatTrait(figure(recordFrom("hero", {}), [lastingEffect("Huge", [steps])], PRESETS.classic).traits.vigor),
  ).toBe("2d12+99");
});
