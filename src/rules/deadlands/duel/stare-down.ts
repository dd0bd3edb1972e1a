import type { Rolling } from "../../shared/dice.ts";
import { readCard } from "../../shared/playing-cards.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { FORCE_REROLL } from "../core/spending.ts";
import { findCharacter, type Turn, type World } from "../core/world.ts";
import { type WillsState, wills } from "../fight/wills.ts";
import { type Spending, spendIn } from "./contests.ts";
import { dealRound, settleJokers, spendOnQuickness, standUp } from "./deal.ts";
import { slapLeather } from "./draw.ts";
import { armed, chooseGun } from "./guns.ts";
import {
  type Duellist,
  type DuelState,
  ENDS,
  type End,
  handOf,
  heightOf,
  otherEnd,
  type Play,
  shakenOf,
  withDuellist,
} from "./state.ts";

// Calling the cards one by one would tell everyone how many each duellist had banked. So each says in secret which card
// they will play next, if any, and the count then runs down to the first thing that anyone could see.

type Next = Rolling<DuelState | Refusal>;

/** Both must think again, since what they decided on has changed. */
export function undecided(state: DuelState): DuelState {
  return ENDS.reduce((each, end) => withDuellist(each, end, { intent: null }), state);
}

export function withLatestTest(state: DuelState, amended: WillsState): DuelState {
  const tests = state.tests.map((test) => (test === state.tests.at(-1) ? { ...test, wills: amended } : test));
  return undecided({ ...state, tests });
}

function* nextRound(state: DuelState, turn: Turn): Next {
  let next = state;
  for (const end of ENDS) {
    const { actor, gun } = state[end];
    const duellist = yield* standUp({ actor, gun, shaken: shakenOf(state, end) }, turn);
    if (isRefusal(duellist)) return duellist;
    next = withDuellist(next, end, duellist);
  }
  return dealRound({ ...next, lines: settleJokers(state, turn) }, turn);
}

/**
 * Once both have decided, runs the count down to a test of wills, the draw, or the end of the round. If the
 * `mover`'s opponent is no longer armed, that one must decide again, and learns why when they do.
 */
export function* runCount(state: DuelState, turn: Turn, mover?: End): Next {
  if (ENDS.some((end) => state[end].intent === null)) return state;
  const unready = (mover ? [mover] : ENDS).map((end) => armed(state[end], turn.world)).find(isRefusal);
  if (unready) return unready;
  if (mover && isRefusal(armed(state[otherEnd(mover)], turn.world)))
    return withDuellist(state, otherEnd(mover), { intent: null });
  const plays = ENDS.flatMap((end) => {
    const { intent } = state[end];
    return intent && intent !== "bank" ? { ...intent, end } : [];
  });
  const [first] = plays.sort((x, y) => heightOf(y.card) - heightOf(x.card));
  const { signal } = state;
  if (signal && (!first || heightOf(signal) > heightOf(first.card)))
    return yield* slapLeather({ ...state, count: signal }, turn);
  if (!first) return yield* nextRound(state, turn);
  const { end, play, card } = first;
  if (play === "draw") return yield* slapLeather({ ...state, count: card }, turn);
  const test = yield* wills.start({ actor: state[end].actor, target: state[otherEnd(end)].actor, test: play }, turn);
  return isRefusal(test) ? test : undecided({ ...state, count: card, tests: [...state.tests, { card, wills: test }] });
}

/** Banks all that can be. On nerve that is a draw on the last card, or a duel left to its defaults would never end. */
export function usualIntent(state: DuelState, end: End): Duellist["intent"] {
  const card = handOf(state, end).waiting.at(-1);
  return state.mode === "nerve" && card ? { play: "draw", card } : "bank";
}

/** With no card `named`, a play is for the highest that is left. */
export function readIntent(
  state: DuelState,
  end: End,
  play: Play,
  named: string | undefined,
): Duellist["intent"] | Refusal {
  const { waiting } = handOf(state, end);
  const card = named === undefined ? (waiting[0] ?? refuse("noCardLeft")) : readCard(named);
  if (isRefusal(card)) return card;
  return waiting.includes(card) ? { play, card } : refuse("cardNotLeft", { value: card });
}

export function changeGun(state: DuelState, end: End, named: string | undefined, world: World): DuelState | Refusal {
  const character = findCharacter(world, state[end].actor);
  const chosen = isRefusal(character) ? character : chooseGun(character, world, named);
  if (isRefusal(chosen)) return chosen;
  const changed = withDuellist(state, end, { gun: { id: chosen.id, name: chosen.name } });
  const ready = armed(changed[end], world);
  return isRefusal(ready) ? ready : changed;
}

/** A chip goes on the latest test of wills, or before there is one, on Quickness. */
export function* spendInStare(state: DuelState, spending: Spending, turn: Turn): Next {
  const latest = state.tests.at(-1)?.wills;
  if (latest) {
    const test = yield* spendIn(state, latest, spending, turn);
    return isRefusal(test) ? test : withLatestTest(state, test);
  }
  if (spending === FORCE_REROLL) return refuse("notOffered");
  return yield* spendOnQuickness(state, spending.end, spending.chip, turn);
}
