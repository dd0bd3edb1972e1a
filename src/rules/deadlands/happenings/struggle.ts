import * as v from "valibot";
import { noDice, type Rolling } from "../../shared/dice.ts";
import type { Choice, InputOf } from "../../shared/procedure.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import { amendCheck } from "../core/amending.ts";
import type { Amendment, Terms } from "../core/amendment.ts";
import type { Character } from "../core/character.ts";
import { CheckSchema, chipChoices, resultOf, rollCheck, spendOnCheck } from "../core/check.ts";
import { type Contest, type ContestInputs, contestChoices, spendInContest, verdictIn } from "../core/contest.ts";
import { afterSpending, anyOpen, isChip } from "../core/spending.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import type { Turn, World } from "../core/world.ts";

// A victim's roll against a TN, or against a roll of whoever is the cause. Resisting and breaking free share it.

export const StruggleSchema = v.object({
  actor: v.string(),
  tn: v.number(),
  check: v.nullable(CheckSchema),
  /** The other side's roll, where it is opposed. */
  rival: v.nullable(CheckSchema),
  settled: v.boolean(),
});
export type Struggle = v.InferOutput<typeof StruggleSchema>;

function contestIn({ actor, check, rival }: Struggle): Contest | undefined {
  return check && rival ? { actor, target: rival.actor, check, resistance: rival } : undefined;
}

/** Who has won so far: the victim, the other side, or in a contest nobody. */
export function winnerOf(struggle: Struggle): "victim" | "rival" | null {
  const { check, tn } = struggle;
  const contest = contestIn(struggle);
  if (!contest) return check && resultOf(check, tn).success ? "victim" : "rival";
  const { winner } = verdictIn(contest);
  return winner === null ? null : winner === 0 ? "victim" : "rival";
}

/** With no rival left to oppose it, the victim rolls against the TN. */
export function* rollStruggle<S extends Struggle>(
  state: S,
  victim: { character: Character; what: string; modifier?: number },
  other: { character: Character | undefined; what: string } | false,
  world: World,
): Rolling<S | Refusal> {
  const check = yield* rollCheck(victim.character, { what: victim.what, modifier: victim.modifier }, world);
  if (isRefusal(check)) return check;
  const opponent = other ? other.character : undefined;
  const rival = other && opponent && !opponent.dead ? yield* rollCheck(opponent, { what: other.what }, world) : null;
  return isRefusal(rival) ? rival : { ...state, check, rival };
}

export function struggleChoices(struggle: Struggle, world: World): Choice<keyof ContestInputs>[] {
  const contest = contestIn(struggle);
  return contest
    ? contestChoices(contest, world)
    : struggle.check
      ? chipChoices(struggle.check, struggle.tn, world)
      : [];
}

/** Whether the side that is behind has a chip that could change that. */
export function couldTurn(struggle: Struggle, isVictimBehind: boolean, turn: Turn): boolean {
  const { check, rival, tn } = struggle;
  const world = afterSpending(turn);
  if (!isVictimBehind) return rival !== null && anyOpen(chipChoices(rival, DEFAULT_TN, world));
  return check !== null && anyOpen(chipChoices(check, tn, world));
}

export function* spendInStruggle<S extends Struggle>(
  state: S,
  input: InputOf<ContestInputs>,
  turn: Turn,
): Rolling<S | Refusal> {
  const contest = contestIn(state);
  if (contest) {
    const spent = yield* spendInContest(contest, input, turn);
    return isRefusal(spent) ? spent : { ...state, check: spent.check, rival: spent.resistance };
  }
  const check = state.check && isChip(input) ? yield* spendOnCheck(state.check, input.action, turn) : state.check;
  return isRefusal(check) ? check : { ...state, check };
}

export const STRUGGLE_AMENDMENTS = {
  terms: ({ check, rival, tn }: Struggle): Terms | undefined =>
    check ? { check, ...(rival ? { second: rival } : { tn }) } : undefined,
  apply: <S extends Struggle>(state: S, amendment: Amendment): Rolling<S> =>
    noDice({
      ...state,
      tn: amendment.tn ?? state.tn,
      check: amendCheck(state.check, amendment),
      rival: amendCheck(state.rival, amendment, true),
    }),
  basis: winnerOf,
  gravity: (state: Struggle): number => Number(winnerOf(state) !== "victim"),
};
