import { isOneOf } from "../../shared/basics.ts";
import { isMendable, TRACKS, type Track, type Wounds, worstWound } from "../core/body.ts";
import { isStillDying } from "../core/care.ts";
import { type CharacterRecord, changeWind, shiftTrack } from "../core/changes.ts";
import type { Character } from "../core/character.ts";
import { endsBy } from "../core/effects.ts";
import { windToRegain } from "../core/needs.ts";
import { discreetly } from "../core/passing-time.ts";
import { type Line, lineAbout } from "../core/world.ts";
import { levelsOf, type WoundModel } from "../core/wound-models.ts";

/**
 * Healing that may wait for the Marshal, and so is worked out on the body as it is when it lands. `heal` takes a level
 * at a time from whichever wound is then the worst, and `mend` one from a wound that a medic has treated. `rescue`
 * ends the one collapse that it was rolled for. `healAll` takes its levels from every wound, and `regenerate` is like
 * `heal` but grows limbs back.
 */
export type Cure =
  | { kind: "heal" | "healAll"; levels: number }
  | { kind: "regenerate"; levels: number; power: string }
  | { kind: "mend"; track: Track }
  | { kind: "restore"; wind: number }
  | { kind: "rescue"; collapse: number };

export function isCure(change: { kind: string }): change is Cure {
  return isOneOf(["heal", "healAll", "regenerate", "mend", "restore", "rescue"], change.kind);
}

/** Takes a level at a time from the worst of the wounds that are open to it. */
function closeWorst(record: CharacterRecord, count: number, isOpen: (track: Track, level: number) => boolean): void {
  for (let healed = 0; healed < count; healed++) {
    const levels = levelsOf(record);
    const [track] = TRACKS.filter((each) => isOpen(each, levels[each])).sort((a, b) => levels[b] - levels[a]);
    if (!track) return;
    shiftTrack(record, track, -1);
  }
}

function toldOfHealing(before: Wounds, after: Wounds, patient: Character, say: string, more = {}): Line[] {
  return TRACKS.filter((track) => after[track] < before[track]).map((track) =>
    lineAbout(patient, say, { track, was: before[track], now: after[track], ...more }),
  );
}

function heal(record: CharacterRecord, { kind, levels }: Cure & { levels: number }, patient: Character): Line[] {
  const before = levelsOf(record);
  if (kind === "heal") closeWorst(record, levels, isMendable);
  else for (const track of TRACKS) if (isMendable(track, before[track])) shiftTrack(record, track, -levels);
  const lines = toldOfHealing(before, levelsOf(record), patient, "healed");
  return lines.length > 0 ? lines : [lineAbout(patient, worstWound(before) > 0 ? "pastHealing" : "unhurt")];
}

function regenerate(
  record: CharacterRecord,
  { levels, power }: Cure & { kind: "regenerate" },
  patient: Character,
): Line[] {
  const before = levelsOf(record);
  closeWorst(record, levels, (track, level) => level > record.seared[track]);
  return discreetly(patient, toldOfHealing(before, levelsOf(record), patient, "regenerated", { power }));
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
  if (cure.kind === "regenerate") return regenerate(record, cure, patient);
  if (cure.kind !== "restore") return heal(record, cure, patient);
  const { max } = patient.wind;
  const value = Math.min(record.wind.value ?? max, max);
  const count = Math.min(cure.wind, windToRegain({ wind: { value, max }, conditions: record.conditions }));
  if (count <= 0) return [lineAbout(patient, value < max && cure.wind > 0 ? "windWithheld" : "fullWind")];
  changeWind(record, count, max, model);
  return [lineAbout(patient, "rested", { count })];
}

declare module "../core/world.ts" {
  interface Changes {
    cure: Cure;
  }
}
