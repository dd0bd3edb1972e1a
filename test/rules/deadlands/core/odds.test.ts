import { describe, expect, test } from "vitest";
import { oddsOf, readOddsQuery } from "../../../../src/rules/deadlands/core/odds.ts";

/**
 * Percent bust, then percent success at TN 5, 7, 9 and 11. The published figures are from a million simulated rolls
 * of each pool: benkolera/deadlands_dice_stats, results.xlsx, commit 38da32004008ae6c668f59cee685422baf795e04. The
 * exact ones were calculated from the rule, apart from this code.
 */
const FIGURES = [
  [1, 6, [16.69, 33.32, 16.68, 11.12, 5.57], [16.667, 33.333, 16.667, 11.111, 5.556]],
  [2, 6, [2.74, 55.61, 30.56, 20.99, 10.77], [2.778, 55.556, 30.556, 20.988, 10.802]],
  [3, 6, [7.37, 67.69, 40.78, 28.93, 15.35], [7.407, 67.593, 40.741, 28.841, 15.295]],
  [3, 8, [4.3, 85.11, 56.65, 32.49, 25.22], [4.297, 85.156, 56.641, 32.422, 25.131]],
  [4, 8, [0.71, 93.35, 68.24, 41.4, 32.6], [0.708, 93.359, 68.164, 41.284, 32.475]],
] as const;

test.each(FIGURES)("%id%i matches the published and the exact figures", (count, sides, published, exact) => {
  const at = (tn: number) => oddsOf({ count, sides, tn }, "mostlyOnes");
  [at(5).bust, ...[5, 7, 9, 11].map((tn) => at(tn).success)].forEach((chance, column) => {
    expect(Math.abs(chance * 100 - published[column])).toBeLessThan(0.2);
    expect(chance * 100).toBeCloseTo(exact[column], 3);
  });
});

/** Every way that one die can fall. Totals past `cap` are lumped together, as no question asked can tell them apart. */
function falls(sides: number, cap: number, sofar = 0, chance = 1): { total: number; chance: number }[] {
  if (sofar >= cap) return [{ total: sofar + 1, chance }];
  const stops = Array.from({ length: sides - 1 }, (_, face) => ({ total: sofar + face + 1, chance: chance / sides }));
  return [...stops, ...falls(sides, cap, sofar + sides, chance / sides)];
}

function everyThrow(count: number, sides: number, cap: number): { best: number; ones: number; chance: number }[] {
  if (count === 0) return [{ best: 0, ones: 0, chance: 1 }];
  const die = falls(sides, cap);
  return everyThrow(count - 1, sides, cap).flatMap(({ best, ones, chance }) =>
    die.map((fall) => ({
      best: Math.max(best, fall.total),
      ones: ones + Number(fall.total === 1),
      chance: chance * fall.chance,
    })),
  );
}

describe.each(["mostlyOnes", "underHalf"] as const)("under %s", (rule) => {
  test.each([
    [1, 4],
    [1, 12],
    [2, 10],
    [3, 6],
    [3, 8],
    [4, 4],
  ])("%id%i matches a count of every throw", (count, sides) => {
    const throws = everyThrow(count, sides, 24);
    for (const tn of [1, 3, 5, 8, 11]) {
      for (const modifier of [-4, 0, 3]) {
        const counted = [0, 0, 0, 0];
        for (const { best, ones, chance } of throws) {
          const total = best + modifier;
          if (rule === "mostlyOnes" ? 2 * ones > count : 2 * total < tn) counted[0] += chance;
          else for (const raises of [0, 1, 2]) if (total >= tn + 5 * raises) counted[raises + 1] += chance;
        }
        const { bust, success, raises } = oddsOf({ count, sides, modifier, tn }, rule);
        expect([bust, success, raises[0], raises[1]]).toEqual(counted.map((chance) => expect.closeTo(chance, 9)));
      }
    }
  });

  test("the largest pool still gives chances", () => {
    const { bust, success, raises } = oddsOf({ count: 100, sides: 4, tn: 13 }, rule);
    expect(success).toBeCloseTo(1 - (63 / 64) ** 100, 6);
    expect(bust).toBeCloseTo(0, 5);
    expect(raises).toEqual(raises.toSorted((a, b) => b - a));
  });
});

test.each([
  [{ count: 0 }, "outOfRange"],
  [{ count: 1.5 }, "notWhole"],
  [{ sides: 7 }, "dieSides"],
  [{ tn: "" }, "blank"],
  [{ modifier: Number.NaN }, "notWhole"],
])("a query with %j is refused as %s", (bad, refused) => {
  expect(readOddsQuery({ count: 2, sides: 6, tn: 5, ...bad })).toMatchObject({ refused });
});
