import { standardAptitude, traitOf } from "../../rules/deadlands/core/aptitudes.ts";
import {
  CORPOREAL,
  formatTrait,
  MENTAL,
  readTrait,
  type Trait,
  type TraitId,
} from "../../rules/deadlands/core/traits.ts";
import { isRefusal, type Refusal } from "../../rules/shared/refusal.ts";
import { fold } from "../../rules/shared/typed.ts";
import { APTITUDE_NAMES, learn, learnCustom, misspelled, suggested, USUAL_TRAITS } from "../aptitude-names.ts";
import { type Imported, note } from "../profile.ts";
import { readConcentrations } from "./concentrations.ts";
import { type Ledger, spot } from "./ledger.ts";
import { phraseAt } from "./phrases.ts";
import {
  countWords,
  inside,
  isBracketed,
  isLower,
  isMark,
  isValue,
  lineEnd,
  splitBefore,
  type Token,
  textOf,
  trim,
} from "./tokens.ts";

/** The Trait that a run of Aptitudes follows. In the compact layout it is only the last of a row of five. */
export interface Under {
  trait: TraitId;
  short: boolean;
}

interface Named {
  base: string;
  /** The Aptitude's own name, and the words between that and its level. */
  name: Token[];
  rest: Token[];
  guessed?: boolean;
}

const LONGEST_ENTRY = 30;
/** A larger number after an unknown word is a page number or a distance. */
const HIGHEST_CUSTOM = 9;
const NO_APTITUDE =
  /^(chapter|page|part|level|volume|vol|day|act|scene|episode|table|figure|tn|size|armou?r|terror|wind|pace|of|in|at|to|for|by|the|an?|or|he|she|it)$/;

function diceOf(token: Token | undefined): Trait | undefined {
  const pool = token?.kind === "dice" ? readTrait(token.key) : undefined;
  return isRefusal(pool) ? undefined : pool;
}

function fits({ traits }: Imported, base: string, value: Token): boolean {
  const trait = standardAptitude(base)?.trait;
  return trait !== undefined && traits[trait]?.sides === diceOf(value)?.sides;
}

/**
 * Whether the level of a list is that of a later Aptitude in it. It is in "dodge: NA, sneak 3", and is not in
 * "area knowledge: Abilene, Dodge City 3". Where a concentration could be an Aptitude, the die that is printed decides.
 */
function yieldsLevel(profile: Imported, base: string, rest: readonly Token[], value: Token): boolean {
  return rest.some((token, index) => {
    const later =
      isMark(token, ",;") || rest[index + 1]?.breaks ? phraseAt(rest, index + 1, APTITUDE_NAMES) : undefined;
    if (!later || (rest[later.end]?.kind === "word" && !suggested(later.meaning, textOf(rest.slice(later.end)))))
      return false;
    if (later.meaning === base && /^martial/.test(rest[index + 1]?.key ?? "")) return false;
    const hasOwn = standardAptitude(base)?.concentrations && countWords(rest.slice(0, index + 1)) > 0;
    if (!hasOwn || later.end < rest.length || !isMark(token, ",")) return true;
    return fits(profile, later.meaning, value) && !fits(profile, base, value);
  });
}

function opensEntry(words: readonly Token[], start: number): boolean {
  return (
    start === 0 || words[start]?.breaks !== 0 || isMark(words[start - 1], ",;.") || words[start - 1]?.kind === "aside"
  );
}

