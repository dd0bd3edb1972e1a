import { describe, expect, test } from "vitest";
import { bleedingOf, freshCare } from "../../../../src/rules/deadlands/core/care.ts";
import { DAY } from "../../../../src/rules/deadlands/core/clock.ts";
import { PRESETS } from "../../../../src/rules/deadlands/core/ruleset.ts";
import { keysOf } from "../../../../src/rules/shared/basics.ts";
import type { DiceRequest, Die } from "../../../../src/rules/shared/dice.ts";
import { playInput, playOpening } from "../../../../src/table/play.ts";
import type { TestCard } from "../../../support/card.ts";
import type { Brief } from "../../../support/characters.ts";
import { Cup, seeded } from "../../../support/dice.ts";
import { harrowed } from "../../../support/harrowed.ts";
import { abed, callRest, restOfFormat1, withHandful } from "../../../support/rest.ts";
import { MARSHAL, playerOf, refusalOf, type TestTable } from "../../../support/table.ts";

const DOC = playerOf("doc");
const SPEC = { actor: "doc", patient: null };
const YEAR = 365;
const LEG = { wounds: { leftLeg: 5 } };
const ALL_OVER = { wounds: { head: 2, guts: 3, leftArm: 5, rightArm: 1, leftLeg: 5, rightLeg: 4 } };
const LIMBS = { wounds: { leftArm: 5, rightArm: 5, leftLeg: 5, rightLeg: 5 } };

const wounds = (table: TestTable) => table.character("doc").wounds;
const mend = (table: TestTable, faces: number[]) => table.open("healing", SPEC, faces);

/** Presses the card's default, or with no card Mend, with faces that come from `luck`. Gives what was asked for. */
async function rollFrom(luck: () => number, table: TestTable, card?: TestCard): Promise<DiceRequest[]> {
  const { client } = table;
  const [id, seen, input] = [client.nextId(), client.tableOf(DOC), { action: "accept" }];
  const play = card ? playInput(seen, DOC, id, card.stored, input) : playOpening(seen, DOC, id, "healing", SPEC);
  const cup = new Cup("random", luck);
  const requests: DiceRequest[] = [];
  for (let next = play.next(); !next.done; next = play.next(cup.roll(next.value))) requests.push(next.value);
  const dice: Die[][] = cup.thrown;
  const command = card
    ? { id, card: card.id, revision: card.stored.revision, input, dice }
    : { id, type: "healing", spec: SPEC, dice, parts: { author: DOC } };
  await client.carryOut({ command, sender: DOC });
  return requests;
}

describe.each(keysOf(PRESETS))("a long rest under the %s rules", (preset) => {
  const patients: [string, Brief, number][] = [
    ["a Maimed leg", { ...LEG, traits: { vigor: "2d6" } }, 5],
    ["every location wounded", { ...ALL_OVER, traits: { vigor: "3d10" } }, 5],
    ["a Harrowed", harrowed({ wounds: { ...ALL_OVER.wounds, guts: 5 }, traits: { vigor: "2d8" } }), 1],
    ["lingering blood loss", { bloodLoss: 3, conditions: [{ kind: "lingering", until: null, tn: null }] }, 5],
  ];

  test.each(patients)("with %s ends as the same faces do, rolled as the days pass", async (_, brief, span) => {
    const days = 73 * span;
    for (let seed = 1; seed <= 8; seed++) {
      const [atOnce, slowly] = [abed(brief, days, preset), abed(brief, 0, preset)];
      const card = await callRest(atOnce);
      await rollFrom(seeded(seed), atOnce, card);
      const luck = seeded(seed);
      for (let day = span; day <= days; day += span) {
        slowly.documents.time = day * DAY;
        if (slowly.character("doc").dead || Object.values(wounds(slowly)).every((level) => level === 0)) break;
        await rollFrom(luck, slowly);
      }
      const [got, wanted] = [atOnce, slowly].map((table) => {
        const { wounds, care, conditions, dead, bloodLoss } = table.character("doc");
        return { wounds, care, conditions, dead, bloodLoss };
      });
      expect([got, card.done]).toEqual([wanted, true]);
    }
  });

  test.each([30, YEAR, 49 * YEAR])("of %i days is one click, a small card and a few dice to watch", async (days) => {
    const frail = { traits: { vigor: "2d4" } };
    for (const brief of [LEG, ALL_OVER, { ...LIMBS, ...frail }, harrowed({ ...LIMBS, ...frail })]) {
      const table = abed(brief, days, preset);
      const card = await callRest(table);
      const shown = (await rollFrom(seeded(days), table, card)).filter(({ unseen }) => !unseen);
      expect(card.done).toBe(true);
      expect(await refusalOf(mend(table, []))).toMatch(/noHealingDue|dead/);
      expect(shown.reduce((dice, { count }) => dice + count, 0)).toBeLessThanOrEqual(12);
      expect(JSON.stringify(card.stored).length).toBeLessThan(4000);
    }
  });
});

