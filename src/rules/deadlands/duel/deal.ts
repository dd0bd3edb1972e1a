import { type Rolling, unseen } from "../../shared/dice.ts";
import { DECK, drawCards, isJoker, RANKS, RED_JOKER, rankOf } from "../../shared/playing-cards.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import { isOfPosse, without } from "../core/character.ts";
import { type Check, resultOf, rollCheck, spendOnCheck } from "../core/check.ts";
import { endsBy } from "../core/effects.ts";
import { modifierToStat } from "../core/modifiers.ts";
import { type ChipAction, drawInto } from "../core/spending.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import { BANK, findCharacter, type Line, lineAbout, type Turn } from "../core/world.ts";
import { takeQuickness } from "../fight/deal.ts";
import { newFight, newSeat } from "../fight/fight.ts";
import { beginMove, cardsEarned } from "../fight/move.ts";
import { type Duellist, type DuelState, ENDS, type End, withDuellist } from "./state.ts";

// The cards of a duel, which are dealt as a fight's are, but from one deck and with nothing shown.
// That goes for a Quickness roll too, which would tell how many cards it has earned.

const SIGNALS = DECK.filter((card) => !isJoker(card) && RANKS.indexOf(rankOf(card)) <= RANKS.indexOf("10"));

/** Brings a hand into line with its Quickness roll. `earlier` is the roll that it was dealt for, if it has been. */
export function dealFor(state: DuelState, end: End, quickness: Check, turn: Turn, earlier?: Check): DuelState {
  const { actor, cards, jinxed } = state[end];
  // The Marshal's side is the one whose jokers draw no chip, which would give them away.
  const seat = { ...newSeat("marshal"), cards };
  const entrant = { id: end, actor, side: seat.side, group: null, ambush: null, defeated: false, hidden: true };
  const fight = { ...newFight(), seats: { [end]: seat } };
  const deck = Object.assign(fight.decks.marshal, { drawn: [...state.drawn] });
  const move = beginMove("", { fight, entrants: [entrant] }, turn);
  for (const fighter of move.fighters) {
    const extra = modifierToStat(fighter.character.modifiers, "actionCards");
    takeQuickness(move, fighter, seat, quickness, earlier ? cardsEarned(resultOf(earlier, DEFAULT_TN), extra) : 0);
  }
  const dealt = { quickness, cards: seat.cards, jinxed: jinxed || deck.jinxed, intent: null };
  return withDuellist({ ...state, drawn: deck.drawn }, end, dealt);
}

/** A duellist at the start of a round, with their Quickness rolled and no cards yet. */
export function* standUp(
  kept: Pick<Duellist, "actor" | "gun" | "shaken">,
  { world }: Turn,
): Rolling<Duellist | Refusal> {
  const character = findCharacter(world, kept.actor);
  if (isRefusal(character)) return character;
  const roller = without(character, (held) => endsBy(held, "action"));
  const quickness = yield* unseen(rollCheck(roller, { what: "quickness" }, world));
  return isRefusal(quickness) ? quickness : { ...kept, quickness, cards: [], jinxed: false, intent: null };
}

/** Deals both hands from a fresh deck, and then any signal. */
export function dealRound(before: DuelState, turn: Turn): DuelState {
  const fresh: DuelState = { ...before, round: before.round + 1, drawn: [], count: null, tests: [] };
  const state = ENDS.reduce((dealt, end) => dealFor(dealt, end, dealt[end].quickness, turn), fresh);
  const left = SIGNALS.filter((card) => !state.drawn.includes(card));
  const [signal] = state.mode === "signal" ? drawCards(left, 1, turn.world.luck) : [];
  return signal ? { ...state, signal, drawn: [...state.drawn, signal] } : state;
}

export function* spendOnQuickness(
  state: DuelState,
  end: End,
  chip: ChipAction,
  turn: Turn,
): Rolling<DuelState | Refusal> {
  const { quickness } = state[end];
  const check = yield* unseen(spendOnCheck(quickness, chip, turn));
  return isRefusal(check) ? check : dealFor(state, end, check, turn, quickness);
}

/** Draws the chips that the heroes' jokers bring, once the hands are no longer a secret. */
export function settleJokers(state: DuelState, turn: Turn): Line[] {
  const pot = turn.world.pot();
  const lines: Line[] = [];
  for (const { actor, cards, jinxed } of ENDS.map((end) => state[end])) {
    const hero = turn.world.character(actor);
    if (!hero || !isOfPosse(hero)) continue;
    const color = cards.includes(RED_JOKER) && drawInto(hero.purse, pot, turn);
    if (color) lines.push({ ...lineAbout(hero, "redJoker"), chips: [color] });
    if (jinxed && drawInto(BANK, pot, turn)) lines.push(lineAbout(hero, "duelBlackJoker"));
  }
  return lines;
}
