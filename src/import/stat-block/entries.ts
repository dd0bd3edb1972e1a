import { kindIn } from "../abilities/titles.ts";
import { figureNameEnd } from "./figures.ts";
import { perkAt } from "./perk-names.ts";
import {
  countWords,
  isBracketed,
  isDash,
  isLower,
  isMark,
  isSetApart,
  linesOf,
  type Token,
  textOf,
  trim,
} from "./tokens.ts";

// Parts a list of Edges, Hindrances or powers into its entries, and each entry from the remarks that follow it.

export const LONGEST_NAME = 8;
const LOOK_AHEAD = 20;
const POINTS = /^(pts?|points?)$/;
/** No entry starts with one of these. */
const SENTENCE =
  /^(he|she|it|they|his|her|their|its|who|which|but|so|because|when|if|with|from|for|to|in|on|at|or|see|gets?|gives?|has|is|was|adds?|page|p|tn|pace)$/;

/** The points of "2", "-3", "(3)" and "(3 pts)". */
export function ratingOf(token: Token | undefined): number | undefined {
  const figure = token?.kind === "aside" ? /^([+-]? ?\d)[ -]?(?:pts?|points?)\.?$/i.exec(token.key)?.[1] : token?.key;
  return figure && token?.kind !== "mark" && /^[+-]? ?\d$/.test(figure) ? Number(figure.replace(" ", "")) : undefined;
}

/** The 7 of "Rank: 7th Cavalry (3)" is no points. */
export function isPoints(tokens: readonly Token[], index: number): boolean {
  return ratingOf(tokens[index]) !== undefined && !/^(st|nd|rd|th)$/.test(tokens[index + 1]?.key ?? "");
}

function isNamePart(token: Token | undefined, next: Token | undefined): boolean {
  return (
    token?.kind === "word" || isMark(token, `'"`) || (isMark(token, "-") && !token?.spaced && next?.spaced === false)
  );
}

/** What the words from some place on would be as an entry. */
export interface Head {
  /** It is a name of the rulebook's, and no more. */
  known: boolean;
  rated: boolean;
  words: number;
  /** Where its name and points end. */
  end: number;
}

/** With `crowded`, words may follow an entry on its line. */
export function headAt(tokens: readonly Token[], start: number, crowded = false): Head {
  const perk = perkAt(tokens, start);
  const ends = (index: number): boolean => {
    const token = tokens[index];
    return crowded || !isLower(token) || token?.breaks !== 0 || token.key === "and" || POINTS.test(token.key);
  };
  const wraps = !perk && !crowded && !isLower(tokens[start]) && isMark(tokens[start - 1], ",;");
  const isOnLine = (index: number): boolean =>
    index < start + LOOK_AHEAD &&
    (index === start ||
      tokens[index]?.breaks === 0 ||
      (wraps && tokens[index]?.breaks === 1 && isLower(tokens[index]) && tokens[index - 1]?.kind === "word"));
  let end = perk?.end ?? start;
  while (isOnLine(end) && isNamePart(tokens[end], tokens[end + 1])) end++;
  const words = countWords(tokens.slice(start, end));
  const known = perk !== undefined && (perk.end === end || crowded || tokens[perk.end]?.key === "and");
  let at = end;
  if (isMark(tokens[at], ":") || isDash(tokens[at]))
    for (at++; isOnLine(at) && isNamePart(tokens[at], tokens[at + 1]); ) at++;
  if (tokens[at]?.kind === "aside" && ratingOf(tokens[at]) === undefined) at++;
  const isName = words > 0 && words <= (perk ? LONGEST_NAME : 5) && !SENTENCE.test(tokens[start]?.key ?? "");
  // The 3 of "Pace falls to 3" is no points.
  const runsOn = isLower(tokens[at - 1]) && /^(to|by|at|of)$/.test(tokens[at - 1]?.key ?? "");
  const rated =
    isName && !runsOn && ratingOf(tokens[at]) !== undefined && ends(at + 1) && figureNameEnd(tokens, start) !== end;
  return { known, rated, words: isName ? words : 0, end: rated ? at + 1 : (perk?.end ?? end) };
}

const ABBREVIATIONS = new Set([
  "cal",
  "dr",
  "ft",
  "ga",
  "lb",
  "lbs",
  "mr",
  "mrs",
  "no",
  "oz",
  "pt",
  "pts",
  "st",
  "vet",
]);

export function endsSentence(tokens: readonly Token[], index: number): boolean {
  const word = tokens[index - 1];
  const short = word?.kind === "word" && (word.key.length === 1 || ABBREVIATIONS.has(word.key));
  return isMark(tokens[index], ".") && !short;
}

export interface Entry {
  /** Its name, its subject and its points. */
  head: Token[];
  remark: Token[];
}

type Step = "entry" | "remark" | "same" | "end";

