import { describe, expect, test } from "vitest";
import { type PoolRequest, poolFor, totalModifier } from "../../../../src/rules/deadlands/core/pool.ts";
import { PRESETS, type Preset, presetOf, type Ruleset } from "../../../../src/rules/deadlands/core/ruleset.ts";
import { formatTrait } from "../../../../src/rules/deadlands/core/traits.ts";
import { isRefusal } from "../../../../src/rules/shared/refusal.ts";
import type { Brief } from "../../../support/characters.ts";
import { TestTable } from "../../../support/table.ts";

const DOC: Brief = {
  traits: { deftness: "3d8", spirit: "2d10", cognition: "3d8", knowledge: "1d4", strength: "2d12+2", mien: "2d10" },
  aptitudes: { "shootin:pistol": 4, climbin: 3, bluff: 2, "trade:mining": 3 },
};

function dice(request: PoolRequest, rules: Preset | Partial<Ruleset> = "classic", brief: Brief = {}): string {
  const table = new TestTable(rules).hero("doc", { ...DOC, ...brief });
  const pool = poolFor(table.character("doc"), request, table.documents.world());
  return isRefusal(pool) ? pool.refused : formatTrait({ ...pool, level: pool.count, bonus: totalModifier(pool) });
}

test.each<[PoolRequest, string, string]>([
  [{ what: "deftness" }, "3d8", "3d8"],
  [{ what: "strength" }, "2d12+2", "2d12+2"],
  [{ what: "Shootin': pistol" }, "4d8", "7d8"],
  [{ what: "shootin" }, "4d8", "7d8"],
  [{ what: "shootin:rifle" }, "4d8-4", "4d8-4"],
  [{ what: "persuasion" }, "2d10-4", "2d10-4"],
  [{ what: "bow" }, "1d8-4", "1d8-4"],
  [{ what: "bow", related: "Shooting (pistol)" }, "4d8-4", "4d8-4"],
  [{ what: "bow", related: "throwin" }, "1d8-4", "1d8-4"],
  [{ what: "trade:carpentry" }, "1d4-4", "1d4-4"],
  [{ what: "climbin", trait: "Knowledge" }, "3d4", "4d4"],
  [{ what: "climbin", trait: "strength" }, "3d12+2", "5d12+2"],
  [{ what: "guts" }, "1d10-4", "1d8"],
  [{ what: "deftness", modifier: "− 2" }, "3d8-2", "3d8-2"],
  [{ what: "deftness", trait: "vigor" }, "traitWithTrait", "traitWithTrait"],
  [{ what: "climbin", trait: "luck" }, "notOneOf", "notOneOf"],
])("%j rolls %s in classic and %s in troubleshooters", (request, classic, troubleshooters) => {
  expect([dice(request), dice(request, "troubleshooters")]).toEqual([classic, troubleshooters]);
});

describe("each option alone", () => {
  test("the Aptitude pool leaves guts with no ranks as it was", () => {
    const rules = { aptitudePool: "traitPlusAptitude" } as const;
    expect([dice({ what: "shootin" }, rules), dice({ what: "guts" }, rules)]).toEqual(["7d8", "1d10-4"]);
  });

  test.each([
    [null, "1d8"],
    [6, "1d6"],
    [12, "1d8"],
  ])("guts with no ranks, Cognition d8 and Concentration %s rolls %s", (concentration, expected) => {
    const rules = { untrainedGuts: "concentration" } as const;
    expect(dice({ what: "guts" }, rules, { concentration })).toBe(expected);
    expect(dice({ what: "guts" }, rules, { concentration, aptitudes: { guts: 3 } })).toBe("3d10");
    expect(dice({ what: "shootin" }, rules)).toBe("4d8");
  });

  test("one changed option is no preset", () => {
    expect(presetOf(PRESETS.troubleshooters)).toBe("troubleshooters");
    expect(presetOf({ ...PRESETS.classic, bust: "underHalf" })).toBeNull();
  });
});

describe("modifiers", () => {
  test("Grit 3 makes a d8 of guts d8+3, and adds to nothing else", () => {
    const brief = { grit: 3, traits: { spirit: "2d8" }, aptitudes: { guts: 1 } };
    expect([dice({ what: "guts" }, "classic", brief), dice({ what: "spirit" }, "classic", brief)]).toEqual([
      "1d8+3",
      "2d8",
    ]);
  });

  test("only the worst wound counts", () => {
    expect(dice({ what: "deftness" }, "classic", { wounds: { head: 1, leftLeg: 3, guts: 2 } })).toBe("3d8-3");
  });

  test("an item counts where it bears, and a phobia only while ticked", () => {
    const item = (target: string, value: number, always: boolean, ticked = false) => ({
      name: "Item",
      ...{ target, value, always, ticked },
    });
    const modifiers = [item("shootin", 1, true), item("guts", 2, true), item("all", -4, false)];
    expect(dice({ what: "shootin:pistol" }, "classic", { modifiers })).toBe("4d8+1");
    expect(dice({ what: "deftness" }, "classic", { modifiers: [item("all", -4, false, true)] })).toBe("3d8-4");
  });
});
