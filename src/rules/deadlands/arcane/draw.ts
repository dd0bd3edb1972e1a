import { clamp, sum } from "../../shared/basics.ts";
import type { Rolling } from "../../shared/dice.ts";
import { DECK, type PlayingCard } from "../../shared/playing-cards.ts";
import type { Outcome } from "../../shared/procedure.ts";
import { type Check, checkOutcome } from "../core/check.ts";
import type { Odds } from "../core/odds.ts";
import type { PokerHand } from "../core/poker-hands.ts";
import { DRAW_COUNTS } from "./draw-counts.ts";
import { BASE_DRAW, handOf } from "./poker.ts";

/**
 * Draws from a fresh deck, with a die for each card that has a side for each card left. The dice that follow depend
 * on the cards, so the sender and the writer must both see the same ones, which a blind draw would not give.
 */
export function* drawFresh(count: number): Rolling<PlayingCard[]> {
  const deck = [...DECK];
  const drawn: PlayingCard[] = [];
  while (drawn.length < count && deck.length > 0) {
    const dice = deck.length > 1 ? yield { count: 1, sides: deck.length, read: "plain", unseen: true } : [];
    const place = dice[0]?.[0] ?? 1;
    drawn.push(...deck.splice(place - 1, 1));
  }
  return drawn;
}

/** The exact chance that so many cards make a hand or better. A draw of more than 20 counts as 20. */
export function chanceOfHand(minimum: PokerHand, cards: number): number {
  const counts = DRAW_COUNTS[minimum];
  const row = clamp(cards - BASE_DRAW, 0, counts.length - 1);
  let draws = 1;
  for (let taken = 0; taken < row + BASE_DRAW; taken++) draws *= (DECK.length - taken) / (taken + 1);
  return Math.min(1, (counts[row] ?? 0) / draws);
}

interface DrawChances {
  /** That the roll succeeds and the cards then make the hand. */
  hand: number;
  blackJoker: number;
}

/** The chances of a roll and the draw that follows it, before any chip is spent. */
export function drawChances({ success, raises }: Odds, minimum: PokerHand, bonusCards = 0): DrawChances {
  const atLeast = [success, ...raises];
  const over = (chance: (cards: number) => number): number =>
    sum(atLeast.map((reached, k) => (reached - (atLeast[k + 1] ?? 0)) * chance(BASE_DRAW + bonusCards + k)));
  return {
    hand: over((cards) => chanceOfHand(minimum, cards)),
    blackJoker: over((cards) => Math.min(1, cards / DECK.length)),
  };
}

/** What a macro is told of a roll and of the draw that followed it. */
export function drawOutcome({ check, tn, cards }: { check: Check | null; tn: number; cards: PlayingCard[] }): Outcome {
  return { ...checkOutcome({ check, tn }), ...(cards.length > 0 && { cards, hand: handOf(cards) }) };
}
