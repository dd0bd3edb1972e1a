import * as v from "valibot";
import { noDice, type Rolling } from "../../shared/dice.ts";
import type { Outcome } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { barToActing, mover, readTargets, takeAction } from "../core/acting.ts";
import { type AmendingRules, amending, amendRoll, rollGravity } from "../core/amending.ts";
import type { Character } from "../core/character.ts";
import { CheckSchema, checkOutcome, chipChoices, type Result, resultOf, spendOnCheck } from "../core/check.ts";
import { handSize } from "../core/chips.ts";
import { restrictedBy } from "../core/effects.ts";
import type { Spot } from "../core/ground.ts";
import { afterSpending, anyOpen, ROLL_INPUTS } from "../core/spending.ts";
import { findCharacter, livingCharacter, type Procedure, type Turn, type World } from "../core/world.ts";
import { BrokenOffSchema, breakAgain, notingBreak, owesBreak } from "../happenings/broken-off.ts";
import { findPower } from "./arcana.ts";
import { aim, aimChoices, amendDelivery, DeliveringSchema, deliveryBasis, deliveryTerms } from "./delivery.ts";
import { type Background, flawIn, type Power } from "./powers.ts";
import { barOfSpeed } from "./speed.ts";
import { aimedIn, goesByTotal, isPriceOfUse, movesChips, powerUsed, usingIn } from "./use.ts";

export interface PowerSpec {
  actor: string;
  power: string;
  targets?: string[];
  /** The centre of an area that is aimed at no character. */
  spot?: Spot;
  modifier?: number | string;
  /** For a gizmo, how much fuel to burn. */
  fuel?: number | string;
}

/** A roll that takes chips, and then has consequences. */
export const AttemptSchema = v.object({
  ...DeliveringSchema.entries,
  ...BrokenOffSchema.entries,
  tn: v.number(),
  /** Null where there is nothing to roll, or not yet. */
  check: v.nullable(CheckSchema),
  settled: v.boolean(),
  /** The Action Card that it was made on, as `World.actingOn` names it. */
  action: v.optional(v.nullable(v.string())),
});
export type Attempt = v.InferOutput<typeof AttemptSchema>;

export const POWER_INPUTS = { ...ROLL_INPUTS, aim: readTargets };
type PowerInputs = typeof POWER_INPUTS;

export interface Rite<Spec, State extends Attempt> {
  state: v.GenericSchema<unknown, State>;
  /** By default, that of its roll. */
  outcome?(state: State): Outcome;
  /** It befalls the character, and so is not an action of theirs. */
  passive?: true;
  /** With no roll, it works. */
  mayBeSure?: true;
  /** It is rolled against another roll, and not against its TN. */
  opposed?: true;
  /** For an amendment: what `settle` fills in, as it was before. */
  unsettled?: Partial<State>;
  keeps?: AmendingRules<State>["keeps"];
  stage?: AmendingRules<State>["stage"];
  /** Makes the roll, if there is one. */
  begin(spec: Spec, caster: Character, turn: Turn): Rolling<State | Refusal>;
  /** Whether anything follows from a result. A card with nothing to follow is done, and still takes chips. */
  isDue(result: Result, state: State): boolean;
  settle(state: State, result: Result, caster: Character, turn: Turn): Rolling<State | Refusal>;
}

export const UNSETTLED: Pick<Attempt, "settled" | "deliveries"> = { settled: false, deliveries: [] };

const SURE: Result = { total: 0, bust: false, success: true, raises: 0, successes: null };

/** A chip that is spent on the roll and one that the power moves need a receipt each, for an amendment to tell apart. */
function staysForChips(state: Attempt, { success }: Result, { purse }: Character, turn: Turn): boolean {
  const using = usingIn(state);
  const mayFail = !success || using?.power.type === "hex";
  const moves = using && ((success && movesChips(using)) || (mayFail && movesChips(using, false)));
  return moves === true && handSize(turn.world.hand(purse)) > 0;
}

/** Settles at once if `accepted`, or if no chip could change the roll. */
export function* judge<Spec, State extends Attempt>(
  rite: Rite<Spec, State>,
  state: State,
  caster: Character,
  turn: Turn,
  accepted = false,
): Rolling<State | Refusal> {
  const { check, tn } = state;
  if (!check) return rite.mayBeSure ? yield* rite.settle({ ...state, settled: true }, SURE, caster, turn) : state;
  const result = resultOf(check, tn);
  const waits = anyOpen(chipChoices(check, tn, afterSpending(turn))) || staysForChips(state, result, caster, turn);
  if ((waits && !accepted) || !rite.isDue(result, state)) return state;
  return yield* rite.settle({ ...state, settled: true }, result, caster, turn);
}

