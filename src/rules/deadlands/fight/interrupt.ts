import { amending } from "../core/amending.ts";
import {
  CONTEST_AMENDMENTS,
  CONTEST_INPUTS,
  type Contest,
  type ContestInputs,
  ContestSchema,
  contestChoices,
  contestOutcome,
  type Rivals,
  rollContest,
  spendInContest,
  verdictIn,
} from "../core/contest.ts";
import type { Procedure } from "../core/world.ts";

/** When the one who interrupts gets to act. */
export function orderOf(contest: Contest): "first" | "together" | "after" {
  const verdict = verdictIn(contest);
  return verdict.winner !== 0 ? "after" : verdict.raises > 0 ? "first" : "together";
}

/** Opposed Quickness, for a sleeved card played in the middle of somebody else's action. */
export const interrupt: Procedure<Rivals, Contest, ContestInputs> = {
  state: ContestSchema,
  inputs: CONTEST_INPUTS,
  dice: "veiled",
  opener: ({ actor }) => ({ owner: actor }),
  start: (rivals, { world }) => rollContest(rivals, { what: "quickness", against: "quickness" }, world),
  prompt: contestChoices,
  step: spendInContest,

  outcome: contestOutcome,
  amending: amending<Contest>(CONTEST_AMENDMENTS),
};
