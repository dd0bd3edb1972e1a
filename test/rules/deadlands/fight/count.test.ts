import { describe, expect, test } from "vitest";
import { FISTS } from "../../../../src/rules/deadlands/core/arms.ts";
import type { ConditionKind } from "../../../../src/rules/deadlands/core/effects.ts";
import { heldCards, SIDES, undrawnCards, waitingIn } from "../../../../src/rules/deadlands/fight/fight.ts";
import { PLAYS } from "../../../../src/rules/deadlands/fight/plays.ts";
import { DECK } from "../../../../src/rules/shared/playing-cards.ts";
import { seeded } from "../../../support/dice.ts";
import { called, deal, dealHands, discardedCards, enterFight, FIGHT, fightAt } from "../../../support/fight.ts";
import { playerOf, refusalOf, TestTable } from "../../../support/table.ts";

const doc = { by: playerOf("doc"), as: "doc" };

function street(): TestTable {
  const table = new TestTable().hero("doc").hero("kate").extra("bandit");
  enterFight(table, "doc", "kate", "bandit");
  return table;
}

function afflict(table: TestTable, id: string, ...kinds: ConditionKind[]): void {
  table.documents.record(id).conditions.push(...kinds.map((kind) => ({ kind, until: null, tn: null })));
}

describe("the count", () => {
  test("runs from Ace to deuce in suit order, with equal cards together", async () => {
    const table = street();
    const card = await dealHands(table, { doc: ["KH", "KC", "2S"], kate: ["AC", "KD"], bandit: ["KS", "KC", "10S"] });
    const order = [];
    while (called(table)) {
      order.push(called(table));
      await card.press("accept");
    }
    expect(order).toEqual(["AC kate", "KS bandit", "KH doc", "KD kate", "KC doc bandit", "10S bandit", "2S doc"]);
  });

  test("a player can end only their own action", async () => {
    const table = street();
    const card = await dealHands(table, { doc: ["QS"], kate: ["AS"], bandit: ["QS"] });
    expect(await refusalOf(card.press("play", [], doc))).toBe("notUp");
    expect(await refusalOf(card.press("play", [], { ...doc, as: "kate" }))).toBe("notOwner");
    expect(await refusalOf(card.press("accept", [], doc))).toBe("marshalOnly");
    await card.press("accept");
    await card.press("play", [], doc);
    expect(called(table)).toBe("QS bandit");
  });

  test("steps back one card at a time, and never from an earlier round's card", async () => {
    const table = street();
    const card = await dealHands(table, { doc: ["AS", "KS"] });
    await card.press("accept");
    await card.press("accept");
    await card.undo();
    expect(called(table)).toBe("KS doc");
    await card.press("accept");
    await dealHands(table, {});
    expect(await refusalOf(card.undo())).toBe("changedSince");
  });

  test("passes over the fallen, who keep their later cards", async () => {
    const table = street();
    const card = await dealHands(table, { doc: ["KS", "2S"], kate: ["AS", "5S"] });
    table.documents.record("doc").wind.value = 0;
    await card.press("accept");
    expect([called(table), fightAt(table).seats.doc?.cards]).toEqual(["5S kate", ["2S"]]);
  });

  test("lifts a brief stun as the next card comes up, and Unnerved once it is played", async () => {
    const table = street();
    const card = await dealHands(table, { doc: ["KS"], kate: ["AS"] });
    afflict(table, "doc", "stunnedBriefly", "unnerved");
    await card.press("accept");
    expect(table.conditions("doc")).toEqual(["unnerved"]);
    await card.press("play", [], doc);
    expect(table.conditions("doc")).toEqual([]);
  });
});

test("one sleeved card lasts across rounds and a bust, and cuts in on another's action", async () => {
  const table = street();
  const first = await dealHands(table, { doc: ["AS", "KS"] });
  await first.press("sleeve", [], doc);
  expect(await refusalOf(first.press("sleeve", [], doc))).toBe("sleeveFull");
  table.documents.luck = () => 0.2;
  await deal(table, [1, 1, 2, 3]);
  const third = await dealHands(table, { bandit: ["QH"] });
  await third.press("interrupt", [], doc);
  expect(called(table)).toBe("AS doc");
  await third.press("play", [], doc);
  expect([called(table), fightAt(table).seats.doc?.sleeve]).toEqual(["QH bandit", null]);
});

