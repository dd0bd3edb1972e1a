import * as v from "valibot";
import type { Rolling } from "../../shared/dice.ts";
import { plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { barToRecovering, breakOff, mover, spendActionRecovering } from "../core/acting.ts";
import { amending } from "../core/amending.ts";
import { type Character, without } from "../core/character.ts";
import { checkOutcome } from "../core/check.ts";
import { CONTEST_INPUTS } from "../core/contest.ts";
import { type Condition, endsBy, keyOf } from "../core/effects.ts";
import { BLANK_HAPPENING } from "../core/happening.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import { BANK, findCharacter, livingCharacter, type Procedure, type Turn } from "../core/world.ts";
import { BrokenOffSchema, breakAgain, notingBreak } from "./broken-off.ts";
import {
  couldTurn,
  rollStruggle,
  STRUGGLE_AMENDMENTS,
  StruggleSchema,
  spendInStruggle,
  struggleChoices,
  winnerOf,
} from "./struggle.ts";

interface EscapeSpec {
  actor: string;
  /** The key of the condition. By default, the first that can be escaped. */
  condition?: string;
}

const EscapeStateSchema = v.object({
  ...StruggleSchema.entries,
  ...BrokenOffSchema.entries,
  /** The name of what holds them, and the keys of all the conditions that it has given. */
  name: v.string(),
  conditions: v.array(v.string()),
  /** The Action Card that it was made on, as `World.actingOn` names it. */
  action: v.nullable(v.string()),
});
export type EscapeState = v.InferOutput<typeof EscapeStateSchema>;

function isGrip(held: Condition): boolean {
  return endsBy(held, "escape");
}

function gripsOn({ conditions }: Character): Condition[] {
  return conditions.filter(isGrip);
}

function settle(state: EscapeState, turn: Turn): EscapeState {
  if (winnerOf(state) === "victim") turn.change(state.actor, { kind: "lift", conditions: state.conditions });
  return { ...state, settled: true };
}

function judge(state: EscapeState | Refusal, turn: Turn): EscapeState | Refusal {
  if (isRefusal(state)) return state;
  const isBehind = winnerOf(state) !== "victim";
  const isMarshals = !isBehind && turn.world.character(state.rival?.actor ?? "")?.purse === BANK;
  return !isMarshals && couldTurn(state, isBehind, turn) ? state : settle(state, turn);
}

const INPUTS = { ...CONTEST_INPUTS, ...plain("accept") };

/** An action spent on breaking free of a grab, or of whatever else lasts until then. */
export const breakFree: Procedure<EscapeSpec, EscapeState, typeof INPUTS> = {
  state: EscapeStateSchema,
  inputs: INPUTS,
  dice: "veiled",
  opener: mover,

  *start({ actor, condition }, turn): Rolling<EscapeState | Refusal> {
    const { world } = turn;
    const character = findCharacter(world, actor);
    if (isRefusal(character)) return character;
    const grip = gripsOn(character).find((held) => condition === undefined || keyOf(held) === condition);
    if (!grip) return refuse("notHeld", { name: character.name });
    // What holds them may be the very thing that stops them from acting.
    const bar = barToRecovering(without(character, isGrip), world);
    if (bar) return bar;
    const { from, tn, name = "", escape: what = BLANK_HAPPENING.escape } = grip;
    const conditions = gripsOn(character)
      .filter((held) => held.from === from)
      .map(keyOf);
    breakOff(actor, turn);
    const action = spendActionRecovering(actor, turn);
    const state = { actor, name, conditions, action, tn: tn ?? DEFAULT_TN, check: null, rival: null, settled: false };
    const other = tn === null && { character: world.character(from ?? ""), what };
    const judged = judge(yield* rollStruggle<EscapeState>(state, { character, what }, other, world), turn);
    return isRefusal(judged) || !judged.settled ? judged : notingBreak(judged, turn);
  },

  prompt(state, world) {
    const character = livingCharacter(world, state.actor);
    const isHeld = character && gripsOn(character).some((held) => state.conditions.includes(keyOf(held)));
    return state.settled || !isHeld
      ? []
      : [...struggleChoices(state, world), { action: "accept", by: { owner: state.actor } }];
  },

  *step(state, input, turn) {
    breakAgain(state, turn);
    return input.action === "accept" ? settle(state, turn) : judge(yield* spendInStruggle(state, input, turn), turn);
  },

  outcome: (state) => ({ ...checkOutcome(state), success: winnerOf(state) === "victim" }),
  amending: amending<EscapeState>({ ...STRUGGLE_AMENDMENTS, rewind: (state) => ({ ...state, settled: false }) }),
};
