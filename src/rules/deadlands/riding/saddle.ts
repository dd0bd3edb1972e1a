import * as v from "valibot";
import { noDice, type Rolling } from "../../shared/dice.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { inflict } from "../core/acting.ts";
import { amendingRoll, rollGravity, verdictBasis } from "../core/amending.ts";
import { JOLTS, RIDING, seatOf } from "../core/carrying.ts";
import { type Character, isOutOfFight } from "../core/character.ts";
import { CheckSchema, checkOutcome, chipChoices, resultOf, rollCheck, spendOnCheck } from "../core/check.ts";
import { hasCondition } from "../core/effects.ts";
import { afterSpending, anyOpen, ROLL_INPUTS, type RollInputs } from "../core/spending.ts";
import { BANK, findCharacter, livingCharacter, type Procedure, type Turn, type World } from "../core/world.ts";
import { tumble } from "../wounds/unseating.ts";

const SaddleSpecSchema = v.object({ actor: v.string(), mount: v.string(), cause: v.picklist(JOLTS) });
type SaddleSpec = v.InferOutput<typeof SaddleSpecSchema>;

const SaddleStateSchema = v.object({
  ...SaddleSpecSchema.entries,
  tn: v.number(),
  /** The d6s of damage that a fall does. */
  fallDice: v.number(),
  /** Null until it is rolled. A rider who is out of the fight falls with no roll. */
  check: v.nullable(CheckSchema),
  settled: v.boolean(),
  /** Whether it runs to its end without stopping for the Marshal's chips. */
  brisk: v.boolean(),
});
export type SaddleState = v.InferOutput<typeof SaddleStateSchema>;

export function isThrown({ check, tn }: SaddleState): boolean {
  return !check || !resultOf(check, tn).success;
}

/** The rider, unless they have left the saddle since. One whose mount has gone down is off it already. */
export function riderAtRisk({ actor, mount, cause }: SaddleSpec, world: World): Character | undefined {
  const rider = livingCharacter(world, actor);
  return rider && (cause === "down" || seatOf(rider)?.from === mount) ? rider : undefined;
}

function settle(state: SaddleState, rider: Character, turn: Turn): SaddleState {
  const mount = turn.world.character(state.mount);
  if (isThrown(state)) {
    inflict(rider.id, "knockedDown", turn);
    tumble(rider, state.fallDice, turn);
  } else if (state.cause === "fright" && mount && hasCondition(mount.conditions, "fleeing"))
    turn.change(mount.id, { kind: "lift", conditions: ["fleeing"] });
  return { ...state, settled: true };
}

/** Horse ridin' to hold a frightened mount, to stay in the saddle, or to jump clear of a mount that falls. */
export const saddle: Procedure<SaddleSpec, SaddleState, RollInputs> = {
  state: SaddleStateSchema,
  inputs: ROLL_INPUTS,
  dice: "veiled",
  opener: ({ actor }) => ({ owner: actor }),

  start(given, { world }) {
    const { success, output: spec } = v.safeParse(SaddleSpecSchema, given);
    if (!success) return noDice(refuse("notOffered"));
    const rider = findCharacter(world, spec.actor);
    if (isRefusal(rider)) return noDice(rider);
    const { holdTn, seatTn, fallDice } = world.numbers;
    const tn = spec.cause === "fright" ? holdTn : seatTn;
    return noDice({ ...spec, tn, fallDice, check: null, settled: false, brisk: rider.purse === BANK });
  },

  prompt(state, world) {
    const { actor, check, tn, settled } = state;
    if (settled || !riderAtRisk(state, world)) return [];
    return [...(check ? chipChoices(check, tn, world) : []), { action: "accept", by: { owner: actor } }];
  },

  *step(state, { action }, turn): Rolling<SaddleState | Refusal> {
    const rider = findCharacter(turn.world, state.actor);
    if (isRefusal(rider)) return rider;
    if (action === "accept" && (state.check || isOutOfFight(rider))) return settle(state, rider, turn);
    const check = yield* state.check && action !== "accept"
      ? spendOnCheck(state.check, action, turn)
      : rollCheck(rider, { what: RIDING }, turn.world);
    if (isRefusal(check)) return check;
    const rolled = { ...state, check };
    const waits = isThrown(rolled) && !state.brisk && anyOpen(chipChoices(check, state.tn, afterSpending(turn)));
    return waits ? rolled : settle(rolled, rider, turn);
  },

  outcome: checkOutcome,
  amending: amendingRoll<SaddleState>({
    basis: verdictBasis,
    gravity: rollGravity,
    rewind: (state) => ({ ...state, settled: false }),
  }),
  isHeldOut: true,
  isRoutine: ({ brisk }) => brisk,
};
