import { type Refusal, refuse } from "../../shared/refusal.ts";
import { fold, quote, tidy } from "../../shared/typed.ts";
import { TRAITS, type TraitId } from "./traits.ts";

/** The standard rituals and the Trait of each. A shaman learns one as a concentration, such as "ritual:dance". */
export const RITUALS: Readonly<Record<string, TraitId>> = {
  dance: "nimbleness",
  fast: "vigor",
  paint: "cognition",
  pledge: "knowledge",
  scar: "vigor",
  song: "spirit",
};

interface StandardAptitude {
  trait: TraitId;
  /** Present where the Aptitude is learned by concentration. The list suggests; any other may be added. */
  concentrations?: readonly string[];
  /** Knowing one concentration is no help with another. */
  unrelated?: true;
  /** Another Aptitude that can stand in for this one. */
  relatedTo?: string;
  /** Listed only for those who have it. */
  arcane?: true;
}

export const APTITUDES: Readonly<Record<string, StandardAptitude>> = {
  bow: { trait: "deftness" },
  filchin: { trait: "deftness" },
  lockpickin: { trait: "deftness" },
  shootin: { trait: "deftness", concentrations: ["automatics", "flamethrower", "pistol", "rifle", "shotgun"] },
  sleightOfHand: { trait: "deftness" },
  speedLoad: { trait: "deftness", concentrations: ["pistol", "rifle", "shotgun"] },
  throwin: { trait: "deftness", concentrations: ["balanced", "unbalanced"] },
  climbin: { trait: "nimbleness" },
  dodge: { trait: "nimbleness" },
  drivin: { trait: "nimbleness", concentrations: ["steamBoat", "ornithopter", "steamWagon"] },
  fightin: {
    trait: "nimbleness",
    concentrations: ["brawlin", "knife", "lariat", "spear", "sword", "tomahawk", "whip", "wrasslin"],
  },
  horseRidin: { trait: "nimbleness" },
  sneak: { trait: "nimbleness" },
  swimmin: { trait: "nimbleness" },
  teamster: { trait: "nimbleness" },
  quickDraw: { trait: "quickness", concentrations: ["knife", "pistol", "rifle", "shotgun", "sword"] },
  artillery: { trait: "cognition", concentrations: ["cannons", "gatlingGuns", "rockets"] },
  arts: { trait: "cognition", concentrations: ["painting", "sculpting", "sketching"] },
  scrutinize: { trait: "cognition" },
  search: { trait: "cognition" },
  trackin: { trait: "cognition" },
  academia: { trait: "knowledge", concentrations: ["history", "occult", "philosophy"], unrelated: true },
  areaKnowledge: { trait: "knowledge", concentrations: ["homeCounty"], unrelated: true },
  demolition: { trait: "knowledge" },
  disguise: { trait: "knowledge" },
  language: { trait: "knowledge", concentrations: ["english", "french", "spanish"], unrelated: true },
  madScience: { trait: "knowledge" },
  medicine: { trait: "knowledge", concentrations: ["general", "surgery", "veterinary"] },
  professional: {
    trait: "knowledge",
    concentrations: ["journalism", "law", "military", "photography", "politics", "theology"],
    unrelated: true,
  },
  science: { trait: "knowledge", concentrations: ["biology", "chemistry", "engineering", "physics"], unrelated: true },
  trade: {
    trait: "knowledge",
    concentrations: ["blacksmithing", "carpentry", "mining", "seamanship", "telegraphy", "undertaking"],
    unrelated: true,
  },
  animalWranglin: { trait: "mien", concentrations: ["broncoBusting", "dogTraining"] },
  leadership: { trait: "mien" },
  overawe: { trait: "mien" },
  performin: { trait: "mien", concentrations: ["acting", "singing"] },
  persuasion: { trait: "mien", relatedTo: "bluff" },
  taleTellin: { trait: "mien" },
  bluff: { trait: "smarts", relatedTo: "persuasion" },
  gamblin: { trait: "smarts" },
  ridicule: { trait: "smarts" },
  scroungin: { trait: "smarts" },
  streetwise: { trait: "smarts" },
  survival: { trait: "smarts", concentrations: ["desert", "mountains", "plains"] },
  tinkerin: { trait: "smarts" },
  faith: { trait: "spirit" },
  guts: { trait: "spirit" },
  hexslingin: { trait: "spirit", arcane: true },
  ritual: { trait: "spirit", concentrations: Object.keys(RITUALS), unrelated: true, arcane: true },
};

