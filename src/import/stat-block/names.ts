import { kindIn } from "../abilities/titles.ts";
import type { Ledger } from "./ledger.ts";
import { perkAt } from "./perk-names.ts";
import {
  bareText,
  countWords,
  isDash,
  isLower,
  isMark,
  isSetApart,
  isValue,
  linesOf,
  type Token,
  textOf,
  trim,
} from "./tokens.ts";

// Finds which line is a profile's name, and what else that line says.

export interface Title {
  words: Token[];
  /** A second line that may say what its bearer does. */
  below: Token[];
  /** A gap or a heading's markup sets it off. */
  apart: boolean;
  /** It could as well be something else, such as the last entry of the list above it. */
  guessed?: boolean;
}

const NAME_WORDS = 10;
const OCCUPATION_WORDS = 5;

/** What stands before a name, where it most often follows one. */
const ROLE =
  /^(the )?(bandit|bartender|blacksmith|bounty hunter|buffalo hunter|cowboy|cowpoke|deputy|doctor|drifter|gambler|gunfighter|gunslinger|lawman|marshal|muckraker|outlaw|pinkerton|preacher|prospector|rancher|saloon gal|scout|sheriff|soldier|spy|texas ranger|undertaker|villain)$/i;

/** Whether it is "Outlaw: Jesse Crow", whose role ends at `end`. */
function isRoleFirst(line: readonly Token[], end: number): boolean {
  const name = trim(line.slice(end));
  const isNamed = countWords(name) > 1 && name.every((token) => token.kind !== "aside" && !isLower(token));
  return isNamed && ROLE.test(textOf(line.slice(0, end))) && !ROLE.test(textOf(name));
}

export function isTitle(given: readonly Token[]): boolean {
  // The comma of "Pearl Dunaway, Age 19" is left at the end of the name.
  const line = isDash(given.at(-1)) ? given.slice(0, -1) : given;
  const words = countWords(line);
  const plain = line.every(
    (token, index) =>
      token.kind !== "dice" && token.kind !== "money" && (!isMark(token, ":") || isRoleFirst(line, index)),
  );
  const last = line.at(-1);
  const stopped = isMark(last, ".,;!?") && !/^([js]r|esq|\p{L})$/u.test(line.at(-2)?.key ?? "");
  const numbered = last?.kind === "number" && !last.text.endsWith(")") && !isMark(line.at(-2), "#");
  const isSentence = line.filter((token) => isLower(token) && token.key.length > 3).length > 3 && !line.some(isDash);
  const runsOn =
    words > 1 && isLower(last) && /^(the|an?|and|or|of|in|on|to|for|with|that|is|are)$/.test(last?.key ?? "");
  return plain && words > 0 && words <= NAME_WORDS && !stopped && !numbered && !isSentence && !runsOn;
}

function isCapitalised(line: readonly Token[]): boolean {
  return line.every((token, index) => !isLower(token) || (index > 0 && token.key.length <= 3));
}

/** A PDF leaves no gap round a heading, so it shows only as a line of capitalised words above a sentence. */
function headsProse(line: readonly Token[], next: readonly Token[] = []): boolean {
  const sentence = !isLower(next[0]) && next.filter(isLower).length > 2 && !next.some((token) => isMark(token, ":"));
  return isCapitalised(line) && sentence && !line.some((token) => isMark(token, ",")) && !kindIn(textOf(line));
}

