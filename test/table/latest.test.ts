import { expect, test } from "vitest";
import { latestCard, markOf, undoLatest } from "../../src/table/latest.ts";
import { MARSHAL, playerOf, TestTable } from "../support/table.ts";
import { recordsOf } from "./mishaps.ts";
import { SCENARIOS } from "./scenarios.ts";
import { posseOfThree, WENDIGO } from "./sequence-scenarios.ts";

const latest = ({ client }: TestTable) => latestCard(client.senderOf(MARSHAL));
const undo = async (table: TestTable, seen = markOf(latest(table)), by = MARSHAL) =>
  (await undoLatest(table.client.senderOf(by), seen))?.refused;
const doc = () => new TestTable().hero("doc", { chips: { white: 2 } });
const roll = (table: TestTable) => table.open("roll", { actor: "doc", request: { what: "vigor" } }, [2, 3]);
const chip = (table: TestTable) => table.deed({ deed: "giveChip", actor: "doc", color: "red" });

test("goes back through play in its order, and not the log's", async () => {
  const table = doc();
  const rolled = await roll(table);
  const given = await chip(table);
  await rolled.press("white", [4]);
  const undone = [];
  while (latest(table) && undone.length < 9) undone.push([latest(table).id, await undo(table)]);
  expect(undone).toEqual([rolled, given, rolled].map(({ id }) => [id, undefined]));
  expect(table.chips("doc")).toEqual({ white: 2 });
});

const opensCards = SCENARIOS.filter(({ name }) => /^a shot, |^a called guts|^a heart attack|^a made-up/.test(name));

test.each(opensCards)("takes back all of $name, from card to card", async ({ setUp, play }) => {
  const table = new TestTable();
  setUp(table);
  const before = recordsOf(table);
  await play(table);
  while (latest(table)) expect(await undo(table)).toBeUndefined();
  expect(recordsOf(table)).toEqual(before);
});

test("passes over the foot of a call", async () => {
  const table = posseOfThree(new TestTable());
  const [, , kate] = await table.callGuts(["doc", "kate"], WENDIGO);
  expect(latest(table).id).toBe(kate.id);
});

test("counts a dismissal from its card's last change, and steps with no time as the oldest", async () => {
  const table = doc();
  const hit = await table.open("wound", { actor: "doc", amount: 6, location: "upperGuts" }, "random", { by: MARSHAL });
  const [given, older] = [await chip(table), await chip(table)];
  delete older.stored.steps[0].at;
  expect(latest(table).id).toBe(given.id);
  await hit.dismiss();
  const changedAt = () => table.documents.writes;
  expect(latestCard({ ...table.client.senderOf(MARSHAL), changedAt }).id).toBe(hit.id);
});

test("undoes one step for two clicks, and none if play has moved on", async () => {
  const table = doc();
  await chip(table);
  const overtaken = markOf(latest(table));
  await chip(table);
  expect(await undo(table, overtaken)).toBe("stale");
  const seen = markOf(latest(table));
  expect([...(await Promise.all([undo(table, seen), undo(table, seen)])), await undo(table, seen)]).toEqual([
    undefined,
    expect.stringMatching(/stale|nothingToUndo/),
    "stale",
  ]);
  expect(table.chips("doc").red).toBe(1);
});

test("says why a step cannot be undone, and stays on it", async () => {
  const table = doc();
  const first = await table.deed({ deed: "setStatus", actor: "doc", status: "queasy", active: true });
  const second = await table.deed({ deed: "setStatus", actor: "doc", status: "raving", active: true });
  table.documents.cards.delete(second.id);
  expect([await undo(table), latest(table).id]).toEqual(["changedSince", first.id]);
});

test("is the Marshal's alone, and finds nothing in a cleared log", async () => {
  const table = doc();
  const seen = markOf((await chip(table)).stored);
  expect(await undo(table, seen, playerOf("doc"))).toBe("marshalOnly");
  table.documents.cards.clear();
  expect([await undo(table, seen), table.chips("doc").red]).toEqual(["noStepToUndo", 1]);
});
