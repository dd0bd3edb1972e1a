import { describe, expect, test } from "vitest";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../../../support/table.ts";
import { carry, cashOf, counter, stacksOf, trade, tradeAsMarshal, WARES } from "../../../support/trade.ts";

function town(terms = {}) {
  const table = new TestTable().hero("doc", { cash: 30 }).hero("kate", { cash: 100 });
  table.extra("yee", { cash: 20, ...counter("store", terms) });
  carry(table, "yee", "rifle");
  carry(table, "yee", "shells", { endless: true });
  return table;
}

const buy = (actor: string, key: string, quantity?: unknown) => ({
  trade: "buy",
  actor,
  other: "yee",
  item: `yee/${key}`,
  quantity,
});
const give = (item: string, other: string, quantity?: unknown) => ({
  trade: "give",
  actor: item.split("/")[0],
  other,
  item,
  quantity,
});
const idOf = (table: TestTable, owner: string) => table.documents.world().goods(owner)[0].id;

describe("a store", () => {
  test("takes the price into its till, and its last rifle leaves the shelf", async () => {
    const table = town();
    await trade(table, buy("doc", "rifle"));
    expect(cashOf(table, "doc", "yee")).toEqual([5, 45]);
    expect(stacksOf(table, "doc")).toEqual([["Winchester", 1]]);
    expect(await refusalOf(trade(table, buy("kate", "rifle")))).toBe("goodsGone");
  });

  test("adds its markup to each price tag, to the cent", async () => {
    const table = town({ markup: 50 });
    carry(table, "yee", "cards", { endless: true });
    await trade(table, buy("doc", "cards", 3));
    expect(cashOf(table, "doc")).toEqual([30 - 3 * 0.38]);
  });

  test("refuses too little cash by the figures, and changes nothing", async () => {
    const table = town();
    const refusal = await trade(table, buy("doc", "shells", 16)).catch((error) => error.refusal);
    expect(refusal).toEqual({ refused: "tooLittleCash", details: { name: "doc", amount: "32", cash: "30" } });
    expect([cashOf(table, "doc", "yee"), stacksOf(table, "doc"), table.documents.cards.size]).toEqual([
      [30, 20],
      [],
      0,
    ]);
  });

  test.each([
    [0, "outOfRange"],
    [-1, "outOfRange"],
    [1.5, "notWhole"],
    ["", "blank"],
    [2, "tooFewGoods"],
  ])("refuses a quantity of %j", async (quantity, refused) => {
    expect(await refusalOf(trade(town(), buy("kate", "rifle", quantity)))).toBe(refused);
  });

  test("pays half its own price, whatever the seller has written on the item, and only from its till", async () => {
    const table = town();
    const rifle = carry(table, "doc", "rifle", { price: 900, quantity: 2 });
    const sale = { trade: "sell", actor: "doc", other: "yee", item: rifle, quantity: 1 };
    await trade(table, sale);
    expect(cashOf(table, "doc", "yee")).toEqual([42.5, 7.5]);
    expect(await refusalOf(trade(table, sale))).toMatch(/tooLittleCash|cannotPay/);
  });

  test("pays for an open box by its rounds, and never more than it asks", async () => {
    const table = town({ buysAt: 200 });
    const item = carry(table, "doc", "shells", { shots: { value: 5, max: 20 } });
    await trade(table, { trade: "sell", actor: "doc", other: "yee", item });
    expect(cashOf(table, "doc")).toEqual([30.5]);
  });

  test("does not charge a price that the buyer has not seen", async () => {
    const table = town({ markup: 100 });
    expect(await refusalOf(trade(table, { ...buy("doc", "shells"), tag: 2 }))).toBe("repriced");
    await trade(table, { ...buy("doc", "shells", 2), tag: 4 });
    expect(cashOf(table, "doc")).toEqual([22]);
  });

  test("sells nothing once its keeper is dead, and no sale is undone once they are deleted", async () => {
    const table = town();
    const card = await trade(table, buy("doc", "rifle"));
    table.documents.record("yee").slain = true;
    expect(await refusalOf(trade(table, buy("doc", "shells")))).toBe("storeClosed");
    table.delete("yee");
    expect(await refusalOf(card.undo())).toBe("giverGone");
  });

  test("that is closed serves only the Marshal", async () => {
    const table = town({ open: "closed" });
    expect(await refusalOf(trade(table, buy("doc", "rifle")))).toBe("storeClosed");
    await tradeAsMarshal(table, buy("doc", "rifle"));
    expect(cashOf(table, "doc")).toEqual([5]);
  });

  test("cannot be looted, and nobody spends another's cash in it", async () => {
    const table = town();
    expect(await refusalOf(trade(table, { trade: "takeAll", actor: "doc", other: "yee" }))).toBe("notOpenToSearch");
    expect(await refusalOf(trade(table, buy("kate", "rifle"), playerOf("doc")))).toBe("notOwner");
  });

  test("with no Marshal online sells what it never runs out of, and its till catches up unasked", async () => {
    const table = town();
    await table.client.reload(null);
    expect(await refusalOf(trade(table, buy("doc", "rifle")))).toBe("tradeNeedsMarshal");
    await trade(table, buy("doc", "shells"));
    expect([cashOf(table, "doc", "yee"), stacksOf(table, "doc")]).toEqual([[28, 20], [["Box of 20 shells", 20]]]);
    await table.client.reload(MARSHAL);
    expect(cashOf(table, "doc", "yee")).toEqual([28, 22]);
  });
});