interface State {
  entry: Entry;
  rated: boolean;
  /** The list has an entry to a line. */
  column: boolean;
  /** Its points stand before its names: "2 Brave". */
  leading: boolean;
}

/** Whether "Venom:" or "Fearless." starts here, which follows a list and is no entry of it. */
function opensSpecial(tokens: readonly Token[], index: number): boolean {
  const count = [1, 2].find(
    (ahead) => isMark(tokens[index + ahead], ":.") && tokens[index + ahead - 1]?.kind === "word",
  );
  const name = tokens.slice(index, index + (count ?? 0));
  return (
    name.every(({ breaks }, at) => at === 0 || breaks === 0) &&
    kindIn(textOf(name)) !== undefined &&
    !perkAt(tokens, index) &&
    (!isLower(name[0]) || isMark(tokens[index + name.length], ":"))
  );
}

function stepAtLine(tokens: readonly Token[], index: number, { entry, rated, column }: State): Step {
  const token = tokens[index] as Token;
  const { known, words, ...head } = headAt(tokens, index);

  const explaining = entry.remark.length > 0;
  const isNew = (known || head.rated) && !(explaining && isLower(token) && !head.rated);
  const isWrapped = !rated && !explaining && !column && tokens[index - 1]?.kind === "word" && !perkAt(entry.head, 0);
  if (isWrapped && token.breaks === 1 && !known) return "same";
  // A name of the rulebook's can be wrapped: "luck o' the / Irish".
  if (!explaining && (perkAt([...entry.head, ...tokens.slice(index, index + 5)], 0)?.end ?? 0) > entry.head.length)
    return "same";
  if (isNew) return "entry";
  if (words > 0 && /[-–—*•]/.test(token.lead)) return isLower(token) && !isLower(entry.head[0]) ? "remark" : "entry";
  if (token.breaks > 1) return "end";
  const isIndented = column && entry.head[0]?.breaks !== 0 && token.lead.length > (entry.head[0]?.lead.length ?? 0) + 1;
  if (isIndented) return "remark";
  if (token.kind !== "word") return isDash(token) ? "remark" : "same";
  if (isLower(token) && (explaining || (column && !isLower(entry.head[0])))) return "remark";
  const isLabelled = isMark(tokens[head.end], ":");
  const isShort =
    words > 0 && (tokens[head.end]?.breaks !== 0 || isBracketed(tokens[head.end]) || isMark(tokens[head.end], ",-"));
  const runsOn = explaining && (isLower(tokens[index - 1]) || isMark(tokens[index - 1], ",")) && !column;
  if (isShort && !runsOn) return "entry";
  if (isLabelled) return column && words > 0 && tokens[head.end + 1]?.breaks === 0 ? "entry" : "end";
  return column || runsOn ? "remark" : "end";
}

/** The "Dodge -2" in a remark on "Lame (-3)" has its number written another way than points are. */
function isAlike(points: Token | undefined, other: Token | undefined): boolean {
  return ratingOf(points) === undefined || !isBracketed(points) || isBracketed(other);
}

/** Whether the words up to `end` tell of somebody, as "never backs down" does and "afraid of bees" need not. */
function isTelling(tokens: readonly Token[], start: number, end: number): boolean {
  const words = textOf(tokens.slice(start, end));
  return /^(never|always|often|like|won't|only|mostly|usually|especially|\p{Ll}+[^s']s) (?!o[f'] )| (he|she|they|him|his|her) /u.test(
    words,
  );
}

/** Whether a comma is inside a subject whose points are still to come: "Intolerance: Yankees, Mormons -2". */
function isInSubject(tokens: readonly Token[], index: number, head: readonly Token[]): boolean {
  const name = perkAt(head, 0);
  if (!name || !isMark(head[name.end], ":")) return false;
  for (let at = index; at < index + LONGEST_NAME && tokens[at]?.breaks === 0; at++) {
    if (perkAt(tokens, at) || isMark(tokens[at], ";:.")) return false;
    if (ratingOf(tokens[at]) !== undefined && (tokens[at + 1]?.breaks !== 0 || isMark(tokens[at + 1], ",;.-")))
      return !tokens[at]?.key.startsWith("+");
  }
  return false;
}

