import { isMendable, TRACKS, type Track, worstWound } from "../core/body.ts";
import { isStillDying } from "../core/care.ts";
import { type CharacterRecord, changeWind, shiftTrack } from "../core/changes.ts";
import type { Character } from "../core/character.ts";
import { endsBy } from "../core/effects.ts";
import { type Line, lineAbout } from "../core/world.ts";
import { levelsOf, type WoundModel } from "../core/wound-models.ts";

/**
 * Healing that may wait for the Marshal, and so is worked out on the body as it is when it lands. `heal` takes a level
 * at a time from whichever wound is then the worst, and `mend` one from a wound that a medic has treated. `rescue`
 * ends the one collapse that it was rolled for.
 */
export type Cure =
  | { kind: "heal"; levels: number }
  | { kind: "mend"; track: Track }
  | { kind: "restore"; wind: number }
  | { kind: "rescue"; collapse: number };

export function isCure(change: { kind: string }): change is Cure {
  return change.kind === "heal" || change.kind === "mend" || change.kind === "restore" || change.kind === "rescue";
}

function worstMendable(record: CharacterRecord): Track | undefined {
  const levels = levelsOf(record);
  return TRACKS.filter((track) => isMendable(track, levels[track])).sort((a, b) => levels[b] - levels[a])[0];
}

function heal(record: CharacterRecord, levels: number, patient: Character): Line[] {
  const before = levelsOf(record);
  for (
    let healed = 0, track = worstMendable(record);
    track && healed < levels;
    healed++, track = worstMendable(record)
  ) {
    shiftTrack(record, track, -1);
  }
  const after = levelsOf(record);
  const lines = TRACKS.filter((track) => after[track] < before[track]).map((track) =>
    lineAbout(patient, "healed", { track, was: before[track], now: after[track] }),
  );
  return lines.length > 0 ? lines : [lineAbout(patient, worstWound(before) > 0 ? "pastHealing" : "unhurt")];
}

function mend(record: CharacterRecord, track: Track, patient: Character): Line[] {
  if (patient.dead || !record.care[track].treated || !isMendable(track, levelsOf(record)[track])) {
    return [lineAbout(patient, "tooLate", { track })];
  }
  shiftTrack(record, track, -1);
  record.care[track].staunched = true;
  return [];
}

function rescue(record: CharacterRecord, collapse: number, patient: Character): Line[] {
  if (!isStillDying(patient, collapse)) return [lineAbout(patient, "rescueTooLate")];
  record.conditions = record.conditions.filter((held) => !endsBy(held, "dying"));
  return [];
}

/** Alters `record`, which must be a copy, and tells what came of it. */
export function applyCure(record: CharacterRecord, cure: Cure, patient: Character, model: WoundModel): Line[] {
  if (cure.kind === "mend") return mend(record, cure.track, patient);
  if (patient.dead) return [lineAbout(patient, "pastHelp")];
  if (cure.kind === "rescue") return rescue(record, cure.collapse, patient);
  if (cure.kind === "heal") return heal(record, cure.levels, patient);
  const { max } = patient.wind;
  const count = Math.min(cure.wind, max - Math.min(record.wind.value ?? max, max));
  if (count <= 0) return [lineAbout(patient, "fullWind")];
  changeWind(record, count, max, model);
  return [lineAbout(patient, "rested", { count })];
}

declare module "../core/world.ts" {
  interface Changes {
    cure: Cure;
  }
}
