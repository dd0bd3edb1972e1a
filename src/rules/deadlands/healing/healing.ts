import * as v from "valibot";
import type { Rolling } from "../../shared/dice.ts";
import { lasting, plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { barToActing, mover, takeAction } from "../core/acting.ts";
import type { Track } from "../core/body.ts";
import { type Care, isStillDying } from "../core/care.ts";
import type { Character } from "../core/character.ts";
import { CheckSchema, checkOutcome, chipChoices, resultOf, rollCheck, spendOnCheck } from "../core/check.ts";
import { afterSpending, anyOpen, ROLL_INPUTS, type RollChoice } from "../core/spending.ts";
import { findCharacter, livingCharacter, type Procedure, type Turn, type World } from "../core/world.ts";
import { woundModelOf } from "../core/wound-models.ts";
import { healingDue, type Task, TaskSchema, treatmentsFor } from "./tasks.ts";

interface HealingSpec {
  /** Who rolls: the medic, or for natural healing the patient. */
  actor: string;
  /** Null for natural healing. */
  patient: string | null;
  /** Posted because time has passed, so it waits for its owner's click. */
  called?: boolean;
}

export const AttemptSchema = v.object({ task: TaskSchema, check: CheckSchema });
export type Attempt = v.InferOutput<typeof AttemptSchema>;

const HealingStateSchema = v.object({
  actor: v.string(),
  patient: v.nullable(v.string()),
  settled: v.array(AttemptSchema),
  /** A failed roll that chips could still save. */
  open: v.nullable(AttemptSchema),
  /** Some rolls were given up for want of meat. */
  fasted: v.optional(v.literal(true)),
  /** The Action Card that it was made on, as `World.actingOn` names it. */
  action: v.nullable(v.string()),
});
type HealingState = v.InferOutput<typeof HealingStateSchema>;

function placeOf(task: Task): string {
  return "track" in task ? task.track : task.aim;
}

function tasksLeft({ actor, patient, settled }: HealingState, world: World): Task[] {
  const [roller, treated] = [world.character(actor), world.character(patient ?? actor)];
  if (!roller || !treated || treated.dead) return [];
  if (patient === null) return healingDue(treated, world);
  return treatmentsFor(roller, treated, world).filter(
    (task) => !settled.some((had) => placeOf(had.task) === placeOf(task)),
  );
}

function tend(patient: Character, track: Track, care: Partial<Care>, turn: Turn): void {
  const of = { level: patient.wounds[track], hurt: patient.care[track].hurt };
  turn.change(patient.id, { kind: "care", track, care, of });
}

/** Marked as the dice are rolled, so that leaving a failure unanswered buys no second try. */
function useUp(task: Task, patient: Character, turn: Turn): void {
  const { id } = patient;
  if (task.aim === "wound") tend(patient, task.track, { treated: true }, turn);

  if (task.aim === "natural") turn.change(id, { kind: "care", track: task.track, care: { rested: task.due } });
}

function takeResult({ task, check }: Attempt, patient: Character, turn: Turn): void {
  const { id, wind, care, wounds } = patient;
  const { success, bust } = resultOf(check, task.tn);
  if (task.aim === "natural" && bust && wounds[task.track] > 0) {
    // A wound that festers is no new injury: it does not bleed again, and its five days go on being counted.
    const { track, due } = task;
    turn.change(id, { kind: "wounds", track, by: 1 }, { kind: "care", track, care: { ...care[track], rested: due } });
  }
  if (!success) return;
  if (!("track" in task)) {
    if (task.aim === "wind") turn.change(id, { kind: "restore", wind: wind.max - wind.value });
    else if (task.aim === "dying") turn.change(id, { kind: "rescue", collapse: task.collapse });
    else turn.change(id, { kind: "lift", conditions: ["unconscious"] });
  } else if (task.aim === "wound") turn.change(id, { kind: "mend", track: task.track });
  else {
    if (task.aim === "natural") turn.change(id, { kind: "wounds", track: task.track, by: -1 });
    tend(patient, task.track, { staunched: true }, turn);
  }
}

function mayBeSaved({ task, check }: Attempt, turn: Turn): boolean {
  return !resultOf(check, task.tn).success && anyOpen(chipChoices(check, task.tn, afterSpending(turn)));
}

/** Settles `answered`, then rolls for everything left until a failure has to wait for a decision. */
function* work(state: HealingState, turn: Turn, answered?: Attempt): Rolling<HealingState | Refusal> {
  const roller = findCharacter(turn.world, state.actor);
  if (isRefusal(roller)) return roller;
  const patient = findCharacter(turn.world, state.patient ?? state.actor);
  if (isRefusal(patient)) return patient;
  const settled = [...state.settled, ...(answered ? [answered] : [])];
  if (answered) takeResult(answered, patient, turn);
  for (const task of tasksLeft(state, turn.world)) {
    if (answered && placeOf(answered.task) === placeOf(task)) continue;
    const check = yield* rollCheck(roller, { what: task.what }, turn.world);
    if (isRefusal(check)) return check;
    const attempt = { task, check };
    useUp(task, patient, turn);
    if (mayBeSaved(attempt, turn)) return { ...state, settled, open: attempt };
    takeResult(attempt, patient, turn);
    settled.push(attempt);
  }
  return { ...state, settled, open: null };
}

/** Gives up every natural healing roll that has fallen due. */
function fast(state: HealingState, turn: Turn): HealingState | Refusal {
  const { world } = turn;
  const patient = findCharacter(world, state.actor);
  if (isRefusal(patient)) return patient;
  const { healingSpan } = woundModelOf(patient, world.rules);
  for (const task of healingDue(patient, world)) {
    if (task.aim === "natural")
      useUp({ ...task, due: world.time - ((world.time - task.due) % healingSpan) }, patient, turn);
  }
  return { ...state, fasted: true };
}

function barToStart(state: HealingState, world: World): Refusal | undefined {
  const [roller, patient] = [world.character(state.actor), world.character(state.patient ?? state.actor)];
  if (!roller || !patient) return refuse("actorGone");
  const { name } = patient;
  if (patient.dead) return refuse("dead", { name });
  const bar = state.patient === null ? undefined : barToActing(roller, world);
  if (bar) return bar;
  if (tasksLeft(state, world).length > 0) return undefined;
  if (state.patient === null) return refuse("noHealingDue", { name });
  return refuse(world.cardsHeld(roller.id) === null ? "nothingToTreat" : "noTimeToTreat", { name });
}

const INPUTS = { ...ROLL_INPUTS, ...plain("fast") };

/** Medicine or natural healing: one card, with a roll for each thing that ails the patient. */
export const healing: Procedure<HealingSpec, HealingState, typeof INPUTS> = {
  state: HealingStateSchema,
  inputs: INPUTS,
  dice: "open",
  opener: (spec, world) => (spec.called ? "marshal" : spec.patient ? mover(spec, world) : { owner: spec.actor }),

  *start({ actor, patient, called }, turn) {
    const state = { actor, patient, settled: [], open: null, action: patient && takeAction(actor, turn) };
    return barToStart(state, turn.world) ?? (called ? state : yield* work(state, turn));
  },

  prompt(state, world) {
    const accept: RollChoice = { action: "accept", by: { owner: state.actor } };
    const patient = livingCharacter(world, state.patient ?? state.actor);
    if (!livingCharacter(world, state.actor) || !patient) return [];
    if (state.open) {
      const { check, task } = state.open;
      const choices = [...chipChoices(check, task.tn, world), accept];
      if (task.aim !== "dying") return choices;
      return isStillDying(patient, task.collapse) ? lasting(choices) : [accept];
    }
    if (state.patient !== null || tasksLeft(state, world).length === 0) return [];
    return woundModelOf(patient, world.rules).eatsToHeal ? [accept, { ...accept, action: "fast" }] : [accept];
  },

  *step(state, { action }, turn) {
    if (action === "fast") return fast(state, turn);
    const { open } = state;
    if (!open || action === "accept") return yield* work(state, turn, open ?? undefined);
    const check = yield* spendOnCheck(open.check, action, turn);
    if (isRefusal(check)) return check;
    const attempt = { ...open, check };
    return mayBeSaved(attempt, turn) ? { ...state, open: attempt } : yield* work(state, turn, attempt);
  },

  outcome({ settled, open }) {
    const first = settled[0] ?? open;
    return first ? checkOutcome({ check: first.check, tn: first.task.tn }) : {};
  },
};
