import { MAX_GUARDIAN } from "../rules/deadlands/arcane/arcana.ts";
import { BACKGROUNDS, type Background, backgroundNamed, POWER_TYPE } from "../rules/deadlands/arcane/powers.ts";
import { concentrationsOf, splitKey } from "../rules/deadlands/core/aptitudes.ts";
import { TRACKS } from "../rules/deadlands/core/body.ts";
import { alteredTrait, type ItemModifier, modifiersFrom } from "../rules/deadlands/core/modifiers.ts";
import { AVERAGE_TRAIT, dieSize, TRAITS } from "../rules/deadlands/core/traits.ts";
import { POWER_READERS } from "../rules/deadlands/sheets/item-fields.ts";
import { keyed } from "../rules/shared/basics.ts";
import { type Named, namesOf, originalNameOf, translatedFrom } from "../rules/shared/names.ts";
import { isRefusal } from "../rules/shared/refusal.ts";
import { fold } from "../rules/shared/typed.ts";
import { type Imported, type ImportedArmor, type ImportedItem, note, type Prose } from "./profile.ts";
import { choose, type Found } from "./shelf.ts";
import { aptitudeForWeapon } from "./weapons.ts";

const BACKGROUND_POINTS = 3;

/** The Aptitudes that only one background has. Anyone may have faith. */
const OWN_APTITUDE: Partial<Record<string, Background>> = {
  hexslingin: "huckster",
  ritual: "shaman",
  madScience: "madScientist",
};

/** What each type of power cannot be used without. */
const NEEDED: Partial<Record<string, readonly string[]>> = {
  hex: ["trait", "hand"],
  miracle: ["tn"],
  favor: ["cost"],
};

function isPower({ kind }: ImportedItem): boolean {
  return BACKGROUNDS.some((background) => POWER_TYPE[background] === kind);
}

/** A power's figures, read as its sheet would read them. One that cannot be used is reported and left blank. */
function powerStats(name: string, stats: Record<string, unknown>, profile: Imported): Record<string, unknown> {
  const read: Record<string, unknown> = {};
  for (const [field, given] of Object.entries(stats)) {
    const value = POWER_READERS[`system.${field}`]?.(typeof given === "boolean" ? given : String(given)) ?? given;
    if (field === "level") note(profile, "powerLevel", { name, value: String(given) });
    else if (isRefusal(value)) note(profile, "powerField", { name, field, value: String(given) });
    else read[field] = value;
  }
  return read;
}

/** A stat block names its powers and seldom says more, so the Marshal is told once which ones to finish. */
function noteBlankPowers(profile: Imported, items: readonly { name: string; type: string; system: object }[]): void {
  const blank = items.filter(({ type, system }) =>
    NEEDED[type]?.some((field) => (Reflect.get(system, field) ?? null) === null),
  );
  if (blank.length > 0) note(profile, "blankPowers", { names: blank.map(({ name }) => name).join(", ") });
}

function grantedBy({ kind, name, subject = "" }: ImportedItem): Background | "unnamed" | undefined {
  if (kind !== "edge") return undefined;
  const named = backgroundNamed(`${name} ${subject}`);
  if (fold(name + subject) === "arcanebackground") return "unnamed";
  if (/^(arcanebackground|ab$)/.test(fold(name))) return named;
  return named && fold(name) === fold(named) ? named : undefined;
}

/**
 * The items, with one Edge for each arcane background that the profile shows in any way. Powers are out of reach
 * without it, and sources record it as an Edge, as a heading, as a type of actor or not at all.
 */
export function withBackgrounds(profile: Imported, word: (key: string) => string): ImportedItem[] {
  const { items, backgrounds, aptitudes } = profile;
  const granted = items.map(grantedBy);
  const trained = Object.keys(aptitudes).map((key) => OWN_APTITUDE[splitKey(key).base]);
  const missing = BACKGROUNDS.filter((background) => {
    const shown = backgrounds.includes(background) || items.some(({ kind }) => kind === POWER_TYPE[background]);
    return !granted.includes(background) && (shown || (trained.includes(background) && granted.includes("unnamed")));
  });
  const edge = (background: Background, given?: ImportedItem): ImportedItem => ({
    kind: "edge",
    name: word(`Background.${background}`),
    prose: given?.prose,
    stats: { points: given?.stats?.points ?? BACKGROUND_POINTS, background },
  });
  const own = items.map((item, index) => {
    const background = granted[index] === "unnamed" ? missing.shift() : granted[index];
    if (granted[index] && !background) note(profile, "whichBackground", { name: item.name });
    return background ? edge(background, item) : item;
  });
  return [...own, ...missing.map((background) => edge(background))];
}

/** A stat block gives a guardian spirit's level as the points of an Edge. */
export function arcaneFields({ numbers, items }: Imported): { guardian: number; appeasement: number } {
  const edge = items.find(({ kind, name }) => kind === "edge" && fold(name).startsWith("guardianspirit"));
  const level = numbers.guardian ?? Number(edge?.stats?.points ?? (edge ? 1 : 0));
  return { guardian: Math.min(level, MAX_GUARDIAN), appeasement: numbers.appeasement ?? 0 };
}

export interface ItemData extends Named {
  type: string;
  img?: string;
  system: { description?: string; modifiers?: Record<string, ItemModifier>; [key: string]: unknown };
}

/** What the mapping needs from Foundry. */
export interface Outfitter {
  /** Copies of the compendium entries that an item may stand for. */
  stock(item: ImportedItem): Found<ItemData>;
  /** The text of a key under `FG.Import`. */
  word(key: string): string;
  /** Writing as HTML that is safe to store. */
  html(prose: readonly Prose[]): string;
  gritLimit: number;
}

