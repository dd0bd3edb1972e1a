import { expect, test } from "vitest";
import { statusesOf } from "../../../../src/rules/deadlands/core/character.ts";
import { SETTABLE } from "../../../../src/rules/deadlands/session/statuses.ts";
import { playerOf, refusalOf, TestTable } from "../../../support/table.ts";

const set = (table, status, active, by?, actor = "doc") => table.deed({ deed: "setStatus", actor, status, active }, by);
const shown = (table) => statusesOf(table.character("doc"));

test.each(SETTABLE)("%s is given once, lifted, and put back by Undo", async (status) => {
  const table = new TestTable().hero("doc");
  await set(table, status, true);
  expect(shown(table)).toContain(status);
  expect(await refusalOf(set(table, status, true))).toBe("stale");
  const lifted = await set(table, status, false);
  expect(shown(table)).not.toContain(status);
  await lifted.undo();
  expect(shown(table)).toContain(status);
});

test("one that lasts a round ends with it, and one whose length the dice would give stays", async () => {
  const table = new TestTable().hero("doc");
  await set(table, "queasy", true);
  await set(table, "shakes", true);
  table.documents.time = 1_000_000;
  await table.deed({ deed: "expire", actors: ["doc"] });
  expect(table.conditions("doc")).toEqual(["shakes"]);
});

test("a player sets only Knocked Down, and only on their own hero", async () => {
  const table = new TestTable().hero("doc").hero("kate");
  await set(table, "stunned", true);
  const by = playerOf("doc");
  const tries = [
    await refusalOf(set(table, "knockedDown", true, by)),
    await refusalOf(set(table, "stunned", false, by)),
    await refusalOf(set(table, "knockedDown", true, by, "kate")),
  ];
  expect(tries).toEqual([undefined, "marshalOnly", "notOwner"]);
});

test("a status that follows the sheet cannot be set", async () => {
  const table = new TestTable().hero("doc");
  await expect(set(table, "wound3", true)).rejects.toMatchObject({ refusal: { details: { value: "wound3" } } });
});
