import { expect, test } from "vitest";
import { modifiersFrom } from "../../../../src/rules/deadlands/core/modifiers.ts";
import { harrowed } from "../../../support/harrowed.ts";
import { refusalOf, TestTable } from "../../../support/table.ts";

const STRIDE = { target: "pace", value: 2, always: true, ticked: false, perPoint: true };
const WALK = { name: "Long Walk", type: "harrowedPower", system: { level: 3, modifiers: { stride: STRIDE } } };

const buy = (table: TestTable, id: string, order: object) =>
  table.open("career", { event: "buy", actor: "doc", id, at: 0, order });
const refund = (table: TestTable, id: string) => table.open("career", { event: "refund", actor: "doc", id });
const levels = (table: TestTable) => table.documents.owned("doc").map(({ system }) => system.level);

test("a power costs 10 Bounty at level 1, then twice each new level, up to 5", async () => {
  const table = new TestTable().hero("doc", harrowed({ bounty: 40 }));
  const prices = [(await buy(table, "level1", { buy: "power", item: WALK })).state.purchase.paid];
  expect(levels(table)).toEqual([1]);
  for (const level of [2, 3, 4, 5]) {
    const card = await buy(table, `level${level}`, { buy: "powerLevel", what: `level${level - 1}` });
    prices.push(card.state.purchase.paid);
  }
  expect([prices, levels(table), table.documents.record("doc").bounty]).toEqual([[10, 4, 6, 8, 10], [5], 2]);
  expect(await refusalOf(buy(table, "level6", { buy: "powerLevel", what: "level5" }))).toBe("topLevel");
});

test("a power is refunded from its last level back", async () => {
  const table = new TestTable().hero("doc", harrowed({ bounty: 14 }));
  await buy(table, "first", { buy: "power", item: WALK });
  await buy(table, "second", { buy: "powerLevel", what: "first" });
  expect(await refusalOf(refund(table, "first"))).toBe("builtUpon");
  await refund(table, "second");
  expect(levels(table)).toEqual([1]);
  await refund(table, "first");
  expect([levels(table), table.documents.record("doc").bounty]).toEqual([[], 14]);
});

test.each([
  ["by the living", { bounty: 10 }, WALK, "powersNeedHarrowed"],
  ["with 9 Bounty", harrowed({ bounty: 9 }), WALK, "bountyShort"],
  ["if it is a coup", harrowed({ bounty: 10 }), { ...WALK, type: "coup" }, "notPower"],
])("a power cannot be bought %s", async (_, brief, item, refusal) => {
  expect(await refusalOf(buy(new TestTable().hero("doc", brief), "one", { buy: "power", item }))).toBe(refusal);
});

test("a power cannot be bought twice", async () => {
  const table = new TestTable().hero("doc", harrowed({ bounty: 20 }));
  await buy(table, "one", { buy: "power", item: WALK });
  expect(await refusalOf(buy(table, "two", { buy: "power", item: WALK }))).toBe("perkHeld");
});

test("a power's modifier can count for each level", () => {
  expect(modifiersFrom(WALK).map(({ value }) => value)).toEqual([6]);
});