describe("a rest", () => {
  test("eases the TN and the penalty as the wound heals, and takes Aces from the unseen dice", async () => {
    const table = abed(LEG, YEAR);
    // Maimed needs 13 + 5, Critical 11 + 4, Serious 9 + 3, Heavy 7 + 2 and Light 5 + 1. Each is first missed by one.
    const faces = [...Array(12).fill(4), 12, 5, 12, 6, 12, 2, 12, 3, 11, 12, 1, 8, 9, 1, 9, 5, 6];
    const card = await mend(table, withHandful(faces));
    expect(card.state.tallies).toEqual([
      { track: "leftLeg", was: 5, now: 0, days: 120, rolls: 24, successes: 6, busts: 1 },
    ]);
    expect([wounds(table).leftLeg, card.outcome]).toEqual([0, { total: -1, success: false, raises: 0, bust: false }]);
  });

  test("rolls for an older wound's days first", async () => {
    const table = abed({ wounds: { head: 1, leftLeg: 1 } }, 15);
    table.documents.record("doc").care.head.hurt = 10 * DAY;
    await mend(table, [2, 6, 2]);
    expect(wounds(table)).toMatchObject({ head: 1, leftLeg: 0 });
  });

  test("leaves a festered wound dry, and keeps the odd days", async () => {
    const table = abed({ wounds: { guts: 2 } }, 14);
    await mend(table, [1, 1]);
    expect([wounds(table).guts, bleedingOf(table.character("doc"), table.documents.time)]).toEqual([4, 0]);
    table.documents.time = 15 * DAY;
    await mend(table, [12, 3]);
    expect(wounds(table).guts).toBe(3);
  });

  test("ends with the bust that kills", async () => {
    const table = abed({ wounds: { head: 3, leftLeg: 1 } }, YEAR);
    await mend(table, [1, 2, 1]);
    expect(table.character("doc").dead).toBe(true);
  });

  test("is taken back whole by Undo, with no Marshal online when it was rolled", async () => {
    const table = abed(ALL_OVER, YEAR);
    const [card, before] = [await callRest(table), structuredClone(table.documents.record("doc"))];
    await table.client.reload(null);
    await card.press("accept", "random");
    expect([card.stored.pending, wounds(table)]).toEqual([[], expect.not.objectContaining(ALL_OVER.wounds)]);
    await table.client.reload(MARSHAL);
    await card.undo();
    expect([table.documents.record("doc"), card.buttons()]).toEqual([before, ["accept"]]);
  });

  test("takes in the days that pass while it waits, but none after it is over", async () => {
    const table = abed(LEG, 5);
    const card = await callRest(table);
    table.documents.time = 15 * DAY;
    await card.press("accept", [2, 2, 2]);
    table.documents.time = 20 * DAY;
    expect(await refusalOf(card.press("accept"))).toBe("notOffered");
  });

  test("that was rolled on another card does not come back to life", async () => {
    const table = abed(LEG, 5);
    const card = await callRest(table);
    await mend(table, [2]);
    table.documents.time = 10 * DAY;
    expect(card.buttons()).toEqual([]);
  });

  test("lets a Harrowed give up the days without meat, and roll for the others", async () => {
    const table = abed(harrowed({ wounds: { leftArm: 2, leftLeg: 2 } }), 3);
    const card = await (await callRest(table)).press("fast-day");
    expect(card.buttons()).toEqual(["accept", "fast", "fast-day"]);
    expect((await card.press("fast-day")).buttons()).toEqual(["accept", "fast"]);
    await card.press("accept", [7, 6]);
    expect([wounds(table), card.done]).toMatchObject([{ leftArm: 1, leftLeg: 2 }, true]);
  });

  test("of centuries leaves for another click what is past 18,250 rolls of a wound", async () => {
    const table = abed(LEG, 5 * 18_251);
    const card = await callRest(table);
    await rollFrom(() => 0.2, table, card);
    await card.press("accept", [12, 6]);
    expect([wounds(table).leftLeg, card.done]).toEqual([4, true]);
  });
});

