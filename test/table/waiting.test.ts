import { expect, test } from "vitest";
import { waitsOn } from "../../src/table/unfinished.ts";
import { MARSHAL, playerOf, TestTable } from "../support/table.ts";

const USERS = [MARSHAL, playerOf("doc"), playerOf("kate")];
const posse = () => new TestTable().hero("doc", { chips: { white: 1 } }).hero("kate");
const waitedFor = (table, card) => USERS.filter((user) => waitsOn(table.client.tableOf(user), card.stored, user));

test("a roll that could take a chip waits on nobody", async () => {
  const table = posse();
  const card = await table.open("roll", { actor: "doc", request: { what: "vigor" } }, [2, 3]);
  expect([card.buttons(), waitedFor(table, card)]).toEqual([["white"], []]);
});

test("a call for guts waits on each hero's player until they roll, and not on the Marshal", async () => {
  const table = posse();
  const [, doc, kate] = await table.callGuts(["doc", "kate"], { tn: 7, sight: "terrible" });
  expect([waitedFor(table, doc), waitedFor(table, kate)]).toEqual([[playerOf("doc")], [playerOf("kate")]]);
  await kate.press("accept", "random");
  expect(waitedFor(table, kate)).toEqual([]);
});

test("a wound waits on whoever answers for its victim", async () => {
  const table = posse().extra("bandit");
  const wound = (actor) =>
    table.open("wound", { actor, amount: 12, location: "leftArm", waits: true }, [], { by: MARSHAL });
  expect([waitedFor(table, await wound("doc")), waitedFor(table, await wound("bandit"))]).toEqual([
    [playerOf("doc")],
    [MARSHAL],
  ]);
});

test("a chip is spent while the 3D dice roll, and Wind is lost only when they have landed", async () => {
  const table = posse();
  const writer = table.client.writerOf(MARSHAL);
  const seen = [];
  const suspense = async () => void seen.push(table.character("doc").wind.value);
  table.client.deliver = ({ command, sender }) => writer.handle(command, sender, undefined, suspense);
  const roll = await table.open("roll", { actor: "doc", request: { what: "vigor" } }, [2, 3]);
  await roll.press("white", [4]);
  expect(seen).toEqual([]);
  await table.open("wound", { actor: "doc", amount: 1, location: "leftArm" }, "random", { by: MARSHAL });
  expect(seen).toEqual([12]);
  expect(table.character("doc").wind.value).toBeLessThan(12);
});
