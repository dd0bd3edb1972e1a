import { expect, test } from "vitest";
import { statusesOf } from "../../../../src/rules/deadlands/core/character.ts";
import { BOOK_NUMBERS } from "../../../../src/rules/deadlands/core/table-numbers.ts";
import { readActorSpec } from "../../../../src/rules/deadlands/sheets/actor-spec.ts";
import type { Brief } from "../../../support/characters.ts";
import { TestTable } from "../../../support/table.ts";

const hero = (brief: Brief) => new TestTable().hero("doc", brief).character("doc");

test("d8 Vigor and d10 Spirit give Wind 18, d10 Nimbleness gives Pace 10, and Size is 6", () => {
  expect(hero({ traits: { vigor: "1d8", spirit: "4d10", nimbleness: "2d10" } })).toMatchObject({
    wind: { value: 18, max: 18 },
    pace: 10,
    size: 6,
    grit: 0,
  });
});

test("items change Size, Pace and Wind", () => {
  const modifiers = Object.entries({ size: 1, pace: -2, wind: 4 }).map(([target, value]) => ({
    ...{ target, value },
    ...{ always: true, ticked: false, name: "Edge" },
  }));
  expect(hero({ modifiers })).toMatchObject({ size: 7, pace: 4, wind: { max: 16 } });
});

test.each<[Brief, string[]]>([
  [{ wind: 1 }, []],
  [{ wind: 0 }, ["winded"]],
  [{ wind: -3, wounds: { head: 1, leftLeg: 3 } }, ["wound3", "winded"]],
  [{ wounds: { leftArm: 5 } }, ["wound5"]],
  [{ wind: 0, wounds: { guts: 5 } }, ["dead"]],
])("%j shows %j", (brief, statuses) => {
  expect(statusesOf(hero(brief))).toEqual(statuses);
});

test.each([
  [{ type: "horse" }, "notOneOf"],
  [{ name: "  " }, "blank"],
  [{ traits: { luck: "2d6" } }, "notOneOf"],
  [{ traits: { spirit: "2d7" } }, "dieType"],
  [{ aptitudes: { spirit: 2 } }, "traitAsAptitude"],
  [{ aptitudes: { guts: -1 } }, "outOfRange"],
  [{ grit: 6 }, "outOfRange"],
  [{ size: 0 }, "outOfRange"],
  [{ terror: 9 }, "terrorOnCreatures"],
])("a new hero with %j is refused as %s", (bad, refused) => {
  expect(readActorSpec({ type: "hero", name: "Doc", ...bad }, BOOK_NUMBERS)).toMatchObject({ refused });
});
