import { describe, expect, test } from "vitest";
import { type Check, resultOf } from "../../../../src/rules/deadlands/core/check.ts";
import { verdictOf } from "../../../../src/rules/deadlands/core/contest.ts";
import type { Preset, Ruleset } from "../../../../src/rules/deadlands/core/ruleset.ts";
import { TestTable } from "../../../support/table.ts";

async function result(vigor: string, faces: number[], tn = 5, rules: Preset | Partial<Ruleset> = "classic") {
  const table = new TestTable(rules).hero("doc", { traits: { vigor } });
  const card = await table.open("roll", { actor: "doc", request: { what: "vigor" }, tn }, faces);
  return resultOf(card.state.check as Check, tn);
}

describe("reading the dice", () => {
  test("a d6 that shows 6, 6 and 4 scores 16", async () => {
    expect(await result("1d6", [6, 6, 4])).toMatchObject({ total: 16, raises: 2 });
  });

  test("the 2 of d12+2 is added once, after the Aces", async () => {
    expect((await result("2d12+2", [12, 3, 9])).total).toBe(17);
  });

  test.each([
    [[4], false, 0],
    [[5], true, 0],
    [[9], true, 0],
    [[10], true, 1],
    [[12, 2], true, 1],
    [[12, 3], true, 2],
  ])("%j against TN 5: success %s with %i raises", async (faces, success, raises) => {
    expect(await result("1d12", faces)).toMatchObject({ success, raises });
  });

  test.each<[Preset | Partial<Ruleset>, number | null]>([
    ["classic", null],
    ["troubleshooters", 3],
    [{ degree: "raisesAndSuccesses" }, 3],
  ])("3, 5, 6, 8 against TN 5 under %j counts %s successes, and the 8 aces", async (rules, successes) => {
    expect(await result("4d8", [3, 5, 6, 8, 2], 5, rules)).toMatchObject({ total: 10, raises: 1, successes });
  });
});

describe("going bust", () => {
  // The first four cases are those of benkolera/deadlands_dice_stats, test/dice_stats_test.exs.
  test.each([
    [[1, 2], false],
    [[1, 1, 4, 3], false],
    [[1, 1, 2], true],
    [[1, 1, 1, 4], true],
    [[1, 1, 3, 5], false],
    [[1], true],
  ])("on more than half ones: %j is %s", async (faces, bust) => {
    expect(await result(`${faces.length}d6`, faces)).toMatchObject({ bust, total: Math.max(...faces) });
  });

  test("a 1 after an Ace is no 1, and a bust fails whatever the total", async () => {
    expect(await result("1d6", [6, 1])).toMatchObject({ bust: false, total: 7 });
    expect(await result("3d6", [1, 1, 6, 6, 5])).toMatchObject({ bust: true, success: false, raises: 0 });
  });

  test.each([
    [5, 11, true],
    [6, 11, false],
    [6, 9, false],
    [4, 9, true],
    [5, 10, false],
  ])("below half the TN: %i against %i is %s", async (face, tn, bust) => {
    for (const rules of ["troubleshooters", { bust: "underHalf" }] as const) {
      expect((await result("3d8", [1, 1, face], tn, rules)).bust).toBe(bust);
    }
    expect((await result("1d8", [face], tn)).bust).toBe(false);
  });
});

describe("opposed rolls", () => {
  test.each([
    [[4, 2, 2], [3, 2, 2], { winner: null }],
    [[7, 2, 2], [7, 3, 3], { winner: null }],
    [[5, 2, 2], [4, 2, 2], { winner: 0, raises: 0, degree: "edge" }],
    [[6, 2, 2], [10, 2, 2], { winner: 1, raises: 0, degree: "edge" }],
    [[6, 2, 2], [11, 2, 2], { winner: 1, raises: 1, degree: "forNow" }],
    [[12, 3, 2, 2], [6, 2, 2], { winner: 0, raises: 1, degree: "forNow" }],
    [[12, 4, 2, 2], [6, 2, 2], { winner: 0, raises: 2, degree: "outright" }],
    [[7, 2, 2], [2, 2, 2], { winner: 0, raises: 1 }],
    [[1, 1, 11], [6, 2, 2], { winner: 1, raises: 0 }],
    [[1, 1, 11], [4, 2, 2], { winner: null }],
  ])("%j against %j", async (first, second, verdict) => {
    expect(verdictOf(await result("3d12", first), await result("3d12", second))).toMatchObject(verdict);
  });
});
