import { areNamesakes } from "../../shared/names.ts";
import { fold } from "../../shared/typed.ts";
import { roundsIn, type WeaponChange } from "../core/arms.ts";
import type { Goods, ItemData } from "../core/items.ts";

/** What does not tell one thing from another of its kind. */
const INCIDENTAL = [
  "quantity",
  "shots",
  "price",
  "endless",
  "preferred",
  "worn",
  "description",
  "receipts",
  "receiptSlots",
];

function boxSize({ type, system }: ItemData): number {
  return type === "gear" ? (system.shots?.max ?? 0) : 0;
}

/** How much there is of something: rounds if it is ammunition, and otherwise its quantity. */
export function unitsOf(item: ItemData): number {
  const { quantity = 0, shots } = item.system;
  const max = boxSize(item);
  return max > 0 ? roundsIn({ quantity, shots: { value: shots?.value ?? max, max } }) : quantity;
}

/** How many times its price a lot is worth. An open box is worth its share of a full one. */
export function wholesIn(lot: ItemData): number {
  return unitsOf(lot) / (boxSize(lot) || 1);
}

/** Each gun keeps its own shots, each gizmo its Reliability, and each piece of armor is worn or not. */
export function isStackable({ type, system, effects = [] }: ItemData): boolean {
  return effects.length === 0 && (type === "gear" || (type === "weapon" && !system.shots?.max));
}

/** So many of a stack, as an item of their own with no past. The open box is the last to go. */
export function lotOf(
  { name, type, img, flags, effects, system }: ItemData,
  count: number,
  isEndless = false,
): ItemData {
  const isFull = type === "gear" && (isEndless || count !== system.quantity);
  const fresh = { quantity: count, endless: false, receipts: [], receiptSlots: {} };
  const shots = isFull && system.shots && { shots: { ...system.shots, value: system.shots.max } };
  return { name, type, img, flags, effects, system: { ...system, ...fresh, ...shots } };
}

function figuresOf(item: ItemData): string {
  const figures = Object.entries(item.system).filter(([field]) => !INCIDENTAL.includes(field));
  return JSON.stringify([item.type, item.system.shots?.max, figures.sort(([a], [b]) => (a < b ? -1 : 1))]);
}

export function isAlike(a: ItemData, b: ItemData): boolean {
  return areNamesakes(a, b) && figuresOf(a) === figuresOf(b);
}

function wordsOn({ system }: ItemData): string {
  return fold((system.description ?? "").replace(/<[^>]*>/g, ""));
}

/** The stack that a lot joins. Two letters that say different things are not one stack, but any two boxes are. */
export function stackFor(lot: ItemData, held: readonly Goods[]): Goods | undefined {
  const losesNothing = (stack: ItemData): boolean => boxSize(lot) > 0 || ["", wordsOn(stack)].includes(wordsOn(lot));
  return held.find(({ item }) => isStackable(lot) && isStackable(item) && isAlike(item, lot) && losesNothing(item));
}

/** The change that adds a lot to its stack. The rounds of two open boxes are tipped together. */
export function stacking(lot: ItemData): WeaponChange {
  return { kind: boxSize(lot) > 0 ? "rounds" : "quantity", by: unitsOf(lot) };
}
