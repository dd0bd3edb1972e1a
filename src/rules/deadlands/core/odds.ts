import { chanceOfAtLeast, MAX_DICE } from "../../shared/dice.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readWhole } from "../../shared/typed.ts";
import type { Ruleset } from "./ruleset.ts";
import { RAISE, readModifier, readTn } from "./target-numbers.ts";
import { TRAIT_DICE } from "./traits.ts";

export interface OddsQuery {
  count: number;
  sides: number;
  modifier?: number;
  tn: number;
}

export interface Odds {
  success: number;
  bust: number;
  /** `raises[k]` is the chance of at least k + 1 raises. */
  raises: number[];
}

const FEWEST_RAISES_LISTED = 10;
const NEGLIGIBLE = 1e-9;

export function readOddsQuery(query: Partial<Record<keyof OddsQuery, unknown>>): Required<OddsQuery> | Refusal {
  const count = readWhole(query.count, "count", 1, MAX_DICE);
  if (isRefusal(count)) return count;
  const sides = readWhole(query.sides, "sides", 1, 1000);
  if (isRefusal(sides)) return sides;
  if (!TRAIT_DICE.includes(sides) && sides !== 20) return refuse("dieSides", { sides });
  const modifier = readModifier(query.modifier ?? 0);
  if (isRefusal(modifier)) return modifier;
  const tn = readTn(query.tn);
  return isRefusal(tn) ? tn : { count, sides, modifier, tn };
}

/** The chance that at most half of the dice show 1 and the best totals `need` or more. */
function chanceWithFewOnes(count: number, sides: number, need: number): number {
  const one = 1 / sides;
  const short = need <= 2 ? 0 : 1 - one - chanceOfAtLeast(need, sides);
  let chance = 0;
  let ways = 1;
  for (let ones = 0; ones <= count / 2; ones++) {
    chance += ways * one ** ones * ((1 - one) ** (count - ones) - short ** (count - ones));
    ways *= (count - ones) / (ones + 1);
  }
  return chance;
}

/** Exact chances before any chip is spent. */
export function oddsOf({ count, sides, modifier = 0, tn }: OddsQuery, bustRule: Ruleset["bust"]): Odds {
  const safeFrom = Math.ceil(tn / 2);
  const reaching = (total: number): number =>
    bustRule === "mostlyOnes"
      ? chanceWithFewOnes(count, sides, total - modifier)
      : 1 - (1 - chanceOfAtLeast(Math.max(total, safeFrom) - modifier, sides)) ** count;
  const raises: number[] = [];
  do raises.push(reaching(tn + RAISE * (raises.length + 1)));
  while (raises.length < FEWEST_RAISES_LISTED || (raises.at(-1) ?? 0) > NEGLIGIBLE);
  return { success: reaching(tn), bust: Math.max(0, 1 - reaching(Number.NEGATIVE_INFINITY)), raises };
}
