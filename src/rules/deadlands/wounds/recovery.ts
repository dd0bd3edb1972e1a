import type { Rolling, Throw } from "../../shared/dice.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { barToRecovering, spendActionRecovering } from "../acting.ts";
import { type Check, chipChoices, resultOf, spendOnCheck } from "../check.ts";
import { afterSpending, anyOpen } from "../chips/spending.ts";
import { hasCondition } from "../fear/conditions.ts";
import { findCharacter, livingCharacter, type Procedure, type Turn } from "../world.ts";
import { levelTn } from "./model.ts";
import { knockOut, rollStunCheck } from "./shock.ts";
import { worstWound } from "./tracks.ts";

export interface RecoveryState {
  actor: string;
  tn: number;
  check: Check;
  /** The hours of unconsciousness after a bust. */
  hours: Throw | null;
  settled: boolean;
  /** Which of the character's recovery checks it is. Only the latest can be played on. Format 1 did not say. */
  number?: number;
  /** The Action Card that it was made on, as `World.actingOn` names it. */
  action: string | null;
}

function* settle(state: RecoveryState, turn: Turn): Rolling<RecoveryState> {
  const { success, bust } = resultOf(state.check, state.tn);
  if (success) turn.change(state.actor, { kind: "lift", conditions: ["stunned"] });
  return { ...state, settled: true, hours: bust ? yield* knockOut(state.actor, turn) : null };
}

function* judge(state: RecoveryState, turn: Turn): Rolling<RecoveryState | Refusal> {
  const { check, tn } = state;
  const waits = !resultOf(check, tn).success && anyOpen(chipChoices(check, tn, afterSpending(turn)));
  return waits ? state : yield* settle(state, turn);
}

/** A stunned character's action: Vigor against the worst wound. */
export const recovery: Procedure<{ actor: string }, RecoveryState> = {
  opener: ({ actor }) => ({ owner: actor }),

  *start({ actor }, turn) {
    const character = findCharacter(turn.world, actor);
    if (isRefusal(character)) return character;
    if (!hasCondition(character.conditions, "stunned")) return refuse("notStunned", { name: character.name });
    const check = barToRecovering(character, turn.world) ?? (yield* rollStunCheck(character, turn.world));
    if (isRefusal(check)) return check;
    const tn = levelTn(worstWound(character.wounds));
    return yield* judge(
      {
        actor,
        check,
        tn,
        hours: null,
        settled: false,
        number: character.recoveries + 1,
        action: spendActionRecovering(actor, turn),
      },
      turn,
    );
  },

  prompt({ actor, check, tn, settled, number }, world) {
    const character = livingCharacter(world, actor);
    if (settled || !character || !hasCondition(character.conditions, "stunned")) return [];
    if (character.recoveries > (number ?? 0)) return [];
    return [...chipChoices(check, tn, world), { action: "accept", by: { owner: actor } }];
  },

  *step(state, { action }, turn) {
    if (action === "accept") return yield* settle(state, turn);
    const check = yield* spendOnCheck(state.check, action, turn);
    return isRefusal(check) ? check : yield* judge({ ...state, check }, turn);
  },
};
