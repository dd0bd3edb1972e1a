import { MAX_GUARDIAN } from "../rules/deadlands/arcane/arcana.ts";
import type { Background, PowerType } from "../rules/deadlands/arcane/powers.ts";
import type { Aptitudes } from "../rules/deadlands/core/aptitudes.ts";
import type { Track, Wounds } from "../rules/deadlands/core/body.ts";
import type { ActorKind } from "../rules/deadlands/core/character.ts";
import type { Hand } from "../rules/deadlands/core/chips.ts";
import type { Trait, TraitId } from "../rules/deadlands/core/traits.ts";

/** Text that holds `powers` and no profile brings items, and no actor. */
type Source = "statBlock" | "powers" | "chorss" | "duluxOz" | "rhombusWeasel";
export type PowerKind = PowerType | "harrowedPower" | "blackMagic";

/** Something that was not understood, or was changed to fit. `say` is a key under `FG.Import.Notice`. */
export interface Notice {
  say: string;
  details: Record<string, string | number>;
  about?: Piece;
}

const GUESSES = ["customAptitude", "standIn", "pageNumbers", "traitMissing", "traitNone", "noValue", "wideException"];

/** Whether a notice is of something that the source did not say, and that may be wrong. */
export function isGuess({ say }: Notice): boolean {
  return say.startsWith("Guess.") || GUESSES.includes(say);
}

/** What becomes an item. */
export type Piece = ImportedItem | ImportedArmor;

/** What some words of the source became. Those that are `unread` are in a notice. */
export type Use = "name" | "heading" | "trait" | "aptitude" | "figure" | "item" | "unread";

/** A stretch of the source, as it was pasted. One with no use is spaces and punctuation. */
export interface Span {
  text: string;
  use?: Use;
  about?: Piece;
  guessed?: boolean;
}

/** Imported writing. It is not safe to show until it has been escaped or, if it is HTML, sanitised. */
export interface Prose {
  text: string;
  html?: boolean;
}

export const ITEM_KINDS = [
  ...["weapon", "armor", "gear", "edge", "hindrance", "ability"],
  ...["hex", "miracle", "favor", "gizmo", "blackMagic", "harrowedPower", "coup"],
] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** What the Marshal can make of an item before it is created. */
export type Correction = ItemKind | "dropped";

export interface ImportedItem {
  /** The key of its correction. It has one only while an actor is planned. */
  id?: string;
  kind: ItemKind;
  name: string;
  /** What an Edge or Hindrance is about: the "Rangers" of "Enemy: Rangers". */
  subject?: string;
  prose?: Prose[];
  /** A body's own weapon, which no compendium entry may stand in for. */
  natural?: true;
  /** The dice that are printed for an attack itself, with their Aptitude if it is named. */
  rolls?: string;
  /** The source leaves open whether it is an Edge or a Hindrance, or an item at all. A compendium can settle that. */
  unsure?: "kind" | "item";
  /** The Marshal chose its kind, so only an entry of that type can stand for it. */
  chosen?: true;
  /** What the source states, under the names of our own item fields. A compendium entry supplies the rest. */
  stats?: Record<string, unknown>;
}

export interface ImportedArmor {
  id?: string;
  /** Negative for light armor, as profiles print it. */
  level: number;
  covers: readonly Track[];
  name?: string;
  prose?: Prose[];
}

/** A special ability that waits for all the attacks to be known. */
export interface WaitingAbility {
  item: ImportedItem;
  text: string;
  /** All its words, name included. */
  printed: string;
  /** The attack after which it was printed, as the venom of "Bite: STR + venom" is. */
  rides?: string;
  /** Its words are in that attack's description too, so it may give way to a fuller account. */
  borrowed?: true;
}

/** A character as any reader gives it. Whatever the source leaves out is left out here. */
export interface Imported {
  source: Source;
  kind: ActorKind;
  name: string;
  /** An export as it came. It stays on the actor, so that nothing in it is lost. */
  original?: string;
  portrait?: string;
  occupation?: string;
  traits: Partial<Record<TraitId, Trait>>;
  aptitudes: Aptitudes;
  /** Standing bonuses by Aptitude key, with those of Edges and gear already counted in. */
  modifiers: Record<string, number>;
  /** Size, Pace and full Wind are totals, with Edges and Hindrances counted in. */
  numbers: Partial<Record<NumberName, number>>;
  wounds: Partial<Wounds>;
  chips: Partial<Hand>;
  armor: ImportedArmor[];
  items: ImportedItem[];
  abilities: WaitingAbility[];
  backgrounds: Background[];
  harrowed: boolean;
  prose: Prose[];
  notices: Notice[];
  /** All of a pasted profile's text, in order. */
  spans?: Span[];
  corrections?: Record<string, Correction>;
}

export const NUMBER_RANGES = {
  size: [1, 999],
  pace: [0, 9999],
  wind: [1, 9999],
  windLeft: [-9999, 9999],
  terror: [1, 99],
  grit: [0, 9999],
  bounty: [0, 9999],
  age: [0, 9999],
  cash: [0, 999_999_999],
  dominion: [0, 99],
  guardian: [0, MAX_GUARDIAN],
  appeasement: [0, 999],
} as const;
export type NumberName = keyof typeof NUMBER_RANGES;

export function blankProfile(source: Source, kind: ActorKind, name: string): Imported {
  return {
    source,
    kind,
    name,
    harrowed: false,
    traits: {},
    aptitudes: {},
    modifiers: {},
    numbers: {},
    wounds: {},
    chips: {},
    armor: [],
    items: [],
    abilities: [],
    backgrounds: [],
    prose: [],
    notices: [],
  };
}

export function note(profile: Imported, say: string, details: Notice["details"] = {}, about?: Piece): void {
  profile.notices.push({ say, details, ...(about && { about }) });
}

/** Brings a number within the limits of a sheet, and says so if that changes it. */
export function fit(profile: Imported, where: string, value: number, [min, max]: readonly [number, number]): number {
  const used = Math.min(max, Math.max(min, value));
  if (used !== value) note(profile, "outOfRange", { where, value, used });
  return used;
}

export function addBackground(profile: Imported, background: Background): void {
  if (!profile.backgrounds.includes(background)) profile.backgrounds.push(background);
}
