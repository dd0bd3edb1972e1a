import type { Receipt } from "../../table/card.ts";
import { valueAt } from "../../table/edits.ts";
import { listOn, SHELVES, type Shelved, shelve } from "../../table/shelves.ts";
import type { Entry, Slots } from "../../table/slots.ts";
import type { Stored } from "../../table/store.ts";
import { registerRecord, SYSTEM_ID } from "./system.ts";

// A setting is sent whole, so all that piles up in a ledger is shelved in other settings.

/** A world setting that keeps a record of the whole table's, with its receipts. */
export type LedgerKey = "bank" | "atlas" | "almanac" | "texarkanaTable";

export const LEDGER_KEYS: readonly LedgerKey[] = ["bank", "atlas", "almanac", "texarkanaTable"];

/** The keyed parts of each record that grow with a campaign. */
const BOOKS: Record<LedgerKey, string[]> = {
  bank: [],
  atlas: ["places", "scenes"],
  almanac: [],
  texarkanaTable: ["ledger"],
};

/** One value of a book. */
interface Page extends Entry {
  value: unknown;
}

interface Lists {
  receipts: Receipt;
  pages: Page;
}

export interface Ledger<T> {
  record: T;
  receipts: Receipt[];
}

/** What a ledger's own setting holds: either `loose`, with the record's books empty, or else all of its `receipts`. */
export interface LedgerSetting<T> {
  record: T;
  loose?: { [List in keyof Lists]: Slots<Lists[List]> };
  receipts?: Receipt[];
}

export type ShelfSettings = {
  [List in keyof Lists as `fear-and-grit.${LedgerKey}-${List}-${number}`]: Slots<Lists[List]>;
};

function shelvesOf<List extends keyof Lists>(key: LedgerKey, list: List): `${LedgerKey}-${List}-${number}`[] {
  const count = list === "pages" && BOOKS[key].length === 0 ? 0 : SHELVES;
  return Array.from({ length: count }, (_, shelf) => `${key}-${list}-${shelf}` as const);
}

export function registerLedger(key: LedgerKey, record: object): void {
  registerRecord(key, Object, { record, receipts: [] });
  for (const shelf of [...shelvesOf(key, "receipts"), ...shelvesOf(key, "pages")])
    game.settings.register(SYSTEM_ID, shelf, { scope: "world", config: false, type: Object, default: {} });
}

function settingOf(key: LedgerKey): LedgerSetting<object> {
  return game.settings.get(SYSTEM_ID, key);
}

function shelvedReceipts(key: LedgerKey): Shelved<Receipt> {
  const shelves = shelvesOf(key, "receipts").map((shelf) => game.settings.get(SYSTEM_ID, shelf));
  return { shelves, loose: settingOf(key).loose?.receipts };
}

function shelvedPages(key: LedgerKey): Shelved<Page> {
  const shelves = shelvesOf(key, "pages").map((shelf) => game.settings.get(SYSTEM_ID, shelf));
  return { shelves, loose: settingOf(key).loose?.pages };
}

function pagesOf(key: LedgerKey, record: object): Page[] {
  return BOOKS[key].flatMap((book) =>
    Object.entries(Object(valueAt(record, [book]))).map(([name, value]) => ({ id: `${book}/${name}`, value })),
  );
}

function booksFrom(key: LedgerKey, pages: readonly Page[]): object {
  const entriesOf = (book: string): [string, unknown][] =>
    pages.flatMap(({ id, value }) => (id.startsWith(`${book}/`) ? [[id.slice(book.length + 1), value]] : []));
  return Object.fromEntries(BOOKS[key].map((book) => [book, Object.fromEntries(entriesOf(book))]));
}

/** Every card that is drawn reads a ledger, whose lists change only when its own setting does. */
const gathered = new WeakMap<object, { books: object; receipts: Receipt[] }>();

/** The whole of a ledger, given the value of its setting. It is shared, and must not be altered. */
export function ledgerFrom<T extends object>(key: LedgerKey, setting: LedgerSetting<T>): Ledger<T> {
  if (!setting.loose) return { record: setting.record, receipts: setting.receipts ?? [] };
  const lists = gathered.get(setting) ?? {
    books: booksFrom(key, listOn(shelvedPages(key))),
    receipts: listOn(shelvedReceipts(key)),
  };
  gathered.set(setting, lists);
  return { record: { ...setting.record, ...lists.books }, receipts: lists.receipts };
}

export function ledgerAt(key: LedgerKey): Stored {
  return ledgerFrom(key, settingOf(key));
}

export function hasUnshelvedReceipts(key: LedgerKey): boolean {
  return Boolean(settingOf(key).receipts?.length);
}

/** Takes one round trip. A shelf that is not saved loses nothing, and the next write tries it again. */
export async function saveLedger(key: LedgerKey, stored: Stored): Promise<void> {
  const receipts = shelve(shelvedReceipts(key), stored.receipts);
  const pages = shelve(shelvedPages(key), pagesOf(key, stored.record));
  const record = { ...stored.record, ...booksFrom(key, []) };
  const setting: LedgerSetting<object> = { record, loose: { receipts: receipts.loose, pages: pages.loose } };
  const saving = game.settings.set(SYSTEM_ID, key, setting as never);
  await Promise.allSettled([
    saving,
    ...[...receipts.shelves].map(([shelf, slots]) => game.settings.set(SYSTEM_ID, `${key}-receipts-${shelf}`, slots)),
    ...[...pages.shelves].map(([shelf, slots]) => game.settings.set(SYSTEM_ID, `${key}-pages-${shelf}`, slots)),
  ]);
  await saving;
}
