import type { Rolling } from "../../shared/dice.ts";
import type { Choice } from "../../shared/procedure.ts";
import type { Refusal } from "../../shared/refusal.ts";
import { chipChoices } from "../core/check.ts";
import { type Contest, contestChoices, spendInContest } from "../core/contest.ts";
import { type ChipAction, FORCE_REROLL, onRoll } from "../core/spending.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import type { Turn, World } from "../core/world.ts";
import { type DuelState, type End, endOf } from "./state.ts";

// A test of wills and the draw are each two opposed rolls, whose chips go by their duellist's end of the street.

export type ChipChoice = Choice<`${End}-${ChipAction}` | typeof FORCE_REROLL>;

/** A duellist's chip on their own roll, or a hero's Legend chip on the Marshal's. */
export type Spending = { end: End; chip: ChipAction } | typeof FORCE_REROLL;

export function chipsInContest(state: DuelState, contest: Contest, world: World): ChipChoice[] {
  const own = [contest.check, contest.resistance].flatMap((check) =>
    onRoll(endOf(state, check.actor), chipChoices(check, DEFAULT_TN, world)),
  );
  const forced = contestChoices(contest, world).flatMap(({ action, ...choice }) =>
    action === FORCE_REROLL ? { ...choice, action } : [],
  );
  return [...own, ...forced];
}

export function spendIn<T extends Contest>(
  state: DuelState,
  contest: T,
  spending: Spending,
  turn: Turn,
): Rolling<T | Refusal> {
  const press = { value: undefined, byMarshal: false };
  if (spending === FORCE_REROLL) return spendInContest(contest, { ...press, action: spending }, turn);
  const { end, chip } = spending;
  return state[end].actor === contest.actor
    ? spendInContest(contest, { ...press, action: chip }, turn)
    : spendInContest(contest, { ...press, action: `resist-${chip}`, value: chip }, turn);
}
