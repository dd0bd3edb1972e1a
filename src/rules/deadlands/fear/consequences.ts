import * as v from "valibot";
import { keysOf } from "../../shared/basics.ts";
import { type Rolling, ThrowSchema, throwDice, throwTotal } from "../../shared/dice.ts";
import { trainingIn } from "../core/aptitudes.ts";
import type { Character } from "../core/character.ts";
import { CheckSchema } from "../core/check.ts";
import { DAY, ROUND } from "../core/clock.ts";
import { CONDITION_KINDS, type ConditionKind, endingRule, endsBy } from "../core/effects.ts";
import { modifierToStat } from "../core/modifiers.ts";
import { DatedSchema } from "../core/spending.ts";
import type { Turn } from "../core/world.ts";
import { woundModelOf } from "../core/wound-models.ts";
import {
  effectsOf,
  FOLLOW_UPS,
  type FollowUp,
  PHOBIA_PENALTY,
  SCART_TABLE,
  SCARTS,
  type ScartRow,
  scartFor,
} from "./scart.ts";
import { HorrorSchema } from "./terror.ts";

const NoteSchema = v.picklist([
  "gritLost",
  "standsFast",
  "faithLost",
  "defect",
  "aged",
  "deftnessLost",
  "vigorLost",
  "died",
  "saved",
]);
export type Note = v.InferOutput<typeof NoteSchema>;

const DiceBeatSchema = v.object({
  ...DatedSchema.entries,
  kind: v.picklist(["scart", "wind", "days", "rounds"]),
  roll: ThrowSchema,
});
export type DiceBeat = v.InferOutput<typeof DiceBeatSchema>;

/** A follow-up roll. `check` is null until someone rolls it. */
const TestBeatSchema = v.object({
  kind: v.literal("test"),
  test: v.picklist(keysOf(FOLLOW_UPS)),
  check: v.nullable(CheckSchema),
});
export type TestBeat = v.InferOutput<typeof TestBeatSchema>;

/** One line of the story that the card tells. */
const BeatSchema = v.union([
  DiceBeatSchema,
  TestBeatSchema,
  v.object({ kind: v.literal("condition"), condition: v.picklist(CONDITION_KINDS) }),
  v.object({ kind: v.literal("phobia"), severity: v.picklist(keysOf(PHOBIA_PENALTY)) }),
  v.object({ kind: v.literal("note"), note: NoteSchema }),
]);
export type Beat = v.InferOutput<typeof BeatSchema>;

export const TaskSchema = v.union([
  v.object({ kind: v.picklist(["scart", "wind"]), count: v.number() }),
  v.object({ kind: v.literal("test"), test: v.picklist(keysOf(FOLLOW_UPS)) }),
  v.object({ kind: v.literal("vigorLoss") }),
]);
export type Task = v.InferOutput<typeof TaskSchema>;

/** What follows a failed guts check: what has happened, what waits for a decision, and what is still to come. */
export const AftermathSchema = v.object({
  actor: v.string(),
  horror: HorrorSchema,
  scart: v.nullable(v.picklist(SCARTS)),
  log: v.array(BeatSchema),
  open: v.nullable(v.union([DiceBeatSchema, TestBeatSchema])),
  queue: v.array(TaskSchema),
  /** Which of the victim's collapses this heart attack is. */
  collapse: v.optional(v.number()),
});
export type Aftermath = v.InferOutput<typeof AftermathSchema>;

/** One step's working copy of an aftermath, with the victim as the step found them. */
export interface Ordeal {
  aftermath: Aftermath;
  victim: Character;
  turn: Turn;
}

function note({ aftermath }: Ordeal, note: Note): void {
  aftermath.log.push({ kind: "note", note });
}

function suffer({ aftermath, victim, turn }: Ordeal, kind: ConditionKind, seconds = ROUND): void {
  const until = endingRule({ kind }).timed ? turn.world.time + seconds : null;
  const tn = endsBy({ kind }, "recovery") ? aftermath.horror.tn : null;

  turn.change(victim.id, { kind: "suffer", condition: { kind, until, tn } });
  aftermath.log.push({ kind: "condition", condition: kind });
}

function die(ordeal: Ordeal): void {
  ordeal.turn.change(ordeal.victim.id, { kind: "lift", conditions: ["dying"] }, { kind: "die" });
  note(ordeal, "died");
}

