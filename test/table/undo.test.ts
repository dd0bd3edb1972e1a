import { expect, test } from "vitest";
import { BANK } from "../../src/rules/deadlands/core/world.ts";
import { RECEIPTS_KEPT } from "../../src/table/card.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../support/table.ts";

const roll = (table: TestTable) => table.open("roll", { actor: "doc", request: { what: "vigor" } }, [2, 3]);
const graze = (table: TestTable) => table.open("wound", { actor: "doc", amount: 6, location: "leftArm" }, [2, 6, 5, 2]);

test("undo is the Marshal's, and ends with a void card", async () => {
  const table = new TestTable().hero("doc", { chips: { white: 1 } });
  const card = await (await roll(table)).press("white", [5]);
  expect(await refusalOf(card.press("undo"))).toBe("marshalOnly");
  await card.undo();
  expect([card.outcome.total, card.buttons(), table.chips("doc")]).toEqual([3, ["white"], { white: 1 }]);
  await card.undo();
  expect([card.buttons(MARSHAL), await refusalOf(card.undo())]).toEqual([[], "nothingToUndo"]);
});

test("a chip comes back though others have moved since", async () => {
  const table = new TestTable().hero("doc", { chips: { white: 3 } });
  const card = await (await roll(table)).press("white", [5]);
  await (await roll(table)).press("white", [5]);
  await card.undo();
  expect(table.chips("doc")).toEqual({ white: 2 });
});

test("a wound that later play has built on is refused whole, until that is undone", async () => {
  const table = new TestTable().hero("doc");
  const [first, second] = [await graze(table), await graze(table)];
  expect(await refusalOf(first.undo())).toBe("changedSince");
  expect(table.character("doc")).toMatchObject({ wounds: { leftArm: 2 }, wind: { value: 8 } });
  await second.undo();
  await first.undo();
  expect(table.character("doc")).toMatchObject({ wounds: { leftArm: 0 }, wind: { value: 12 } });
});

test("a death is undone with its wound", async () => {
  const table = new TestTable().hero("doc", { wounds: { head: 4 } });
  await (await table.open("wound", { actor: "doc", amount: 12, location: "noggin" }, [1, 1])).undo();
  expect(table.character("doc")).toMatchObject({ wounds: { head: 4 }, dead: false });
});

test("a gift that has been spent cannot be undone", async () => {
  const table = new TestTable().hero("doc");
  const gift = await table.deed({ deed: "giveChip", actor: "doc", color: "blue" });
  await table.deed({ deed: "cashChip", actor: "doc", color: "blue" }, playerOf("doc"));
  expect(await refusalOf(gift.undo())).toBe("changedSince");
});

test("nor a spend, or a larger supply, when the pot no longer has the chip", async () => {
  const table = new TestTable().hero("doc", { chips: { blue: 1 } }).hero("kate", { chips: { blue: 9 } });
  const card = await (await roll(table)).press("blue", [1]);
  const supply = await table.deed({ deed: "supply", color: "blue", count: 11 });
  for (const _ of [1, 2]) await table.deed({ deed: "giveChip", actor: "kate", color: "blue" });
  expect([await refusalOf(card.undo()), await refusalOf(supply.undo())]).toEqual(["potEmpty", "potEmpty"]);
});

test("nor a step whose receipt is no longer kept", async () => {
  const table = new TestTable().hero("doc");
  const card = await graze(table);
  for (let i = 0; i < RECEIPTS_KEPT; i++) await table.deed({ deed: "award", actors: ["doc"], bounty: 1 });
  expect(await refusalOf(card.undo())).toBe("tooOld");
});

test("a red chip spent in the Marshal's absence is undone with its draw", async () => {
  const table = new TestTable().hero("doc", { chips: { red: 1 } });
  await table.client.reload(null);
  const card = await (await roll(table)).press("red", [1]);
  table.client.activeMarshal = MARSHAL;
  await card.undo();
  expect([table.chips("doc"), table.chips(BANK), card.stored.pending]).toEqual([{ red: 1 }, {}, []]);
});

test("a session's draw is undone for those who are left", async () => {
  const table = new TestTable().hero("doc").hero("kate");
  const card = await table.deed({ deed: "startSession", actors: ["doc", "kate"] });
  table.delete("kate");
  await card.undo();
  expect(table.documents.world().pot()).toMatchObject({ white: 50, red: 25, blue: 10 });
});