function isApart([first]: readonly Token[]): boolean {
  return first !== undefined && (first.breaks > 1 || /#|==|^h\d\./.test(first.lead));
}

function titleAt(lines: readonly Token[][], index: number, apart: boolean): Title {
  const next = lines[index + 1] ?? [];
  const isBelow = next[0]?.breaks === 1 && isTitle(next) && countWords(next) <= OCCUPATION_WORDS && !isLower(next[0]);
  const isLast = index + 2 >= lines.length || !isLower(lines[index + 2]?.[0]);
  return { words: lines[index] ?? [], below: isBelow && isLast ? next : [], apart };
}

/** Without the punctuation that stood between its end and a label on the same line. */
function linesUpTo(body: readonly Token[], next: Token | undefined): Token[][] {
  return linesOf(next?.breaks === 0 && isMark(body.at(-1), ",-") ? body.slice(0, -1) : body);
}

/** The name in the text above the first profile: its first title, or the last one set off by a gap. */
export function firstTitle(body: readonly Token[], next?: Token): Title | undefined {
  const lines = linesUpTo(body, next);
  const whole = trim(body);
  const isWrapped = lines.length > 1 && lines.every((line) => countWords(line) === 1 && (line[0]?.breaks ?? 0) < 2);
  const isAll =
    lines.length === 1
      ? countWords(whole) <= 4 || (isCapitalised(whole) && countWords(whole) <= NAME_WORDS)
      : isWrapped && lines.length <= 4;
  if (isAll && countWords(whole) > 0 && !whole.some(({ kind }) => kind === "dice")) {
    const words = isTitle(lines[0] ?? []) && !isWrapped ? (lines[0] ?? []) : whole;
    return { words, below: [], apart: true, guessed: isMark(body.at(-1), ":") };
  }
  const places = lines.flatMap((line, index) =>
    isTitle(line) && (index === 0 || isApart(line) || isMark(lines[index - 1]?.at(-1), ".!?")) ? index : [],
  );
  const place = places.at(-1);
  return place === undefined ? undefined : { ...titleAt(lines, place, true), guessed: places.length > 1 };
}

/** The next profile's name in a part of the one before. `subtitled` is whether that one had a line below its name. */
export function laterTitle(body: readonly Token[], next: Token | undefined, subtitled: boolean): Title | undefined {
  const lines = linesUpTo(body, next);
  const isFree = (index: number): boolean => {
    const [line = [], before] = [lines[index], lines[index - 1]?.at(-1)];
    return isTitle(line) && (before ? !isMark(before, ",") : isApart(line));
  };
  const apart = lines.findLastIndex((line, index) => isFree(index) && isApart(line));
  const headed = lines.findLastIndex(
    (line, index) =>
      isFree(index) &&
      (headsProse(line, lines[index + 1]) || (!isLower(line[0]) && isMark(lines[index - 1]?.at(-1), "."))),
  );
  const last = lines.length - 1;
  // A title that is set off counts, unless a list has come between it and a later one.
  const isNear = apart >= 0 && (last - apart <= 2 || !isFree(last)) && headed <= apart + 1;
  if (isNear) return titleAt(lines, apart, true);
  const upper = lines[last - 1] ?? [];
  const isTwoLines =
    isFree(last) &&
    isFree(last - 1) &&
    isCapitalised(upper) &&
    !perkAt(upper, 0) &&
    [subtitled, countWords(upper) > 1, isValue(lines[last - 2]?.at(-1)) || headed === last - 1].filter(Boolean).length >
      1;
  const place = isTwoLines ? last - 1 : isFree(last) ? last : headed;
  if (place >= 0) return titleAt(lines, place, false);
  const stop = body.findLastIndex((token) => token.kind !== "word" && !isMark(token, "-'"));
  const tail = body.slice(stop + 1);
  return stop >= 0 && !isMark(body[stop], ",:") && isTitle(tail) && !isMark(tail[0], "-")
    ? { words: tail, below: [], apart: false }
    : undefined;
}

const AROUND = /^(stats|statistics|profile)$/;

/** Where a name ends, and what its bearer does starts: "Hiram Boone - Bank Examiner", "Hiram Boone (banker)". */
function nameEnd(words: readonly Token[]): number {
  const end = words.findIndex((token, index) => {
    const next = words[index + 1];
    if (index === 0) return false;
    if (isMark(token, ","))
      return countWords(words.slice(0, index)) > 1 && !/^([js]r|esq|i+|m|ph)$/.test(next?.key ?? "");
    return (
      isDash(token) ||
      token.text.startsWith("- ") ||
      isMark(token, ":") ||
      (isMark(token, "/~") && token.spaced) ||
      isSetApart(token) ||
      (token.kind === "aside" && !next && !token.key.startsWith('"'))
    );
  });
  return end < 0 ? words.length : end;
}

/** `occupied` is whether the profile states an occupation further down. */
export function readTitle(ledger: Ledger, { words: line, below, guessed }: Title, occupied: boolean): void {
  const { profile } = ledger;
  // "Stats for Hiram Boone", "Hiram Boone Profile"
  const start =
    AROUND.test(line[0]?.key ?? "") && line.length > 1 ? 1 + Number(/^(for|of|-)$/.test(line[1]?.key ?? "")) : 0;
  const stop = line.length - Number(line.length > start + 1 && AROUND.test(line.at(-1)?.key ?? ""));
  const words = line.slice(start, isDash(line[stop - 1]) ? stop - 1 : stop);
  const end = nameEnd(words);
  const halves = [words.slice(0, end), trim(words.slice(end + Number(isMark(words[end], "~"))))];
  const [name = [], rest = []] = isRoleFirst(words, end) ? halves.toReversed() : halves;
  ledger.claim([...line.slice(0, start), ...line.slice(stop)], "heading");
  ledger.claim(name, "name");
  profile.name = bareText(name);
  if (guessed || name !== halves[0]) ledger.guess(name, "name");
  const occupation = rest.length > 0 ? rest : below;
  const age = /^aged?:? (\d{1,3})$/i.exec(bareText(occupation))?.[1];
  if (age) profile.numbers.age ??= Number(age);
  else if (occupation.length === 0 || occupied || occupation.some(isValue)) return;
  else {
    profile.occupation = bareText(occupation).replace(/^(an?|the) /i, "");
    ledger.guess(occupation, "occupation", { text: profile.occupation });
  }
  if (!age || profile.numbers.age === Number(age)) ledger.claim(occupation, age ? "figure" : "name");
}