describe("lost cards", () => {
  test("are discarded sleeve first, then highest, and the rest of the debt waits for the next deal", async () => {
    const table = street();
    const card = await dealHands(table, { doc: ["AS", "KS", "3D"] });
    await card.press("sleeve", [], doc);
    afflict(table, "doc", "lostCard", "lostCard");
    await card.press("collect");
    expect(fightAt(table).seats.doc).toMatchObject({ cards: ["3D"], sleeve: null });
    expect(discardedCards(fightAt(table), "posse")).toEqual(expect.arrayContaining(["AS", "KS"]));
    afflict(table, "doc", "lostCard", "lostCard");
    await card.press("collect");
    expect(table.conditions("doc")).toEqual(["lostCard"]);
    expect(await refusalOf(card.press("collect"))).toBe("stale");
    table.documents.luck = () => 0.2;
    await deal(table, [5, 2, 2, 3]);
    expect([table.conditions("doc"), fightAt(table).seats.doc?.cards.length]).toEqual([[], 1]);
  });

  test("a vamoose costs the highest, and a card that is owed cannot buy a second", async () => {
    const table = street();
    const card = await dealHands(table, { doc: ["KS", "3D"] });
    const vamoose = async () => {
      const spec = { actor: "bandit", weapon: FISTS.id, targets: ["doc"], options: {}, fired: 0 };
      return (await table.open("attack", spec, [6, 6, 3, 15])).press("vamoose", [2], { by: doc.by });
    };
    await vamoose();
    await card.press("collect");
    expect(fightAt(table).seats.doc?.cards).toEqual(["3D"]);
    await vamoose();
    expect(await refusalOf(vamoose())).toBe("noCardToVamoose");
  });

  test("a lost turn takes the whole hand, or with none the next deal", async () => {
    const table = street();
    const card = await dealHands(table, { doc: ["AS", "KS"] });
    afflict(table, "doc", "lostTurn");
    afflict(table, "kate", "lostTurn");
    await card.press("collect");
    expect([called(table), table.conditions("doc"), table.conditions("kate")]).toEqual([undefined, [], ["lostTurn"]]);
    await deal(table, [5, 2]);
    expect([fightAt(table).seats.kate?.cards, table.conditions("kate")]).toEqual([[], []]);
  });
});

test.each([1, 2, 3, 4])("each deck holds exactly its 54 cards through random play (seed %i)", async (seed) => {
  const luck = seeded(seed);
  const pick = <T>(from: readonly T[]): T => from[Math.floor(luck() * from.length)] as T;
  const table = new TestTable("classic", seed);
  const ids = Array.from({ length: 5 + seed * 4 }, (_, index) => `c${index}`);
  const entry = (id: string) => ({ id, group: pick([null, null, "gang"]), ambush: pick([null, null, 5]) });
  for (const [index, id] of ids.entries()) {
    const brief = { traits: { quickness: "4d12+8" }, chips: { white: 2, legend: 2 } };
    if (index < 4) enterFight(table.hero(id, brief), id);
    else enterFight(table.extra(id, { traits: brief.traits }), entry(id));
  }
  let card = await deal(table);
  const onCard = ["accept", "accept", "accept", "join", "collect", "white", "reroll", "undo", ...PLAYS, ...PLAYS];
  const done = new Set<string>();
  for (let step = 0; step < 200; step++) {
    const id = pick([called(table)?.split(" ")[1] ?? "c0", pick(ids)]);
    const action = card.stored.voided ? "deal" : pick([...onCard, "deal", "debt", "leave"]);
    const entrants = table.documents.entrants.get(FIGHT) ?? [];
    if (action === "deal") card = await deal(table);
    else if (action === "debt") afflict(table, id, pick(["lostCard", "lostTurn"]));
    else if (action !== "leave") done.add((await refusalOf(card.press(action, "random", { as: id }))) ?? action);
    else if (entrants.some((each) => each.id === id))
      entrants.splice(
        entrants.findIndex((each) => each.id === id),
        1,
      );
    else enterFight(table, id);
    const fight = fightAt(table);
    for (const side of SIDES) {
      const all = [...undrawnCards(fight, side), ...heldCards(fight, side), ...discardedCards(fight, side)];
      expect(all.toSorted()).toEqual(DECK.toSorted());
    }
    for (const seat of Object.values(fight.seats)) {
      expect(heldCards(fight, seat.side)).toEqual(expect.arrayContaining(waitingIn(seat)));
    }
  }
  expect([...done]).toEqual(expect.arrayContaining(["accept", "play", "sleeve", "undo"]));
});
