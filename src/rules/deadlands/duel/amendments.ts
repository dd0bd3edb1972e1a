import { noDice, withOnes } from "../../shared/dice.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { amendShot, shotBasis, shotTerms } from "../attack/amendments.ts";
import { mayLand } from "../attack/hits.ts";
import { amendCheck, amending } from "../core/amending.ts";
import type { Amendment, Terms } from "../core/amendment.ts";
import { resultOf } from "../core/check.ts";
import type { Contest } from "../core/contest.ts";
import type { Turn } from "../core/world.ts";
import { dealFor } from "./deal.ts";
import { momentOf } from "./shots.ts";
import { withLatestTest } from "./stare-down.ts";
import { type DuelState, ENDS, lineOf, orderOf, withFiring } from "./state.ts";

// The card's own two rolls are the latest pair: Quickness, a test of wills, or the draw. Each shot is a line.

function termsOf({ a, b, tests, draw, firings }: DuelState): Terms {
  const { check, resistance } = draw ?? tests.at(-1)?.wills ?? { check: a.quickness, resistance: b.quickness };
  const lines = firings.flatMap(({ end, shot }) => {
    const { target: _, ...terms } = (shot && shotTerms(shot)) ?? {};
    return terms.check ? { line: lineOf(end), terms } : [];
  });
  return { check, second: resistance, ...(lines.length > 0 && { lines, isApart: true }) };
}

function amendBoth<T extends Contest>(contest: T, amendment: Amendment): T {
  const { check, resistance } = contest;
  return { ...contest, check: amendCheck(check, amendment), resistance: amendCheck(resistance, amendment, true) };
}

function amendLine(state: DuelState, amendment: Amendment, turn: Turn): DuelState | Refusal {
  const firing = state.firings.find(({ end }) => lineOf(end) === amendment.line);
  if (!firing?.shot) return refuse("nothingToAmend");
  // A shot that needs new dice has changed enough to be fired again, and they are rolled then.
  const shot = withOnes(amendShot(firing.shot, amendment, turn));
  if (isRefusal(shot)) return shot;
  return { ...withFiring(state, firing, { shot }), rulings: [...state.rulings, amendment] };
}

function amended(state: DuelState, amendment: Amendment, turn: Turn): DuelState | Refusal {
  if (amendment.line !== undefined) return amendLine(state, amendment, turn);
  if (state.draw) return { ...state, draw: amendBoth(state.draw, amendment) };
  const latest = state.tests.at(-1);
  if (latest) return withLatestTest(state, amendBoth(latest.wills, amendment));
  const end = amendment.second ? "b" : "a";
  const { quickness } = state[end];
  return dealFor(state, end, amendCheck(quickness, amendment, amendment.second), turn, quickness);
}

/** It tells how the roll in question went, so that nobody is held to letting a miss stand who had let a hit. */
function stageOf(state: DuelState): string {
  const moment = momentOf(state);
  if (!moment) return JSON.stringify([state.phase, state.draw && orderOf(state.draw), state.stood]);
  if ("shot" in moment) return [moment.end, moment.shot.phase, mayLand(moment.shot)].join();
  const { phase, vigor, level } = moment.wound;
  return [moment.end, phase, level, vigor && resultOf(vigor.check, vigor.tn).bust].join();
}

export const DUEL_AMENDING = amending<DuelState>({
  terms: termsOf,
  apply: (state, amendment, turn) => noDice(amended(state, amendment, turn)),
  basis: ({ draw, firings }) => draw && [orderOf(draw), firings.map(({ shot }) => shot && shotBasis(shot))],
  // The second shot depends on the first, so both are fired again, with the same dice.
  rewind: (state) => (state.draw ? { ...state, stood: [], firings: [], phase: "draw" } : state),
  stage: stageOf,
  barToReplay: (state, world) =>
    ENDS.every((end) => world.character(state[end].actor)) ? undefined : refuse("actorGone"),
});
