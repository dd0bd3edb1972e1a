import type { Card } from "../../../rules/texarkana/core/cards.ts";

/** The cards that this user has picked out of each hand, by its holder's uuid. None of it is stored. */
const picks = new Map<string, Set<string>>();

export function togglePick(holder: string, card: string): void {
  const picked = picks.get(holder) ?? new Set();
  if (!picked.delete(card)) picked.add(card);
  picks.set(holder, picked);
}

export function pickedAmong(holder: string, cards: readonly Card[]): Card[] {
  return cards.filter((card) => picks.get(holder)?.has(card));
}

export function clearPicks(holder: string): void {
  picks.delete(holder);
}
