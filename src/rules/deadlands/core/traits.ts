import * as v from "valibot";
import { isOneOf } from "../../shared/basics.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { quote, readWhole, tidy } from "../../shared/typed.ts";

export const CORPOREAL = ["deftness", "nimbleness", "quickness", "strength", "vigor"] as const;
export const MENTAL = ["cognition", "knowledge", "mien", "smarts", "spirit"] as const;
export const TRAITS = [...CORPOREAL, ...MENTAL] as const;
export type TraitId = (typeof TRAITS)[number];

export const TRAIT_DICE: readonly number[] = [4, 6, 8, 10, 12];
export const MAX_LEVEL = 50;
export const MAX_BONUS = 99;

/** `level` dice of `sides` sides. `bonus` is added once to the result, as in 2d12+2. */
export const TraitSchema = v.object({ level: v.number(), sides: v.number(), bonus: v.number() });
export type Trait = v.InferOutput<typeof TraitSchema>;

export const AVERAGE_TRAIT: Trait = { level: 2, sides: 6, bonus: 0 };

export function isTrait(id: string): id is TraitId {
  return isOneOf(TRAITS, id);
}

export function formatTrait({ level, sides, bonus }: Trait): string {
  return `${level}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}

/** Reads dice as people type them: "3d8", "3 D 8", "d12 + 2". */
export function readTrait(value: unknown): Trait | Refusal {
  const text = typeof value === "string" ? tidy(value) : "";
  const match = /^(\d*) ?d ?(\d+) ?(?:([+-]) ?(\d+))?$/i.exec(text);
  if (!match) return refuse("notDice", { value: quote(value) });
  const [, count, die, sign = "+", amount = "0"] = match;
  const level = Number(count || 1);
  if (level < 1 || level > MAX_LEVEL) return refuse("diceCount", { value: text, max: MAX_LEVEL });
  const sides = Number(die);
  if (!TRAIT_DICE.includes(sides)) return refuse("dieType", { value: text, sides });
  const bonus = readWhole(sign + amount, "bonus", -MAX_BONUS, MAX_BONUS);
  return isRefusal(bonus) ? bonus : { level, sides, bonus };
}

/** The die type as a number, for Pace and Wind. The steps past d12 count: d12+2 is 14. */
export function dieSize({ sides, bonus }: Trait): number {
  return sides === 12 ? sides + Math.max(0, bonus) : sides;
}

/** One die type lower, stopping at d4. */
export function stepDown(trait: Trait): Trait {
  if (trait.sides === 12 && trait.bonus > 0) return { ...trait, bonus: Math.max(0, trait.bonus - 2) };
  return { ...trait, sides: Math.max(4, trait.sides - 2) };
}

/** One die type higher: d12 is followed by d12+2, then d12+4. */
export function stepUp(trait: Trait): Trait {
  return trait.sides === 12 ? { ...trait, bonus: trait.bonus + 2 } : { ...trait, sides: trait.sides + 2 };
}
