import { type Refusal, refuse } from "./refusal.ts";
import { quote, tidy } from "./typed.ts";

/** Both lists run from low to high. */
export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"] as const;
export const SUITS = ["C", "D", "H", "S"] as const;
export const RED_JOKER = "RJ";
export const BLACK_JOKER = "BJ";

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
type Joker = typeof RED_JOKER | typeof BLACK_JOKER;
type SuitedCard = `${Rank}${Suit}`;
export type PlayingCard = SuitedCard | Joker;

export const DECK: readonly PlayingCard[] = [
  ...RANKS.flatMap((rank) => SUITS.map((suit): SuitedCard => `${rank}${suit}`)),
  RED_JOKER,
  BLACK_JOKER,
];

const SUIT_SIGNS: Readonly<Record<string, Suit>> = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

export function isJoker(card: PlayingCard): card is Joker {
  return card === RED_JOKER || card === BLACK_JOKER;
}

export function rankOf(card: SuitedCard): Rank {
  return card.slice(0, -1) as Rank;
}

export function suitOf(card: SuitedCard): Suit {
  return card.slice(-1) as Suit;
}

/** Reads a card as people type it: "9S", "10 h", "A♣". */
export function readCard(value: unknown): PlayingCard | Refusal {
  const text =
    typeof value === "string"
      ? tidy(value)
          .toUpperCase()
          .replace(/ |\ufe0f/g, "")
      : "";
  const code = text.replace(/[♣♦♥♠]/, (sign) => SUIT_SIGNS[sign] ?? sign);
  return DECK.find((card) => card === code) ?? refuse("notPlayingCard", { value: quote(value) });
}

/** Draws up to `count` cards at random. No deck is ever kept in order, so there is none to peek at. */
export function drawCards<Card>(from: readonly Card[], count: number, luck: () => number): Card[] {
  const rest = [...from];
  return Array.from({ length: Math.min(count, rest.length) }, () =>
    rest.splice(Math.floor(luck() * rest.length), 1),
  ).flat();
}
