import { describe, expect, test } from "vitest";
import { DECK, SUITS, suitOf } from "../../../src/rules/texarkana/core/cards.ts";
import { deckOf } from "../../../src/rules/texarkana/core/deck.ts";
import { HAZARD_BANDS } from "../../../src/rules/texarkana/core/harm.ts";
import { readActorField, readItemField } from "../../../src/rules/texarkana/sheet-fields.ts";
import { playerOf, refusalOf } from "../../support/table.ts";
import { TexarkanaTable } from "../../support/texarkana.ts";

const BEN = playerOf("ben");

function laid(brief = {}, hand = ["8-clubs", "2-skulls", "3-skulls"]) {
  return new TexarkanaTable().seat("ben", hand, { grit: 10, ...brief });
}

describe("Will", () => {
  test("the deck is thirteen cards in each of nine suits", () => {
    expect(new Set(DECK).size).toBe(117);
    expect(SUITS.map((suit) => DECK.filter((card) => suitOf(card) === suit).length)).toEqual(Array(9).fill(13));
  });

  test.each([
    ["replace", ["8-clubs"], 3, 0],
    ["replace", ["2-skulls"], 3, 1],
    ["burn", ["8-clubs"], 2, 0],
    ["discard", ["2-skulls", "3-skulls"], 1, 1],
    ["discard", ["8-clubs", "8 of clubs"], 2, 0],
  ])("%s %j leaves Will %i and Woe %i", async (deed, cards, will, woe) => {
    const table = laid();
    await table.deed({ deed, actor: "ben", cards }, BEN);
    expect([table.pc("ben").will, table.record.woe]).toEqual([will, woe]);
    expect(table.pc("ben").hand).not.toContain(cards[0]);
  });

  test("a flip goes from the deck to the discards, and a reshuffle brings it back", async () => {
    const table = laid();
    await table.deed({ deed: "flip", actor: "ben" }, BEN);
    expect([deckOf(table.record).length, table.pc("ben").will]).toEqual([113, 3]);
    await table.deed({ deed: "reshuffle" });
    expect(deckOf(table.record)).toHaveLength(114);
    expect(await refusalOf(table.deed({ deed: "reshuffle" }))).toBe("noDiscards");
  });

  test("an empty deck is made again from the discards", async () => {
    const table = laid();
    for (const card of deckOf(table.record)) table.record.cards[card] = "discard";
    await table.deed({ deed: "draw", actor: "ben" });
    expect([deckOf(table.record).length, table.pc("ben").will]).toEqual([113, 4]);
  });

  test("an eleventh card is refused", async () => {
    const table = laid({}, DECK.slice(0, 9));
    await table.deed({ deed: "draw", actor: "ben" });
    expect(await refusalOf(table.deed({ deed: "draw", actor: "ben" }))).toBe("handFull");
    expect(table.pc("ben").will).toBe(10);
  });

  test("so is an undo that would give one", async () => {
    const table = laid({}, DECK.slice(0, 10));
    const burn = await table.deed({ deed: "burn", actor: "ben", cards: [DECK[0]] });
    await table.deed({ deed: "draw", actor: "ben" });
    expect(await refusalOf(burn.undo())).toBe("handFull");
  });

  test("a player cannot draw, touch another hand, or move cards without the Dealer", async () => {
    const table = laid().seat("kid", ["4-masks"]);
    expect(await refusalOf(table.deed({ deed: "draw", actor: "ben" }, BEN))).toBe("marshalOnly");
    expect(await refusalOf(table.deed({ deed: "burn", actor: "kid", cards: ["4-masks"] }, BEN))).toBe("notOwner");
    table.documents.dealerPresent = false;
    await table.client.reload(null);
    expect(await refusalOf(table.deed({ deed: "burn", actor: "ben", cards: ["8-clubs"] }, BEN))).toBe("noDealer");
    await table.deed({ deed: "spend", actor: "ben", amount: 2 }, BEN);
    expect(table.pc("ben")).toMatchObject({ coin: 3, will: 3 });
  });

  test("no chat card names a card that was drawn", async () => {
    const table = laid();
    const card = await table.deed({ deed: "replace", actor: "ben", cards: ["8-clubs"] }, BEN);
    for (const held of table.pc("ben").hand) expect(JSON.stringify(card.stored)).not.toContain(held);
  });
});

describe("Grit and Injuries", () => {
  test("the five hazard bands cover 1 to 10 in pairs", () => {
    expect(Object.values(HAZARD_BANDS).map((band) => band.join("-"))).toEqual(["1-2", "3-4", "5-6", "7-8", "9-10"]);
  });

  test.each([
    [1, 9, 1, "alive"],
    [5, 5, 1, "alive"],
    [6, 4, 2, "alive"],
    [9, 1, 2, "alive"],
    [10, 0, 2, "dead"],
    [14, 0, 2, "dead"],
  ])("losing %i of 10 leaves %i, with %i Injuries: %s", async (loss, grit, injuries, status) => {
    const table = laid().npc("bandit", 10);
    for (const actor of ["ben", "bandit"]) {
      await table.deed({ deed: "harm", actor, grit: loss });
      expect(table.mortal(actor)).toMatchObject({ grit, injuries, status });
    }
  });

  test("the fifth Injury kills, whatever Grit is left", async () => {
    const table = laid({ injuries: ["a", "b", "c"] });
    await table.deed({ deed: "harm", actor: "ben", grit: 1 });
    expect(table.pc("ben").status).toBe("alive");
    await table.deed({ deed: "harm", actor: "ben", grit: 1 });
    expect(table.pc("ben")).toMatchObject({ grit: 8, status: "dead" });
  });

  test("Grit stops at 10, and Coin and Luck do not", async () => {
    const table = laid({ coin: 10, luck: 10 });
    const add = (resource: string, by = 30) => table.deed({ deed: "adjust", actor: "ben", resource, by });
    expect(await refusalOf(add("grit", 1))).toBe("gritFull");
    await add("coin");
    await add("luck");
    expect(await refusalOf(add("luck", -41))).toBe("tooFewChips");
    expect(table.pc("ben")).toMatchObject({ grit: 10, coin: 40, luck: 40 });
  });
});