function stated(stats: ImportedItem["stats"]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(stats ?? {}).filter(([, value]) => value !== undefined && value !== ""));
}

/** A weapon whose source names no Aptitude uses the one that its name suggests, or else the wielder's best. */
function aptitudeFor({ name, natural, stats }: ImportedItem, { aptitudes }: Imported): string {
  const ranged = !natural && !String(stats?.damage).includes("STR");
  const named = natural ? undefined : aptitudeForWeapon(name);
  if (named) return named;
  if (ranged) return concentrationsOf("shootin", aptitudes)[0] ?? "shootin:pistol";
  const known = concentrationsOf("fightin", aptitudes);
  const own = known.find((key) => key !== "fightin" && fold(name).startsWith(fold(key.slice("fightin:".length))));
  return own ?? known.find((key) => key === "fightin:brawlin") ?? known[0] ?? "fightin:brawlin";
}

function plainItem(item: ImportedItem, profile: Imported, outfitter: Outfitter): ItemData {
  const name = item.name || outfitter.word(item.kind === "weapon" ? "attack" : `Items.${item.kind}`);
  if (item.kind === "gizmo" && item.stats?.armed)
    return { name, type: item.kind, system: { aptitude: aptitudeFor(item, profile) } };
  if (item.kind !== "weapon") return { name, type: item.kind, system: {} };
  if (!item.stats?.damage) note(profile, "noDamage", { name });
  return {
    name,
    type: "weapon",
    system: { damage: "", aptitude: aptitudeFor(item, profile), ...(item.natural && { hands: 0 }) },
  };
}

/** Traits arrive as they are rolled, so a Geezer's Vigor has been lowered already and must not be lowered again. */
function leavingTraits(entry: ItemData, { traits }: Imported): ItemData {
  const harmless = (modifier: ItemModifier): boolean =>
    !modifier.target.startsWith("steps:") &&
    TRAITS.every((id) => {
      const trait = traits[id] ?? AVERAGE_TRAIT;
      return dieSize(alteredTrait(id, trait, [modifier])) === dieSize(trait);
    });
  const modifiers = Object.entries(entry.system.modifiers ?? {}).filter(([, modifier]) => harmless(modifier));
  return { ...entry, system: { ...entry.system, modifiers: Object.fromEntries(modifiers) } };
}

function stockItem(item: ImportedItem, profile: Imported, outfitter: Outfitter): ItemData | undefined {
  const { name } = item;
  const { entries, standIn } = outfitter.stock(item);
  const entry = choose(item, entries);
  if (!entry && entries.length > 0)
    note(profile, "whichEntry", { name, names: entries.map((one) => one.name).join(", ") });
  if (!entry || !standIn) return entry && leavingTraits(entry, profile);
  note(profile, "standIn", { name, entry: entry.name });
  const { flags: _, ...figures } = entry;
  return { ...figures, name, system: { ...entry.system, description: "" } };
}

/** "Enemy: Black Bart", in each of the entry's names, unless one of them says as much already. */
function withSubject(entry: Named, subject = ""): Named {
  const suffix = namesOf(entry).some((name) => fold(name).includes(fold(subject))) ? "" : `: ${subject}`;
  return translatedFrom(originalNameOf(entry) + suffix, entry.name + suffix);
}

function toItem(item: ImportedItem, profile: Imported, outfitter: Outfitter): ItemData {
  const base = stockItem(item, profile, outfitter) ?? plainItem(item, profile, outfitter);
  const stats = isPower(item) ? powerStats(item.name, stated(item.stats), profile) : stated(item.stats);
  const description = outfitter.html(item.prose ?? []) || base.system.description;
  // Armor that the profile states already counts whatever its owner wears.
  const spare = base.type === "armor" && profile.armor.length > 0 && { worn: false };
  return {
    ...base,
    ...withSubject(base, item.subject),
    system: { ...base.system, ...stats, ...spare, description },
  };
}

function toArmor({ level, covers }: ImportedArmor, outfitter: Outfitter): ItemData {
  const system = {
    armor: Math.max(0, level),
    lightArmor: Math.max(0, -level),
    covers: keyed(TRACKS, (track) => covers.includes(track)),
  };
  return { name: outfitter.word(level < 0 ? "lightArmor" : "armor"), type: "armor", system };
}

export function modifiersOf(items: readonly ItemData[]): ItemModifier[] {
  return items.flatMap((item) => (item.system.coup ? [] : modifiersFrom(item)));
}

/** Only items modify an Aptitude here, so one carries whatever part of the bonuses the other items do not give. */
function carryModifiers(profile: Imported, items: readonly ItemData[], outfitter: Outfitter): ItemData[] {
  const given = new Map<string, number>();
  for (const { target, value, always } of modifiersOf(items))
    if (always) given.set(target, (given.get(target) ?? 0) + value);
  const left = Object.entries(profile.modifiers)
    .map(([target, total]) => ({ target, value: total - (given.get(target) ?? 0) }))
    .filter(({ value }) => value !== 0);
  const modifiers = left.map((modifier, index) => [`imported${index}`, { ...modifier, always: true, ticked: false }]);
  const system = { points: 0, modifiers: Object.fromEntries(modifiers) };
  return left.length > 0 ? [{ name: outfitter.word("modifiers"), type: "edge", system }] : [];
}

/** The actor's items. What is amiss with one is added to the profile's notices. */
export function toItems(profile: Imported, outfitter: Outfitter): ItemData[] {
  const items = profile.items.map((item) => toItem(item, profile, outfitter));
  noteBlankPowers(profile, items);
  const armor = profile.armor.map((layer) => toArmor(layer, outfitter));
  return [...items, ...armor, ...carryModifiers(profile, items, outfitter)];
}
