import { describe, expect, test } from "vitest";
import { BANK } from "../../../../src/rules/deadlands/core/world.ts";
import type { Brief } from "../../../support/characters.ts";
import { d6Totalling } from "../../../support/dice.ts";
import { MARSHAL, refusalOf, TestTable } from "../../../support/table.ts";

const ones = (count: number) => Array<number>(count).fill(1);
/** A stun check on 2d6 that fails without a bust. */
const STUNNED = [2, 2];

async function hit(amount: number | string, faces: number[], brief: Brief = {}, location = "leftArm") {
  const table = new TestTable().hero("doc", brief);
  const card = await table.open("wound", { actor: "doc", amount, location }, faces, { by: MARSHAL });
  return { table, card, doc: () => table.character("doc") };
}

describe("damage", () => {
  // 13, 17 and 18 at Size 6 are the cases of wiki.simcentral.org/books/game-mechanics/page/wounds-healing.
  test.each([
    [13, 6, 2],
    [17, 6, 2],
    [18, 6, 3],
    [6, 6, 1],
    [18, 10, 1],
    [10, 5, 2],
  ])("%i at Size %i is %i wounds, with a die of Wind each", async (amount, size, wounds) => {
    const { card, doc } = await hit(amount, [...ones(wounds), ...STUNNED], { size });
    expect([card.done, card.outcome.wounds, doc().wounds.leftArm]).toEqual([true, wounds, wounds]);
    expect(doc().wind.value).toBe(12 - wounds);
  });

  test("too little for a wound still costs an acing die of Wind, and none costs nothing", async () => {
    const { doc } = await hit(5, [6, 2, 3, 3], { chips: { white: 1 } });
    expect([doc().wounds.leftArm, doc().wind.value]).toEqual([0, 4]);
    expect((await hit(0, [])).doc().wind.value).toBe(12);
  });

  test.each([
    ["noggin", "head", true],
    ["Upper Guts", "guts", true],
    ["gizzards", "guts", true],
    ["lowerGuts", "guts", true],
    ["left arm", "leftArm", false],
    ["rightArm", "rightArm", false],
    ["leftLeg", "leftLeg", false],
    ["rightLeg", "rightLeg", false],
  ])("to the %s adds up on the %s track and stops at five (dead: %s)", async (location, track, dead) => {
    const four = (await hit(6, [1, ...STUNNED], { wounds: { [track]: 3 } }, location)).doc();
    expect([four.wounds[track], four.dead]).toEqual([4, false]);
    const five = (await hit(18, [...ones(3), ...(dead ? [] : STUNNED)], { wounds: { [track]: 3 } }, location)).doc();
    expect([Object.entries(five.wounds).filter(([, level]) => level), five.dead]).toEqual([[[track, 5]], dead]);
  });

  test.each([
    [-1, "leftArm", "outOfRange"],
    ["", "leftArm", "blank"],
    ["2d6", "leftArm", "notWhole"],
    [6, "tail", "notOneOf"],
  ])("of %j to %s is refused", async (amount, location, refusal) => {
    expect(await refusalOf(hit(amount, [], {}, location))).toBe(refusal);
  });
});

describe("negative Wind", () => {
  // With Wind 20, guts wounds come at −20, −40 and −60: gamerz.net/archives/deadlands@gamerz.net/200011/msg00374.html.
  test.each([
    [1, 2, 0],
    [-17, 2, 0],
    [-18, 2, 1],
    [-20, 19, 0],
    [-39, 1, 1],
    [-19, 41, 3],
  ])("from %i, losing %i is %i guts wounds", async (wind, loss, wounds) => {
    const { doc } = await hit(1, [...d6Totalling(1, loss), 9], { wind, traits: { vigor: "1d10", spirit: "1d10" } });
    expect([doc().wind.value, doc().wounds.guts]).toEqual([wind - loss, wounds]);
  });

  test("can kill", async () => {
    expect((await hit(1, [1], { wind: -11, wounds: { guts: 4 } })).doc().dead).toBe(true);
  });
});

describe("chips", () => {
  test.each([
    ["white", 5],
    ["red", 4],
    ["blue", 3],
    ["legend", 1],
  ])("%s leaves %i of six wounds, before Wind is rolled, and earns the Marshal nothing", async (color, left) => {
    const { table, card, doc } = await hit(36, [], { chips: { [color]: 1 } });
    expect([card.buttons(), doc().wounds.leftArm]).toEqual([[color, "accept"], 0]);
    await card.press(color, [...ones(left), ...STUNNED]);
    expect([doc().wounds.leftArm, doc().wind.value]).toEqual([left, 12 - left]);
    expect([table.chips("doc"), table.chips(BANK), card.done]).toEqual([{}, {}, true]);
  });

  test("any number may be spent in any order, but they mend no old wound", async () => {
    const { table, card, doc } = await hit(36, [], { chips: { white: 2, red: 3 }, wounds: { leftArm: 2 } });
    for (const color of ["red", "white", "red"]) await card.press(color);
    await card.press("red", [3, 5, 5]);
    expect([card.outcome.wounds, doc().wounds.leftArm, doc().wind.value]).toEqual([0, 2, 9]);
    expect(await refusalOf(card.press("white"))).toBe("notOffered");
    expect(table.chips("doc")).toEqual({ white: 1 });
  });

  test("the Wind dice wait only for a Legend chip, which rerolls them", async () => {
    const { table, card, doc } = await hit(12, [], { chips: { legend: 1 } });
    await card.press("accept", [5, 5]);
    expect([card.buttons(), doc().wounds.leftArm, doc().wind.value]).toEqual([["reroll", "accept"], 2, 12]);
    await card.press("reroll", [1, 2, ...STUNNED]);
    expect([doc().wounds.leftArm, doc().wind.value, table.chips("doc"), card.done]).toEqual([2, 9, {}, true]);
  });

  test("a creature spends the Marshal's, and its twin is untouched", async () => {
    const table = new TestTable().creature("ghoul 1").creature("ghoul 2");
    table.documents.bank.marshal.white = 1;
    const card = await table.open("wound", { actor: "ghoul 1", amount: 12, location: "noggin" });
    await card.press("white", [2, ...STUNNED]);
    expect(["ghoul 1", "ghoul 2"].map((id) => table.character(id).wounds.head)).toEqual([1, 0]);
    expect(table.chips(BANK)).toEqual({});
  });
});
