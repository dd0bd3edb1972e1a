import * as v from "valibot";
import { clamp } from "../../shared/basics.ts";
import { LARGE } from "../../shared/typed.ts";
import { LOCATIONS } from "./body.ts";
import type { Check } from "./check.ts";
import { type Modifier, ModifierSchema } from "./pool.ts";

// What a card keeps of the Marshal's amendments, for the rolls and the harm that it has yet to work out.

export const HARMS = ["damage", "wounds", "wind"] as const;
export type Harm = (typeof HARMS)[number];

export const ADJUSTMENTS = ["half", "double", "add", "set"] as const;
export const AdjustmentSchema = v.object({ how: v.picklist(ADJUSTMENTS), by: v.number() });
export type Adjustment = v.InferOutput<typeof AdjustmentSchema>;

const adjustments = v.optional(v.array(AdjustmentSchema));

export const HarmRulingSchema = v.object({
  location: v.optional(v.picklist(LOCATIONS)),
  damage: adjustments,
  wounds: adjustments,
  wind: adjustments,
});
export type HarmRuling = v.InferOutput<typeof HarmRulingSchema>;

/** A half is rounded down. */
export function asRuled(amount: number, all: readonly Adjustment[] = []): number {
  return all.reduce((now, { how, by }) => {
    const next = { half: Math.floor(now / 2), double: now * 2, add: now + by, set: by };
    return clamp(next[how], 0, LARGE);
  }, amount);
}

export const RollRulingSchema = v.object({
  tn: v.optional(v.number()),
  /** Null takes back an earlier call. */
  success: v.nullish(v.boolean()),
  added: v.array(ModifierSchema),
  /** The names of the modifiers that do not count. */
  without: v.array(v.string()),
});
export type RollRuling = v.InferOutput<typeof RollRulingSchema>;

export function nameOfModifier(modifier: Modifier): string {
  if ("name" in modifier) return modifier.name || modifier.source;
  if ("condition" in modifier) return modifier.condition;
  return "reason" in modifier ? modifier.reason : modifier.source;
}

export function modifiersAsRuled(modifiers: readonly Modifier[], { added, without }: RollRuling): Modifier[] {
  return [...modifiers.filter((modifier) => !without.includes(nameOfModifier(modifier))), ...added];
}

export function checkAsRuled(check: Check, ruling: RollRuling | undefined): Check {
  if (!ruling) return check;
  const { called: before, ...rolled } = check;
  const called = ruling.success === undefined ? before : ruling.success;
  const pool = { ...check.pool, modifiers: modifiersAsRuled(check.pool.modifiers, ruling) };
  return { ...rolled, pool, ...(typeof called === "boolean" && { called }) };
}
