import type { Edit } from "../rules/shared/game.ts";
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
import { receiptOf } from "./landed.ts";
import { startFollowOn } from "./play.ts";
import { allEnded } from "./queue.ts";
import { retract } from "./retraction.ts";
import type { Stored, Table } from "./store.ts";
import { type Approval, isVouchedFor } from "./trust.ts";
import { revert } from "./undo.ts";
import { mayDismiss } from "./unfinished.ts";
import { nextWave } from "./waves.ts";

/** The oldest receipts go, but not those of a card that could yet be dismissed and refunded. */
function keptOf(table: Table, receipts: readonly Receipt[]): Receipt[] {
  return receipts.filter((receipt, index) => {
    if (index >= receipts.length - RECEIPTS_KEPT) return true;
    const card = receipt.edits.length > 0 && table.store.card(receipt.card);
    return card && mayDismiss(table, card);
  });
}

/** Makes one effect land. Doing so again changes nothing. It sends its write before it waits for anything. */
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
  if ("restore" in effect) return store.create(target, effect.restore, effect.created);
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
  else if ("retract" in effect) retract(table, { record, receipts: stored.receipts }, card.id, effect.retract);
  else lines.push(...game.apply(target, record, effect.changes, store.world()));
  const edits = diff(stored.record, record);
  const receipt = { id, card: card.id, at: store.now(), cause, edits, target, ...(lines.length > 0 && { lines }) };
  return store.write(target, { record, receipts: keptOf(table, [...stored.receipts, receipt]) }, edits);
}

/** Read from the receipt, so that a writer who finishes another's work tells the same. */
function newsOf(table: Table, pending: Pending): News[] {
  const lines = receiptOf(table, pending)?.lines;
  return lines ? [{ effect: pending.id, lines }] : [];
}

/** The table as the next effect of a wave must see it: with the writes before it made, though none has come back. */
function duringWave({ game, store }: Table): Table {
  const sent: Edit[] = [];
  const write = (target: string, stored: Stored, edits: readonly Edit[]): Promise<void> => {
    sent.push(...edits);
    return store.write(target, stored, edits);
  };
  return { game, store: { ...store, write, world: () => game.afterEdits?.(store.world(), sent) ?? store.world() } };
}

async function clear(table: Table, id: string, landed: readonly Pending[]): Promise<void> {
  const card = table.store.card(id);
  if (!card || landed.length === 0) return;
  const ids = new Set(landed.map((each) => each.id));
  const news = landed.flatMap((each) => newsOf(table, each));
  const told = news.length > 0 && { news: [...card.news.filter(({ effect }) => !ids.has(effect)), ...news] };
  await table.store.saveCard(id, { pending: card.pending.filter((each) => !ids.has(each.id)), ...told });
}

/**
 * Lands each pending effect that this client can write and someone entitled has vouched for, then clears those. If one
 * fails, those of later waves stay pending with it.
 */
export async function settle(table: Table, card: Card, approval?: Approval): Promise<void> {
  const { store } = table;
  const done = new Set<Pending>();
  const isReady = (pending: Pending): boolean => {
    const { target } = pending.effect;
    if (done.has(pending)) return false;
    return (store.mayWrite(target) && isVouchedFor(table, card, pending, approval)) || !store.read(target);
  };
  try {
    // An effect that has a price is vouched for only once the price has landed, so each wave looks at them all again.
    for (let ready = card.pending.filter(isReady); ready.length > 0; ready = card.pending.filter(isReady)) {
      const seen = duringWave(table);
      await allEnded(nextWave(table, ready).map((pending) => land(seen, card, pending).then(() => done.add(pending))));
    }
  } finally {
    const landed = card.pending.filter((pending) => done.has(pending));
    const targets = new Set(landed.map(({ effect }) => effect.target));
    await allEnded([clear(table, card.id, landed), ...[...targets].map((target) => store.tidy?.(target))]);
  }
}
