import { isSame } from "./edits.ts";

export interface Entry {
  id: string;
}

/**
 * A list, stored so that an update names only the entries that change. Foundry merges the object and replaces each
 * pair whole. A slot is emptied and used again but never deleted, which an unlinked token could not do to its actor's.
 */
export type Slots<T> = Record<string, [order: number, entry: T] | null>;

interface Filled<T> {
  slot: string;
  order: number;
  entry: T;
}

/** An owner can write anything to their own actor, so what is not a pair counts as empty. */
function filledIn<T>(slots: Slots<T>): Filled<T>[] {
  return Object.entries(slots)
    .flatMap(([slot, held]) => (Array.isArray(held) && held[1] ? [{ slot, order: held[0], entry: held[1] }] : []))
    .sort((a, b) => a.order - b.order);
}

export function listIn<T>(slots: Slots<T>): T[] {
  return filledIn(slots).map(({ entry }) => entry);
}

export function slotsWhere<T>(slots: Slots<T>, isWanted: (entry: T) => boolean): Slots<T> {
  const wanted = filledIn(slots).filter(({ entry }) => isWanted(entry));
  return Object.fromEntries(wanted.map(({ slot, order, entry }) => [slot, [order, entry]]));
}

export function slotNumber(slot: string): number {
  return Number(slot.slice(1));
}

function* freeSlots(taken: ReadonlySet<string | undefined>): Generator<string, never> {
  for (let number = 0; ; number++) if (!taken.has(`s${number}`)) yield `s${number}`;
}

/** What to merge into `slots` for them to hold `list`. */
export function slotChanges<T extends Entry>(slots: Slots<T>, list: readonly T[]): Slots<T> {
  const filled = filledIn(slots);
  const unclaimed = new Map(filled.map((held) => [held.entry.id, held]));
  const homes = list.map(({ id }) => {
    const home = unclaimed.get(id);
    unclaimed.delete(id);
    return home;
  });
  const taken = new Set(homes.map((home) => home?.slot));
  const changes: Slots<T> = Object.fromEntries(filled.flatMap(({ slot }) => (taken.has(slot) ? [] : [[slot, null]])));
  const free = freeSlots(taken);
  let order = 0;
  for (const [index, entry] of list.entries()) {
    const home = homes[index];
    order = Math.max(order + 1, home?.order ?? 0);
    if (home?.order !== order || !isSame(home.entry, entry)) changes[home?.slot ?? free.next().value] = [order, entry];
  }
  return changes;
}