/** The standard Aptitude that the words before a value end with. */
function findName(profile: Imported, words: readonly Token[], value: Token): Named | undefined {
  for (let start = Math.max(0, words.length - LONGEST_ENTRY); start < words.length; start++) {
    if (!opensEntry(words, start)) continue;
    const exact = phraseAt(words, start, APTITUDE_NAMES);
    const near = exact ? undefined : misspelled(words[start]?.key ?? "");
    const [base, end] = exact ? [exact.meaning, exact.end] : [near, start + 1];
    const rest = words.slice(end);
    if (!base || yieldsLevel(profile, base, rest, value)) continue;
    const isAnnounced = trim(rest).length === 0 || isMark(rest[0], ":-,") || rest[0]?.kind === "aside";
    const isBare =
      standardAptitude(base)?.concentrations && !isLower(rest[0]) && countWords(rest) <= 3 && rest[0]?.breaks === 0;
    if (
      isAnnounced ||
      isBare ||
      suggested(base, textOf(trim(splitBefore(rest, (token) => isMark(token, ",/&"))[0] ?? [])))
    )
      return { base, name: words.slice(start, end), rest, guessed: !exact };
  }
  // "Pistol shootin' 3"
  const last =
    words.length > 1 && words.length <= 3 ? phraseAt(words, words.length - 1, APTITUDE_NAMES)?.meaning : undefined;
  const rest = words.slice(0, -1);
  return last && suggested(last, textOf(rest)) ? { base: last, name: words.slice(-1), rest } : undefined;
}

/** The "rifle" of "shootin': pistol 3, rifle 1". Brawlin' needs no such lead, since it can only be fightin'. */
function bareConcentration(words: readonly Token[], previous: Named | undefined, indent: number): Named | undefined {
  const name = textOf(words.filter(({ kind }) => kind !== "aside"));
  const base = /^(brawlin|wrasslin)$/.test(suggested("fightin", name) ?? "") ? "fightin" : previous?.base;
  if (base && suggested(base, name)) return { base, name: [], rest: [...words] };
  const [first] = words;
  if (!previous || !first || trim(previous.rest).length === 0 || countWords(words) > 3 || USUAL_TRAITS.has(fold(name)))
    return undefined;
  // "Language: English 2, German 1", or the same set further in than its Aptitude.
  const isSibling =
    first.breaks === 0
      ? !isLower(first) && previous.rest.some((token) => /^\p{Lu}/u.test(token.text))
      : first.lead.length > indent;
  return isSibling && standardAptitude(previous.base)?.concentrations
    ? { base: previous.base, name: [], rest: [...words], guessed: true }
    : undefined;
}

/** Where another Aptitude starts, if only the few words of a concentration stand between `start` and it. */
function nextAptitude(tokens: readonly Token[], start: number, base: string): number | undefined {
  for (let at = start + 1; at <= start + 3 && tokens[at - 1]?.kind === "word" && tokens[at]?.breaks === 0; at++) {
    const end = phraseAt(tokens, at, APTITUDE_NAMES)?.end;
    if (end === undefined) continue;
    // The "Dodge" of "area knowledge 2 Fort Dodge, guts 2" has no level.
    const hasLevel = isValue(tokens[end]) || isMark(tokens[end], ":") || isBracketed(tokens[end]);
    const words = tokens.slice(start, at);
    if (
      suggested(base, textOf(words)) ||
      (hasLevel && !words.some(({ key }) => NO_APTITUDE.test(key) || key === "and"))
    )
      return at;
  }
  return undefined;
}

/** The concentrations and remarks that follow a level: "Shootin' 2d8 Shotgun", "language 2 (German)". */
function trailing(tokens: readonly Token[], start: number, named: Named): Token[] {
  const first = tokens[start];
  if (first?.breaks !== 0) return [];
  if (first.kind === "aside") return [first];
  if (trim(named.rest).length > 0 || !standardAptitude(named.base)?.concentrations || isMark(first, ",;.")) return [];
  const line = tokens.slice(start, lineEnd(tokens, start, LONGEST_ENTRY));
  let end = 0;
  for (const phrase of splitBefore(line, (token) => isMark(token, ",;."))) {
    const words = trim(phrase);
    const at = start + end + phrase.indexOf(words[0] as Token);
    const isLevel = words.some(isValue) || isValue(tokens[start + end + phrase.length]);
    // The next Aptitude can follow with no comma: "Shootin' 3 rifle Filchin' 2".
    const aptitude = phraseAt(tokens, at, APTITUDE_NAMES);
    const isOwn =
      !aptitude || (tokens[aptitude.end]?.kind === "word" && !standardAptitude(aptitude.meaning)?.concentrations);
    const runOn = end === 0 && isOwn ? nextAptitude(tokens, at, named.base) : undefined;
    if (runOn) return line.slice(0, runOn - start);
    const isAptitude = aptitude && (aptitude.end >= at + words.length || tokens[aptitude.end]?.kind !== "word");
    const isPlain = countWords(words) <= 2 && !/^(or|to|if|when|for|at|in|only)$/.test(words[0]?.key ?? "");
    const isName = (isPlain || !isLower(words[0])) && countWords(words) <= 4;
    if (isLevel || isAptitude || !isName || isMark(phrase[0], ";.")) break;
    end += phrase.length;
  }
  return line.slice(0, end);
}

