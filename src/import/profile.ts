import { MAX_GUARDIAN } from "../rules/deadlands/arcane/arcana.ts";
import type { Background, PowerType } from "../rules/deadlands/arcane/powers.ts";
import type { Aptitudes } from "../rules/deadlands/core/aptitudes.ts";
import type { Track, Wounds } from "../rules/deadlands/core/body.ts";
import type { ActorKind } from "../rules/deadlands/core/character.ts";
import type { Hand } from "../rules/deadlands/core/chips.ts";
import type { Trait, TraitId } from "../rules/deadlands/core/traits.ts";

type Source = "statBlock" | "chorss" | "duluxOz" | "rhombusWeasel";
export type PowerKind = PowerType | "harrowedPower";

/** Something that was not understood, or was changed to fit. `say` is a key under `FG.Import.Notice`. */
export interface Notice {
  say: string;
  details: Record<string, string | number>;
}

/** Imported writing. It is not safe to show until it has been escaped or, if it is HTML, sanitised. */
export interface Prose {
  text: string;
  html?: boolean;
}

export interface ImportedItem {
  kind: "weapon" | "armor" | "gear" | "edge" | "hindrance" | "coup" | "ability" | PowerKind;
  name: string;
  /** What an Edge or Hindrance is about: the "Rangers" of "Enemy: Rangers". */
  subject?: string;
  prose?: Prose[];
  /** A body's own weapon, which no compendium entry may stand in for. */
  natural?: true;
  /** What the source states, under the names of our own item fields. A compendium entry supplies the rest. */
  stats?: Record<string, unknown>;
}

export interface ImportedArmor {
  /** Negative for light armor, as profiles print it. */
  level: number;
  covers: readonly Track[];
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
  /** Special abilities that wait to become items, each with all its words as they were `printed`. */
  abilities: { name: string; text: string; printed: string }[];
  backgrounds: Background[];
  harrowed: boolean;
  prose: Prose[];
  notices: Notice[];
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

export function note(profile: Imported, say: string, details: Notice["details"] = {}): void {
  profile.notices.push({ say, details });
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
