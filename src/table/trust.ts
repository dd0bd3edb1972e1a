import type { Edit } from "../rules/shared/game.ts";
import { type Card, isReversal, movesItem, ofOneCommand, type Pending } from "./card.ts";
import type { Table } from "./store.ts";

// A player can edit their own card at will, so nothing that is saved on it counts for more than their word.

/** A user's click, which vouches for the effects that it caused. */
export interface Approval {
  user: string;
  effects: ReadonlySet<string>;
  /** The user chose these effects themselves, by starting the card or by applying what waits on it. */
  deliberate: boolean;
}

/** Whether a user's word is enough for an effect. */
export function vouches({ game, store }: Table, user: string, { effect }: Pending): boolean {
  if (store.isMarshal(user)) return true;
  if (isReversal(effect)) return false;
  const word = game.whoseWord(effect);
  return word === "anyone" || (word === "owner" && store.owns(user, effect.target));
}

/** What the command behind an effect has already changed elsewhere, by the receipts. */
function paidWith({ store }: Table, card: Card, effect: string): Edit[] {
  const step = card.steps.find(({ id }) => ofOneCommand(id, effect));
  const receipts = step?.reversals.flatMap(({ target }) => store.read(target)?.receipts ?? []) ?? [];
  return receipts.flatMap((receipt) =>
    receipt.card === card.id && ofOneCommand(receipt.id, effect) ? receipt.edits : [],
  );
}

function authorVouches(table: Table, card: Card, pending: Pending): boolean {
  if (table.store.isMarshal(card.author)) return true;
  const { id, effect } = pending;
  if (isReversal(effect) || !vouches(table, card.author, pending)) return false;
  return table.game.isPaidFor?.(effect, () => paidWith(table, card, id)) ?? true;
}

function clickVouches(table: Table, card: Card, pending: Pending, { user, effects, deliberate }: Approval): boolean {
  if (!effects.has(pending.id) || !vouches(table, user, pending)) return false;
  const { store } = table;
  const { target } = pending.effect;
  // A revert or a refund reaches only receipts that this very card left, and a follow-on card waits for its own side.
  if (isReversal(pending.effect) && !movesItem(pending.effect)) return true;
  // An edited card could turn the Marshal's routine click on somebody else's hero, so that takes a click of its own.
  return deliberate || !store.isMarshal(user) || !store.isPlayers(target) || store.owns(card.author, target);
}

export function isVouchedFor(table: Table, card: Card, pending: Pending, approval?: Approval): boolean {
  return (
    (approval !== undefined && clickVouches(table, card, pending, approval)) || authorVouches(table, card, pending)
  );
}
