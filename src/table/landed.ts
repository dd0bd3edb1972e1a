import { type Card, ofOneCommand, type Pending, type Receipt } from "./card.ts";
import type { Table } from "./store.ts";

// An effect stays on its card for a round trip after it has landed. Nobody need wait for that.

export function receiptOf({ store }: Table, { id, effect }: Pending): Receipt | undefined {
  return store.read(effect.target)?.receipts.find((receipt) => receipt.id === id);
}

/** Whether a pending effect is known to have landed. A player can edit a card, so it need not be well formed. */
export function hasLanded(table: Table, pending: Pending): boolean {
  const { id, effect } = pending;
  if (typeof effect !== "object" || !effect || typeof effect.target !== "string") return false;
  return "open" in effect ? table.store.card(id) !== undefined : receiptOf(table, pending) !== undefined;
}

/**
 * Whether all that a command does is on show, though the writer has yet to clear up after it. Some effect must have
 * landed, because until then the writer can still take a late step back.
 */
export function isOnShow(table: Table, card: Card, command: string): boolean {
  const { game, store } = table;
  const own = card.pending.filter(({ id }) => ofOneCommand(id, command));
  const shows = (pending: Pending): boolean => {
    const { effect } = pending;
    if (!hasLanded(table, pending)) return "changes" in effect && game.isUnseen?.(effect.changes) === true;
    return !receiptOf(table, pending)?.lines && (store.isTidy?.(effect.target) ?? true);
  };
  return own.some((pending) => hasLanded(table, pending)) && own.every(shows);
}