/** What a character knows of one Aptitude or concentration, stored under a key such as "shootin:pistol". */
export interface Aptitude {
  level: number;
  /** The Trait of a custom Aptitude. Null means the standard one. */
  trait: TraitId | null;
  /** The name, as typed, of a custom Aptitude or concentration. */
  name: string;
}

export type Aptitudes = Record<string, Aptitude>;

export function splitKey(key: string): { base: string; concentration: string | null } {
  const [base = "", concentration = null] = key.split(":");
  return { base, concentration };
}

export function standardAptitude(key: string): StandardAptitude | undefined {
  const { base } = splitKey(key);
  return Object.hasOwn(APTITUDES, base) ? APTITUDES[base] : undefined;
}

export function traitOf(key: string, aptitudes: Aptitudes): TraitId | undefined {
  const { base, concentration } = splitKey(key);
  const ritual = base === "ritual" && concentration && Object.hasOwn(RITUALS, concentration);
  return aptitudes[key]?.trait ?? (ritual ? RITUALS[concentration] : undefined) ?? standardAptitude(key)?.trait;
}

/** A name as part of a key: "Ford County" gives "fordCounty". Keys never hold a dot, which Foundry reads as a path. */
export function toKey(name: string): string {
  return tidy(name)
    .replace(/['’‘`]/g, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .map((word, index) => (index === 0 ? word : word.charAt(0).toUpperCase() + word.slice(1)))
    .join("");
}

function findName(names: readonly string[], typed: string): string | undefined {
  const drawl = (name: string): string => fold(name.replace(/ o['’]? /i, " of ")).replace(/ing$/, "in");
  return names.find((name) => drawl(name) === drawl(typed));
}

/** "Pistols" is the pistol concentration, and not a new one that would roll at the penalty for a related skill. */
function findConcentration(base: string, typed: string): string | undefined {
  const names = APTITUDES[base]?.concentrations ?? [];
  return [typed, fold(typed).replace(/s$/, ""), `${typed}s`].map((form) => findName(names, form)).find(Boolean);
}

/**
 * Reads a Trait or Aptitude as people type it: "Spirit", "tale-tellin'", "Shooting (pistol)", "shootin pistol".
 * `known` adds a character's own custom Aptitudes and concentrations.
 */
export function readKey(value: unknown, known: Aptitudes = {}): string | Refusal {
  const text = typeof value === "string" ? tidy(value) : "";
  const keys = Object.keys(known);
  const whole = findName([...TRAITS, ...Object.keys(APTITUDES), ...keys], text);
  if (whole) return whole;
  for (const { index } of text.matchAll(/[\s:(]/g)) {
    const base = findName(Object.keys(APTITUDES), text.slice(0, index));
    const rest = text.slice(index);
    if (base && toKey(rest)) return `${base}:${findConcentration(base, rest) ?? toKey(rest)}`;
  }
  return refuse("unknownAptitude", { value: quote(value) });
}

/** The keys that a character has levels in under one Aptitude, best first. */
export function concentrationsOf(base: string, aptitudes: Aptitudes): string[] {
  const level = (key: string): number => aptitudes[key]?.level ?? 0;
  return Object.keys(aptitudes)
    .filter((key) => splitKey(key).base === base && level(key) > 0)
    .sort((a, b) => level(b) - level(a));
}

interface Training {
  level: number;
  /** The related Aptitude that lends its level, or null if the level is the character's own or 0. */
  borrowed: string | null;
}

/** The level that a character rolls an Aptitude at. `related` names a stand-in that the Marshal has allowed. */
export function trainingIn(key: string, aptitudes: Aptitudes, related?: string): Training {
  const level = (of: string | undefined): number => (of === undefined ? 0 : (aptitudes[of]?.level ?? 0));
  const { base, concentration } = splitKey(key);
  const [best] = concentrationsOf(base, aptitudes);
  // A level written without a concentration covers them all, and a roll that names none uses the best.
  const own = level(key) || level(concentration === null ? best : base);
  if (own > 0) return { level: own, borrowed: null };
  const standard = standardAptitude(key);
  const borrowed = [related, standard?.unrelated ? undefined : best, standard?.relatedTo].find((of) => level(of) > 0);
  return { level: level(borrowed), borrowed: borrowed ?? null };
}
