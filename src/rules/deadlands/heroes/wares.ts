import { areNamesakes, type Named, namesOf, originalNameOf } from "../../shared/names.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { fold, type Holding, likenessOf } from "../../shared/typed.ts";
import { POWER_TYPES } from "../arcane/powers.ts";
import { COUP, type ItemData, POWER } from "../core/items.ts";
import type { Traits } from "../core/modifiers.ts";
import { dieSize, readTrait, TRAITS, type Trait, type TraitId } from "../core/traits.ts";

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

/** What a list such as `needs` holds. */
export function entriesOf(list = ""): string[] {
  return list
    .split(/[,;]/)
    .map((entry) => entry.trim())
    .filter(fold);
}

/** "Lame" names "Lame (crutches)" too. */
function formsOf(name: string): string[] {
  return [name, name.replace(/\(.*/s, "").trim()];
}

function isNamed(item: ItemData, entry: string): boolean {
  return namesOf(item)
    .flatMap(formsOf)
    .some((form) => fold(form) === fold(entry));
}

/** An entry of a list as the catalog has translated it, or else as it was written. */
export function translatedEntry(entry: string, catalog: Catalog): string {
  for (const perk of Object.values(catalog).filter((item) => isPerk(item) && namesOf(item).length > 1)) {
    const form = formsOf(originalNameOf(perk)).map(fold).indexOf(fold(entry));
    if (form >= 0) return formsOf(perk.name)[form] ?? entry;
  }
  return entry;
}

/** The least Trait that a need such as "Strength 2d8" asks for, if it is of that kind. */
export function traitNeeded(need: string): { id: TraitId; least: Trait } | undefined {
  const [, name = "", dice] = /^(\p{L}+)\W*(.*)$/u.exec(need) ?? [];
  const id = TRAITS.find((trait) => trait === fold(name));
  const least = readTrait(dice);
  return id && !isRefusal(least) ? { id, least } : undefined;
}

function isMet(need: string, others: readonly ItemData[], traits: Traits): boolean {
  const needed = traitNeeded(need);
  if (!needed) return others.some((item) => isNamed(item, need));
  const { id, least } = needed;
  return traits[id].level >= least.level && dieSize(traits[id]) >= dieSize(least);
}

function excludes(item: ItemData, other: ItemData): boolean {
  return entriesOf(item.system.excludes).some((entry) => isNamed(other, entry));
}

/** Why a character with these Traits and `others` may not have an Edge or Hindrance as well. */
export function barToPerk(item: ItemData, others: readonly ItemData[], traits: Traits): Refusal | undefined {
  const { name } = item;
  const perks = others.filter(isPerk);
  if (perks.some((other) => areNamesakes(other, item))) return refuse("perkHeld", { name });
  const clash = perks.find((other) => excludes(item, other) || excludes(other, item));
  if (clash) return refuse("perkExcluded", { name, other: clash.name });
  const need = entriesOf(item.system.needs).find((entry) => !isMet(entry, perks, traits));
  return need === undefined ? undefined : refuse("perkNeeds", { name, need });
}

/** Gizmos are goods, of which there can be several. */
const TYPES = ["edge", "hindrance", "hex", "miracle", "favor", POWER, COUP];

/**
 * What two copies of an item have in common, if a character can hold only one: a likeness for each of its names. A
 * `mark` that play has left can be suffered twice, and the same coup can be counted on two abominations.
 */
export function heldOnceAs(item: Holding & Named & { system: object }, mark = false): string[] {
  if (mark || !TYPES.includes(item.type)) return [];
  const source = "source" in item.system ? String(item.system.source) : "";
  return namesOf(item).map((name) => likenessOf({ type: item.type, name: `${name} ${source}` }));
}