describe("stacks", () => {
  test("boxes join, and the rounds of two open ones are tipped together", async () => {
    const table = town();
    const docs = carry(table, "doc", "shells", { quantity: 2, shots: { value: 15, max: 20 } });
    carry(table, "kate", "shells", { shots: { value: 12, max: 20 } });
    await trade(table, give(docs, "kate", 1));
    expect([stacksOf(table, "doc")[0][1], stacksOf(table, "kate")[0][1]]).toEqual([15, 32]);
    await trade(table, give(docs, "kate"));
    expect([stacksOf(table, "doc"), table.documents.record("kate/shells")]).toMatchObject([
      [],
      { quantity: 3, shots: { value: 7 } },
    ]);
  });

  test("an empty box is filled again, and sticks of dynamite stack", async () => {
    const table = town();
    carry(table, "doc", "shells", { quantity: 0 });
    carry(table, "doc", "dynamite");
    await trade(table, buy("doc", "shells"));
    await trade(table, { trade: "order", actor: "doc", ware: WARES.dynamite, quantity: 2 });
    expect(stacksOf(table, "doc")).toEqual([
      ["Box of 20 shells", 20],
      ["Dynamite", 3],
    ]);
  });

  test.each([
    ["two guns", "rifle", {}],
    ["a cursed deck and a plain one", "cards", { curse: 1 }],
    ["two things that say different things", "cards", { description: "<p>Marked.</p>" }],
  ])("%s stay apart", async (_, key, system) => {
    const table = town();
    carry(table, "kate", key);
    await trade(table, give(carry(table, "doc", key, system), "kate"));
    expect(stacksOf(table, "kate")).toHaveLength(2);
  });
});

