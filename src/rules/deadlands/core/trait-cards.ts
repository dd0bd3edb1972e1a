import * as v from "valibot";
import {
  DECK,
  drawCards,
  isJoker,
  type PlayingCard,
  RANKS,
  rankOf,
  readCard,
  SUITS,
  suitOf,
} from "../../shared/playing-cards.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Trait } from "./traits.ts";

const CARDS_DEALT = 12;

const DIE_BY_RANK = [4, 6, 6, 6, 6, 6, 6, 8, 8, 8, 10, 10, 12];
const TWO_JOKERS_LEVEL = 5;

export const DealtCardSchema = v.object({
  card: v.picklist(DECK),
  /** The card that gives a joker its suit, from a fresh deck. */
  suitCard: v.optional(v.picklist(DECK)),
});
export type DealtCard = v.InferOutput<typeof DealtCardSchema>;

export function traitFrom({ card, suitCard = card }: DealtCard): Trait {
  const suited = isJoker(card) ? suitCard : card;
  return {
    level: isJoker(suited) ? TWO_JOKERS_LEVEL : SUITS.indexOf(suitOf(suited)) + 1,
    sides: isJoker(card) ? 12 : (DIE_BY_RANK[RANKS.indexOf(rankOf(card))] ?? 4),
    bonus: 0,
  };
}

export function readDealtCard(typed: unknown, typedSuit?: unknown): DealtCard | Refusal {
  const card = readCard(typed);
  if (isRefusal(card)) return card;
  if (typedSuit === undefined || typedSuit === null) return isJoker(card) ? refuse("jokerNeedsSuit") : { card };
  const suitCard = readCard(typedSuit);
  return isRefusal(suitCard) ? suitCard : { card, suitCard };
}

export function dealTraitCards(luck: () => number): DealtCard[] {
  return drawCards(DECK, CARDS_DEALT, luck).map((card) =>
    isJoker(card) ? { card, suitCard: drawCards(DECK, 1, luck)[0] } : { card },
  );
}

/** Why a card has to be kept, if it has to. */
export function barToDiscard(card: PlayingCard): Refusal | undefined {
  if (isJoker(card)) return refuse("keepJoker");
  return rankOf(card) === "2" ? refuse("keepDeuce") : undefined;
}
