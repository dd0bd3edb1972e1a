import { describe, expect, test } from "vitest";
import { BANK } from "../../../../src/rules/deadlands/core/world.ts";
import { cardsIn, heldCards } from "../../../../src/rules/deadlands/fight/fight.ts";
import { sum } from "../../../../src/rules/shared/basics.ts";
import { always, giveAbility } from "../../../support/arcane.ts";
import type { Brief } from "../../../support/characters.ts";
import {
  called,
  deal,
  dealHands,
  discardedCards,
  enterFight,
  FIGHT,
  fightAt,
  leaveInDeck,
} from "../../../support/fight.ts";
import { playerOf, refusalOf, TestTable } from "../../../support/table.ts";

const doc = { by: playerOf("doc"), as: "doc" };

/** Doc alone, with Quickness 1d12 and no joker on top of the deck. */
function lone(brief: Brief = {}, entry = {}): TestTable {
  const table = new TestTable().hero("doc", { traits: { quickness: "1d12" }, ...brief });
  table.documents.luck = () => 0.2;
  enterFight(table, { id: "doc", ...entry });
  return table;
}

function crowd(count: number, brief: Brief = {}, entry = {}): TestTable {
  const table = new TestTable();
  table.documents.luck = () => 0.2;
  for (let index = 0; index < count; index++)
    enterFight(table.extra(`x${index}`, brief), { id: `x${index}`, ...entry });
  return table;
}

const held = (table: TestTable, id = "doc") => table.documents.world().cardsHeld(id);
const chipCount = (table: TestTable, purse: string) => sum(Object.values(table.chips(purse)));

describe("Quickness", () => {
  test.each([
    [[1], 0],
    [[4], 1],
    [[5], 2],
    [[10], 3],
    [[12, 1], 3],
    [[12, 3], 4],
    [[12, 5], 4],
    [[12, 8], 5],
    [[12, 12, 9], 5],
  ])("a roll of %j earns %i cards", async (faces, cards) => {
    const table = lone();
    await deal(table, faces);
    expect(held(table)).toBe(cards);
  });

  test("wounds count against it", async () => {
    const table = lone({ wounds: { head: 1 } });
    await deal(table, [5]);
    expect(held(table)).toBe(1);
  });

  test("being Unnerved does not", async () => {
    const table = lone({ conditions: [{ kind: "unnerved", until: null, tn: null }] });
    await deal(table, [5]);
    expect([held(table), table.conditions("doc")]).toEqual([2, ["unnerved"]]);
  });

  test("chips earn more cards until someone acts", async () => {
    const table = lone({ chips: { white: 2, red: 1, blue: 1 } });
    const card = await deal(table, [4]);
    await card.press("white", [7], doc);
    await card.press("red", [8], doc);
    expect([held(table), table.chips("doc"), chipCount(table, BANK)]).toEqual([4, { white: 1, blue: 1 }, 1]);
    await card.press("play", [], doc);
    expect(await refusalOf(card.press("blue", [], doc))).toBe("roundMoved");
  });

  test("a worse reroll gives cards back", async () => {
    const table = lone({ chips: { legend: 1 } });
    await (await deal(table, [10])).press("reroll", [2], doc);
    expect([held(table), discardedCards(fightAt(table), "posse").length]).toEqual([1, 2]);
  });

  test.each<Brief>([{ wind: 0 }, { slain: true }, { conditions: [{ kind: "unconscious", until: 9000, tn: null }] }])(
    "%j draws nothing",
    async (brief) => {
      const table = lone(brief);
      await deal(table, []);
      expect(held(table)).toBe(0);
    },
  );
});

describe("a deal", () => {
  test("takes as many writes for twenty as for one", async () => {
    const [few, many] = [crowd(1), crowd(20)];
    await Promise.all([deal(few), deal(many)]);
    expect(Object.values(fightAt(many).seats).filter((seat) => cardsIn(seat) > 0)).toHaveLength(20);
    expect(many.documents.writes).toBe(few.documents.writes);
  });

  test("leaves nothing of the Marshal's hands or dice on its card", async () => {
    expect((await deal(crowd(3), [])).state).toEqual({ fight: FIGHT, round: 1 });
  });

  test("is the Marshal's, and a second click on it changes nothing", async () => {
    const table = lone();
    const first = (by?: string) => table.open("round", { fight: FIGHT, round: 1 }, "random", { by });
    expect(await refusalOf(first(playerOf("doc")))).toBe("marshalOnly");
    await first();
    expect(await refusalOf(first())).toBe("stale");
  });

  test("reshuffles the discards when the deck empties", async () => {
    const table = lone();
    leaveInDeck(table, "posse", ["AS"]);
    await deal(table, [10]);
    expect(fightAt(table).seats.doc?.cards).toContain("AS");
    expect(fightAt(table).decks.posse.drawn).toHaveLength(3);
  });

  test("with every card held, has the last extras act on cards that others hold, and tells the Marshal", async () => {
    const table = crowd(13, { traits: { quickness: "1d12+20" } });
    const { state } = await deal(table);
    const fight = fightAt(table);
    expect(fight.seats.x12?.cards).toEqual([]);
    expect(heldCards(fight, "marshal")).toContain(fight.seats.x12?.shares);
    expect(state.lines).toContainEqual({ say: "sharesCard", details: { name: "x12" }, who: "x12", secret: true });
  });

  test("gives a group one card, which outlives the one who held it", async () => {
    const table = crowd(3, {}, { group: "bandits" });
    leaveInDeck(table, "marshal", ["9H"]);
    const card = await deal(table);
    expect([called(table), heldCards(fightAt(table), "marshal")]).toEqual(["9H x0 x1 x2", ["9H"]]);
    table.documents.record("x0").slain = true;
    await card.press("collect");
    expect([called(table), heldCards(fightAt(table), "marshal")]).toEqual(["9H x1 x2", ["9H"]]);
    await card.press("accept");
    expect(called(table)).toBeUndefined();
  });

  test("to a latecomer skips the cards that the count has passed", async () => {
    const table = lone();
    const card = await dealHands(table, { doc: ["AS", "9H"] });
    await card.press("accept");
    enterFight(table.hero("kate", { traits: { quickness: "1d12" } }), "kate");
    leaveInDeck(table, "posse", ["KD", "9D"]);
    await card.press("join", [5]);
    expect(fightAt(table).seats.kate?.cards).toEqual(["9D"]);
    expect(await refusalOf(card.press("join"))).toBe("allDealt");
  });
});

