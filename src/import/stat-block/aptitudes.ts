import { traitOf } from "../../rules/deadlands/core/aptitudes.ts";
import {
  CORPOREAL,
  formatTrait,
  MENTAL,
  readTrait,
  type Trait,
  type TraitId,
} from "../../rules/deadlands/core/traits.ts";
import { isRefusal, type Refusal } from "../../rules/shared/refusal.ts";
import { APTITUDE_NAMES, learn, learnCustom, suggested } from "../aptitude-names.ts";
import { type Imported, note } from "../profile.ts";
import { countWords, isLower, isMark, isValue, phraseAt, splitBefore, type Token, textOf, trim } from "./tokens.ts";
import { leaveUnread, spot } from "./unread.ts";

/** The Trait that a run of Aptitudes follows. In the compact layout it is only the last of a row of five. */
interface Under {
  trait: TraitId;
  short: boolean;
}

interface Named {
  base: string;
  concentrations: string[];
  /** How many tokens before the name are not part of it. */
  skipped: number;
}

const LONGEST_ENTRY = 30;
/** A larger number after an unknown word is a page number or a distance. */
const HIGHEST_CUSTOM = 9;

function concentrationsIn(base: string, tokens: readonly Token[]): string[] | undefined {
  const text = textOf(trim(tokens)).replace(/[()[\]]/g, ",");
  const names = text.split(/[,;/&]| and /i).flatMap((name) => name.trim() || []);
  if (names.length === 0) return [""];
  const announced = isMark(tokens[0], ":-") || tokens[0]?.kind === "aside";
  if (names.some((name) => name.includes(":") || name.split(" ").length > 5)) return undefined;
  // In "dodge: NA, sneak 3" the level is the next Aptitude's.
  if (tokens.some((token, index) => isMark(token, ",;") && phraseAt(tokens, index + 1, APTITUDE_NAMES)))
    return undefined;
  return announced || names.every((name) => suggested(base, name)) ? names : undefined;
}

/** The standard Aptitude that the words before a value end with. */
function findName(words: readonly Token[]): Named | undefined {
  for (let start = Math.max(0, words.length - LONGEST_ENTRY); start < words.length; start++) {
    const opens = start === 0 || words[start]?.breaks !== 0 || isMark(words[start - 1], ",;.");
    const phrase = opens ? phraseAt(words, start, APTITUDE_NAMES) : undefined;
    const concentrations = phrase && concentrationsIn(phrase.meaning, words.slice(phrase.end));
    if (phrase && concentrations) return { base: phrase.meaning, concentrations, skipped: start };
  }
  return undefined;
}

/** The "rifle" of "shootin': pistol 3, rifle 1". Brawlin' needs no such lead, since it can only be fightin'. */
function bareConcentration(words: readonly Token[], previous: string): Named | undefined {
  const name = textOf(words);
  const base = suggested("fightin", name) === "brawlin" ? "fightin" : previous;
  return suggested(base, name) ? { base, concentrations: [name], skipped: 0 } : undefined;
}

function traitForCustom(profile: Imported, under: Under, pool: Trait | undefined): TraitId | undefined {
  if (!under.short) return under.trait;
  const row: readonly TraitId[] = CORPOREAL.some((id) => id === under.trait) ? CORPOREAL : MENTAL;
  return row.find((id) => profile.traits[id]?.sides === pool?.sides);
}

/** An Aptitude rolls its Trait's die here, so a pool that was printed with another is pointed out. */
function checkPool(profile: Imported, key: string, pool: Trait, text: string): void {
  const trait = traitOf(key, profile.aptitudes);
  const dice = trait && profile.traits[trait];
  if (!trait || !dice || (dice.sides === pool.sides && (pool.bonus === 0 || pool.bonus === dice.bonus))) return;
  note(profile, "otherDie", { text, trait, dice: formatTrait({ ...dice, level: pool.level }) });
}

/** Whether a number is in the middle of a sentence, as in "guts 5 or flee". */
function runsOn(next: readonly Token[] | undefined): boolean {
  if (!next || !isLower(next[0]) || next[0]?.breaks !== 0) return false;
  return !phraseAt(next, next[0]?.key === "and" ? 1 : 0, APTITUDE_NAMES);
}

/** Reads a run of Aptitudes, after the Traits. Custom ones are accepted only `under` a Trait. */
export function readAptitudes(profile: Imported, tokens: readonly Token[], under?: Under): Refusal | undefined {
  const entries = splitBefore(tokens, (_token, index) => isValue(tokens[index - 1]));
  let unread: Token[] = [];
  let previous = "";
  for (const [index, entry] of entries.entries()) {
    const value = entry.at(-1);
    const lead = trim(entry.slice(0, -1));
    const words = lead[0]?.key === "and" ? lead.slice(1) : lead;
    // A level is below 20, and a page number seldom is.
    const whole = value?.kind === "dice" || /^-?1?\d$/.test(value?.key ?? "");
    const usable = value && isValue(value) && whole && !runsOn(entries[index + 1]);
    const named = usable ? (findName(words) ?? bareConcentration(words, previous)) : undefined;
    const pool = value?.kind === "dice" ? readTrait(value.key) : undefined;
    const printed = [...words.slice(named?.skipped), ...entry.slice(-1)];
    if (named && isRefusal(pool)) return spot(pool, printed);
    const dice = isRefusal(pool) ? undefined : pool;
    const level = dice?.level ?? Math.abs(Number(value?.key));
    const plain = words.every((word) => word.kind === "word" || isMark(word, "-:")) && countWords(words) <= 3;
    const custom = usable && under && plain && words.length > 0 && unread.length === 0 && level <= HIGHEST_CUSTOM;
    const trait = custom ? traitForCustom(profile, under, dice) : undefined;
    if (named) {
      leaveUnread(profile, [...unread, ...words.slice(0, named.skipped)]);
      unread = [];
      const [key = ""] = named.concentrations.map((concentration) => learn(profile, named.base, concentration, level));
      if (dice) checkPool(profile, key, dice, textOf(printed));
    } else if (trait) learnCustom(profile, textOf(words), trait, level);
    else for (const token of entry) unread.push(token);
    previous = named ? named.base : "";
  }
  leaveUnread(profile, unread);
  return undefined;
}
