import * as v from "valibot";
import { clamp, sum } from "../../shared/basics.ts";
import { type Rolling, ThrowSchema, throwDice, throwTotal } from "../../shared/dice.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { quote, tidy } from "../../shared/typed.ts";
import type { Armor } from "../core/arms.ts";
import { type Location, TRACK_OF } from "../core/body.ts";
import { isVehicle } from "../core/carrying.ts";
import { bestOf } from "../core/modifiers.ts";
import { MAX_LEVEL, type Trait } from "../core/traits.ts";
import type { World } from "../core/world.ts";

/** The die types of damage, which are also the steps that armor lowers a die by. */
const DAMAGE_DICE: readonly number[] = [4, 6, 8, 10, 12, 20];

const DamageDiceSchema = v.object({ count: v.number(), sides: v.number() });
type DamageDice = v.InferOutput<typeof DamageDiceSchema>;

export const DamageSchema = v.object({
  /** Whether a Strength roll is added. */
  strength: v.boolean(),
  /** A shotgun's: `dice` is empty until `atRange` fills it. */
  byRange: v.boolean(),
  dice: v.array(DamageDiceSchema),
  bonus: v.number(),
});
export type Damage = v.InferOutput<typeof DamageSchema>;

const BY_RANGE = /^(by ?range|shotgun|2(d6)? ?(-|to) ?6d6|6(d6)? ?(-|to) ?2d6)$/;

/** Reads damage as people type it: "3d6", "4 D8 + 2", "str+d6", "12", "by range". */
export function readDamage(value: unknown): Damage | Refusal {
  const typed = typeof value === "string" || typeof value === "number" ? tidy(String(value)).toLowerCase() : "";
  const damage: Damage = { strength: false, byRange: BY_RANGE.test(typed), dice: [], bonus: 0 };
  if (damage.byRange) return damage;
  for (const term of typed.replace(/ ?([d+-]) ?/g, "$1").split(/(?=[+-])/)) {
    const [, count, sides] = /^\+?(\d*)d(\d+)$/.exec(term) ?? [];
    const dice = { count: Number(count || 1), sides: Number(sides) };
    if (DAMAGE_DICE.includes(dice.sides) && dice.count >= 1 && dice.count <= MAX_LEVEL) damage.dice.push(dice);
    else if (/^\+?str(ength|\.)?$/.test(term) && !damage.strength) damage.strength = true;
    else if (/^[+-]?\d{1,4}$/.test(term)) damage.bonus += Number(term);
    else return refuse("notDamage", { value: quote(value) });
  }
  const isNegative = damage.bonus < 0 && !damage.strength && damage.dice.length === 0;
  return isNegative ? refuse("notDamage", { value: quote(value) }) : damage;
}

/** Damage as a profile prints it, which is also how a weapon stores it. */
export function formatDamage({ strength, byRange, dice, bonus }: Damage): string {
  if (byRange) return "by range";
  const terms = [...(strength ? ["STR"] : []), ...dice.map(({ count, sides }) => `${count}d${sides}`)].join("+");
  return terms && bonus >= 0 ? `${terms}${bonus ? `+${bonus}` : ""}` : `${terms}${bonus}`;
}

/** A shotgun's dice: 6d6 touching, then one fewer for each ten yards or part, down to 2d6. */
export function atRange(damage: Damage, yards: number): Damage {
  if (!damage.byRange) return damage;
  return { ...damage, byRange: false, dice: [{ count: Math.max(2, 6 - Math.ceil(yards / 10)), sides: 6 }] };
}

export const MAX_DAMAGE = 9999;

/** `steps` lower the dice, and `light` comes off the total. */
const ProtectionSchema = v.object({ steps: v.number(), light: v.number() });
export type Protection = v.InferOutput<typeof ProtectionSchema>;

export const NO_PROTECTION: Protection = { steps: 0, light: 0 };

export const DamageRollSchema = v.object({
  /** Only its best die counts. */
  strength: v.nullable(ThrowSchema),
  dice: v.array(ThrowSchema),
  /** What an Edge adds, under its name. Armor does not lower these dice. */
  riled: v.optional(v.array(v.object({ ...ThrowSchema.entries, name: v.string() }))),
  bonus: v.number(),
  protection: ProtectionSchema,
});
export type DamageRoll = v.InferOutput<typeof DamageRollSchema>;

/** Layers do not add up: the best armor and the best light armor on a location count. */
export function protectionAt(worn: readonly Armor[], location: Location): Protection {
  const covering = worn.filter(({ covers }) => covers[TRACK_OF[location]]);
  return {
    steps: Math.max(0, ...covering.map(({ armor }) => armor)),
    light: Math.max(0, ...covering.map(({ lightArmor }) => lightArmor)),
  };
}

/** What a character wears on a location, or has there by an effect. */
export function protectionOf(id: string, location: Location, world: World): Protection {
  const { steps, light } = protectionAt(world.arms(id).armor, location);
  const character = world.character(id);
  const modifiers = character?.modifiers ?? [];
  const hull = (character && isVehicle(character) && character.ride?.armor) || 0;
  const track = TRACK_OF[location];
  const partial = track === "head" || track === "guts" ? bestOf(modifiers, `${track}Armor`) : 0;
  return {
    steps: Math.max(steps, partial, hull, bestOf(modifiers, "armor")),
    light: Math.max(light, bestOf(modifiers, "lightArmor")),
  };
}

/** Whose statistics damage dice give away: the dealer's, and the victim's where armor bears on them. */
export function revealedBy(dealer: string | null, victim: string | null, { steps, light }: Protection): string[] {
  return [dealer, steps + light > 0 ? victim : null].filter((id) => id !== null);
}

/** Each step lowers the die type, and each step past d4 removes a die. */
export function throughArmor({ count, sides }: DamageDice, steps: number): DamageDice {
  const rung = DAMAGE_DICE.indexOf(sides) - steps;
  return { count: Math.max(0, count + Math.min(0, rung)), sides: DAMAGE_DICE[Math.max(0, rung)] ?? sides };
}

export function* rollDamage(
  damage: Damage,
  { strength, extraDice, protection }: { strength?: Trait; extraDice: number; protection: Protection },
): Rolling<DamageRoll> {
  const muscle = damage.strength ? strength : undefined;
  const roll: DamageRoll = { strength: null, dice: [], bonus: damage.bonus + (muscle?.bonus ?? 0), protection };
  if (muscle) roll.strength = yield* throwDice(muscle.level, muscle.sides, "best");
  for (const [index, { count, sides }] of damage.dice.entries()) {
    const lowered = throughArmor({ count: count + (index === 0 ? extraDice : 0), sides }, protection.steps);
    if (lowered.count > 0) roll.dice.push(yield* throwDice(lowered.count, lowered.sides));
  }
  return roll;
}

export function strengthOf({ strength }: DamageRoll): number {
  return Math.max(0, ...(strength?.dice.map(sum) ?? []));
}

export function damageTotal(roll: DamageRoll): number {
  return clamp(
    strengthOf(roll) + sum([...roll.dice, ...(roll.riled ?? [])].map(throwTotal)) + roll.bonus - roll.protection.light,
    0,
    MAX_DAMAGE,
  );
}
