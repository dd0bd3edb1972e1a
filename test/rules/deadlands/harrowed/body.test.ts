import { describe, expect, test } from "vitest";
import { bleedingOf, freshCare } from "../../../../src/rules/deadlands/core/care.ts";
import { conditionsOf, isOutOfFight } from "../../../../src/rules/deadlands/core/character.ts";
import { DAY, HOUR } from "../../../../src/rules/deadlands/core/clock.ts";
import { poolFor, totalModifier } from "../../../../src/rules/deadlands/core/pool.ts";
import { noCare } from "../../../support/characters.ts";
import { frighten, GREENHORN } from "../../../support/fright.ts";
import { harrowed } from "../../../support/harrowed.ts";
import { MARSHAL, refusalOf, TestTable } from "../../../support/table.ts";

// A step that rolls dice it was not given fails, so a hit with no faces shows that no Wind or Vigor was rolled.

describe.each([
  ["classic", 6],
  ["deadly", 5],
] as const)("under %s wounds, a Harrowed", (wounds, size) => {
  const tableWith = (brief = {}) => new TestTable({ wounds }).hero("doc", harrowed(brief));
  const penalty = (table: TestTable) =>
    totalModifier(poolFor(table.character("doc"), { what: "smarts" }, table.documents.world()));

  test.each([
    [1, 0],
    [2, 0],
    [3, -1],
    [4, -2],
  ])("with a level %i wound rolls at %i", (head, expected) => {
    expect(penalty(tableWith({ wounds: { head } }))).toBe(expected);
  });

  test.each([
    [2, 0],
    [3, 0],
    [4, -1],
  ])("who is Thick-Skinned too, with a level %i wound rolls at %i", (head, expected) => {
    const modifiers = [{ name: "Thick-Skinned", target: "wounded", value: 1, always: true }];
    expect(penalty(tableWith({ wounds: { head }, modifiers }))).toBe(expected);
  });

  test("takes a bullet's wounds, and no Wind or stun", async () => {
    const table = tableWith();
    const card = await table.open("wound", { actor: "doc", amount: 3 * size, location: "upperGuts" });
    expect(card.done).toBe(true);
    expect(table.character("doc")).toMatchObject({ wounds: { guts: 3 }, wind: { value: 14 }, conditions: [] });
  });

  test("feels no punch", async () => {
    const table = tableWith();
    await table.open("wound", { actor: "doc", amount: 20, location: "noggin", brawling: true });
    expect(table.character("doc")).toMatchObject({ wind: { value: 14 }, conditions: [] });
  });

  test("loses Wind to supernatural harm, and rolls against its stun", async () => {
    const table = tableWith();
    const faces = wounds === "classic" ? [4, /* Vigor */ 2, 3] : [5, 2, /* Wind */ 4];
    await table.open("wound", { actor: "doc", amount: size, location: "upperGuts", supernatural: true }, faces);
    expect(table.character("doc").wind.value).toBe(10);
    expect(conditionsOf(table.character("doc"))).toEqual(["stunned"]);
  });

  test("is laid out by Maimed guts until they are Critical, and killed only by a Maimed head", async () => {
    const table = tableWith();
    const card = await table.open("wound", { actor: "doc", amount: 5 * size, location: "gizzards" });
    const doc = table.character("doc");
    expect([doc.dead, isOutOfFight(doc), conditionsOf(doc)]).toEqual([false, true, ["incapacitated"]]);
    expect(card.state.aftereffects).toContain("incapacitated");
    expect(isOutOfFight(tableWith({ wounds: { guts: 4 } }).character("doc"))).toBe(false);
    await table.open("wound", { actor: "doc", amount: 5 * size, location: "noggin" });
    expect(table.character("doc").dead).toBe(true);
  });

  test("does not bleed, and takes no wound from Wind below zero", async () => {
    const table = tableWith({ wounds: { leftArm: 4 }, wind: -13 });
    expect(bleedingOf(table.character("doc"), 0)).toBe(0);
    await frighten(table, "doc", 10, [3]);
    expect(table.character("doc")).toMatchObject({ wind: { value: -16 }, wounds: { guts: 0 } });
  });

  test("regains one Wind an hour", async () => {
    const table = tableWith({ wind: 0 });
    expect(await refusalOf(table.deed({ deed: "rest", actors: ["doc"], from: 0, to: HOUR - 1 }))).toBe("stale");
    await table.deed({ deed: "rest", actors: ["doc"], from: 0, to: 3 * HOUR });
    expect(table.character("doc").wind.value).toBe(3);
  });

  const HURT = { wounds: { guts: 1 }, care: { ...noCare(), guts: freshCare(0) } };

  test("rolls to heal after one day, where the living wait five", async () => {
    const table = tableWith(HURT).hero("kate", HURT);
    const heal = (actor: string) => table.open("healing", { actor, patient: null }, [5, 2]);
    table.documents.time = DAY - 1;
    expect(await refusalOf(heal("doc"))).toBe("noHealingDue");
    table.documents.time = DAY;
    expect(await refusalOf(heal("kate"))).toBe("noHealingDue");
    await heal("doc");
    expect(table.character("doc").wounds.guts).toBe(0);
  });

  test("who goes hungry loses the rolls of those days", async () => {
    const table = tableWith(HURT);
    table.documents.time = 3.5 * DAY;
    const card = await table.open("healing", { actor: "doc", patient: null, called: true }, [], { by: MARSHAL });
    await card.press("fast");
    expect([card.buttons(), table.character("doc").wounds.guts]).toEqual([[], 1]);
    const call = () => table.open("healing", { actor: "doc", patient: null, called: true }, [], { by: MARSHAL });
    expect(await refusalOf(call())).toBe("noHealingDue");
    table.documents.time = 4 * DAY;
    expect((await call()).buttons()).toEqual(["accept", "fast"]);
  });
});

test("a heart attack costs a Harrowed Wind and Vigor, but cannot kill", async () => {
  const table = new TestTable().hero("doc", harrowed({ ...GREENHORN, traits: { ...GREENHORN.traits, vigor: "2d4" } }));
  const card = await frighten(table, "doc", 33);
  await card.press("accept", [2, 3, /* Wind */ 1, 1, 1]);
  expect(card.done).toBe(true);
  expect(table.character("doc").dead).toBe(false);
  expect(table.conditions("doc")).not.toContain("dying");
});
