import * as v from "valibot";
import { OWN_ROLL, type Rolling, throwDice, throwTotal } from "../../shared/dice.ts";
import { splitKey } from "../core/aptitudes.ts";
import { type Damage, throughArmor } from "../wounds/damage.ts";
import type { Plan } from "./plan.ts";

// The arithmetic of an explosive: how far it strays, and how its dice fall off.

/** How far a throw has strayed, and which way. Twelve o'clock is straight on. */
export const DeviationSchema = v.object({ clock: v.number(), yards: v.number() });
export type Deviation = v.InferOutput<typeof DeviationSchema>;

export function isThrown({ pool }: Pick<Plan, "pool">): boolean {
  return splitKey(pool.what).base === "throwin";
}

function angleOf(clock: number): number {
  return (clock * Math.PI) / 6;
}

/** A throw strays 1d20 yards, and a shell a tenth of its range and 2d20. Either still goes half the way. */
export function* rollDeviation(plan: Plan): Rolling<Deviation> {
  const range = plan.options.distance;
  const clock = throwTotal(yield* throwDice(1, 12, "plain", OWN_ROLL));
  const rolled = throwTotal(yield* throwDice(isThrown(plan) ? 1 : 2, 20, "plain", OWN_ROLL));
  const yards = rolled + (isThrown(plan) ? 0 : Math.floor((range ?? 0) / 10));
  const back = -Math.cos(angleOf(clock));
  const isTooShort = range !== null && back * yards > range / 2 + 1e-9;
  return { clock, yards: isTooShort ? Math.round((5 * range) / back) / 10 : yards };
}

/** In yards, as the thrower sees it. */
export function offsetOf({ clock, yards }: Deviation): { beyond: number; right: number } {
  return { beyond: yards * Math.cos(angleOf(clock)), right: yards * Math.sin(angleOf(clock)) };
}

/** How many burst radii beyond the first a distance is. */
export function radiiBeyond(yards: number, radius: number): number {
  return Math.max(0, Math.ceil(yards / radius) - 1);
}

/** Each radius beyond the first lowers the die type, and past d4 removes a die. Undefined once no die is left. */
export function fallenOff(damage: Damage, beyond: number): Damage | undefined {
  const dice = damage.dice.map((each) => throughArmor(each, beyond)).filter(({ count }) => count > 0);
  return beyond === 0 || dice.length > 0 ? { ...damage, strength: false, dice } : undefined;
}

/** The edge of each ring that a burst reaches, in yards. */
export function ringsOf({ damage, weapon: { burstRadius } }: Plan): number[] {
  const rings = [burstRadius ?? 0];
  while (burstRadius && damage && fallenOff(damage, rings.length)) rings.push(burstRadius * (rings.length + 1));
  return rings;
}

const YARDS_FOR_EACH_SIDE = 5;

export function longestThrow(strengthDie: number): number {
  return YARDS_FOR_EACH_SIDE * strengthDie;
}
