import { describe, expect, test } from "vitest";
import { bleedingOf } from "../../../../src/rules/deadlands/core/care.ts";
import { DAY, HOUR } from "../../../../src/rules/deadlands/core/clock.ts";
import { treatmentsFor } from "../../../../src/rules/deadlands/healing/tasks.ts";
import type { Brief } from "../../../support/characters.ts";
import { deal, enterFight } from "../../../support/fight.ts";
import { MARSHAL, refusalOf, TestTable } from "../../../support/table.ts";

/** Doc, with one d12 of some medicine, and Kate, with Vigor 1d12, hurt at time 0. */
function ward(kate: Brief, skill = "medicine:general", doc: Brief = {}): TestTable {
  const table = new TestTable()
    .hero("doc", { traits: { knowledge: "1d12" }, aptitudes: { [skill]: 1 }, ...doc })
    .hero("kate", { traits: { vigor: "1d12" }, ...kate });
  for (const care of Object.values(table.documents.record("kate").care)) care.hurt = 0;
  return table;
}

const treat = (table: TestTable, faces: number[]) =>
  table.open("healing", { actor: "doc", patient: "kate" }, faces, { by: MARSHAL });
const mend = (table: TestTable, faces: number[]) => table.open("healing", { actor: "kate", patient: null }, faces);
const bleeding = (table: TestTable) => bleedingOf(table.character("kate"), table.documents.time);

async function pass(table: TestTable, seconds: number): Promise<number> {
  const from = table.documents.time;
  table.documents.time += seconds;
  await refusalOf(table.deed({ deed: "rest", actors: ["kate"], from, to: from + seconds }));
  return table.character("kate").wind.value;
}

describe("medicine", () => {
  test.each([
    [1, 0, "wound 5", "wound 5"],
    [2, 0, "wound 7", "wound 7"],
    [3, 1, "bleeding 9", "wound 9"],
    [4, 2, "bleeding 11", "wound 11"],
    [5, 3, "bleeding 13", "bleeding 13"],
  ])("an arm at level %i bleeds %i; a doctor can try %s and a surgeon %s", (leftArm, bleeds, general, surgery) => {
    const tries = ["medicine:general", "medicine:surgery"].flatMap((skill) => {
      const table = ward({ wounds: { leftArm } }, skill);
      expect(bleeding(table)).toBe(bleeds);
      return treatmentsFor(table.character("doc"), table.character("kate"), table.documents.world());
    });
    expect(tries.map(({ aim, tn }) => `${aim} ${tn}`)).toEqual([general, surgery]);
  });

  test("one card treats each track once, stops bleeding and restores Wind", async () => {
    const table = ward({ wounds: { head: 2, guts: 3, leftLeg: 1 }, wind: -4 });
    await treat(table, [7, 9, 4, 3]);
    expect(table.character("kate")).toMatchObject({ wounds: { head: 1, guts: 3, leftLeg: 1 }, wind: { value: 18 } });
    expect(bleeding(table)).toBe(0);
    expect(await refusalOf(treat(table, []))).toBe("nothingToTreat");
  });

  test("comes too late after the hour, until a new wound reopens the track", async () => {
    const table = ward({ wounds: { guts: 2 } });
    table.documents.time = HOUR + 1;
    expect(await refusalOf(treat(table, []))).toBe("nothingToTreat");
    const hit = await table.open("wound", { actor: "kate", amount: 6, location: "upperGuts" }, "random");
    while (!hit.done) await hit.press("accept", "random");
    expect([table.character("kate").care.guts.hurt, bleeding(table)]).toEqual([HOUR + 1, 1]);
  });

  test.each([
    [10, 0],
    [15, 1],
  ])(
    "under deadly wounds, %i more damage to a bandaged Serious wound leaves it bleeding %i",
    async (amount, bleeds) => {
      const table = new TestTable("lethal").hero("kate", { wounds: { leftArm: 3 } });
      table.documents.record("kate").care.leftArm.staunched = true;
      await table.open("wound", { actor: "kate", amount, location: "leftArm" }, "random");
      expect([table.character("kate").wounds.leftArm, bleeding(table)]).toEqual([3, bleeds]);
    },
  );

  test("a failure waits for chips, and an unanswered one buys no second try", async () => {
    const table = ward({ wounds: { head: 1 } }, "medicine:general", { chips: { white: 1 } });
    const card = await treat(table, [4]);
    expect(await refusalOf(treat(table, []))).toBe("nothingToTreat");
    await card.press("white", [5]);
    expect(table.character("kate").wounds.head).toBe(1);
    await card.release();
    expect([table.character("kate").wounds.head, card.done]).toEqual([0, true]);
  });

  test("in a fight only stops bleeding and wakes the unconscious", async () => {
    const conditions = [{ kind: "unconscious" as const, until: HOUR, tn: null }];
    const table = ward({ wounds: { head: 1, guts: 3 }, wind: 2, conditions }, "medicine:surgery");
    enterFight(table, "doc");
    await deal(table);
    await treat(table, [9, 5]);
    expect(table.character("kate")).toMatchObject({ wounds: { head: 1, guts: 3 }, wind: { value: 2 }, conditions: [] });
    expect(await refusalOf(treat(table, []))).toBe("noTimeToTreat");
  });

  test("is no use to the dead", async () => {
    expect(await refusalOf(treat(ward({ wounds: { head: 5 } }), []))).toBe("dead");
  });
});

describe("time", () => {
  test("brings back one Wind a minute, however it is cut up", async () => {
    const table = ward({ wind: -2 });
    const winds = [];
    for (const seconds of [40, 40, 160, HOUR]) winds.push(await pass(table, seconds));
    expect(winds).toEqual([-2, -1, 2, 18]);
  });

  test("brings none while a wound bleeds", async () => {
    const table = ward({ wind: 2, wounds: { guts: 3 } });
    expect([await pass(table, HOUR - 60), await pass(table, 240), bleeding(table)]).toEqual([2, 5, 0]);
  });

  test("dates the wounds that a character came with", async () => {
    const table = new TestTable().hero("kate", { wounds: { head: 1 } });
    await pass(table, 5 * DAY);
    await mend(table, [6, 1, 2]);
    expect(table.character("kate").wounds.head).toBe(0);
  });

  test("allows one Vigor roll per track for each five days, and a bust makes it worse", async () => {
    const table = ward({ wounds: { head: 2, leftArm: 1 } });
    table.documents.time = 5 * DAY - 1;
    expect(await refusalOf(mend(table, []))).toBe("noHealingDue");
    table.documents.time = 10 * DAY;
    const card = await mend(table, [9, 1, /* five days later */ 7, 8]);
    expect([table.character("kate").wounds, card.done]).toMatchObject([{ head: 0, leftArm: 2 }, true]);
  });

  test("heals blood loss under deadly wounds", async () => {
    const table = new TestTable("lethal").hero("kate", { traits: { vigor: "1d12" }, bloodLoss: 2 });
    await pass(table, 5 * DAY);
    await mend(table, [9]);
    expect(table.character("kate").wounds.guts).toBe(1);
  });
});
