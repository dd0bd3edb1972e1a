import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { fold, type Holding, likenessOf } from "../../shared/typed.ts";
import { POWER_TYPES } from "../arcane/powers.ts";
import { COUP, type ItemData, POWER } from "../core/items.ts";
import type { Traits } from "../core/modifiers.ts";
import { dieSize, readTrait, TRAITS } from "../core/traits.ts";

/** Items on offer, by where each comes from. */
export type Catalog = Readonly<Record<string, ItemData>>;

export function isPerk({ type }: ItemData): boolean {
  return type === "edge" || type === "hindrance";
}

export function isArcanePower({ type }: ItemData): boolean {
  return POWER_TYPES.includes(type);
}

export function pointsOf({ system }: ItemData): number {
  return system.points ?? 0;
}

export function mostPoints(item: ItemData): number {
  return Math.max(pointsOf(item), item.system.maxPoints ?? 0);
}

export function withPoints<Item extends ItemData>(item: Item, points: number): Item {
  return { ...item, system: { ...item.system, points } };
}

function entries(list = ""): string[] {
  return list
    .split(/[,;]/)
    .map((entry) => entry.trim())
    .filter(fold);
}

/** "Lame" names "Lame (crutches)" too. */
function isNamed({ name }: ItemData, entry: string): boolean {
  return [name, name.replace(/\(.*/s, "")].some((form) => fold(form) === fold(entry));
}

function isMet(need: string, others: readonly ItemData[], traits: Traits): boolean {
  const [, name = "", dice] = /^(\p{L}+)\W*(.*)$/u.exec(need) ?? [];
  const id = TRAITS.find((trait) => trait === fold(name));
  const least = readTrait(dice);
  if (!id || isRefusal(least)) return others.some((item) => isNamed(item, need));
  return traits[id].level >= least.level && dieSize(traits[id]) >= dieSize(least);
}

function excludes(item: ItemData, other: ItemData): boolean {
  return entries(item.system.excludes).some((entry) => isNamed(other, entry));
}

/** Why a character with these Traits and `others` may not have an Edge or Hindrance as well. */
export function barToPerk(item: ItemData, others: readonly ItemData[], traits: Traits): Refusal | undefined {
  const { name } = item;
  const perks = others.filter(isPerk);
  if (perks.some((other) => fold(other.name) === fold(name))) return refuse("perkHeld", { name });
  const clash = perks.find((other) => excludes(item, other) || excludes(other, item));
  if (clash) return refuse("perkExcluded", { name, other: clash.name });
  const need = entries(item.system.needs).find((entry) => !isMet(entry, perks, traits));
  return need === undefined ? undefined : refuse("perkNeeds", { name, need });
}

/** Gizmos are goods, of which there can be several. */
const TYPES = ["edge", "hindrance", "hex", "miracle", "favor", POWER, COUP];

/**
 * What two copies of an item have in common, if a character can hold only one. A `mark` that play has left can be
 * suffered twice, and the same coup can be counted on two abominations.
 */
export function heldOnceAs(item: Holding & { system: object }, mark = false): string | undefined {
  if (mark || !TYPES.includes(item.type)) return undefined;
  const source = "source" in item.system ? String(item.system.source) : "";
  return likenessOf({ type: item.type, name: `${item.name} ${source}` });
}
