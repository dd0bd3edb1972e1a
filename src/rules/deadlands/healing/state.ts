import * as v from "valibot";
import { TRACKS } from "../core/body.ts";
import { CheckSchema } from "../core/check.ts";
import { checkAsRuled, RollRulingSchema } from "../core/rulings.ts";
import { TaskSchema } from "./tasks.ts";

const AttemptSchema = v.object({ task: TaskSchema, check: CheckSchema });
export type Attempt = v.InferOutput<typeof AttemptSchema>;

/** What a rest has done for one wound: its level before and after, and how its rolls went. */
const TallySchema = v.object({
  track: v.picklist(TRACKS),
  was: v.number(),
  now: v.number(),
  days: v.number(),
  rolls: v.number(),
  successes: v.number(),
  busts: v.number(),
});
export type Tally = v.InferOutput<typeof TallySchema>;

export const HealingStateSchema = v.object({
  actor: v.string(),
  patient: v.nullable(v.string()),
  /** Of a rest with too many rolls to list, only the first and the last. */
  settled: v.array(AttemptSchema),
  /** A failed roll that chips could still save. */
  open: v.nullable(AttemptSchema),
  /** The sum of a rest's settled rolls. A card without it keeps every roll in `settled`. */
  tallies: v.optional(v.array(TallySchema)),
  /** The time of a rest's last step. It is over once the rolls due by then are made. Without it, any that fall due are its own. */
  until: v.optional(v.number()),
  /** Some rolls were given up for want of meat. */
  fasted: v.optional(v.literal(true)),
  /** The Marshal's amendments, which hold for every roll on the card. */
  ruled: v.optional(RollRulingSchema),
  /** An amendment has taken back a medic's rolls. */
  unrolled: v.optional(v.literal(true)),
  /** The Action Card that it was made on, as `World.actingOn` names it. */
  action: v.nullable(v.string()),
});
export type HealingState = v.InferOutput<typeof HealingStateSchema>;

export function attemptAsRuled({ ruled }: HealingState, { task, check }: Attempt): Attempt {
  return { task: { ...task, tn: ruled?.tn ?? task.tn }, check: checkAsRuled(check, ruled) };
}
