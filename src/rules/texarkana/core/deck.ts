import { drawCards } from "../../shared/playing-cards.ts";
import { type Card, DECK } from "./cards.ts";
import { MAX_WILL, type TableRecord } from "./records.ts";
import type { World } from "./world.ts";

// Each card has one entry that says where it is, so none can be lost or doubled.

export const DISCARD = "discard";

export function handOf({ cards }: TableRecord, holder: string): Card[] {
  return DECK.filter((card) => cards[card] === holder);
}

export function deckOf({ cards }: TableRecord): Card[] {
  return DECK.filter((card) => cards[card] === undefined);
}

/** The hand of a character who has been deleted counts as discarded. */
export function discardsOf({ cards }: TableRecord, world: World): Card[] {
  const holders = new Set(world.posse());
  return DECK.filter((card) => cards[card] !== undefined && !holders.has(cards[card]));
}

/** What the next card comes from: the deck, or once that is empty, the discards. */
export function stockOf(table: TableRecord, world: World): Card[] {
  const deck = deckOf(table);
  return deck.length > 0 ? deck : discardsOf(table, world);
}

// The functions below alter the record that they are given, which must be a copy.

export function reshuffle(table: TableRecord, world: World): void {
  for (const card of discardsOf(table, world)) delete table.cards[card];
}

export function draw(table: TableRecord, holder: string, count: number, world: World): void {
  const wanted = Math.min(count, MAX_WILL - handOf(table, holder).length);
  for (let drawn = 0; drawn < wanted; drawn++) {
    if (deckOf(table).length === 0) reshuffle(table, world);
    for (const card of drawCards(deckOf(table), 1, world.luck)) table.cards[card] = holder;
  }
}

/** Discards those of the cards that the holder still has, and returns how many that was. */
export function discard(table: TableRecord, holder: string, cards: readonly Card[]): number {
  const held = handOf(table, holder).filter((card) => cards.includes(card));
  for (const card of held) table.cards[card] = DISCARD;
  return held.length;
}

export function flip(table: TableRecord, card: Card, world: World): void {
  if (deckOf(table).length === 0) reshuffle(table, world);
  if (deckOf(table).includes(card)) table.cards[card] = DISCARD;
}
