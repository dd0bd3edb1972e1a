import { type Refusal, refuse } from "../../shared/refusal.ts";
import { fold, quote } from "../../shared/typed.ts";

/** The suits that a character has a rating in. */
export const SKILL_SUITS = ["hearts", "diamonds", "horns", "pistols", "clubs", "spades", "masks", "tomes"] as const;
export const SUITS = [...SKILL_SUITS, "skulls"] as const;
const VALUES = ["a", "2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k"] as const;

export type SkillSuit = (typeof SKILL_SUITS)[number];
export type Suit = (typeof SUITS)[number];
export type Value = (typeof VALUES)[number];
export type Card = `${Value}-${Suit}`;

export const DECK: readonly Card[] = SUITS.flatMap((suit) => VALUES.map((value): Card => `${value}-${suit}`));

export function valueOn(card: Card): Value {
  return card.split("-")[0] as Value;
}

export function suitOf(card: Card): Suit {
  return card.split("-")[1] as Suit;
}

export function isSkulls(card: Card): boolean {
  return suitOf(card) === "skulls";
}

export function matches(a: Card, b: Card): boolean {
  return suitOf(a) === suitOf(b) || valueOn(a) === valueOn(b);
}

/** Reads a card as people type it: "9-hearts", "Q Tomes", "10 of Skulls". */
export function readCard(given: unknown): Card | Refusal {
  const text = typeof given === "string" ? fold(given.replace(/\bof\b/i, "")) : "";
  return DECK.find((card) => fold(card) === text) ?? refuse("notDeckCard", { value: quote(given) });
}