/** An Aptitude rolls its Trait's die here, so a pool that was printed with another is pointed out. */
function checkPool(profile: Imported, key: string, pool: Trait, text: string): void {
  const trait = traitOf(key, profile.aptitudes);
  const dice = trait && profile.traits[trait];
  if (!trait || !dice || (dice.sides === pool.sides && (pool.bonus === 0 || pool.bonus === dice.bonus))) return;
  note(profile, "otherDie", { text, trait, dice: formatTrait({ ...dice, level: pool.level }) });
}

function levelOf(value: Token): number {
  return diceOf(value)?.level ?? Math.abs(Number(value.key));
}

function addStandard(ledger: Ledger, named: Named, value: Token, after: readonly Token[]): void {
  const { profile } = ledger;
  const before = readConcentrations(named.base, named.rest);
  const later = readConcentrations(named.base, before.names.length > 0 ? [] : after);
  const names = [...before.names, ...later.names];
  const printed = [...named.name, ...named.rest, value];
  // A level of 0 leaves nothing on the actor to hold the name of a concentration.
  if (levelOf(value) === 0 && names.length > 0) return;
  ledger.claim([...named.name, ...before.used, value, ...later.used], "aptitude");
  const [key = ""] = (names.length > 0 ? names : [""]).map((name) => learn(profile, named.base, name, levelOf(value)));
  const doubtful = [...before.doubtful, ...later.doubtful];
  if (named.guessed && named.name.length > 0) ledger.guess(named.name, "spelling", { aptitude: named.base });
  else if (named.guessed) doubtful.push(named.rest);
  for (const words of new Map(doubtful.map((each) => [textOf(each), each])).values())
    ledger.guess(words, "concentration", { aptitude: named.base });
  const pool = diceOf(value);
  if (pool) checkPool(profile, key, pool, textOf(printed));
}

/** The likeliest Trait of an Aptitude that is not the rulebook's. */
function traitForCustom({ traits }: Imported, name: string, value: Token, under?: Under, previous?: Named): TraitId {
  if (under && !under.short && !(under.trait === "spirit" && USUAL_TRAITS.has(fold(name)))) return under.trait;
  const isCorporeal = CORPOREAL.some((id) => id === under?.trait);
  const row: readonly TraitId[] = under ? (isCorporeal ? CORPOREAL : MENTAL) : [...MENTAL, ...CORPOREAL];
  const likely = [USUAL_TRAITS.get(fold(name)) ?? [], standardAptitude(previous?.base ?? "")?.trait ?? [], row].flat();
  const sides = diceOf(value)?.sides;
  return likely.find((id) => traits[id]?.sides === sides) ?? likely[0] ?? "smarts";
}

/** The few words at the start of a line, or after a comma, that can be the name of a custom Aptitude. */
function customName(words: readonly Token[], isFirst: boolean): Token[] {
  const start = words.findLastIndex(
    (token, index) => index > 0 && (token.breaks > 0 || isMark(words[index - 1], ",;")),
  );
  const name = words.slice(Math.max(0, start));
  const isPlain = name.every(
    (word) => (word.kind === "word" && !NO_APTITUDE.test(word.key)) || word.kind === "aside" || isMark(word, "-:'"),
  );
  return isPlain && countWords(name) > 0 && countWords(name) <= 3 && (start < 0 ? isFirst : !isLower(name[0]))
    ? name
    : [];
}