describe("treatment", () => {
  const hurt = () => laid({ grit: 4, injuries: ["Jaw", "Ribs", "Knee"] });
  const treat = (table: TexarkanaTable, more: object) => table.deed({ deed: "treat", actor: "ben", ...more });

  test("restores Grit up to 10, and removes one Injury in each game session", async () => {
    const table = hurt();
    await treat(table, { grit: 2, injury: 2 });
    expect(await refusalOf(treat(table, { grit: 1, injury: 1 }))).toBe("treatedAlready");
    expect(table.pc("ben")).toMatchObject({ grit: 6, record: { injuries: ["Jaw", "Knee"] } });
    await treat(table, { grit: 9 });
    await table.nextSession();
    expect(table.pc("ben")).toMatchObject({ grit: 10, injuries: 2 });
    await treat(table, { injury: 1 });
    expect(table.pc("ben").record.injuries).toEqual(["Knee"]);
  });

  test("by a player character takes someone else, with a medicine bag", async () => {
    const table = hurt().seat("doc", ["a-tomes"], { medicineBag: true }).seat("kid", ["2-tomes"]);
    expect(await refusalOf(treat(table, { healer: "kid", injury: 1 }))).toBe("noBag");
    expect(await refusalOf(treat(table, { healer: "ben", injury: 1 }))).toBe("treatsSelf");
    await treat(table, { healer: "doc", injury: 1 });
    expect(table.pc("ben").injuries).toBe(2);
  });

  test("does nothing for the dead or the unhurt", async () => {
    expect(await refusalOf(treat(laid({ grit: 0 }), { grit: 3 }))).toBe("dead");
    expect(await refusalOf(treat(laid(), { injury: 1 }))).toBe("noInjury");
    expect(await refusalOf(treat(laid(), { grit: 1 }))).toBe("gritFull");
  });
});

describe("Coin", () => {
  test("is spent and earned, and never overdrawn", async () => {
    const table = laid();
    const move = (deed: string, amount: unknown) => table.deed({ deed, actor: "ben", amount }, BEN);
    expect(await refusalOf(move("spend", 6))).toBe("tooLittleCoin");
    expect(await refusalOf(move("earn", -1))).toBe("outOfRange");
    await move("spend", " 5");
    await move("earn", 12);
    expect(table.pc("ben").coin).toBe(12);
  });

  test.each([
    ["win", undefined, 8],
    ["win", 7, 12],
    ["accept", undefined, 2],
  ])("a wager of 3 from 5, settled by %s with winnings of %s, leaves %i", async (action, winnings, coin) => {
    const table = laid();
    const card = await table.open("texarkanaWager", { actor: "ben", amount: 3 }, BEN);
    expect([table.pc("ben").coin, card.buttons(BEN)]).toEqual([2, []]);
    await card.press(action, [], { by: "marshal", value: { winnings } });
    expect(table.pc("ben").coin).toBe(coin);
  });

  test("room and board is one Coin a day for each of the living, who owe what they lack", async () => {
    const table = laid().seat("kid", ["2-tomes"], { coin: 1 }).ghost("daisy", []);
    const card = await table.deed({ deed: "board", days: 3 });
    expect(["ben", "kid", "daisy"].map((id) => table.pc(id).coin)).toEqual([2, 0, 5]);
    expect(card.state.lines[1]).toEqual({ say: "owes", details: { name: "kid", count: 1, owed: 2 } });
  });
});

describe("the sheet", () => {
  const sheet = laid({ injuries: ["Jaw"] })
    .documents.world()
    .sheet("ben");

  test.each(["startingWill", "grit.value", "coin", "luck"])("takes %s from 1 to 10, until the deal", (key) => {
    const path = `system.${key}`;
    expect(readActorField(path, " １０", sheet, true)).toEqual({ [path]: 10 });
    for (const typed of ["0", "11"]) expect(readActorField(path, typed, sheet, true).refused).toBe("outOfRange");
    expect(readActorField(path, "5", sheet, false).refused).toBe("notOffered");
  });

  test("reads lists, ratings and Injuries", () => {
    const read = (path: string, typed: string) => Object.values(readActorField(path, typed, sheet, false))[0];
    expect(read("system.flaws", "Vain,  Greedy ;, Vain")).toEqual(["Vain", "Greedy"]);
    expect(read("system.ratings.horns", "b")).toBe("B");
    expect(read("injuries.0", "Broken jaw")).toEqual(["Broken jaw"]);
    expect(readItemField("system.damage", "three").refused).toBe("notWhole");
  });
});
