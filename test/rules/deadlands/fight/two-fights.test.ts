import { describe, expect, test } from "vitest";
import { BANK } from "../../../../src/rules/deadlands/core/world.ts";
import { newFight } from "../../../../src/rules/deadlands/fight/fight.ts";
import { barToUndoingAll } from "../../../../src/table/undo.ts";
import { called, deal, dealHands, enterFight, FIGHT, fightAt } from "../../../support/fight.ts";
import { harrowed } from "../../../support/harrowed.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../../../support/table.ts";
import { recordsOf } from "../../../table/mishaps.ts";

const marshal = { by: MARSHAL };
const held = (kind: string, until: number | null = null) => ({ kind, until, tn: null });

/** Starts a second fight, and gives what deals its next round. */
async function elsewhere(table: TestTable, ...actors: string[]) {
  const { records, entrants } = table.documents;
  const entered = { side: "posse", group: null, ambush: null, defeated: false, hidden: false };
  records.set("other", { record: newFight(), receipts: [] });
  entrants.set(
    "other",
    actors.map((id) => ({ ...entered, id, actor: id })),
  );
  const next = () =>
    table.open("round", { fight: "other", round: table.documents.record("other").round + 1 }, "random");
  await next();
  return next;
}

/** Foundry moves the clock with every round but the first. */
async function nextRound(table: TestTable, dealing = () => deal(table)) {
  const card = await dealing();
  table.documents.time += 5;
  return card;
}

describe("two fights", () => {
  test("a dying hero's rounds are those of her own", async () => {
    const table = new TestTable().hero("doc").hero("kate", { conditions: [held("dying", 10), held("queasy", 5)] });
    enterFight(table, "doc");
    await deal(table);
    const hers = await elsewhere(table, "kate");
    for (const _ of [1, 2, 3]) await nextRound(table);
    expect(table.conditions("kate")).toEqual(["dying", "queasy"]);
    await nextRound(table, hers);
    expect(table.conditions("kate")).toEqual(["dying"]);
    await nextRound(table, hers);
    expect(table.character("kate").dead).toBe(true);
  });

  test("ending one lifts and closes only its own", async () => {
    const shaken = { conditions: [held("stunned"), held("heebieJeebies")], chips: { white: 1 } };
    const table = new TestTable().hero("doc", shaken).hero("kate", shaken);
    const roll = (actor: string) => table.open("roll", { actor, request: { what: "vigor" } }, [2, 3]);
    const rolls = [await roll("doc"), await roll("kate")];
    await table.deed({ deed: "endEncounter", actors: ["doc"], reach: { only: ["doc"] } });
    expect([table.conditions("doc"), table.conditions("kate")]).toEqual([[], ["stunned", "heebieJeebies"]]);
    await table.deed({ deed: "endEncounter", actors: ["doc"], reach: { except: ["kate"] } });
    expect(rolls.map((card) => card.buttons())).toEqual([[], ["white"]]);
  });

  test("one that was never ended takes no card, and no blood, from a hero who has gone on to another", async () => {
    const table = new TestTable().hero("doc", { wounds: { leftArm: 3 } });
    enterFight(table, "doc");
    const old = await dealHands(table, { doc: ["KS"] });
    await elsewhere(table, "doc");
    table.documents.record("doc").conditions = [held("lostCard")];
    expect([await refusalOf(old.press("collect")), called(table)]).toEqual(["stale", "KS doc"]);
    await nextRound(table);
    expect(table.character("doc").wind.value).toBe(12);
  });
});

test("taking back a deal restores the dead, the Queasy and those who only watched", async () => {
  const table = new TestTable()
    .hero("doc", { conditions: [held("dying", 60)] })
    .hero("kate", { conditions: [held("queasy", 60)] });
  table.extra("barkeep", { wind: 3, conditions: [held("unconscious", 60)] }).documents.time = 55;
  enterFight(table, "doc", "kate");
  await deal(table);
  const before = recordsOf(table);
  const mistake = await nextRound(table);
  expect([table.character("doc").dead, fightAt(table).seats.doc.cards, table.conditions("kate")]).toEqual([
    true,
    [],
    [],
  ]);
  expect([table.conditions("barkeep"), table.character("barkeep").wind.value]).toEqual([[], 4]);
  await mistake.undo();
  expect(recordsOf(table)).toEqual(before);
});

test("a round that could be taken back only in part says so before any step is undone", async () => {
  const table = new TestTable().hero("doc", { wounds: { leftArm: 3 } });
  enterFight(table, "doc");
  await deal(table);
  const round = await nextRound(table, () => deal(table, [6, 5, 5]));
  await round.press("accept");
  const bar = () => barToUndoingAll(table.client.tableOf(MARSHAL), round.stored)?.refused;
  expect(bar()).toBeUndefined();
  table.documents.record("doc").wind.value = 3;
  expect(bar()).toBe("changedSince");
});

