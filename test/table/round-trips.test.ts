import { describe, expect, test } from "vitest";
import { BANK } from "../../src/rules/deadlands/core/world.ts";
import { isOnShow } from "../../src/table/landed.ts";
import { gathered, newQueue } from "../../src/table/queue.ts";
import { mustStay } from "../../src/table/unfinished.ts";
import { GREENHORN } from "../support/fright.ts";
import { MARSHAL, refusalOf, TestTable } from "../support/table.ts";
import { inRoundTrips } from "./batches.ts";
import { gunmanAndGang, WENDIGO } from "./sequence-scenarios.ts";

const roll = (table: TestTable, actor = "doc") => table.open("roll", { actor, request: { what: "vigor" } }, [2, 3]);
const kindsIn = (trips: string[][]) => trips.map((writes) => writes.map((what) => what.replace(/^card .*/, "card")));

function posseOf(count: number): [TestTable, string[]] {
  const table = new TestTable();
  const heroes = Array.from({ length: count }, (_, index) => `hero${index}`);
  for (const id of heroes) table.hero(id, GREENHORN);
  return [table, heroes];
}

describe("writes that go together", () => {
  test("a red chip and the Marshal's draw, which can take that very chip", async () => {
    const table = new TestTable().hero("doc", { chips: { red: 1 } });
    Object.assign(table.documents.bank.supply, { white: 0, red: 1, blue: 0 });
    const card = await roll(table);
    const trips = inRoundTrips(table);
    await card.press("red", [1]);
    expect(kindsIn(trips)).toEqual([["card"], ["doc", BANK], ["card"]]);
    expect([table.chips("doc"), table.chips(BANK)]).toEqual([{}, { red: 1 }]);
  });

  test("but a chip that was held beyond the supply does not go back to be drawn", async () => {
    const table = new TestTable().hero("doc", { chips: { red: 1 } });
    Object.assign(table.documents.bank.supply, { white: 0, red: 0, blue: 0 });
    await (await roll(table)).press("red", [1]);
    expect(table.chips(BANK)).toEqual({});
  });

  test("draws that have waited take no more chips than the pot has left", async () => {
    const [table, actors] = posseOf(3);
    table.documents.luck = () => 0;
    table.documents.onWrite = (_when, _index, what) => {
      // The pot shrinks between the step and its effects.
      if (what.startsWith("card")) table.documents.bank.supply.white = 4;
    };
    await table.deed({ deed: "startSession", actors });
    expect(actors.map((hero) => table.chips(hero).white ?? 0)).toEqual([3, 1, 0]);
  });

  test.each([5, 10])("a call for %i is rolled, revealed and resolved in seven round trips", async (count) => {
    const [table, heroes] = posseOf(count);
    const [call] = await table.callGuts(heroes, WENDIGO);
    const trips = inRoundTrips(table);
    await call.click("accept", Array(count).fill([3]), { by: MARSHAL });
    await call.click("accept", Array(count).fill([2, 3]), { by: MARSHAL });
    const cards = Array(count).fill("card");
    // The reveal notes on each hero that the creature has been faced.
    expect(kindsIn(trips)).toEqual([cards, cards, heroes, cards, cards, heroes, cards]);
  });

  test("the end of an encounter lifts every condition at once", async () => {
    const table = new TestTable();
    const extras = Array.from({ length: 120 }, (_, index) => `extra${index}`);
    for (const id of extras) table.extra(id).documents.record(id).conditions.push({ kind: "stunned" });
    const trips = inRoundTrips(table);
    await table.endEncounter();
    expect(trips.map(({ length }) => length)).toEqual([1, 1, 120, 1]);
    expect(extras.flatMap((id) => table.conditions(id))).toEqual([]);
  });
});

describe("presses that arrive together", () => {
  test("of different heroes share their round trips, and a second of one hero's waits for the first", async () => {
    const table = new TestTable().hero("doc", { chips: { white: 1 } }).hero("kate", { chips: { white: 1 } });
    const cards = [await roll(table), await roll(table, "kate"), await roll(table)];
    const trips = inRoundTrips(table);
    const refusals = await Promise.all(cards.map((card) => refusalOf(card.press("white", [1]))));
    expect(refusals).toEqual([undefined, undefined, "noChip"]);
    expect(kindsIn(trips)).toEqual([
      ["card", "card"],
      ["doc", "kate"],
      ["card", "card"],
    ]);
  });

  test("do not, if they reach beyond their own heroes", async () => {
    const table = new TestTable().hero("doc", { chips: { red: 1 } }).hero("kate", { chips: { red: 1 } });
    table.documents.luck = () => 0;
    const cards = [await roll(table), await roll(table, "kate")];
    inRoundTrips(table);
    await Promise.all(cards.map((card) => card.press("red", [1])));
    expect(table.chips(BANK)).toEqual({ white: 2 });
  });
});

test("a step is on show once its bullet has gone, and never before an effect has landed", async () => {
  const table = gunmanAndGang(new TestTable());
  const seen = table.client.tableOf(MARSHAL);
  const shown: [string, boolean][] = [];
  table.documents.onWrite = (when, _index, what) => {
    const [card] = table.documents.cards.values();
    if (when === "after" && card.pending.length > 0) shown.push([what, isOnShow(seen, card, card.command)]);
  };
  await table.fire("doc", "Colt", ["ike"], {}, [[5, 11]]);
  expect(shown).toEqual([
    [expect.stringMatching(/^card/), false],
    ["doc/Colt", true],
    ["doc", true],
  ]);
});

test("a card may be deleted as soon as its chip has gone, though it has yet to be cleared", async () => {
  const table = new TestTable().hero("doc", { chips: { white: 1 } });
  const card = await roll(table);
  const stays: boolean[] = [];
  table.documents.onWrite = (when) => {
    if (when === "after") stays.push(mustStay(table.client.tableOf(MARSHAL), card.stored));
  };
  await card.press("white", [1]);
  expect(stays).toEqual([true, false, false]);
});

describe("a queue", () => {
  test("gathers items only as far as another task", async () => {
    const done: unknown[] = [];
    const queue = newQueue();
    const add = gathered(queue, async (items) => done.push(items));
    await Promise.all([add(1), add(2), queue(async () => done.push("between")), add(3)]);
    await add(4);
    expect(done).toEqual([[1, 2], "between", [3], [4]]);
  });

  test("that halts drops what waits behind a failure, and then starts afresh", async () => {
    const done: unknown[] = [];
    const queue = newQueue({ halts: true });
    const add = gathered(queue, async (items) => done.push(items));
    const results = await Promise.allSettled([queue(() => Promise.reject(new Error("Vetoed"))), add(1)]);
    await add(2);
    expect([results.map(({ status }) => status), done]).toEqual([["rejected", "rejected"], [[2]]]);
  });
});