/** Whether a number is in the middle of a sentence, as in "guts 5 or flee". */
function runsOn(tokens: readonly Token[], index: number): boolean {
  const next = tokens[index];
  if (!isLower(next) || next?.breaks !== 0) return false;
  return !phraseAt(tokens, index + Number(next.key === "and"), APTITUDE_NAMES);
}

/** "Shootin' (pistol 3, rifle 2)" has its levels in the brackets, and "Deftness 3d8 (filchin' 2)" its Aptitudes. */
function opened(tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token, index) => {
    const base = token.kind === "aside" ? phraseAt(tokens, index - 1, APTITUDE_NAMES)?.meaning : undefined;
    const words = inside(token);
    if (index === 0 && phraseAt(words, 0, APTITUDE_NAMES) && words.some(isValue)) return words;
    const isLevels =
      base && standardAptitude(base)?.concentrations && isValue(words.at(-1)) && !isValue(tokens[index + 1]);
    return isLevels
      ? [{ ...token, kind: "mark" as const, id: -1, key: ":", text: ":", inner: undefined }, ...words]
      : token;
  });
}

/** Reads a run of Aptitudes, after the Traits. Custom ones are accepted only `under` a Trait, or if it is `headed`. */
export function readAptitudes(
  ledger: Ledger,
  given: readonly Token[],
  under?: Under,
  headed = false,
): Refusal | undefined {
  const { profile } = ledger;
  const tokens = opened(given);
  let previous: Named | undefined;
  let [start, indent, isFirst] = [0, 0, true];
  for (const [index, value] of tokens.entries()) {
    if (!isValue(value) || index < start) continue;
    const lead = tokens.slice(start, index);
    const from = lead.findIndex((token) => !isMark(token, ",;:.-/&") && token.key !== "and");
    const words = from < 0 ? [] : trim(lead.slice(from));
    // A level is below 20, and a page number seldom is.
    const whole = value.kind === "dice" || /^[+-]?1?\d$/.test(value.key);
    const named = whole ? (findName(profile, words, value) ?? bareConcentration(words, previous, indent)) : undefined;
    const after = named ? trailing(tokens, index + 1, named) : [];
    const usable = whole && (after.length > 0 || !runsOn(tokens, index + 1));
    const pool = value.kind === "dice" ? readTrait(value.key) : undefined;
    if (named && usable && isRefusal(pool)) return spot(pool, [...named.name, ...named.rest, value]);
    const isCustom =
      usable &&
      !named &&
      (under || headed) &&
      !isRefusal(pool) &&
      levelOf(value) > 0 &&
      levelOf(value) <= HIGHEST_CUSTOM;
    const custom = isCustom ? customName(words, isFirst || words[0]?.breaks !== 0) : [];
    const name = textOf(custom);
    if (named && usable) addStandard(ledger, named, value, after);
    else if (
      name &&
      learnCustom(profile, name, traitForCustom(profile, name, value, under, previous), levelOf(value))
    ) {
      ledger.claim([...custom, value], "aptitude");
      ledger.doubt([...custom, value]);
    }
    isFirst = Boolean((named && usable) || name);
    if (isFirst)
      ledger.claim(
        lead.slice(0, Math.max(0, from)).filter(({ key }) => key === "and"),
        "aptitude",
      );
    start = index + 1 + after.length;
    // "Sneak 3 (3d8)" says one thing twice.
    const echo = tokens[start];
    if (isFirst && echo && isBracketed(echo) && diceOf(echo)?.level === levelOf(value)) {
      ledger.claim([echo], "aptitude");
      start++;
    }
    if (named?.name[0]) indent = named.name[0].lead.length;
    previous = named && usable ? named : undefined;
  }
  return undefined;
}