/** Everything in a row that needs no dice. */
function mark(ordeal: Ordeal, row: ScartRow): void {
  const { aftermath, victim, turn } = ordeal;
  const { event, sight } = aftermath.horror;
  for (const kind of row.conditions ?? []) suffer(ordeal, kind);
  if (row.routed && sight === "grotesque") suffer(ordeal, "sick");
  else if (row.routed && modifierToStat(victim.modifiers, "standsFast") > 0) note(ordeal, "standsFast");
  else if (row.routed) suffer(ordeal, "fleeing");
  if (row.phobia) {
    turn.create(victim.id, { kind: "phobia", severity: row.phobia, event });
    aftermath.log.push({ kind: "phobia", severity: row.phobia });
  }
  if (row.defect) {
    turn.create(victim.id, { kind: "defect", event });
    note(ordeal, "defect");
  }
  if (row.ages) {
    turn.change(victim.id, { kind: "age", by: 1 });
    note(ordeal, "aged");
  }
}

function takeScart(ordeal: Ordeal, total: number): void {
  const { aftermath, victim } = ordeal;
  aftermath.scart = scartFor(total);
  const row = effectsOf(aftermath.scart);
  mark(ordeal, row);
  // A heart attack costs its Wind after the first Vigor roll; every other row costs it at once.
  if (row.wind && row.followUp !== "heart") aftermath.queue.push({ kind: "wind", count: row.wind });
  const faithless = row.followUp === "faith" && trainingIn("faith", victim.aptitudes).level === 0;
  if (row.followUp && !faithless) aftermath.queue.push({ kind: "test", test: row.followUp });
}

export function takeDice(ordeal: Ordeal, beat: DiceBeat): void {
  const { aftermath, victim, turn } = ordeal;
  const total = throwTotal(beat.roll);
  aftermath.log.push(beat);
  if (beat.kind === "scart") takeScart(ordeal, total);
  else if (beat.kind === "wind") {
    turn.change(victim.id, { kind: "wind", by: -total });
    if (aftermath.scart && effectsOf(aftermath.scart).faints && victim.wind.value <= total) suffer(ordeal, "fainted");
  } else if (beat.kind === "days") suffer(ordeal, "shakes", total * DAY);
  else {
    aftermath.collapse = victim.collapses + 1;
    suffer(ordeal, "dying", total * ROUND);
    aftermath.queue.push({ kind: "test", test: "medicine" });
  }
}

/** Queued after the Wind loss, which must come off the old maximum even if its dice wait for a reroll. */
export function loseVigor(ordeal: Ordeal): void {
  ordeal.turn.change(ordeal.victim.id, { kind: "stepDown", trait: "vigor" });
  note(ordeal, "vigorLost");
}

function takeHeartAttack(ordeal: Ordeal, success: boolean): void {
  const { aftermath, victim, turn } = ordeal;
  const { hasPulse } = woundModelOf(victim, turn.world.rules);
  const frail = victim.traits.vigor.sides === 4;
  if (!success && frail && hasPulse) {
    die(ordeal);
    return;
  }
  aftermath.queue.push({ kind: "wind", count: SCART_TABLE.heartAttack.wind ?? 0 });
  if (success) mark(ordeal, effectsOf("majorPhobia"));
  else if (hasPulse) aftermath.queue.push({ kind: "vigorLoss" }, { kind: "test", test: "heartAgain" });
  else if (!frail) aftermath.queue.push({ kind: "vigorLoss" });
}

/** Applies the result of a follow-up roll. For medicine, failure means that time has run out. */
export function* takeTest(ordeal: Ordeal, test: FollowUp, success: boolean): Rolling<void> {
  const { victim, turn } = ordeal;
  switch (test) {
    case "faith":
      if (success) return;
      turn.change(victim.id, { kind: "faith", by: -1 });
      return note(ordeal, "faithLost");
    case "shakes":
      if (success) return takeDice(ordeal, { kind: "days", roll: yield* throwDice(1, 6, "plain") });
      turn.change(victim.id, { kind: "stepDown", trait: "deftness" });
      return note(ordeal, "deftnessLost");
    case "heart":
      return takeHeartAttack(ordeal, success);
    case "heartAgain":
      return success ? undefined : takeDice(ordeal, { kind: "rounds", roll: yield* throwDice(2, 6, "plain") });
    case "medicine":
      if (!success) return die(ordeal);
      turn.change(victim.id, { kind: "lift", conditions: ["dying"] });
      return note(ordeal, "saved");
  }
}
