import { amendCheck, withHarmRuling, withRollRuling } from "../core/amending.ts";
import type { Amendment, Terms } from "../core/amendment.ts";
import { resultOf } from "../core/check.ts";
import { asRuled, HARMS } from "../core/rulings.ts";
import { woundModel } from "../core/wound-models.ts";
import { brawlingLoss } from "./stages.ts";
import { beforeLanding, type WoundState } from "./wound-state.ts";

/** A TN, a modifier or a call is for the Vigor roll, once there is one. */
export function woundTerms({
  actor,
  location,
  windOnly,
  brawling,
  vigor,
  passedTo,
  spreads,
  divisor,
}: WoundState): Terms | undefined {
  if (passedTo) return undefined;
  if (divisor) return { target: actor, harms: ["damage"] };
  if (windOnly) return { target: actor, harms: ["wind"] };
  const roll = vigor && { check: vigor.check, ...(!brawling && { tn: vigor.tn }) };
  return { target: actor, ...(!spreads && { location }), harms: HARMS, ...roll };
}

/** Damage that was given as a number changes at once. Dice are added up again, and then meet every ruling. */
export function withWoundRuling(state: WoundState, amendment: Amendment): WoundState {
  const { location = state.location, ...rest } = amendment;
  const { tn, added, without, success, damage } = amendment;
  const isOfRoll = [tn, added, without, success].some((part) => part !== undefined);
  return {
    ...state,
    location,
    amount: asRuled(state.amount, damage && [damage]),
    ...withHarmRuling(state.ruled, rest),
    vigor: state.vigor && { check: amendCheck(state.vigor.check, amendment), tn: tn ?? state.vigor.tn },
    ...(isOfRoll && { vigorRuled: withRollRuling(state.vigorRuled, amendment) }),
  };
}

export function rewoundWound({ at: _, parts: __, landed: ___, ...state }: WoundState): WoundState {
  const { dice, location, windOnly, passedTo } = state;
  return {
    ...state,
    ...(dice && { dice: { ...dice, roll: null }, amount: 0 }),
    ...(state.spreads && { location: null }),
    ...beforeLanding(),
    phase: passedTo ? "done" : dice || !location || windOnly ? "waiting" : "chips",
  };
}

export function woundBasis(state: WoundState): unknown {
  const { amount, location, ruled, passedTo, vigor, brawling, rules } = state;
  const shock =
    vigor && (brawling ? brawlingLoss(state, vigor.check) : woundModel(rules).shock(resultOf(vigor.check, vigor.tn)));
  return [amount, location, ruled, passedTo, shock];
}
