import type { Rolling } from "../../shared/dice.ts";
import { lasting } from "../../shared/procedure.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import type { Track } from "../core/body.ts";
import { type Care, isStillDying } from "../core/care.ts";
import type { Character } from "../core/character.ts";
import { chipChoices, resultOf, rollCheck, spendOnCheck } from "../core/check.ts";
import { isChip, type RollChoice } from "../core/spending.ts";
import type { Turn, World } from "../core/world.ts";
import { mayBeSaved } from "./attempts.ts";
import { type Attempt, attemptAsRuled, type HealingState } from "./state.ts";
import { type Task, treatmentsFor } from "./tasks.ts";

export interface Bedside {
  medic: Character;
  patient: Character;
}

function placeOf(task: Task): string {
  return "track" in task ? task.track : task.aim;
}

function tend(patient: Character, track: Track, care: Partial<Care>, turn: Turn): void {
  const of = { level: patient.wounds[track], hurt: patient.care[track].hurt };
  turn.change(patient.id, { kind: "care", track, care, of });
}

function takeResult({ task, check }: Attempt, patient: Character, turn: Turn): void {
  const { id, wind } = patient;
  if (!resultOf(check, task.tn).success) return;
  if (!("track" in task)) {
    if (task.aim === "wind") turn.change(id, { kind: "restore", wind: wind.max - wind.value });
    else if (task.aim === "dying") turn.change(id, { kind: "rescue", collapse: task.collapse });
    else turn.change(id, { kind: "lift", conditions: ["unconscious"] });
  } else if (task.aim === "wound") turn.change(id, { kind: "mend", track: task.track });
  else tend(patient, task.track, { staunched: true }, turn);
}

/** Settles `answered`, then rolls for everything left until a failure has to wait for a decision. */
export function* treat(
  { unrolled: _, ...state }: HealingState,
  { medic, patient }: Bedside,
  turn: Turn,
  answered: Attempt | null,
): Rolling<HealingState | Refusal> {
  const settled = [...state.settled, ...(answered ? [answered] : [])];
  if (answered) takeResult(answered, patient, turn);
  for (const task of treatmentsFor(medic, patient, turn.world)) {
    if (settled.some((had) => placeOf(had.task) === placeOf(task))) continue;
    const check = yield* rollCheck(medic, { what: task.what }, turn.world);
    if (isRefusal(check)) return check;
    const attempt = attemptAsRuled(state, { task, check });
    // Marked as the dice are rolled, so that leaving a failure unanswered buys no second try.
    if (task.aim === "wound") tend(patient, task.track, { treated: true }, turn);
    if (mayBeSaved(attempt, turn)) return { ...state, settled, open: attempt };
    takeResult(attempt, patient, turn);
    settled.push(attempt);
  }
  return { ...state, settled, open: null };
}

export function medicineChoices(
  { actor, open, unrolled }: HealingState,
  patient: Character,
  world: World,
): RollChoice[] {
  const accept: RollChoice = { action: "accept", by: { owner: actor } };
  if (!open) return unrolled ? [accept] : [];
  const { check, task } = open;
  const choices = [...chipChoices(check, task.tn, world), accept];
  if (task.aim !== "dying") return choices;
  return isStillDying(patient, task.collapse) ? lasting(choices) : [accept];
}

export function* stepMedicine(
  state: HealingState,
  input: { action: string },
  bedside: Bedside,
  turn: Turn,
): Rolling<HealingState | Refusal> {
  const { open } = state;
  if (!open || !isChip(input)) return yield* treat(state, bedside, turn, open);
  const check = yield* spendOnCheck(open.check, input.action, turn);
  if (isRefusal(check)) return check;
  const attempt = { ...open, check };
  return mayBeSaved(attempt, turn) ? { ...state, open: attempt } : yield* treat(state, bedside, turn, attempt);
}
