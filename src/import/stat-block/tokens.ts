import { type Evened, evenOut } from "./evening.ts";

export interface Token {
  /** An aside is a short remark in brackets. Brackets round a lone value count as that value. */
  kind: "word" | "dice" | "number" | "money" | "aside" | "mark" | "column";
  text: string;
  /** A word folded, a value without its spaces and brackets, an aside without its brackets, or the mark. */
  key: string;
  /** Its place in the evened text, which a copy keeps. */
  id: number;
  /** Its place in the source. */
  from: number;
  to: number;
  line: number;
  /** Line breaks since the token before. */
  breaks: number;
  spaced: boolean;
  /** The spaces and markup before it on its line, as the source has them. */
  lead: string;
  /** The tokens of an aside, brackets included. */
  inner?: Token[];
}

// Every repetition is bounded or cannot fail once begun, so no input makes these backtrack far.
const DICE = String.raw`(?:\d{1,4} ?[dD] ?|[dD])\d{1,4}(?!\d|[dD]\d)(?:\s{0,4}[+-]\s{0,4}\d{1,4}(?!\d| ?[dD] ?\d))?`;
const NUMBER = String.raw`(?:[+-]\s{0,2}(?!\d{0,4} ?[dD] ?\d))?\d+(?:,\d{3}(?!\d))?(?:\.\d+)?|\.\d+`;
const LEXEME = new RegExp(
  [
    String.raw`(?<space>\s+)`,
    `(?<dice>${DICE})`,
    String.raw`(?<money>\$ ?(?:\d{1,9}(?:,\d{3}){0,2}(?:\.\d{1,2})?|\.\d{1,2}))`,
    `(?<number>${NUMBER})`,
    String.raw`(?<aside>\((?:[^()]|\([^()]{0,12}\)){0,300}\)|\[[^[\]]{0,300}\])`,
    // A capital starts a new word, since text that has lost its line breaks runs words together.
    String.raw`(?<word>\p{Lu}[\p{Lu}']*(?!\p{Ll})|\p{L}[\p{Ll}\p{Lo}\p{M}']*)`,
    "[^]",
  ].join("|"),
  "gu",
);
const BRACKETED = new RegExp(`^(?:(?<dice>${DICE})|(?<number>[+-]? ?\\d{1,4}))$`);

function classify({ 0: text, groups = {} }: RegExpMatchArray): Pick<Token, "kind" | "key"> {
  if (groups.word) return { kind: "word", key: text.toLowerCase().replaceAll("'", "") };
  if (groups.aside) {
    const inner = text.slice(1, -1).replace(/\s+/g, " ").trim();
    const value = BRACKETED.exec(inner)?.groups;
    if (!value) return { kind: "aside", key: inner };
    return { kind: value.dice ? "dice" : "number", key: inner.replaceAll(" ", "") };
  }
  const kind = (["dice", "money", "number"] as const).find((name) => groups[name]);
  return kind ? { kind, key: text.replace(/[\s$,]/g, "") } : { kind: "mark", key: text === "=" ? ":" : text };
}

/** Joins the halves of a word that was hyphenated at the end of a line, and says whether it did. */
function mendHyphen(tokens: Token[], next: Token): boolean {
  const [head, hyphen] = [tokens.at(-2), tokens.at(-1)];
  if (next.kind !== "word" || !next.spaced || head?.kind !== "word" || hyphen?.key !== "-" || hyphen.spaced)
    return false;
  const tail = head.text.slice(-1);
  if (
    tail === "'" ||
    /^(and|or)$/.test(next.key) ||
    head.text.length > 40 ||
    (!isLower(next) && !/\p{Lu}{2}/u.test(tail + next.text.slice(-1)))
  )
    return false;
  tokens.pop();
  head.text += next.text;
  head.key += next.key;
  head.to = next.to;
  return true;
}

const LONGEST_LEAD = 400;

/** The tokens of the evened text from `start` up to `end`. */
function lex(source: string, evened: Evened, start: number, end: number, firstLine: number): Token[] {
  const tokens: Token[] = [];
  const origin = (index: number): number => evened.origins[index] ?? 0;
  let [line, breaks, spaced, last] = [firstLine, Number(start === 0), start === 0, start && origin(start)];
  for (const match of evened.text.slice(start, end).matchAll(LEXEME)) {
    const newLines = match[0].split("\n").length - 1;
    if (match.groups?.space) [breaks, spaced] = [breaks + newLines, true];
    else {
      const [id, after] = [start + match.index, start + match.index + match[0].length];
      const [from, to] = [origin(id), origin(after)];
      const lead = source.slice(Math.max(last, from - LONGEST_LEAD), from).replace(/^.*[\r\n]/s, "");
      // A bullet starts a line, even where the line breaks have been lost.
      breaks ||= Number(/[•▪◦●■►\uf0b7]/.test(lead));
      const text = match[0].replace(/\s+/g, " ");
      const { kind, key } = classify(match);
      const token: Token = { kind, key, text, id, from, to, line, breaks, spaced, lead };
      if (token.kind === "aside") {
        const bracket = (at: number): Token[] => lex(source, evened, at, at + 1, line);
        token.inner = [...bracket(id), ...lex(source, evened, id + 1, after - 1, line), ...bracket(after - 1)];
      }
      if (!mendHyphen(tokens, token)) tokens.push(token);
      [breaks, spaced, last] = [0, false, to];
    }
    line += newLines;
  }
  return tokens;
}