describe("giving and taking", () => {
  test("a person puts on one piece of armor of a kind, and a pack animal none", async () => {
    const table = town().creature("mule");
    const vests = carry(table, "doc", "vest", { quantity: 4 });
    for (const [to, count] of [
      ["kate", 2],
      ["kate", 1],
      ["mule", 1],
    ])
      await trade(table, give(vests, to, count));
    const worn = (id) =>
      table.documents
        .world()
        .goods(id)
        .map(({ item }) => item.system.worn);
    expect([worn("kate"), worn("mule")]).toEqual([[true, false, false], [false]]);
  });

  test("a gift lands on another player's hero with no click of the Marshal's", async () => {
    const table = town();
    const card = await trade(table, give(carry(table, "doc", "rifle", { shots: { value: 3, max: 15 } }), "kate"));
    expect([stacksOf(table, "doc"), card.stored.pending]).toEqual([[], []]);
    expect(table.documents.record(idOf(table, "kate")).shots).toEqual({ value: 3, max: 15 });
  });

  test("with no Marshal online a gift waits on its card, and dismissing that gives it back", async () => {
    const table = town();
    await table.client.reload(null);
    const card = await trade(table, give(carry(table, "doc", "rifle"), "kate"));
    expect([stacksOf(table, "doc"), stacksOf(table, "kate"), table.client.clearLog()]).toEqual([[], [], [card.id]]);
    await table.client.reload(MARSHAL);
    await card.dismiss();
    expect([stacksOf(table, "doc"), stacksOf(table, "kate")]).toEqual([[["Winchester", 1]], []]);
  });

  test("a body gives up its goods and cash once the Marshal opens it, but not its teeth or its hide", async () => {
    const table = town().creature("bear", { cash: 3, slain: true });
    carry(table, "bear", "rifle");
    const bite = carry(table, "bear", "bite");
    carry(table, "bear", "vest", { price: 0 });
    const search = { trade: "takeAll", actor: "doc", other: "bear" };
    expect(await refusalOf(trade(table, search))).toBe("notOpenToSearch");
    await tradeAsMarshal(table, { trade: "open", actor: "bear", as: "loot", more: [] });
    await trade(table, search);
    expect([cashOf(table, "doc", "bear"), stacksOf(table, "doc")]).toEqual([[33, 0], [["Winchester", 1]]]);
    expect(await refusalOf(trade(table, { ...search, actor: "kate" }))).toBe("nothingToTake");
    expect(await refusalOf(trade(table, { ...search, trade: "take", item: bite }))).toBe("notGoods");
  });

  test("Undo is refused once the goods have been passed on or used, and allowed when they are back", async () => {
    const table = town();
    const bought = await trade(table, buy("doc", "rifle"));
    const rifle = idOf(table, "doc");
    const given = await trade(table, give(rifle, "kate"));
    expect(await refusalOf(bought.undo())).toBe("goodsMovedOn");
    await given.undo();
    table.documents.record(rifle).shots.value = 14;
    expect(await refusalOf(bought.undo())).toBe("goodsMovedOn");
    table.documents.record(rifle).shots.value = 15;
    await bought.undo();
    expect([cashOf(table, "doc", "yee"), stacksOf(table, "doc"), stacksOf(table, "yee")[0]]).toEqual([
      [30, 20],
      [],
      ["Winchester", 1],
    ]);
  });
});

describe("cash", () => {
  test("a reward is split to the cent, and only by the Marshal", async () => {
    const table = town().hero("ox");
    const reward = { trade: "reward", actor: "doc", to: ["doc", "kate", "ox"], amount: "$100" };
    expect(await refusalOf(trade(table, reward))).toBe("marshalOnly");
    await tradeAsMarshal(table, reward);
    expect(cashOf(table, "doc", "kate", "ox")).toEqual([63.34, 133.33, 33.33]);
  });

  test("an earlier payment is undone by its own amount, whatever has been spent since", async () => {
    const table = town();
    const first = await trade(table, { trade: "spend", actor: "doc", amount: 0.1 });
    await trade(table, { trade: "spend", actor: "doc", amount: 0.2 });
    await first.undo();
    expect(cashOf(table, "doc")).toEqual([29.8]);
  });

  test("a card that is edited to pay somebody more than its author lost waits for the Marshal", async () => {
    const table = town();
    await table.client.reload(null);
    const card = await trade(table, { trade: "pay", actor: "doc", to: ["kate"], amount: 5 });
    card.stored.pending[0].effect.changes[0].by = 500;
    await table.client.reload(MARSHAL);
    expect(cashOf(table, "kate")).toEqual([100]);
  });
});
