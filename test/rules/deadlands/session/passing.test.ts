import { expect, test } from "vitest";
import { EMPTY_HAND } from "../../../../src/rules/deadlands/core/chips.ts";
import { BOOK_NUMBERS } from "../../../../src/rules/deadlands/core/table-numbers.ts";
import { priceOfPassing } from "../../../../src/rules/deadlands/session/chips.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../../../support/table.ts";

const pass = (table: TestTable, color: string, to = "kate", by = playerOf("doc")) =>
  table.deed({ deed: "passChip", actor: "doc", color, to }, by);
const pot = (table: TestTable) => table.documents.world().pot();

test.each([
  [{ white: 2 }, "white", ["white"]],
  [{ white: 1, red: 1, blue: 1 }, "white", ["red"]],
  [{ red: 2, white: 2 }, "red", ["red"]],
  [{ red: 1, white: 2, blue: 1 }, "red", ["white", "white"]],
  [{ blue: 1, red: 1, white: 1 }, "blue", ["white", "red"]],
  [{ blue: 1, red: 2 }, "blue", ["red", "red"]],
  [{ blue: 1, white: 2, legend: 1 }, "blue", undefined],
])("a hand of %j passes a %s chip for %j", (hand, color, price) => {
  expect(priceOfPassing({ ...EMPTY_HAND, ...hand }, color, BOOK_NUMBERS)).toEqual(price);
});

test("a passed chip arrives with no click of the Marshal's, its price goes to the pot, and Undo takes both back", async () => {
  const table = new TestTable().hero("doc", { chips: { red: 1, white: 2 } }).hero("kate");
  const card = await pass(table, "red");
  expect([table.chips("doc"), table.chips("kate"), pot(table)]).toMatchObject([{}, { red: 1 }, { white: 50, red: 24 }]);
  expect([table.chips("doc"), card.stored.pending]).toEqual([{}, []]);
  await card.undo();
  expect([table.chips("doc"), table.chips("kate")]).toEqual([{ red: 1, white: 2 }, {}]);
});

test("with no Marshal online the chip waits in the pot, and arrives when one comes", async () => {
  const table = new TestTable().hero("doc", { chips: { red: 2 } }).hero("kate");
  await table.client.reload(null);
  await pass(table, "red");
  expect([table.chips("doc"), table.chips("kate"), pot(table).red]).toEqual([{}, {}, 25]);
  await table.client.reload(MARSHAL);
  expect([table.chips("kate"), pot(table).red]).toEqual([{ red: 1 }, 24]);
});

test("the last chip of its color can be passed, for nothing if the table says so", async () => {
  const table = new TestTable()
    .numbers({ passingPrice: 0 })
    .hero("doc", { chips: { blue: 10 } })
    .hero("kate");
  await pass(table, "blue");
  expect([table.chips("doc"), table.chips("kate"), pot(table).blue]).toEqual([{ blue: 9 }, { blue: 1 }, 0]);
});

test.each([
  ["cannotPass", "blue", "kate"],
  ["noChip", "red", "kate"],
  ["notOneOf", "legend", "kate"],
  ["passesToSelf", "white", "doc"],
  ["notHero", "white", "outlaw"],
  ["dead", "white", "ghost"],
  ["actorGone", "white", "nobody"],
  ["notOwner", "white", "kate", playerOf("kate")],
])("a pass is refused as %s, and costs nothing", async (reason, color, to, by = undefined) => {
  const chips = { white: 2, blue: 1, legend: 2 };
  const table = new TestTable().hero("doc", { chips }).hero("kate").hero("ghost", { slain: true }).extra("outlaw");
  expect([await refusalOf(pass(table, color, to, by)), table.chips("doc")]).toEqual([reason, chips]);
});

test("a chip for a Hindrance comes from the pot, and its card names the Hindrance", async () => {
  const table = new TestTable().hero("doc");
  const award = { deed: "giveChip", actor: "doc", color: "red", hindrance: "Curious" } as const;
  expect(await refusalOf(table.deed(award, playerOf("doc")))).toBe("marshalOnly");
  const { state } = await table.deed(award);
  expect([table.chips("doc"), pot(table).red]).toEqual([{ red: 1 }, 24]);
  expect(state.lines).toMatchObject([{ say: "earnsChip", details: { hindrance: "Curious" } }]);
});

test("a lucky chip cannot be passed, though it can pay for another", async () => {
  const luckyChips = { ...EMPTY_HAND, red: 1 };
  const table = new TestTable().hero("doc", { chips: { red: 2, white: 4 }, luckyChips }).hero("kate");
  await table.deed({ deed: "passChip", actor: "doc", color: "red", to: "kate" });
  expect([table.chips("doc"), table.character("doc").luckyChips.red]).toEqual([{ white: 4 }, 0]);
  Object.assign(table.documents.record("doc"), {
    chips: { ...EMPTY_HAND, red: 1, white: 4 },
    luckyChips: { ...EMPTY_HAND, red: 1 },
  });
  expect(await refusalOf(table.deed({ deed: "passChip", actor: "doc", color: "red", to: "kate" }))).toBe("chipNotOwn");
});