export function tokenize(source: string): Token[] {
  const evened = evenOut(source);
  const tokens = lex(source, evened, 0, evened.text.length, 1);
  // Forums and word processors put a blank line after every line, and there it sets nothing off.
  if (tokens.every(({ breaks }, index) => index === 0 || breaks !== 1))
    for (const token of tokens) token.breaks = Math.min(token.breaks, Math.max(1, token.breaks - 1));
  return tokens;
}

/** The tokens between an aside's brackets. Any other token stands for itself. */
export function inside(token: Token): Token[] {
  return token.inner?.slice(1, -1) ?? [token];
}

/** The words of some tokens, without the brackets if they are all one aside. */
export function bareText(tokens: readonly Token[]): string {
  return tokens.length === 1 && tokens[0]?.kind === "aside" ? tokens[0].key : textOf(tokens);
}

export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text, spaced }, index) => (spaced && index > 0 ? ` ${text}` : text)).join("");
}

export function isMark(token: Token | undefined, marks: string): boolean {
  return token?.kind === "mark" && marks.includes(token.key);
}

export function isValue(token: Token | undefined): boolean {
  return token?.kind === "dice" || token?.kind === "number";
}

export function isLower(token: Token | undefined): boolean {
  return token?.kind === "word" && /^\p{Ll}/u.test(token.text);
}

export function isBracketed(token: Token | undefined): boolean {
  return token !== undefined && token.kind !== "mark" && /^[([]/.test(token.text);
}

/** Whether it says anything, as punctuation does not. */
export function isWording({ text }: Token): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

/** Whether a tab, a table's bar or a run of spaces comes before it on its line. */
export function isSetApart({ lead }: Token): boolean {
  return /[\t|]|\s{3}/.test(lead);
}

/** Whether a dash with a space before it is here, which parts words where a hyphen would join them. */
export function isDash(token: Token | undefined): boolean {
  return isMark(token, "-") && token?.spaced === true;
}

export function capitalize(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function countWords(tokens: readonly Token[]): number {
  return tokens.filter(({ kind, spaced }, index) => kind === "word" && (spaced || index === 0)).length;
}

/** Without the punctuation that separated these tokens from their neighbours. */
export function trim(tokens: readonly Token[]): Token[] {
  const kept = (token: Token): boolean => !isMark(token, ",;:.-/&");
  return tokens.slice(Math.max(0, tokens.findIndex(kept)), tokens.findLastIndex(kept) + 1);
}

/** Cuts a run of tokens before each one that passes the test. */
export function splitBefore(tokens: readonly Token[], starts: (token: Token, index: number) => boolean): Token[][] {
  const parts: Token[][] = [];
  for (const [index, token] of tokens.entries()) {
    if (starts(token, index) || index === 0) parts.push([]);
    parts.at(-1)?.push(token);
  }
  return parts;
}

export function linesOf(tokens: readonly Token[]): Token[][] {
  return splitBefore(tokens, ({ breaks }) => breaks > 0);
}

/** Where the line that holds `start` ends, or the place `most` tokens on if that comes first. */
export function lineEnd(tokens: readonly Token[], start: number, most: number): number {
  let end = start + 1;
  while (end < start + most && tokens[end]?.breaks === 0) end++;
  return Math.min(end, tokens.length);
}

const LONGEST_PHRASE = 30;

/** The longest run of words from `start` that is in a dictionary, however it is spaced, hyphenated or cased. */
export function phraseAt<T>(
  tokens: readonly Token[],
  start: number,
  dictionary: ReadonlyMap<string, T>,
): { meaning: T; end: number } | undefined {
  let found: { meaning: T; end: number } | undefined;
  let key = "";
  for (let index = start; key.length < LONGEST_PHRASE; index++) {
    const token = tokens[index];
    if (index > start && isMark(token, "-&/'") && tokens[index + 1]?.kind === "word") continue;
    if (token?.kind !== "word" || !token.key) break;
    key += token.key;
    const meaning = dictionary.get(key);
    if (meaning !== undefined) found = { meaning, end: index + 1 };
  }
  return found;
}

const NO_VALUE = new Map(["na", "none", "nil"].map((word) => [word, true]));

/** Where "NA", "N/A", "none" or a dash at `start` ends, if one is there. */
export function noValueAt(tokens: readonly Token[], start: number): number | undefined {
  if (isMark(tokens[start], "-")) return start + 1;
  if (tokens[start]?.key === "n" && isMark(tokens[start + 1], "/.") && tokens[start + 2]?.key === "a") return start + 3;
  return phraseAt(tokens, start, NO_VALUE)?.end;
}
