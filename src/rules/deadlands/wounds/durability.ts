import { EXTRA_DICE, type Location } from "../core/body.ts";
import { type Durability, isVehicle } from "../core/carrying.ts";
import type { Character } from "../core/character.ts";

// A vehicle takes no wounds. What gets through its Armor comes off its Durability.

const SMALL_ARMS = 10;
const HEAVY_WEAPONS = 5;
const HEAVY_TAGS = ["area", "heavy"];

/** What harm with these tags is divided by. */
export function divisorFor(tags: readonly string[]): number {
  return tags.some((tag) => HEAVY_TAGS.includes(tag)) ? HEAVY_WEAPONS : SMALL_ARMS;
}

/** The whole steps that a vehicle has lost. */
export function stepsLost({ value, max, step }: Durability): number {
  return Math.floor(Math.max(0, max - value) / step);
}

/** A vehicle has no noggin and no gizzards. */
export function extraDiceAt(location: Location, victim: Character | undefined): number {
  return victim && isVehicle(victim) ? 0 : (EXTRA_DICE[location] ?? 0);
}
