import { type Rolling, type Throw, throwDice, throwTotal } from "../../shared/dice.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { mover, takeAction } from "../acting.ts";
import type { Character } from "../character.ts";
import type { Dated } from "../chips/spending.ts";
import { holdsLegend, rerollChoice, spendChip } from "../chips/spending.ts";
import { findCharacter, type Procedure, type Turn } from "../world.ts";
import { type PowerSpec, work } from "./attempt.ts";
import { aim, aimChoices, type Delivering, readTargets } from "./delivery.ts";
import { type Malfunction, malfunctionOf } from "./malfunction.ts";
import type { Gizmo } from "./powers.ts";
import { gizmoAt } from "./workshop.ts";

export interface GizmoState extends Delivering, Dated {
  power: Gizmo;
  targets: string[];
  /** The d20 against Reliability. */
  roll: Throw;
  malfunction: Malfunction | null;
  /** The Action Card that it was used on, as `World.actingOn` names it. */
  action: string | null;
}

export function hasFailed({ roll, power }: GizmoState): boolean {
  return throwTotal(roll) > (power.reliability ?? 0);
}

function* breakDown(state: GizmoState, turn: Turn): Rolling<GizmoState> {
  return { ...state, malfunction: yield* malfunctionOf(state.power, state.actor, turn) };
}

type Use = Pick<GizmoState, "power" | "targets" | "action">;

function* switchOn({ power, targets, action }: Use, user: Character, turn: Turn): Rolling<GizmoState> {
  const roll = yield* throwDice(1, 20, "plain");
  const state = { actor: user.id, power, targets, action, roll, malfunction: null, deliveries: [] };
  if (!hasFailed(state)) return { ...state, deliveries: yield* work(user.id, power, power.result, { targets }, turn) };
  return holdsLegend(user, turn) ? { ...state, at: turn.world.time } : yield* breakDown(state, turn);
}

/** One use of a built gizmo, by anyone who holds it. A weapon's check is on its attack card. */
export const gizmo: Procedure<PowerSpec, GizmoState> = {
  opener: mover,

  *start(spec, turn) {
    const user = findCharacter(turn.world, spec.actor);
    if (isRefusal(user)) return user;
    const power = gizmoAt("built", spec.power, user, turn.world);
    if (isRefusal(power)) return power;
    return yield* switchOn(
      { power, targets: readTargets(spec.targets), action: takeAction(user.id, turn) },
      user,
      turn,
    );
  },

  prompt(state, world) {
    if (!hasFailed(state) || state.malfunction) return aimChoices(state);
    const user = world.character(state.actor);
    return user ? [rerollChoice(user, world, state), { action: "accept", by: { owner: user.id } }] : [];
  },

  *step(state, { action, value }, turn) {
    if (action === "aim") return yield* aim(state, value, turn);
    if (action === "accept") return yield* breakDown(state, turn);
    const user = findCharacter(turn.world, state.actor);
    if (isRefusal(user)) return user;
    spendChip(user, "legend", turn);
    return yield* switchOn(state, user, turn);
  },
};