function amendingOf<Spec, State extends Attempt>(rite: Rite<Spec, State>): AmendingRules<State> {
  return amending<State>({
    terms(state) {
      const { check, tn } = state;
      const terms = { ...(check && { check, ...(!rite.opposed && { tn }) }), ...deliveryTerms(state, aimedIn(state)) };
      return Object.keys(terms).length > 0 ? terms : undefined;
    },
    apply: (state, amendment) => noDice(amendDelivery(amendRoll(state, amendment), aimedIn(state), amendment)),
    basis(state) {
      const result = state.check && resultOf(state.check, state.tn);
      const using = usingIn(state);
      return [
        rite.opposed || (using && goesByTotal(using)) ? result : [result?.success, result?.bust, result?.raises],
        deliveryBasis(state),
      ];
    },
    rewind: (state) => ({ ...state, ...UNSETTLED, ...rite.unsettled }),
    keeps: rite.keeps ?? ((edit, state) => isPriceOfUse(edit, state, usingIn(state)?.use)),
    stage: rite.stage,
    gravity: rollGravity,
  });
}

export function attempting<Spec extends { actor: string }, State extends Attempt>(
  rite: Rite<Spec, State>,
): Procedure<Spec, State, PowerInputs> {
  return {
    state: rite.state,
    inputs: POWER_INPUTS,
    dice: "veiled",
    outcome: rite.outcome ?? checkOutcome,
    uses: powerUsed,
    amending: amendingOf(rite),
    opener: (spec, world) => (rite.passive ? { owner: spec.actor } : mover(spec, world)),

    *start(spec, turn) {
      const caster = findCharacter(turn.world, spec.actor);
      if (isRefusal(caster)) return caster;
      // It comes first, so that it does not break the concentration that this very use begins.
      const action = !rite.passive && { action: takeAction(caster.id, turn) };
      const state = yield* rite.begin(spec, caster, turn);
      const judged = isRefusal(state) ? state : yield* judge(rite, { ...state, ...action }, caster, turn);
      return isRefusal(judged) || !judged.settled ? judged : notingBreak(judged, turn);
    },

    prompt(state, world) {
      const { actor, check, tn, settled } = state;
      if (settled) return aimChoices(state);
      if (!livingCharacter(world, actor)) return [];
      const due = !check || rite.isDue(resultOf(check, tn), state) || owesBreak(state, world);
      const chips = check ? chipChoices(check, tn, world) : [];
      return due ? [...chips, { action: "accept", by: { owner: actor } }] : chips;
    },

    *step(state, { action, value }, turn) {
      if (action === "aim") return yield* aim(state, value, turn);
      const caster = findCharacter(turn.world, state.actor);
      if (isRefusal(caster)) return caster;
      breakAgain(state, turn);
      if (action === "accept" || !state.check) return yield* judge(rite, state, caster, turn, true);
      const check = yield* spendOnCheck(state.check, action, turn);
      return isRefusal(check) ? check : yield* judge(rite, { ...state, check }, caster, turn);
    },
  };
}

/** Why a character cannot call on a background now. Null is for what anyone can do, such as work a gizmo. */
export function barToCaster(caster: Character, background: Background | null, world: World): Refusal | undefined {
  const { id, name } = caster;
  if (background && !world.arcana(id).backgrounds.includes(background))
    return refuse("noBackground", { name, background });
  const hexless = background === "huckster" && restrictedBy(caster, "hexes");
  return barToActing(caster, world) ?? (hexless ? refuse("hexless", { name }) : undefined);
}

/** A power of the caster's that is ready for use, or why it is not. */
export function readyPower<T extends Power["type"]>(
  caster: Character,
  wanted: { id: string; type: T; background: Background | null },
  world: World,
): Extract<Power, { type: T }> | Refusal {
  const power = findPower(world.arcana(caster.id), wanted.id, wanted.type);
  if (isRefusal(power)) return power;
  const isUse = wanted.background !== "madScientist";
  return (
    barToCaster(caster, wanted.background, world) ??
    flawIn(power) ??
    ((isUse && barOfSpeed(caster, power, world)) || power)
  );
}