describe("chips in a rest", () => {
  const HEAVY_ARM = { wounds: { leftArm: 2 }, chips: { white: 2 } };

  test("wait on a failure when only five days are due", async () => {
    const card = await callRest(abed(HEAVY_ARM, 5));
    expect(card.buttons()).toEqual(["accept"]);
    expect((await card.press("accept", [4])).buttons()).toEqual(["white", "accept"]);
  });

  test("are passed up by the one click", async () => {
    const table = abed(HEAVY_ARM, 15);
    const card = await callRest(table);
    expect(card.buttons()).toEqual(["accept", "stepwise"]);
    await card.press("accept", [4, 9, 4]);
    expect([wounds(table).leftArm, table.chips("doc"), card.done]).toEqual([1, { white: 2 }, true]);
  });

  test("can be offered at each failure, until the player has had enough", async () => {
    const table = abed(HEAVY_ARM, 30);
    const card = await callRest(table);
    await card.press("stepwise", [1, 12, 1, 4]);
    expect([wounds(table).leftArm, card.buttons()]).toEqual([2, ["white", "accept", "stepwise"]]);
    await card.press("white", [9, /* the next roll */ 2]);
    expect([wounds(table).leftArm, card.done]).toEqual([1, false]);
    await card.press("accept", [2, 2]);
    expect([card.state.tallies[0].rolls, table.chips("doc"), card.done]).toEqual([6, { white: 1 }, true]);
  });

  test("are not passed up by Mend", async () => {
    expect((await mend(abed(HEAVY_ARM, YEAR), [9, 4])).buttons()).toEqual(["white", "accept", "stepwise"]);
  });

  test.each([1, 4])("do nothing for a wound that was opened again after a roll of %i", async (face) => {
    const table = abed({ ...HEAVY_ARM, chips: { legend: 1 } }, 5);
    const card = await mend(table, [face]);
    const record = table.documents.record("doc");
    record.wounds.leftArm = 3;
    record.care.leftArm = freshCare(5 * DAY);
    expect(card.buttons()).toEqual(["accept"]);
    await card.press("accept");
    expect([wounds(table).leftArm, table.character("doc").care.leftArm]).toEqual([3, freshCare(5 * DAY)]);
  });
});

describe("a hero with chips, whose wound festers", () => {
  test.each(["accept", "stepwise"])("is asked before a roll that could kill, after %s", async (action) => {
    const table = abed({ wounds: { head: 2 }, chips: { white: 1 } }, YEAR);
    const card = await (await callRest(table)).press(action, [1, 1]);
    await table.client.resolveWaiting();
    expect([wounds(table).head, card.stored.steps.length, card.buttons()]).toEqual([4, 2, ["accept", "stepwise"]]);
    await card.press("accept", [2, 2, 1]);
    expect(table.character("doc").dead).toBe(true);
  });

  test("is asked after the first five days of Mend", async () => {
    const table = abed({ wounds: { guts: 3 }, chips: { red: 1 } }, YEAR, "troubleshooters");
    const card = await mend(table, [2]);
    await table.deed({ deed: "mendWound", actor: "doc", color: "red", track: "guts" }, DOC);
    await card.press("accept", [9, 6]);
    expect([wounds(table).guts, card.done]).toEqual([0, true]);
  });

  test("may reroll the fatal bust with a Legend chip, even after the encounter has ended", async () => {
    const table = abed({ wounds: { head: 4 }, chips: { legend: 1 } }, 15);
    const card = await (await callRest(table)).press("accept", [2, 1]);
    await table.endEncounter();
    expect([table.character("doc").dead, card.buttons()]).toEqual([false, ["reroll", "accept"]]);
    await card.press("reroll", [12, 3, /* the last roll */ 2]);
    expect([wounds(table).head, card.done]).toEqual([3, true]);
  });

  test("dies of that bust if it is accepted", async () => {
    const table = abed({ wounds: { head: 4, leftLeg: 1 }, chips: { legend: 1 } }, YEAR);
    await (await (await callRest(table)).press("accept", [1])).press("accept");
    expect(table.character("doc").dead).toBe(true);
  });

  test("is not held up by a limb, or by a Harrowed's guts", async () => {
    const table = abed(harrowed({ wounds: { guts: 4, leftLeg: 4 }, chips: { legend: 1 } }), 2);
    const card = await (await callRest(table)).press("accept", [1, 1, 1, 1]);
    expect([wounds(table), card.done]).toMatchObject([{ guts: 5, leftLeg: 5 }, true]);
  });
});

describe("a rest that format 1 left half done", () => {
  test("is finished by one click, and counts its earlier rolls", async () => {
    const table = abed(LEG, YEAR);
    const card = await restOfFormat1(table, 70);
    await card.press("accept", withHandful([12, 6, 4, 4], 0));
    expect(card.state.tallies).toEqual([
      { track: "leftLeg", was: 5, now: 4, days: 365, rolls: 73, successes: 1, busts: 0 },
    ]);
    expect([wounds(table).leftLeg, card.state.settled.length, card.done]).toEqual([4, 2, true]);
  });

  test("takes a chip on the roll that was waiting", async () => {
    const table = abed({ ...LEG, chips: { blue: 1 } }, YEAR);
    const card = await restOfFormat1(table, 71, true);
    await card.press("blue", [7, /* the last roll */ 4]);
    expect([wounds(table).leftLeg, card.done]).toEqual([4, true]);
  });
});
