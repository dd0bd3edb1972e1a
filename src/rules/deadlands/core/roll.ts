import * as v from "valibot";
import type { Rolling } from "../../shared/dice.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import { amendingRoll } from "./amending.ts";
import { CheckSchema, checkOutcome, chipChoices, rollPool, spendOnCheck } from "./check.ts";
import { type PoolRequest, PoolRequestSchema, poolFor } from "./pool.ts";
import { ROLL_INPUTS, type RollInputs } from "./spending.ts";
import { DEFAULT_TN, readTn } from "./target-numbers.ts";
import { findCharacter, livingCharacter, type Procedure, type World } from "./world.ts";

interface RollSpec {
  actor: string;
  request: PoolRequest;
  tn?: number | string;
  /** The Marshal asked for this roll, so it waits for its owner's click. */
  called?: boolean;
  /** The card of the roll that this one opposes. */
  against?: string;
}

const RollStateSchema = v.object({
  actor: v.string(),
  request: PoolRequestSchema,
  tn: v.number(),
  against: v.nullable(v.string()),
  check: v.nullable(CheckSchema),
});
export type RollState = v.InferOutput<typeof RollStateSchema>;

function* rolled(state: RollState, world: World): Rolling<RollState | Refusal> {
  const character = findCharacter(world, state.actor);
  // A plain roll is the table's to make for whatever reason, so no state of the character bars it.
  const pool = isRefusal(character) ? character : poolFor(character, state.request, world);
  return isRefusal(pool) ? pool : { ...state, check: yield* rollPool(state.actor, pool, world) };
}

/** A plain roll. It is done once rolled, and keeps taking chips whether it succeeded or not. */
export const roll: Procedure<RollSpec, RollState, RollInputs> = {
  state: RollStateSchema,
  inputs: ROLL_INPUTS,
  dice: "open",
  opener: ({ actor, called }) => (called ? "marshal" : { owner: actor }),

  *start(spec, { world }) {
    const tn = spec.tn === undefined ? DEFAULT_TN : readTn(spec.tn);
    if (isRefusal(tn)) return tn;
    const character = findCharacter(world, spec.actor);
    const pool = isRefusal(character) ? character : poolFor(character, spec.request, world);
    if (isRefusal(pool)) return pool;
    const request = { ...spec.request, what: pool.what };
    const state = { actor: spec.actor, request, tn, against: spec.against ?? null, check: null };
    return spec.called ? state : yield* rolled(state, world);
  },

  prompt({ actor, check, tn }, world) {
    if (check) return chipChoices(check, tn, world);
    return livingCharacter(world, actor) ? [{ action: "accept", by: { owner: actor }, rolls: true }] : [];
  },

  *step(state, { action }, turn) {
    if (action === "accept" || !state.check) return yield* rolled(state, turn.world);
    const check = yield* spendOnCheck(state.check, action, turn);
    return isRefusal(check) ? check : { ...state, check };
  },

  outcome: checkOutcome,
  amending: amendingRoll<RollState>(),
};