describe("jokers", () => {
  test("the red one draws a chip from the pot, acts at any time and cannot be sleeved", async () => {
    const table = lone();
    leaveInDeck(table, "posse", ["RJ", "2C"]);
    const card = await deal(table, [5]);
    expect([table.chips("doc"), table.documents.world().pot().white]).toEqual([{ white: 1 }, 49]);
    await card.press("joker", [], doc);
    expect(called(table)).toBe("RJ doc");
    await card.undo();
    await card.press("play", [], doc);
    expect(await refusalOf(card.press("sleeve", [], doc))).toBe("notSleevable");
  });

  test("the black one costs the sleeve, gives the Marshal a chip and has the deck shuffled after the round", async () => {
    const table = lone();
    await (await dealHands(table, { doc: ["AS"] })).press("sleeve", [], doc);
    leaveInDeck(table, "posse", ["BJ", "2C"]);
    await deal(table, [5]);
    expect(fightAt(table).seats.doc).toMatchObject({ cards: ["2C"], sleeve: null });
    expect([chipCount(table, BANK), fightAt(table).decks.posse.jinxed]).toEqual([1, true]);
    fightAt(table).decks.posse.drawn.splice(0, 5);
    await deal(table, [4]);
    expect(fightAt(table).decks.posse).toMatchObject({ drawn: { length: 1 }, jinxed: false });
  });

  test("the Marshal's earn no chips", async () => {
    const table = crowd(1, { traits: { quickness: "1d12+2" } });
    leaveInDeck(table, "marshal", ["RJ", "BJ"]);
    await deal(table);
    expect([fightAt(table).seats.x0?.cards, table.chips(BANK)]).toEqual([["RJ"], {}]);
  });
});

describe("surprise", () => {
  test("a failure draws nothing until a guts roll of 5 at the start of a round", async () => {
    const table = lone({ aptitudes: { guts: 1 } }, { ambush: 11 });
    const cards = [];
    for (const faces of [[6, 4, 2], [4], [5, 5], [4]]) {
      await deal(table, faces);
      cards.push(held(table));
    }
    expect(cards).toEqual([0, 0, 2, 1]);
  });

  test("the fearless can be surprised, and draw in the next round with no guts roll", async () => {
    const table = lone({}, { ambush: 11 });
    giveAbility(table, "doc", "Fearless", [always({ effect: "fearless" })]);
    await deal(table, [4, 2]);
    expect(held(table)).toBe(0);
    await deal(table, [5]);
    expect(held(table)).toBe(2);
  });

  test("a chip on the Cognition roll can avert it", async () => {
    const table = lone({ chips: { white: 1 } }, { ambush: 5 });
    await (await deal(table, [4, 2])).press("white", [5, 10], doc);
    expect(held(table)).toBe(3);
  });

  test("the Marshal can rouse the surprised", async () => {
    const table = lone({}, { ambush: 5 });
    const card = await deal(table, [4, 2]);
    expect(await refusalOf(card.press("rouse", [], doc))).toBe("marshalOnly");
    await card.press("rouse", [], { as: "doc" });
    await deal(table, [5]);
    expect(held(table)).toBe(2);
  });
});

describe("between rounds", () => {
  test("bleeding adds across tracks, and ticks once however often the deal is taken back", async () => {
    const table = lone({ wounds: { leftArm: 3, rightLeg: 4, head: 2 } });
    await deal(table);
    expect(table.character("doc").wind.value).toBe(12);
    await (await deal(table)).undo();
    await deal(table);
    expect([fightAt(table).round, table.character("doc").wind.value]).toEqual([2, 9]);
  });

  test("one who bleeds to 0 Wind draws nothing", async () => {
    const table = lone({ wounds: { guts: 3 }, wind: 1 });
    await deal(table);
    await deal(table, []);
    expect(held(table)).toBe(0);
  });

  test("a penalty that ends with the round is not on the next round's Quickness", async () => {
    const table = lone({ conditions: [{ kind: "queasy", until: 5, tn: null }] });
    await deal(table, [5]);
    expect(held(table)).toBe(1);
    await deal(table, [5]);
    expect(held(table)).toBe(2);
  });
});
