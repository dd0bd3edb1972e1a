import { describe, expect, test } from "vitest";
import { BANK } from "../../../../src/rules/deadlands/core/world.ts";
import { playerOf, refusalOf, TestTable } from "../../../support/table.ts";

const PLAYER = playerOf("doc");

describe.each([
  ["white", 1, 5, 1],
  ["red", 2, 10, 2],
  ["blue", 3, 15, 3],
  ["legend", 5, 20, 5],
])("a %s chip", (color, wounds, wind, bounty) => {
  const holder = (rules = {}) =>
    new TestTable(rules).hero("doc", { chips: { [color]: 1 }, wind: -8, wounds: { leftLeg: 5 } });

  test(`restores ${wind} of 20 lost Wind, with no draw for the Marshal`, async () => {
    const table = holder();
    await table.deed({ deed: "mendWind", actor: "doc", color }, PLAYER);
    expect([table.character("doc").wind.value, table.chips("doc"), table.chips(BANK)]).toEqual([wind - 8, {}, {}]);
  });

  test(`mends ${wounds} old wounds, only where that option is on`, async () => {
    const deed = { deed: "mendWound", actor: "doc", color, track: "Left Leg" } as const;
    expect(await refusalOf(holder().deed(deed, PLAYER))).toBe("noMending");
    for (const table of [holder({ chipsMend: "old" }), holder("troubleshooters")]) {
      await table.deed(deed, PLAYER);
      expect([table.character("doc").wounds.leftLeg, table.chips("doc")]).toEqual([5 - wounds, {}]);
    }
  });

  test(`is worth ${bounty} Bounty, once`, async () => {
    const table = holder();
    const cash = () => refusalOf(table.deed({ deed: "cashChip", actor: "doc", color }, PLAYER));
    expect([await cash(), await cash(), table.documents.record("doc").bounty]).toEqual([undefined, "noChip", bounty]);
    expect(table.documents.world().pot()).toEqual({ white: 50, red: 25, blue: 10, legend: 0, black: 0 });
  });
});

test("Wind stops at its maximum, and no chip is spent for nothing", async () => {
  const table = new TestTable("troubleshooters").hero("doc", { chips: { blue: 2 }, wind: 11 });
  const mend = { deed: "mendWind", actor: "doc", color: "blue" } as const;
  await table.deed(mend);
  expect(await refusalOf(table.deed(mend))).toBe("fullWind");
  expect(await refusalOf(table.deed({ ...mend, deed: "mendWound", track: "head" }))).toBe("noWound");
  table.documents.record("doc").wounds.head = 5;
  expect(await refusalOf(table.deed({ ...mend, deed: "mendWound", track: "head" }))).toBe("dead");
  expect([table.character("doc").wind.value, table.chips("doc")]).toEqual([12, { blue: 1 }]);
});

test("the Marshal gives from the pot until it is dry, mints Legend, and takes back", async () => {
  const table = new TestTable().hero("doc", { chips: { blue: 9 } }).extra("bandit");
  const give = (color: string, actor = "doc") => refusalOf(table.deed({ deed: "giveChip", actor, color }));
  expect([await give("Blue"), await give("blue"), await give("legend")]).toEqual([undefined, "potEmpty", undefined]);
  expect([await give("black"), await give("red", "bandit")]).toEqual(["notOneOf", "notHero"]);
  await table.deed({ deed: "takeChip", actor: "doc", color: "blue" });
  expect(table.chips("doc")).toEqual({ blue: 9, legend: 1 });
  expect(table.documents.world().pot()).toMatchObject({ blue: 1, legend: 0 });
});

test("the supply can be changed, but not to fewer than are held", async () => {
  const table = new TestTable().hero("doc", { chips: { red: 3, legend: 2 } });
  const set = (color: string, count: number | string) => refusalOf(table.deed({ deed: "supply", color, count }));
  expect([await set("red", 2), await set("red", -1), await set("red", "")]).toEqual([
    "supplyHeld",
    "outOfRange",
    "blank",
  ]);
  await Promise.all([set("red", "3"), set("legend", 1), set("black", 2)]);
  expect(table.documents.world().pot()).toEqual({ white: 50, red: 0, blue: 10, legend: 1, black: 2 });
});
