import { groupBy } from "../rules/shared/basics.ts";
import { isSame } from "./edits.ts";
import { type Entry, listIn, type Slots, slotChanges, slotNumber } from "./slots.ts";

export const SHELVES = 20;

/**
 * A list that belongs to a value which can only be saved whole. Its slots are spread over shelves, each saved by
 * itself, and the value holds just the `loose` ones, which override the shelves'. A shelf is only ever given what is
 * loose already, so saving the value is the one write that changes the list.
 */
export interface Shelved<T> {
  shelves: readonly Slots<T>[];
  /** Undefined while the value keeps no list on the shelves, whatever they hold. */
  loose: Slots<T> | undefined;
}

/** Writes that may be made together, and of which any may fail. */
export interface Shelving<T> {
  loose: Slots<T>;
  /** The new contents of shelves, by their numbers. */
  shelves: Map<number, Slots<T>>;
}

function merged<T>(shelves: readonly Slots<T>[]): Slots<T> {
  return Object.fromEntries(shelves.flatMap((shelf) => Object.entries(shelf)));
}

function slotsOf<T>({ shelves, loose }: Shelved<T>): Slots<T> {
  return loose ? merged([...shelves, loose]) : {};
}

export function listOn<T>(shelved: Shelved<T>): T[] {
  return listIn(slotsOf(shelved));
}

/** A changed slot is loose at first, goes to its shelf with the next write, and is left out of the one after. */
export function shelve<T extends Entry>(saved: Shelved<T>, list: readonly T[]): Shelving<T> {
  const [before, onShelves] = [slotsOf(saved), merged(saved.shelves)];
  const after = { ...before, ...slotChanges(before, list) };
  const loose = Object.keys({ ...onShelves, ...after })
    .map((slot): [string, Slots<T>[string]] => [slot, after[slot] ?? null])
    .filter(([slot, held]) => !isSame(held, onShelves[slot] ?? null));
  const settled = loose.filter(([slot, held]) => isSame(held, saved.loose?.[slot]));
  const moves = [...groupBy(settled, ([slot]) => slotNumber(slot) % SHELVES)];
  return {
    loose: Object.fromEntries(loose),
    shelves: new Map(moves.map(([shelf, slots]) => [shelf, { ...saved.shelves[shelf], ...Object.fromEntries(slots) }])),
  };
}
