export const TRACKS = ["head", "guts", "leftArm", "rightArm", "leftLeg", "rightLeg"] as const;
export type Track = (typeof TRACKS)[number];
export type Wounds = Record<Track, number>;

export const TRACK_OF = {
  noggin: "head",
  upperGuts: "guts",
  gizzards: "guts",
  lowerGuts: "guts",
  leftArm: "leftArm",
  rightArm: "rightArm",
  leftLeg: "leftLeg",
  rightLeg: "rightLeg",
} as const satisfies Record<string, Track>;

export type Location = keyof typeof TRACK_OF;
export const LOCATIONS = keysOf(TRACK_OF);

export const MAIMED = 5;

/** A Maimed limb is past medicine and magic. Maimed guts, which only the Harrowed survive, are not. */
export function isMendable(track: Track, level: number): boolean {
  return level > 0 && (level < MAIMED || track === "guts");
}

export function woundsFrom(damage: number, size: number): number {
  return Math.floor(damage / size);
}

/** The level of the worst track, which is also the penalty to every roll. */
export function worstWound(wounds: Wounds): number {
  return Math.max(...TRACKS.map((track) => wounds[track]));
}

/** The guts wounds caused by Wind falling: one for each full negative multiple of the maximum that it passes. */
export function woundsFromWind(before: number, after: number, max: number): number {
  const multiples = (wind: number): number => Math.floor(Math.max(0, -wind) / max);
  return Math.max(0, multiples(after) - multiples(before));
}

import { clamp, keysOf } from "../../shared/basics.ts";
import { type Rolling, throwDice, throwTotal } from "../../shared/dice.ts";
import { splitKey } from "./aptitudes.ts";
import type { TraitId } from "./traits.ts";

export const ARMS: readonly Track[] = ["leftArm", "rightArm"];
const LEGS: readonly Track[] = ["leftLeg", "rightLeg"];

const TWO_HANDED = ["bow", "shootin:rifle", "shootin:shotgun", "drivin", "teamster", "strength"];
const WHOLE_BODY = ["climbin", "swimmin"];

export function gunArm({ leftHanded }: { leftHanded: boolean }): Track {
  return leftHanded ? "leftArm" : "rightArm";
}

export function offArm({ leftHanded }: { leftHanded: boolean }): Track {
  return leftHanded ? "rightArm" : "leftArm";
}

/** The limbs that a roll uses, when nothing more is known of the action. */
export function limbsFor(what: string, trait: TraitId, character: { leftHanded: boolean }): readonly Track[] {
  const { base } = splitKey(what);
  if (WHOLE_BODY.includes(base)) return [...ARMS, ...LEGS];
  if (TWO_HANDED.includes(what) || TWO_HANDED.includes(base)) return ARMS;
  if (trait === "deftness" || base === "fightin" || base === "quickDraw") return [gunArm(character)];
  return trait === "nimbleness" ? LEGS : [];
}

const D20 = 20;

/** Dice of the weapon's type that a hit here adds. */
export const EXTRA_DICE: Partial<Record<Location, number>> = { gizzards: 1, noggin: 2 };

export function* rollLocation(): Rolling<number> {
  return throwTotal(yield* throwDice(1, D20, "plain", "location"));
}

export function onTheChart(total: number): number {
  return clamp(total, 1, D20);
}

/** Odd is left and even is right. */
export function locationAt(total: number): Location {
  const left = total % 2 === 1;
  if (total <= 4) return left ? "leftLeg" : "rightLeg";
  if (total <= 9) return "lowerGuts";
  if (total === 10) return "gizzards";
  if (total <= 14) return left ? "leftArm" : "rightArm";
  return total < D20 ? "upperGuts" : "noggin";
}

/** The numbers on the chart that lie within `raises` of a roll. */
export function totalsWithin(total: number, raises: number): number[] {
  return Array.from({ length: D20 }, (_, index) => index + 1).filter((to) => Math.abs(to - total) <= raises);
}
