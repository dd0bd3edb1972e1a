import { type Named, namesOf, originalNameOf } from "../rules/shared/names.ts";
import { fold } from "../rules/shared/typed.ts";
import type { ImportedItem } from "./profile.ts";
import { standInFor } from "./weapons.ts";

export interface Listed extends Named {
  type: string;
}

/** Gear in a stat block may turn out to be a weapon or armor. Any other kind matches only its own type. */
const GEAR_TYPES = ["gear", "weapon", "armor"];

/** Folded further than usual, so that "Nerves of Steel" finds "Nerves o' Steel" and "knives" finds "Knife". */
function keyOf(type: string, name: string): string {
  const singular = name.replace(/^\W*the /i, "").replace(/(?<=\p{L}{3})s(?= o[f'’] )/iu, "");
  const folded = fold(singular).replace(/ives$/, "ife").replace(/s$/, "");
  return `${type}:${folded
    .replaceAll("ing", "in")
    .replaceAll("of", "o")
    .replace(/barrell?ed/, "barrel")}`;
}

/** A gun's name without the calibre or the kind of gun, which books add and drop freely. */
function model(name: string): string {
  return name
    .replace(/(^| )\.\d\d(-\d\d)?( cal\.?)?(?= |$)/i, " ")
    .replace(/(?<!gatling) (revolver|pistol|rifle|carbine)s?$/i, "");
}

/** The "Bad Eyes" of "Bad Eyes (severe)", and the "Rope" of "Rope, 50 feet". */
function family(name: string, type: string): string {
  return name.split(type === "gear" ? /,| \(/ : " (", 1)[0] ?? name;
}

/** The "double-action Peacemaker" of "Peacemaker, double-action". */
function inverted(name: string, type: string): string {
  return type === "weapon" ? name.split(", ").reverse().join(" ") : name;
}

function contents(name: string): string {
  return name.replace(/^(stick|bottle|pair|set|box|flask)e?s? of /i, "");
}

export interface Found<T> {
  /** The closest name first. */
  entries: T[];
  /** Whether they are only the same sort of weapon. */
  standIn: boolean;
}

/** The entries of the Item compendia, by their names before and after any translation. */
export class Shelf<T extends Listed> {
  readonly #entries = new Map<string, T[]>();

  constructor(entries: readonly T[]) {
    const named = entries.flatMap((entry) => namesOf(entry).map((name) => ({ entry, name })));
    for (const formOf of [(name: string) => name, model, family, inverted]) {
      for (const { entry, name } of named) {
        const key = keyOf(entry.type, formOf(name, entry.type));
        const same = this.#entries.get(key) ?? [];
        if (!same.includes(entry)) this.#entries.set(key, [...same, entry]);
      }
    }
  }

  #lookUp(names: readonly string[], types: readonly string[]): T[] | undefined {
    return names.flatMap((name) => types.map((type) => this.#entries.get(keyOf(type, name)))).find(Boolean);
  }

  /** The entries that an item may stand for. */
  find({ kind, name, subject = "", natural, stats, unsure, chosen }: ImportedItem): Found<T> {
    // An ability does what its own words say, whatever another of that name does.
    if (natural || kind === "ability" || !fold(name)) return { entries: [], standIn: false };
    const types = kind === "gear" && !chosen ? GEAR_TYPES : unsure === "kind" ? ["edge", "hindrance"] : [kind];
    // The Edge of a background is named from the language file, whose words a compendium's translator may not share.
    const edge = kind === "edge" && stats?.background ? [`Arcane Background: ${stats.background}`] : [];
    const entries = this.#lookUp([`${name} ${subject}`, name, model(name), contents(name), ...edge], types);
    const standIn = !entries && types.includes("weapon") ? standInFor(name) : undefined;
    const lent = standIn === undefined ? undefined : this.#lookUp([standIn], ["weapon"]);
    return { entries: entries ?? lent ?? [], standIn: lent !== undefined };
  }
}

/**
 * Which of the entries that were found is meant. The points tell "Bad eyes -5" from "Bad eyes -3". Where nothing
 * tells them apart, as with a bare "The voice", none is taken: each has its own effect.
 */
export function choose<T extends Listed & { system: Record<string, unknown> }>(
  { name, subject = "", stats }: ImportedItem,
  found: readonly T[],
): T | undefined {
  const named = (text: string): T | undefined =>
    found.find((entry) => namesOf(entry).some((own) => keyOf(entry.type, own) === keyOf(entry.type, text)));
  const plain = named(name);
  const priced = found.filter(({ system }) => stats?.points !== undefined && system.points === stats.points);
  const sole = (entries: readonly T[]): T | undefined =>
    new Set(entries.map(originalNameOf)).size === 1 ? entries[0] : undefined;
  if (subject && named(`${name} ${subject}`)) return named(`${name} ${subject}`);
  // An entry that takes a range of points, as Loco does, covers any of them.
  if (plain && (plain.system.maxPoints || priced.includes(plain))) return plain;
  return sole(priced) ?? plain ?? sole(found);
}
