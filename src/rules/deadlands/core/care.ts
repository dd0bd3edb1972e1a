import { keyed, sum } from "../../shared/basics.ts";
import { TRACKS, type Track, type Wounds } from "./body.ts";
import type { Character } from "./character.ts";
import { HOUR } from "./clock.ts";
import { hasCondition } from "./effects.ts";
import type { Change } from "./world.ts";

/** What has been done for the wound on one track since it last grew worse. Times are world time, in seconds. */
export interface Care {
  /** Null for a wound that a character came with, which counts as fresh until time passes. */
  hurt: number | null;
  /** When the days that the last natural healing roll stood for were over. */
  rested: number | null;
  staunched: boolean;
  /** A medic has had the one roll that this wound allows. */
  treated: boolean;
}

interface Patient {
  wounds: Wounds;
  care: Record<Track, Care>;
  dead: boolean;
  bleeds: boolean;
}

const HEAVY = 2;

export function freshCare(hurt: number | null): Care {
  return { hurt, rested: null, staunched: false, treated: false };
}

/** Fresh care for each track that has grown worse. */
export function reopened(before: Wounds, after: Partial<Wounds>, time: number): Partial<Record<Track, Care>> {
  const worse = TRACKS.filter((track) => (after[track] ?? 0) > before[track]);
  return keyed(worse, () => freshCare(time));
}

export function isFresh({ hurt }: Care, time: number): boolean {
  return hurt === null || time <= hurt + HOUR;
}

/** The Wind that one track bleeds each round. Whoever has lived through the hour has stopped bleeding. */
export function bleedingFrom({ wounds, care, dead, bleeds }: Patient, track: Track, time: number): number {
  const open = bleeds && !dead && !care[track].staunched && isFresh(care[track], time);
  return open ? Math.max(0, wounds[track] - HEAVY) : 0;
}

export function bleedingOf(patient: Patient, time: number): number {
  return sum(TRACKS.map((track) => bleedingFrom(patient, track, time)));
}

export function needsSurgery(level: number): boolean {
  return level > HEAVY;
}

/** A medic's work counts from when it is rolled, though the Marshal has yet to apply it. */
export function careOnceApplied({ care }: Character, track: Track, awaiting: readonly Change[]): Care {
  const given = awaiting.flatMap((change) => (change.kind === "care" && change.track === track ? [change.care] : []));
  return Object.assign({}, care[track], ...given);
}

/** Since a card was played for this collapse, its rounds may have run out, or another may have followed it. */
export function isStillDying(patient: Character | undefined, collapse = 0): boolean {
  return patient !== undefined && hasCondition(patient.conditions, "dying") && patient.collapses <= collapse;
}

export function isBeingSaved(patient: Character, awaiting: readonly Change[]): boolean {
  return awaiting.some((change) => change.kind === "rescue" && isStillDying(patient, change.collapse));
}

/** Tells one wound on a track from the next. */
export interface Injury {
  level: number;
  hurt: number | null;
}
