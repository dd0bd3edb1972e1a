import { isRefusal } from "../rules/shared/refusal.ts";
import {
  type Card,
  isInherited,
  isUntouched,
  type News,
  ofOneCommand,
  type Pending,
  RECEIPTS_KEPT,
  type Receipt,
} from "./card.ts";
import { refund } from "./dismiss.ts";
import { diff } from "./edits.ts";
import { startFollowOn } from "./play.ts";
import type { Table } from "./store.ts";
import { type Approval, isVouchedFor } from "./trust.ts";
import { revert } from "./undo.ts";
import { mayDismiss } from "./unfinished.ts";

/** The oldest receipts go, but not those of a card that could yet be dismissed and refunded. */
function keptOf(table: Table, receipts: readonly Receipt[]): Receipt[] {
  return receipts.filter((receipt, index) => {
    if (index >= receipts.length - RECEIPTS_KEPT) return true;
    const card = receipt.edits.length > 0 && table.store.card(receipt.card);
    return card && mayDismiss(table, card);
  });
}

/** Makes one effect land. Doing so again changes nothing. */
async function land(table: Table, card: Card, { id, cause, effect }: Pending): Promise<void> {
  const { game, store } = table;
  const { target } = effect;
  if ("close" in effect) {
    const followOn = store.card(effect.close);
    return followOn && isUntouched(followOn) ? store.deleteCard(followOn.id, card.id) : undefined;
  }
  const stored = store.read(target);
  if (!stored) return;
  if ("open" in effect) {
    const progress = store.card(id) ? undefined : startFollowOn(table, id, effect.open);
    if (!progress || isRefusal(progress)) return;
    return store.openFollowOn({ id, type: effect.open.type, target, follows: card.id }, progress);
  }
  if ("create" in effect) return store.create(target, id, effect.create);
  if ("remove" in effect) return store.remove(target, effect.remove, effect.created);
  const record = structuredClone(stored.record);
  if ("revert" in effect) {
    const receipt = stored.receipts.find((kept) => kept.id === effect.revert && kept.card === card.id);
    if (!receipt || !revert(table, record, receipt.edits)) return;
    // The emptied receipt stays, so that a late copy of the original effect is still skipped.
    const receipts = stored.receipts.map((kept) => (kept === receipt ? { ...kept, edits: [] } : kept));
    return store.write(target, { record, receipts }, diff(stored.record, record));
  }
  // One command changes a record once, so a copy of its effect under another number is skipped too.
  if (stored.receipts.some((kept) => ofOneCommand(kept.id, id) && !isInherited(kept, target))) return;
  const lines: object[] = [];
  if ("refund" in effect) refund(table, { record, receipts: stored.receipts }, card.id, target);
  else lines.push(...game.apply(target, record, effect.changes, store.world()));
  const edits = diff(stored.record, record);
  const receipt = { id, card: card.id, at: store.now(), cause, edits, target, ...(lines.length > 0 && { lines }) };
  return store.write(target, { record, receipts: keptOf(table, [...stored.receipts, receipt]) }, edits);
}

/** Read from the receipt, so that a writer who finishes another's work tells the same. */
function newsOf({ store }: Table, { id, effect }: Pending): News[] {
  const lines = store.read(effect.target)?.receipts.find((receipt) => receipt.id === id)?.lines;
  return lines ? [{ effect: id, lines }] : [];
}

/** Lands each pending effect that this client can write and someone entitled has vouched for, then clears those. */
export async function settle(table: Table, card: Card, approval?: Approval): Promise<void> {
  const landed = new Set<string>();
  const news: News[] = [];
  for (const pending of card.pending) {
    const { target } = pending.effect;
    const gone = !table.store.read(target);
    if (!gone && !(table.store.mayWrite(target) && isVouchedFor(table, card, pending, approval))) continue;
    await land(table, card, pending);
    landed.add(pending.id);
    news.push(...newsOf(table, pending));
  }
  const now = table.store.card(card.id);
  if (now && landed.size > 0) {
    const pending = now.pending.filter(({ id }) => !landed.has(id));
    const told = news.length > 0 && { news: [...now.news.filter(({ effect }) => !landed.has(effect)), ...news] };
    await table.store.saveCard(card.id, { pending, ...told });
  }
}
