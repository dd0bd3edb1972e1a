import type { Edit } from "../../rules/shared/game.ts";
import { holdsReceipts, isInherited, type Receipt, shortened } from "../../table/card.ts";
import { valueAt } from "../../table/edits.ts";
import { type Entry, listIn, type Slots, slotChanges, slotsWhere } from "../../table/slots.ts";
import type { Stored } from "../../table/store.ts";
import { deletion } from "./generation.ts";
import { type LedgerKey, ledgerAt, saveLedger } from "./ledgers.ts";
import { anyActorAt, anyItemAt } from "./lookup.ts";

/** A document that keeps a record, with its receipts, in its `system`. */
export type Subject = Actor.Implementation | Item.Implementation;

/** The lists that grow with play are kept in slots. Older data has each in an array, which its next write empties. */
interface Lists {
  receipts?: Receipt[];
  receiptSlots?: Slots<Receipt>;
  purchases?: Entry[];
  purchaseSlots?: Slots<Entry>;
}

function listsOf({ _source }: Subject): Lists {
  const { system }: { system: object } = _source;
  return system;
}

function joined<T extends Entry>(older: readonly T[], slots: Slots<T>): T[] {
  const slotted = listIn(slots);
  return [...older.filter(({ id }) => !slotted.some((entry) => entry.id === id)), ...slotted];
}

/** An unlinked token shows its actor's slots too. It may fill one, which hides the actor's from that token alone. */
function ownSlots(subject: Subject): Slots<Receipt> {
  return slotsWhere(listsOf(subject).receiptSlots ?? {}, (receipt) => !isInherited(receipt, subject.uuid));
}

/** A document's own receipts, oldest first. They are shared, and must not be altered. */
export function receiptsOf(subject: Subject): Receipt[] {
  const target = subject.uuid;
  const older = (listsOf(subject).receipts ?? []).filter((receipt) => !isInherited(receipt, target));
  return joined(
    older.map((receipt) => ({ ...shortened(receipt), target })),
    ownSlots(subject),
  );
}

/** A copy of what a document stores, less its receipts. */
export function recordOf(subject: Subject): object {
  const { receipts, receiptSlots, purchases, purchaseSlots, ...fields } = listsOf(subject);
  return structuredClone({ ...fields, ...(purchaseSlots && { purchases: joined(purchases ?? [], purchaseSlots) }) });
}

/** Undefined for a type of document that play does not change. */
export function readRecord(subject: Subject): Stored | undefined {
  return listsOf(subject).receiptSlots && { record: recordOf(subject), receipts: receiptsOf(subject) };
}

export function hasUnslottedLists(subject: Subject): boolean {
  const { receipts, receiptSlots, purchases } = listsOf(subject);
  return receiptSlots !== undefined && Boolean(receipts?.length || purchases?.length);
}

/** The changes to `system` that leave a new document with none of the receipts that it was copied with. */
export function noReceipts(subject: Subject): object {
  return { receipts: [], receiptSlots: slotChanges(listsOf(subject).receiptSlots ?? {}, []) };
}

/** The data of the one update that saves a change to an actor or an item together with its receipt. */
export function recordUpdate(subject: Subject, stored: Stored, edits: readonly Edit[]): Record<string, unknown> {
  const { receipts = [], purchases = [], purchaseSlots = {} } = listsOf(subject);
  const update: Record<string, unknown> = { "system.receiptSlots": slotChanges(ownSlots(subject), stored.receipts) };
  if (receipts.length > 0) update["system.receipts"] = [];
  if (purchases.length > 0) {
    update["system.purchases"] = [];
    update["system.purchaseSlots"] = slotChanges(purchaseSlots, joined(purchases, purchaseSlots));
  }
  for (const { path } of edits) {
    const key = ["system", ...path].join(".");
    const value = valueAt(stored.record, path);
    if (key === "system.purchases" && Array.isArray(value))
      update["system.purchaseSlots"] = slotChanges(purchaseSlots, value);
    else Object.assign(update, value === undefined ? deletion(key) : { [key]: value });
  }
  return update;
}

/** A vetoed or invalid update resolves like any other, so this throws unless the receipts are there. */
export function expectReceipts(saved: readonly Receipt[], sent: readonly Receipt[], name: string): void {
  if (!holdsReceipts(saved, sent)) throw new Error(`Foundry did not update ${name}.`);
}

export function expectWritten(subject: Subject, stored: Stored): void {
  const now = anyActorAt(subject.uuid) ?? anyItemAt(subject.uuid);
  if (now) expectReceipts(receiptsOf(now), stored.receipts, subject.name);
}

export function readLedger(key: LedgerKey): Stored {
  return structuredClone(ledgerAt(key));
}

export async function writeLedger(key: LedgerKey, stored: Stored): Promise<void> {
  await saveLedger(key, stored);
  expectReceipts(ledgerAt(key).receipts, stored.receipts, `the setting "${key}"`);
}
