import type { Edit } from "../../rules/shared/game.ts";
import type { Receipt } from "../../table/card.ts";
import type { Stored } from "../../table/store.ts";
import { deletion } from "./generation.ts";
import { anyActorAt, anyItemAt } from "./lookup.ts";
import { SYSTEM_ID } from "./system.ts";

/** A document that keeps a record, with its receipts, in its `system`. */
export type Subject = Actor.Implementation | Item.Implementation;

/** A world setting that keeps a record of the whole table's, with its receipts. */
export type LedgerKey = "bank" | "atlas" | "almanac" | "texarkanaTable";

/** Undefined for a type of document that play does not change. */
export function readRecord({ system }: Subject): Stored | undefined {
  if (!("receipts" in system)) return undefined;
  const { receipts, ...record } = system.toObject() as unknown as { receipts: Receipt[] };
  return { record, receipts };
}

/** The data of the one update that saves a change to an actor or an item together with its receipt. */
export function recordUpdate(_subject: Subject, stored: Stored, edits: readonly Edit[]): Record<string, unknown> {
  const update: Record<string, unknown> = { "system.receipts": stored.receipts };
  for (const { path, after } of edits) {
    const key = ["system", ...path].join(".");
    Object.assign(update, after === undefined ? deletion(key) : { [key]: after });
  }
  return update;
}

function expectReceipt(saved: readonly Receipt[], sent: readonly Receipt[], name: string): void {
  if (!saved.some(({ id }) => id === sent.at(-1)?.id)) throw new Error(`Foundry did not update ${name}.`);
}

/** A vetoed or invalid update resolves like any other, so this throws unless the receipt is there. */
export function expectWritten(subject: Subject, stored: Stored): void {
  const now = anyActorAt(subject.uuid) ?? anyItemAt(subject.uuid);
  if (now) expectReceipt(readRecord(now)?.receipts ?? [], stored.receipts, subject.name);
}

export function readLedger(key: LedgerKey): Stored {
  return structuredClone(game.settings.get(SYSTEM_ID, key));
}

export async function writeLedger(key: LedgerKey, stored: Stored): Promise<void> {
  await game.settings.set(SYSTEM_ID, key, stored as never);
  expectReceipt(game.settings.get(SYSTEM_ID, key).receipts, stored.receipts, `the setting "${key}"`);
}
