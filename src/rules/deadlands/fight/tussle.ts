import * as v from "valibot";
import { plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import { readOneOf } from "../../shared/typed.ts";
import { guardOf } from "../attack/defense.ts";
import { leftBehind } from "../attack/situation.ts";
import { barToActing, inflict, mover, takeAction } from "../core/acting.ts";
import { amending } from "../core/amending.ts";
import type { Character } from "../core/character.ts";
import { resultOf } from "../core/check.ts";
import {
  CONTEST_AMENDMENTS,
  CONTEST_INPUTS,
  ContestSchema,
  contestChoices,
  contestOutcome,
  type Rivals,
  rollContest,
  spendInContest,
  verdictIn,
} from "../core/contest.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import { findCharacter, livingCharacter, type Procedure, type Turn } from "../core/world.ts";
import { newId } from "../happenings/lasting.ts";
import { bodyOf } from "../wounds/victim.ts";

/** A grab on somebody who is held already is a squeeze. */
export const TUSSLES = ["grab", "shove"] as const;
const MOVES = [...TUSSLES, "squeeze"] as const;

interface TussleSpec extends Rivals {
  move: string;
  modifier?: number | string;
}

const TussleStateSchema = v.object({
  ...ContestSchema.entries,
  move: v.picklist(MOVES),
  taken: v.boolean(),
  /** The Wind that a squeeze has cost, once it is taken. */
  lost: v.optional(v.number()),
  /** The Action Card that it was made on, as `World.actingOn` names it. */
  action: v.nullable(v.string()),
});
export type TussleState = v.InferOutput<typeof TussleStateSchema>;

export function holds(actor: string, { conditions }: Character): boolean {
  return conditions.some(({ kind, from }) => kind === "held" && from === actor);
}

export function upshotOf(state: TussleState): "nothing" | "held" | "squeezed" | "shoved" | "floored" {
  const verdict = verdictIn(state);
  if (verdict.winner !== 0) return "nothing";
  if (state.move === "shove") return verdict.raises > 0 ? "floored" : "shoved";
  return state.move === "grab" ? "held" : "squeezed";
}

/** The Wind that a squeeze costs is the difference of the two rolls, as in any brawl. A bust stops nothing. */
export function windSqueezed({ check, resistance }: TussleState): number {
  const [strength, resisted] = [resultOf(check, DEFAULT_TN), resultOf(resistance, DEFAULT_TN)];
  return Math.max(1, strength.total - (resisted.bust ? 0 : Math.max(0, resisted.total)));
}

function take(state: TussleState, turn: Turn): TussleState | Refusal {
  const { world } = turn;
  const target = findCharacter(world, state.target);
  if (isRefusal(target)) return target;
  const upshot = upshotOf(state);
  if (upshot === "held" && !holds(state.actor, target)) {
    const grip = { id: newId(world), from: state.actor, escape: "strength", until: null, tn: null };
    turn.change(target.id, { kind: "suffer", condition: { kind: "held", ...grip } });
  }
  const { felt, spared = [], share = 1 } = bodyOf(target, [], world);
  const lost = upshot === "squeezed" && felt && !spared.includes("wind") ? Math.floor(windSqueezed(state) * share) : 0;
  if (lost > 0) turn.change(target.id, { kind: "wind", by: -lost });
  const left = upshot === "shoved" || upshot === "floored" ? leftBehind(target) : [];
  if (left.length > 0) turn.change(target.id, { kind: "lift", conditions: left });
  if (upshot === "floored") inflict(target.id, "knockedDown", turn);
  return { ...state, taken: true, ...(upshot === "squeezed" && { lost }) };
}

const INPUTS = { ...CONTEST_INPUTS, ...plain("accept") };

/** Grabbing, squeezing and shoving. Both sides roll at once, and nothing lands until the target's side accepts. */
export const tussle: Procedure<TussleSpec, TussleState, typeof INPUTS> = {
  state: TussleStateSchema,
  inputs: INPUTS,
  dice: "veiled",
  opener: mover,

  *start(spec, turn) {
    const { world } = turn;
    const named = readOneOf(spec.move, "tussle", TUSSLES);
    if (isRefusal(named)) return named;
    const [character, target] = [findCharacter(world, spec.actor), findCharacter(world, spec.target)];
    if (isRefusal(target)) return target;
    const bar = isRefusal(character) ? character : barToActing(character, world);
    if (bar) return bar;
    const move = named === "grab" && holds(spec.actor, target) ? "squeeze" : named;
    const rolls =
      move === "grab"
        ? { what: "fightin:wrasslin", against: guardOf(target, world).aptitude }
        : { what: "strength", against: "strength" };
    const contest = yield* rollContest(spec, { ...rolls, modifier: spec.modifier }, world);
    return isRefusal(contest) ? contest : { ...contest, move, taken: false, action: takeAction(spec.actor, turn) };
  },

  prompt(state, world) {
    if (state.taken || !livingCharacter(world, state.target)) return [];
    const chips = contestChoices(state, world);
    return upshotOf(state) === "nothing" ? chips : [...chips, { action: "accept", by: { owner: state.target } }];
  },

  *step(state, input, turn) {
    return input.action === "accept" ? take(state, turn) : yield* spendInContest(state, input, turn);
  },

  outcome: contestOutcome,
  amending: amending<TussleState>({
    ...CONTEST_AMENDMENTS,
    basis: (state) => [state.target, upshotOf(state), state.move === "squeeze" && windSqueezed(state)],
    gravity: (state) => (upshotOf(state) === "nothing" ? 0 : windSqueezed(state)),
    rewind: ({ lost: _, ...state }) => ({ ...state, taken: false }),
  }),
};
