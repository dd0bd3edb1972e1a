import * as v from "valibot";
import { trainingIn } from "../core/aptitudes.ts";
import { isMendable, TRACKS, type Track } from "../core/body.ts";
import { bleedingFrom, careOnceApplied, isBeingSaved, isFresh, needsSurgery } from "../core/care.ts";
import type { Character } from "../core/character.ts";
import { hasCondition } from "../core/effects.ts";
import { modifierToStat } from "../core/modifiers.ts";
import { windToRegain } from "../core/needs.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import type { World } from "../core/world.ts";
import { levelTn, woundModelOf } from "../core/wound-models.ts";
import { FOLLOW_UPS } from "../fear/scart.ts";

const rolled = { what: v.string(), tn: v.number() };
/** One roll that could do a patient some good. */
export const TaskSchema = v.variant("aim", [
  v.object({ ...rolled, aim: v.picklist(["wound", "bleeding"]), track: v.picklist(TRACKS) }),
  v.object({ ...rolled, aim: v.literal("natural"), track: v.picklist(TRACKS), due: v.number() }),
  v.object({ ...rolled, aim: v.picklist(["wake", "wind"]) }),
  v.object({ ...rolled, aim: v.literal("dying"), collapse: v.number() }),
]);
export type Task = v.InferOutput<typeof TaskSchema>;
export type NaturalTask = Extract<Task, { aim: "natural" }>;

const GENERAL = "medicine:general";
const SURGERY = "medicine:surgery";

function levelIn(key: string, { aptitudes }: Character): number {
  const { level, borrowed } = trainingIn(key, aptitudes);
  return borrowed ? 0 : level;
}

function healingTn({ wounds, modifiers }: Character, track: Track): number {
  return levelTn(wounds[track] + modifierToStat(modifiers, `healing:${track}`));
}

/** Everything that a medic can try now. In a fight there is time only to stop bleeding and to bring someone round. */
export function treatmentsFor(medic: Character, patient: Character, world: World): Task[] {
  const what = levelIn(SURGERY, medic) > levelIn(GENERAL, medic) ? SURGERY : GENERAL;
  const calm = world.cardsHeld(medic.id) === null;
  const awaiting = world.awaiting(patient.id);
  const tasks = TRACKS.flatMap((track): Task[] => {
    const [level, care] = [patient.wounds[track], careOnceApplied(patient, track, awaiting)];
    const tn = healingTn(patient, track);
    const treatable = calm && isMendable(track, level) && !care.treated && isFresh(care, world.time);
    if (treatable && !needsSurgery(level)) return [{ aim: "wound", track, what, tn }];
    if (treatable && levelIn(SURGERY, medic) > 0) return [{ aim: "wound", track, what: SURGERY, tn }];
    const bleeds = !care.staunched && bleedingFrom(patient, track, world.time) > 0;
    return bleeds ? [{ aim: "bleeding", track, what, tn: levelTn(level) }] : [];
  });
  if (hasCondition(patient.conditions, "dying") && medic.id !== patient.id && !isBeingSaved(patient, awaiting))
    tasks.unshift({ aim: "dying", collapse: patient.collapses, what, tn: FOLLOW_UPS.medicine.tn });
  if (hasCondition(patient.conditions, "unconscious")) tasks.push({ aim: "wake", what, tn: DEFAULT_TN });
  if (calm && windToRegain(patient) > 0) tasks.push({ aim: "wind", what, tn: levelTn(0) });
  return tasks;
}

/** When a wounded track next gets a natural healing roll, or null if it is waiting for none. */
function nextHealing(patient: Character, track: Track, { rules }: Pick<World, "rules">): number | null {
  const { wounds, care, dead } = patient;
  const since = care[track].rested ?? care[track].hurt;
  return dead || wounds[track] === 0 || since === null ? null : since + woundModelOf(patient, rules).healingSpan;
}

export function healingDue(patient: Character, world: Pick<World, "rules" | "time">): NaturalTask[] {
  return TRACKS.flatMap((track): NaturalTask[] => {
    const due = nextHealing(patient, track, world);
    if (due === null || world.time < due) return [];
    return [{ aim: "natural", track, due, what: "vigor", tn: healingTn(patient, track) }];
  });
}
