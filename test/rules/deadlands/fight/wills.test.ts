import { expect, test } from "vitest";
import { BANK } from "../../../../src/rules/deadlands/core/world.ts";
import { orderOf } from "../../../../src/rules/deadlands/fight/interrupt.ts";
import type { Brief } from "../../../support/characters.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../../../support/table.ts";

const SHARP = {
  traits: { smarts: "1d12", mien: "1d12", cognition: "1d12", spirit: "1d12", quickness: "1d12" },
  aptitudes: { bluff: 1, overawe: 1, ridicule: 1, scrutinize: 1, guts: 1 },
};
const BLUFF = { actor: "doc", target: "bandit", test: "bluff" };

function saloon(doc: Brief = {}): TestTable {
  const table = new TestTable().hero("doc", { ...SHARP, ...doc }).extra("bandit", SHARP);
  table.documents.luck = () => 0;
  return table;
}

test.each([
  ["bluff", "scrutinize"],
  [" Overawe ", "guts"],
  ["ridicule", "ridicule"],
])("%s is resisted by %s", async (test, against) => {
  expect((await saloon().open("wills", { ...BLUFF, test }, [5, 5])).state.resistance.pool.what).toBe(against);
});

test.each([
  [[7, 3], ["unnerved"], {}],
  [[8, 3], ["unnerved", "lostCard"], {}],
  [[12, 1, 3], ["unnerved", "lostCard"], { white: 1 }],
])("dice of %j leave the target %j and the winner %j", async (faces, conditions, chips) => {
  const table = saloon();
  const card = await table.open("wills", BLUFF, faces);
  expect(await refusalOf(card.press("accept"))).toBe("notOwner");
  await card.press("accept", [], { by: MARSHAL });
  expect([table.conditions("bandit"), table.chips("doc"), card.done]).toEqual([conditions, chips, true]);
});

test.each([[[4, 2]], [[7, 7]], [[5, 12, 9]]])("dice of %j shake nobody", async (faces) => {
  const card = await saloon().open("wills", BLUFF, faces);
  expect([card.outcome.success, card.done]).toEqual([false, true]);
});

test("Unnerved is −4, defence included", async () => {
  const table = saloon({ conditions: [{ kind: "unnerved", until: null, tn: null }] });
  const card = await table.open("wills", { actor: "bandit", target: "doc", test: "bluff" }, [6, 9]);
  expect(card.outcome.success).toBe(true);
});

test("outside a fight, the shaking wears off in a minute", async () => {
  const table = saloon();
  await (await table.open("wills", BLUFF, [8, 3])).press("accept", [], { by: MARSHAL });
  table.documents.time += 60;
  await table.deed({ deed: "expire", actors: ["bandit"] });
  expect(table.conditions("bandit")).toEqual([]);
});

test("a hero can resist with chips, and a broken one gives the Marshal a draw", async () => {
  const table = saloon({ chips: { white: 1 } });
  const card = await table.open("wills", { actor: "bandit", target: "doc", test: "overawe" }, [12, 3, 2]);
  expect(card.buttons(playerOf("doc"))).toEqual(["resist-white", "accept"]);
  await card.press("resist-white", [5], { by: playerOf("doc") });
  await card.press("accept", [], { by: playerOf("doc") });
  expect([table.chips("doc"), table.chips(BANK), card.state.drew]).toEqual([{}, { white: 1 }, null]);
});

test.each([
  [{ test: "stare" }, "notOneOf"],
  [{ target: "doc" }, "opposesSelf"],
  [{ target: "nobody" }, "actorGone"],
  [{ modifier: "lots" }, "notWhole"],
])("%j is refused", async (change, reason) => {
  expect(await refusalOf(saloon().open("wills", { ...BLUFF, ...change }))).toBe(reason);
});

test.each([
  [[11, 6], "first"],
  [[10, 6], "together"],
  [[6, 6], "after"],
  [[4, 2], "after"],
])("an interrupt on %j acts %s", async (faces, order) => {
  expect(orderOf((await saloon().open("interrupt", { actor: "doc", target: "bandit" }, faces)).state)).toBe(order);
});
