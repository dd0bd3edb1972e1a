import { MAX_GUARDIAN } from "../rules/deadlands/arcane/arcana.ts";
import {
  BACKGROUNDS,
  type Background,
  backgroundNamed,
  POWER_TYPE,
  POWER_TYPES,
} from "../rules/deadlands/arcane/powers.ts";
import { splitKey } from "../rules/deadlands/core/aptitudes.ts";
import { TRACKS } from "../rules/deadlands/core/body.ts";
import { alteredTrait, type ItemModifier, modifiersFrom } from "../rules/deadlands/core/modifiers.ts";
import { AVERAGE_TRAIT, dieSize, TRAITS } from "../rules/deadlands/core/traits.ts";
import { MAX_POWER_LEVEL } from "../rules/deadlands/harrowed/powers.ts";
import { POWER_READERS } from "../rules/deadlands/sheets/item-fields.ts";
import { keyed } from "../rules/shared/basics.ts";
import { type Named, namesOf, originalNameOf, translatedFrom } from "../rules/shared/names.ts";
import { isRefusal } from "../rules/shared/refusal.ts";
import { fold } from "../rules/shared/typed.ts";
import { asNamed, gunByGun, ownWeapon } from "./arms.ts";
import { aptitudeFor, fightsWith } from "./attack-aptitude.ts";
import { fit, type Imported, type ImportedArmor, type ImportedItem, isGuess, note, type Prose } from "./profile.ts";
import { choose, type Found } from "./shelf.ts";
import { isArmament } from "./weapons.ts";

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
  blackMagic: ["tn"],
};

function isPower({ kind }: ImportedItem): boolean {
  return kind === "blackMagic" || kind === "harrowedPower" || POWER_TYPES.includes(kind);
}

/** A power's figures, read as its sheet would read them. One that cannot be used is reported and left blank. */
function powerStats(
  { name, kind }: ImportedItem,
  stats: Record<string, unknown>,
  profile: Imported,
): Record<string, unknown> {
  const read: Record<string, unknown> = {};
  for (const [field, given] of Object.entries(stats)) {
    const value = POWER_READERS[`system.${field}`]?.(typeof given === "boolean" ? given : String(given)) ?? given;
    if (field === "level" && POWER_TYPES.includes(kind)) note(profile, "powerLevel", { name, value: String(given) });
    else if (field === "level") read.level = fit(profile, name, Number(given), [1, MAX_POWER_LEVEL]);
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

/** What an Edge's subject says beyond its background: the "Baptist" of "Blessed (Baptist)". */
function remarkOf({ name, subject = "" }: ImportedItem): Prose[] {
  const text = `${name} ${subject}`.trim();
  return fold(text).replace(/^ab|arcane|background|huckster|blessed|shaman|madscien(tist|ce)/g, "") ? [{ text }] : [];
}

/**
 * The items, with one Edge for each arcane background that the profile shows in any way. Powers are out of reach
 * without it, and sources record it as an Edge, as a heading, as a type of actor or not at all.
 */
export function withBackgrounds(profile: Imported, word: (key: string) => string): ImportedItem[] {
  const { items, backgrounds, aptitudes } = profile;
  if (profile.source === "powers") return items;
  const granted = items.map(grantedBy);
  const trained = Object.keys(aptitudes).map((key) => OWN_APTITUDE[splitKey(key).base]);
  const missing = BACKGROUNDS.filter((background) => {
    const shown = backgrounds.includes(background) || items.some(({ kind }) => kind === POWER_TYPE[background]);
    return !granted.includes(background) && (shown || (trained.includes(background) && granted.includes("unnamed")));
  });
  const edge = (background: Background, given?: ImportedItem): ImportedItem => ({
    id: given?.id ?? background,
    kind: "edge",
    name: word(`Background.${background}`),
    prose: given && [...remarkOf(given), ...(given.prose ?? [])],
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

function plainItem(item: ImportedItem, profile: Imported, outfitter: Outfitter): ItemData {
  const { kind, stats, unsure, chosen } = item;
  const isUnsorted = kind === "gear" && !chosen && profile.source === "statBlock";
  const type = isUnsorted && (isArmament(item.name) || fightsWith(profile, item.name)) ? "weapon" : kind;
  const name = item.name || outfitter.word(type === "weapon" ? "attack" : `Items.${type}`);
  if (unsure) note(profile, unsure === "kind" ? "Guess.edge" : "Guess.item", { text: name });
  if (type === "armor" && !stats?.covers && profile.source === "statBlock") note(profile, "Guess.covers", { name });
  if (type === "gizmo" && stats?.armed) return { name, type, system: { aptitude: aptitudeFor(item, profile).key } };
  return { name, type, system: type === "weapon" ? ownWeapon(item, name, profile) : {} };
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
  const stock = stockItem(item, profile, outfitter);
  const base = stock ?? plainItem(item, profile, outfitter);
  const given = isPower(item) ? powerStats(item, stated(item.stats), profile) : stated(item.stats);
  const stats = { ...(stock?.type === "weapon" && asNamed(item, stock.system, profile)), ...given };
  const own = outfitter.html(item.prose ?? []);
  // A stat block's remark adds to the entry's description, where an export or a power has a whole one of its own.
  const isRemark = own && profile.source === "statBlock" && !item.stats?.happenings;
  const description = isRemark ? own + (base.system.description ?? "") : own || base.system.description;
  // Armor that the profile states already counts whatever its owner wears.
  const spare = base.type === "armor" && profile.armor.length > 0 && { worn: false };
  return {
    ...base,
    ...withSubject(base, item.subject),
    system: { ...base.system, ...stats, ...spare, description },
  };
}

function toArmor({ level, covers, name, prose }: ImportedArmor, outfitter: Outfitter): ItemData {
  const system = {
    armor: Math.max(0, level),
    lightArmor: Math.max(0, -level),
    covers: keyed(TRACKS, (track) => covers.includes(track)),
    ...(prose && { description: outfitter.html(prose) }),
  };
  return { name: name ?? outfitter.word(level < 0 ? "lightArmor" : "armor"), type: "armor", system };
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

/** What one of a profile's pieces became. A pair of guns is two items. */
export interface Made {
  id: string;
  items: ItemData[];
  guessed: boolean;
}

/** The actor's items. What is amiss with one is added to the profile's notices. */
export function toItems(profile: Imported, outfitter: Outfitter): { made: Made[]; items: ItemData[] } {
  const made = profile.items.map((item): Made => {
    const count = profile.notices.length;
    const items = gunByGun(toItem(item, profile, outfitter), item.name);
    return { id: item.id ?? "", items, guessed: profile.notices.slice(count).some(isGuess) };
  });
  const items = made.flatMap((each) => each.items);
  noteBlankPowers(profile, items);
  const armor = profile.armor.map(
    (layer): Made => ({ id: layer.id ?? "", items: [toArmor(layer, outfitter)], guessed: false }),
  );
  return {
    made: [...made, ...armor],
    items: [...items, ...armor.flatMap((each) => each.items), ...carryModifiers(profile, items, outfitter)],
  };
}
