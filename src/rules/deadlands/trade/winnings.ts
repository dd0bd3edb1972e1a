import { added, inCents } from "../../shared/money.ts";
import { BLACK_JOKER, DECK, type PlayingCard } from "../../shared/playing-cards.ts";

/** What one seat owes another, each by its place at the table. */
export interface Debt {
  from: number;
  to: number;
  amount: number;
}

/** The red joker is the highest card and the black the lowest. Suits break ties, as in the Action Deck. */
function heightOf(card: PlayingCard): number {
  return card === BLACK_JOKER ? -1 : DECK.indexOf(card);
}

export function highestOf(cards: readonly PlayingCard[]): PlayingCard | undefined {
  return cards.toSorted((a, b) => heightOf(b) - heightOf(a))[0];
}

/** The highest card takes every stake. If nobody has drawn one, the stakes stay where they are. */
export function debtsOfHand(hands: readonly (readonly PlayingCard[])[], stake: number): Debt[] {
  const best = highestOf(hands.flat());
  const to = hands.findIndex((cards) => best !== undefined && cards.includes(best));
  return hands.flatMap((_, from) => (to < 0 || from === to ? [] : [{ from, to, amount: stake }]));
}

/** The lowest pays the highest the difference times the stake, the next lowest the next highest, and so on. */
export function debtsOfHour(totals: readonly number[], stake: number): Debt[] {
  const order = totals.map((total, seat) => ({ total, seat })).sort((a, b) => b.total - a.total);
  return order.slice(0, Math.floor(order.length / 2)).flatMap((high, place) => {
    const low = order.at(-1 - place) ?? high;
    const amount = ((high.total - low.total) * inCents(stake)) / 100;
    return amount > 0 ? [{ from: low.seat, to: high.seat, amount }] : [];
  });
}

/** What a seat has won, or if it is below nothing, lost. */
export function netOf(debts: readonly Debt[], seat: number): number {
  return added(...debts.map(({ from, to, amount }) => (to === seat ? amount : from === seat ? -amount : 0)));
}