test("bleeding that a medic has stopped takes no Wind while that waits for Apply", async () => {
  const table = new TestTable().hero("doc", { wounds: { leftArm: 3 } });
  table.hero("kate", { traits: { knowledge: "1d12" }, aptitudes: { medicine: 1 } });
  enterFight(table, "doc", "kate");
  await deal(table);
  const card = await table.open("healing", { actor: "kate", patient: "doc" }, [11]);
  await nextRound(table);
  expect([card.stored.pending.length, table.character("doc").wind.value]).toEqual([1, 12]);
});

test("a round tells of the wound and the death that bleeding brings", async () => {
  const table = new TestTable().hero("doc", { wounds: { guts: 4 }, wind: -11 });
  enterFight(table, "doc");
  await deal(table);
  expect((await nextRound(table)).news).toEqual([{ say: "windKills", name: "doc", was: 4, now: 5 }]);
});

test("Done and Next, clicked on one card, end one card", async () => {
  const table = new TestTable().hero("doc");
  enterFight(table, "doc");
  const round = await dealHands(table, { doc: ["KS", "9H", "4C"] });
  const value = { seen: "1 KS" };
  await round.press("play", [], { by: playerOf("doc"), as: "doc", value });
  expect([await refusalOf(round.press("accept", [], { value })), called(table)]).toEqual(["stale", "9H doc"]);
});

describe("a stun", () => {
  const punch = (table: TestTable, actor: string, target: string, faces = "random") =>
    table.open("attack", { actor, weapon: "", targets: [target] }, faces);

  test("that lasts until the next card bars attacks and vamoosin', and outside a fight wears off", async () => {
    const table = new TestTable("lethal")
      .hero("doc", { aptitudes: { fightin: 1 } })
      .extra("bandit", { traits: { vigor: "1d12" } });
    await table.open("wound", { actor: "bandit", amount: 5, location: "upperGuts" }, [7, 2]);
    expect(table.conditions("bandit")).toEqual(["stunnedBriefly"]);
    expect(await refusalOf(punch(table, "bandit", "doc"))).toBe("cannotAct");
    const hit = await punch(table, "doc", "bandit", [5, 15]);
    expect(await refusalOf(hit.press("vamoose", "random", marshal))).toBe("cannotVamoose");
    await table.deed({ deed: "passTime", seconds: 5 });
    expect(table.conditions("bandit")).toEqual([]);
  });

  test("gets one of a group one recovery check on their card, and that is his action", async () => {
    const table = new TestTable()
      .hero("doc")
      .extra("a", { conditions: [held("stunned")] })
      .extra("b");
    enterFight(table, { id: "a", group: "gang" }, { id: "b", group: "gang" });
    table.documents.luck = () => 0.2;
    await deal(table);
    const recover = (faces: number[]) => refusalOf(table.open("recovery", { actor: "a" }, faces));
    expect([await recover([2, 2]), await recover([5, 5])]).toEqual([undefined, "actionSpent"]);
    await nextRound(table);
    expect([await recover([5, 5]), await refusalOf(punch(table, "a", "doc"))]).toEqual([undefined, "actionSpent"]);
    expect(await refusalOf(punch(table, "b", "doc"))).toBeUndefined();
  });

  test("bars an interrupt", async () => {
    const table = new TestTable().hero("doc", { conditions: [held("stunned")] }).hero("kate");
    enterFight(table, "doc", "kate");
    const round = await dealHands(table, { kate: ["KS"] });
    table.documents.record(FIGHT).seats.doc.sleeve = "9H";
    expect(await refusalOf(round.press("interrupt", [], { as: "doc" }))).toBe("cannotAct");
  });
});

test("a contest for Dominion is settled only when both sides stand", async () => {
  const table = new TestTable().hero("doc", harrowed({ chips: { white: 1 } }));
  table.documents.bank.marshal.white = 2;
  const card = await table.open("dominion", { actor: "doc", stake: "session" }, [], marshal);
  await card.press("accept", [7, 2, 5, 2]);
  await card.press("accept");
  expect([card.state.result, card.buttons()]).toEqual([null, ["white"]]);
  await card.press("resist-white", [6, 3], marshal);
  await card.press("stand", [], marshal);
  expect([card.state.result, table.chips(BANK)]).toEqual([null, { white: 1 }]);
  await card.press("accept");
  expect(card.state.result).toEqual({ own: 3, manitou: 5, shift: -1 });
});

test("a shot at nobody is dealt once, through its victim's armor", async () => {
  const table = new TestTable().hero("doc", { aptitudes: { shootin: 1 } }).extra("bandit");
  table.weapon("doc", "rifle", { aptitude: "shootin:rifle", damage: "2d8", rangeIncrement: 20 });
  table.documents.actors.get("bandit").armor = [{ armor: 1, lightArmor: 2, covers: { guts: true } }];
  const shot = await (await table.open("attack", { actor: "doc", weapon: "doc/rifle" }, [5, 15])).press(
    "accept",
    [7, 7],
  );
  const dealing = (faces: number[]) => refusalOf(shot.press("deal", faces, { ...marshal, value: ["bandit"] }));
  expect([await dealing([5, 4]), await dealing([])]).toEqual([undefined, "notOffered"]);
  expect(shot.state.blows[0].roll.dice[0].sides).toBe(6);
  expect(table.followOns(shot).map(({ state }) => state.amount)).toEqual([7]);
});