/** What the token at `index` starts. */
function stepAt(tokens: readonly Token[], index: number, state: State): Step {
  const { entry, rated, column, leading } = state;
  const [before, token] = [tokens[index - 1], tokens[index] as Token];
  const explaining = entry.remark.length > 0;
  const next = isDash(token) && rated ? headAt(tokens, index + 1) : undefined;
  if (next?.known && next.rated) return "entry";
  const isParted = isMark(before, ",;/&") && !(explaining && column && token.breaks > 0);
  const stopped = endsSentence(tokens, index - 1);
  if (leading && ratingOf(token) !== undefined && (isParted || token.breaks > 0) && headAt(tokens, index + 1).words > 0)
    return "entry";
  if (isMark(token, ",;./&") || POINTS.test(token.key)) return "same";
  if ((token.breaks > 0 || (rated && !explaining)) && opensSpecial(tokens, index)) return "end";
  if (token.breaks > 0 && !isParted && !isMark(before, ":")) {
    const step = stepAtLine(tokens, index, state);
    return stopped && !column && !explaining && step !== "entry" ? "end" : step;
  }
  const isAnd = token.key === "and" && !explaining;
  if (isParted || stopped || isAnd) {
    const head = headAt(tokens, index + Number(token.key === "and"));
    if (!rated && !explaining && !stopped && !isMark(before, ";") && isInSubject(tokens, index, entry.head))
      return "same";
    // "Enemy, the Pinkertons (-2)" on a line of its own is one entry.
    if (column && !rated && !explaining && head.rated && !head.known && isMark(before, ",") && perkAt(entry.head, 0))
      return "same";
    const isRemarking =
      column && (explaining || isMark(before, ";") || (isLower(token) && !isLower(entry.head[0]) && !head.known));
    const isFigure = explaining && head.rated && !isAlike(trim(entry.head).at(-1), tokens[head.end - 1]);
    if (isFigure && (column || !head.known)) return "remark";
    const isSure = isRemarking ? head.known && head.rated : head.known || head.rated;
    if (isSure) return "entry";
    if (isAnd) return isParted ? "entry" : "same";
    if (stopped) return explaining || column ? "remark" : "end";
    const isPlain = head.words > 0 && !explaining && !(rated && isTelling(tokens, index, head.end));
    if (isMark(before, ";")) return isPlain && !column && (!isLower(token) || head.words < 3) ? "entry" : "remark";
    return isPlain && !(column && (rated || (isLower(token) && head.words > 2))) ? "entry" : "remark";
  }
  if (explaining) return "same";
  const isRatedLater =
    (isDash(token) || isMark(token, ":")) &&
    !rated &&
    (headAt(tokens, index - entry.head.length).rated || isInSubject(tokens, index + 1, [...entry.head, token]));
  if (isDash(token) || (isMark(token, ":") && (rated || column))) return isRatedLater ? "same" : "remark";
  if (!rated || leading || token.kind === "aside") return "same";
  const head = headAt(tokens, index);
  return head.known || head.rated || (!column && !isSetApart(token) && head.words > 0 && head.words < 3)
    ? "entry"
    : "remark";
}

/** Whether a list has an entry to a line, to judge by its first two. */
function isColumn(tokens: readonly Token[]): boolean {
  const [first = [], second = []] = linesOf(tokens.slice(0, 4 * LOOK_AHEAD));
  const hasComma = (line: readonly Token[]): boolean => line.some((token) => isMark(token, ","));
  const isEntry = (line: readonly Token[], start: number): boolean =>
    headAt(line, start).known || headAt(line, start).rated;
  const isBelow = tokens[0]?.breaks !== 0;
  if (isMark(first.at(-1), ",;")) return false;
  if (isBelow && isEntry(second, 0) && !isLower(second[0]) && !hasComma(second) && ratingOf(first.at(-1)) !== undefined)
    return true;
  const remark = first.findIndex((token) => isMark(token, ";") || isDash(token));
  const isNext = (start: number): boolean =>
    isEntry(first, start) &&
    (remark < 0 || start <= remark + 1 || isAlike(first[remark - 1], first[headAt(first, start).end - 1]));
  if (first.some((token, index) => isMark(token, ",;") && isNext(index + 1))) return false;
  if (isBelow) return !isMark(first[headAt(first, 0).end], ",");
  return !isLower(second[0]) && !hasComma(first) && headAt(second, 0).rated;
}

/** The entries of a list that runs on with commas or has one to a line, and the text that follows the list. */
export function splitEntries(tokens: readonly Token[]): { entries: Entry[]; after: Token[] } {
  const column = isColumn(tokens);
  const state: State = {
    entry: { head: [], remark: [] },
    rated: false,
    column,
    leading: ratingOf(tokens[0]) !== undefined,
  };
  const entries = [state.entry];
  for (const [index, token] of tokens.entries()) {
    const step = index === 0 ? "same" : stepAt(tokens, index, state);
    if (step === "end") return { entries, after: tokens.slice(index) };
    if (step === "entry") {
      Object.assign(state, { entry: { head: [], remark: [] }, rated: false });
      entries.push(state.entry);
    }
    const { head, remark } = state.entry;
    (step === "remark" || remark.length > 0 || head.length > 2 * LOOK_AHEAD ? remark : head).push(token);
    state.rated ||= isPoints(tokens, index);
  }
  return { entries, after: [] };
}
