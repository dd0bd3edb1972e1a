import { DECK, isJoker, type PlayingCard, RANKS, readCard, SUITS } from "../../shared/playing-cards.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { fold, quote } from "../../shared/typed.ts";
import { HANDS, type PokerHand } from "../core/poker-hands.ts";

export type HandOrNone = PokerHand | "none";

/** The cards that a bare success draws. Each raise adds one. */
export const BASE_DRAW = 5;

const OTHER_NAMES: Readonly<Record<string, PokerHand>> = {
  acehigh: "ace",
  onepair: "pair",
  "1pair": "pair",
  pairofjacks: "jacks",
  jacksorbetter: "jacks",
  twopair: "twoPairs",
  "2pair": "twoPairs",
  "2pairs": "twoPairs",
  "3ofakind": "threeOfAKind",
  "4ofakind": "fourOfAKind",
};

export function meets(hand: HandOrNone, minimum: PokerHand): boolean {
  return hand !== "none" && HANDS.indexOf(hand) >= HANDS.indexOf(minimum);
}

/** Reads a hand as the books and other systems write it: "Two Pair", "3 of a kind", "full_house". */
export function readHand(value: unknown): PokerHand | Refusal {
  const text = typeof value === "string" ? fold(value) : "";
  const hand = Object.hasOwn(OTHER_NAMES, text) ? OTHER_NAMES[text] : HANDS.find((name) => fold(name) === text);
  return hand ?? refuse("notPokerHand", { value: quote(value) });
}

interface BestHand {
  hand: HandOrNone;
  /** The cards that make the hand, without kickers. */
  picked: PlayingCard[];
}

/** A hand that can be made: how many cards it takes of each rank, and the suit if they must share one. */
interface Shape {
  hand: PokerHand;
  parts: [rank: number, count: number][];
  suit?: number;
}

/** Sets of ranks are bit masks, with the deuce as the lowest bit. */
interface Tally {
  suits: number[];
  counts: number[];
  jokers: number;
}

const ACE = RANKS.length - 1;
const JACK = RANKS.indexOf("J");
const PLACES = new Map(DECK.map((card, place) => [card, place]));
const HIGH_TO_LOW = RANKS.map((_, rank) => ACE - rank);
const ROYAL = 0b11111 << (ACE - 4);
/** Every straight, from ace high down to ace low. */
const RUNS = [...Array.from({ length: 9 }, (_, drop) => ROYAL >> drop), 0b1111 | (1 << ACE)];

function sizeOf(mask: number): number {
  let size = 0;
  for (let rest = mask; rest > 0; rest &= rest - 1) size++;
  return size;
}

function singles(mask: number): Shape["parts"] {
  return HIGH_TO_LOW.filter((rank) => mask & (1 << rank)).map((rank) => [rank, 1]);
}

function tally(cards: readonly PlayingCard[]): Tally {
  const held: Tally = { suits: SUITS.map(() => 0), counts: RANKS.map(() => 0), jokers: 0 };
  for (const card of cards) {
    const place = PLACES.get(card) ?? 0;
    const [rank, suit] = [place >> 2, place & 3];
    if (isJoker(card)) held.jokers++;
    else {
      held.suits[suit] = (held.suits[suit] ?? 0) | (1 << rank);
      held.counts[rank] = (held.counts[rank] ?? 0) + 1;
    }
  }
  return held;
}

function straightFlush({ suits, jokers }: Tally): Shape | undefined {
  for (const run of RUNS) {
    const suit = suits.findIndex((mask) => sizeOf(mask & run) + jokers >= 5);
    if (suit >= 0) return { hand: run === ROYAL ? "royalFlush" : "straightFlush", parts: singles(run), suit };
  }
  return undefined;
}

function flush({ suits, jokers }: Tally): Shape | undefined {
  const suit = suits.findIndex((mask) => sizeOf(mask) + jokers >= 5);
  if (suit < 0) return undefined;
  const mask = suits[suit] ?? 0;
  return { hand: "flush", parts: [...singles(mask), ...singles(~mask)].slice(0, 5), suit };
}

function straight({ suits, jokers }: Tally): Shape | undefined {
  const ranks = suits.reduce((all, mask) => all | mask);
  const run = RUNS.find((each) => sizeOf(ranks & each) + jokers >= 5);
  return run ? { hand: "straight", parts: singles(run) } : undefined;
}

/** `size` cards of one rank, no lower than `lowest`. */
function group({ counts, jokers }: Tally, hand: PokerHand, size: number, lowest = 0): Shape | undefined {
  const rank = counts.findLastIndex((count) => count + jokers >= size);
  return rank >= lowest ? { hand, parts: [[rank, size]] } : undefined;
}

/** `size` cards of one rank and a pair of another. A joker never makes the pair: it would do better in the first group. */
function groupAndPair(held: Tally, hand: PokerHand, size: number): Shape | undefined {
  const first = group(held, hand, size)?.parts[0];
  const pair = held.counts.findLastIndex((count, rank) => count >= 2 && rank !== first?.[0]);
  return first && pair >= 0 ? { hand, parts: [first, [pair, 2]] } : undefined;
}

function bestShape(held: Tally): Shape | undefined {
  const suited = flush(held);
  return (
    (suited && straightFlush(held)) ??
    group(held, "fourOfAKind", 4) ??
    groupAndPair(held, "fullHouse", 3) ??
    suited ??
    straight(held) ??
    group(held, "threeOfAKind", 3) ??
    groupAndPair(held, "twoPairs", 2) ??
    group(held, "jacks", 2, JACK) ??
    group(held, "pair", 2) ??
    group(held, "ace", 1, ACE)
  );
}

/** The best hand among any number of cards. Jokers are wild, and five of a kind counts as four. */
export function handOf(cards: readonly PlayingCard[]): HandOrNone {
  return bestShape(tally(cards))?.hand ?? "none";
}

export function bestHand(cards: readonly PlayingCard[]): BestHand {
  const shape = bestShape(tally(cards));
  if (!shape) return { hand: "none", picked: [] };
  const jokers = cards.filter(isJoker);
  const picked = shape.parts.flatMap(([rank, count]) => {
    const fitting = SUITS.filter((_, suit) => (shape.suit ?? suit) === suit).map((suit) => `${RANKS[rank]}${suit}`);
    const natural = cards.filter((card) => fitting.includes(card)).slice(0, count);
    return [...natural, ...jokers.splice(0, count - natural.length)];
  });
  return { hand: shape.hand, picked };
}

/** Reads a list of cards that could have come from one deck. */
export function readCards(given: unknown): PlayingCard[] | Refusal {
  if (!Array.isArray(given)) return refuse("notPlayingCards", { value: quote(given) });
  const cards: PlayingCard[] = [];
  for (const value of given) {
    const card = readCard(value);
    if (isRefusal(card)) return card;
    if (cards.includes(card)) return refuse("cardTwice", { value: card });
    cards.push(card);
  }
  return cards;
}
