import { describe, expect, test } from "vitest";
import { BANK } from "../../src/rules/deadlands/core/world.ts";
import { Interrupted } from "../support/documents.ts";
import { frighten, GREENHORN } from "../support/fright.ts";
import { MARSHAL, refusalOf, TestTable } from "../support/table.ts";

const roll = (table: TestTable, actor = "doc") => table.open("roll", { actor, request: { what: "vigor" } }, [2, 3]);

describe("presses at the same moment", () => {
  test("a double click spends one chip", async () => {
    const table = new TestTable().hero("doc", { chips: { white: 2 } });
    const card = await roll(table);
    const clicks = [card.press("white", [4]), card.press("white", [5])].map(refusalOf);
    expect(await Promise.all(clicks)).toEqual([undefined, "stale"]);
    expect([table.chips("doc"), card.outcome.total]).toEqual([{ white: 1 }, 4]);
  });

  test("five players' red chips give the Marshal five draws", async () => {
    const table = new TestTable();
    const heroes = ["a", "b", "c", "d", "e"];
    for (const id of heroes) table.hero(id, { chips: { red: 2 } });
    table.documents.luck = () => 0;
    const cards = await Promise.all(heroes.map((id) => roll(table, id)));
    await Promise.all(cards.map((card) => card.press("red", [1])));
    expect(heroes.map((id) => table.chips(id).red)).toEqual([1, 1, 1, 1, 1]);
    expect(table.documents.world().pot()).toMatchObject({ white: 45, red: 20, blue: 10 });
  });

  test("one chip cannot be spent on two cards", async () => {
    const table = new TestTable().hero("doc", { chips: { blue: 1 } });
    const cards = [await roll(table), await roll(table)];
    expect(await Promise.all(cards.map((card) => refusalOf(card.press("blue", [1]))))).toEqual([undefined, "noChip"]);
  });

  test("nor when the write that spent it failed", async () => {
    const table = new TestTable().hero("doc", { chips: { blue: 1 } });
    const [first, second] = [await roll(table), await roll(table)];
    table.documents.interrupt("before", 1);
    await expect(first.press("blue", [1])).rejects.toThrow(Interrupted);
    expect(await refusalOf(second.press("blue", [1]))).toBe("noChip");
  });

  test("dice rolled for a pool that has changed since are refused", async () => {
    const table = new TestTable().hero("doc");
    const letter = table.client.opening("roll", { actor: "doc", request: { what: "vigor" } }, [2, 3], MARSHAL);
    table.documents.record("doc").traits.vigor.level = 3;
    expect(await table.client.send(letter)).toMatchObject({ refused: "stale" });
  });
});

test("an actor that cannot be written holds up nobody else", async () => {
  const table = new TestTable().hero("doc", { chips: { white: 1 } }).hero("kate", { chips: { white: 1 } });
  table.documents.onWrite = (_when, _index, what) => {
    if (what === "doc") throw new Interrupted();
  };
  await expect((await roll(table)).press("white", [1])).rejects.toThrow(Interrupted);
  await (await roll(table, "kate")).press("white", [1]);
  expect([table.chips("doc"), table.chips("kate")]).toEqual([{ white: 1 }, {}]);
});

describe("with no Marshal online", () => {
  test("a player rolls and spends, and the Marshal's draw waits for the Marshal", async () => {
    const table = new TestTable().hero("doc", { chips: { red: 1, blue: 1 } });
    table.documents.luck = () => 0;
    await table.client.reload(null);
    const card = await (await roll(table)).press("red", [1]);
    await card.press("blue", [1]);
    expect([table.chips("doc"), table.chips(BANK), card.stored.pending.length]).toEqual([{}, {}, 1]);
    await table.client.reload(MARSHAL);
    await table.client.reload();
    expect([table.chips(BANK), card.stored.pending]).toEqual([{ white: 1 }, []]);
  });

  test.each([0, 1, 2, 3, 4, 5])("a fright is finished by a reload after write %i", async (write) => {
    const table = new TestTable().hero("doc", GREENHORN);
    await table.client.reload(null);
    table.client.deliver = (letter) =>
      table.client.send(letter).catch(async () => {
        await table.client.reload();
        return table.client.send(letter);
      });
    table.documents.interrupt("after", write);
    await frighten(table, "doc", 25, [4]);
    expect([table.character("doc").wind.value, table.items("doc").length]).toEqual([16, 2]);
  });
});

describe("deleted mid-procedure", () => {
  test("an actor leaves its card with no buttons and nothing pending", async () => {
    const table = new TestTable().hero("doc", { chips: { white: 2 } });
    const card = await table.open("wound", { actor: "doc", amount: 18, location: "noggin" });
    table.documents.interrupt("after");
    await expect(card.press("white")).rejects.toThrow(Interrupted);
    table.delete("doc");
    expect(await refusalOf(card.press("accept"))).toBe("notOffered");
    expect([card.buttons(MARSHAL), card.stored.pending, table.documents.world().pot().white]).toEqual([[], [], 50]);
  });

  test("a card refuses a press that was on its way", async () => {
    const table = new TestTable().hero("doc", { chips: { white: 1 } });
    const card = await roll(table);
    const letter = table.client.pressing(card.stored, "white", [4]);
    table.documents.cards.delete(card.id);
    expect(await table.client.send(letter)).toMatchObject({ refused: "cardGone" });
    expect(table.chips("doc")).toEqual({ white: 1 });
  });
});
