import { type Typed, type Writes, writing } from "../../shared/readers.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf, readWhole, tidy } from "../../shared/typed.ts";
import {
  APTITUDES,
  type Aptitude,
  type Aptitudes,
  readKey,
  splitKey,
  standardAptitude,
  toKey,
  traitOf,
} from "../core/aptitudes.ts";
import { ALL_ROLLS, MENTAL_ROLLS, STAT_TARGETS } from "../core/modifiers.ts";
import { isTrait, MAX_LEVEL, TRAITS, type TraitId } from "../core/traits.ts";

/**
 * `trained` lists only what a character has levels in. `rollable` adds what anyone may try unskilled, and
 * `everything` adds every standard Aptitude, for filling a sheet in.
 */
export type Listing = "everything" | "rollable" | "trained";

function isListed(key: string, aptitudes: Aptitudes, listing: Listing): boolean {
  if (aptitudes[key]?.level) return true;
  if (listing === "trained" || !Object.hasOwn(APTITUDES, key)) return false;
  if (listing === "everything") return true;
  if (APTITUDES[key]?.arcane) return false;
  // A roll that names no concentration uses the best one, which has a line already.
  return !Object.keys(aptitudes).some((other) => splitKey(other).base === key && aptitudes[other]?.level);
}

/** The keys to show under a Trait: each standard Aptitude followed by its concentrations, then the custom ones. */
export function listAptitudes(trait: TraitId, aptitudes: Aptitudes, listing: Listing): string[] {
  const written = Object.keys(aptitudes).sort();
  const standard = Object.keys(APTITUDES).flatMap((base) => [
    base,
    ...written.filter((key) => key.startsWith(`${base}:`)),
  ]);
  return [...standard, ...written.filter((key) => !standardAptitude(key))].filter(
    (key) => traitOf(key, aptitudes) === trait && isListed(key, aptitudes, listing),
  );
}

/** A character's Aptitudes and every suggested concentration, as if held, for lists to choose from. */
export function withSuggestions(aptitudes: Aptitudes): Aptitudes {
  const suggested = Object.entries(APTITUDES).flatMap(([base, { concentrations = [] }]) =>
    concentrations.map((concentration) => [`${base}:${concentration}`, { level: 1, trait: null, name: "" }]),
  );
  return { ...aptitudes, ...Object.fromEntries(suggested) };
}

/** An Aptitude or concentration to add, as typed. A blank `trait` means the standard one. */
export interface AptitudeDraft {
  name: string;
  level: string;
  trait: string;
}

export function aptitudePath(key: string): string {
  return `system.aptitudes.${key}`;
}

/** Null where the Trait is the standard one. */
function readPairing(key: string, typed: Typed): TraitId | null | Refusal {
  const trait = readOneOf(typed, "trait", TRAITS);
  return trait === standardAptitude(key)?.trait ? null : trait;
}

/** Reads the level or the Trait of one Aptitude. An untrained one is shown blank, so blank is level 0. */
export function readAptitudeField(path: string, typed: Typed, aptitudes: Aptitudes): Writes | Refusal {
  const [, , key = "", part] = path.split(".");
  const held = Object.hasOwn(aptitudes, key);
  if (part === "trait" && held) return writing(path, readPairing(key, typed));
  if (part !== "level" || !(held || standardAptitude(key))) return refuse("notOffered");
  const level = readWhole(tidy(String(typed)) || 0, "level", 0, MAX_LEVEL);
  if (held || isRefusal(level)) return writing(path, level);
  return { [aptitudePath(key)]: { level, trait: null, name: "" } satisfies Aptitude };
}

/** The part of what was typed that the language file cannot supply. */
function typedName(key: string, text: string): string {
  const standard = standardAptitude(key);
  if (!standard) return text;
  const { concentration } = splitKey(key);
  if (concentration === null || standard.concentrations?.includes(concentration)) return "";
  const endings = [...text.matchAll(/[\s:(]/g)].map(({ index }) => text.slice(index));
  const ending = endings.find((rest) => toKey(rest) === concentration) ?? "";
  return ending.replace(/^[\s:-]+/, "").replace(/^\((.*)\)$/, "$1");
}

/** A key that already means something else to a roll, to an item's modifier or to JavaScript. */
function isReserved(key: string): boolean {
  return isTrait(key) || key in Object.prototype || [ALL_ROLLS, MENTAL_ROLLS, ...STAT_TARGETS].includes(key);
}

export function readNewAptitude(draft: AptitudeDraft, aptitudes: Aptitudes): Writes | Refusal {
  const text = tidy(draft.name);
  if (toKey(text) === "") return refuse("aptitudeName");
  const known = readKey(text, aptitudes);
  const key = isRefusal(known) ? toKey(text) : known;
  if (isReserved(key)) return refuse("reservedName", { value: text });
  if (text.endsWith(":")) return refuse("concentrationName", { value: text });
  if (aptitudes[key]?.level) return refuse("aptitudeHeld", { value: text });
  const level = readWhole(draft.level, "level", 1, MAX_LEVEL);
  if (isRefusal(level)) return level;
  if (draft.trait === "" && !standardAptitude(key)) return refuse("needsTrait", { value: text });
  const trait = draft.trait === "" ? null : readPairing(key, draft.trait);
  if (isRefusal(trait)) return trait;
  return { [aptitudePath(key)]: { level, trait, name: typedName(key, text) } satisfies Aptitude };
}
