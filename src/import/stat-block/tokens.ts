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

/** The number of "Speed - 1" or "- 2 Colts", whose dash has a space after it and is no minus. */
export function undashed(token: Token): Token {
  const isDashed = token.kind === "number" && token.text.startsWith("- ");
  return isDashed ? { ...token, text: token.text.slice(2), key: token.key.slice(1) } : token;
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
