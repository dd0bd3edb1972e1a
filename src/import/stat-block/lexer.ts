import { type Evened, evenOut } from "./evening.ts";
import { isLower, type Token } from "./tokens.ts";

// Every repetition is bounded or cannot fail once begun, so no input makes these backtrack far.
const DICE = String.raw`(?:\d{1,4} ?[dD] ?|[dD])\d{1,4}(?!\d|[dD]\d)(?:\s{0,4}[+-]\s{0,4}\d{1,4}(?!\d| ?[dD] ?\d))?`;
const NUMBER = String.raw`(?:[+-]\s{0,2}(?!\d{0,4} ?[dD] ?\d))?\d+(?:,\d{3}(?!\d))?(?:\.\d+)?|\.\d+`;
/** The space before a token, and then the token. Its groups have no names, since those slow every match. */
const LEXEME = new RegExp(
  String.raw`(\s*)(${[
    `(${DICE})`,
    String.raw`(\$ ?(?:\d{1,9}(?:,\d{3}){0,2}(?:\.\d{1,2})?|\.\d{1,2}))`,
    `(${NUMBER})`,
    String.raw`(\((?:[^()]|\([^()]{0,12}\)){0,300}\)|\[[^[\]]{0,300}\])`,
    // A capital starts a new word, since text that has lost its line breaks runs words together.
    String.raw`(\p{Lu}[\p{Lu}']*(?!\p{Ll})|\p{L}[\p{Ll}\p{Lo}\p{M}']*)`,
    "[^]|$",
  ].join("|")})`,
  "gu",
);
const BRACKETED = new RegExp(`^(?:(?<dice>${DICE})|(?<number>[+-]? ?\\d{1,4}))$`);

function classify({
  2: text = "",
  3: dice,
  4: money,
  5: number,
  6: aside,
  7: word,
}: RegExpMatchArray): Pick<Token, "kind" | "key"> {
  if (word) return { kind: "word", key: text.toLowerCase().replaceAll("'", "") };
  if (aside) {
    const inner = text.slice(1, -1).replace(/\s+/g, " ").trim();
    const value = BRACKETED.exec(inner)?.groups;
    if (!value) return { kind: "aside", key: inner };
    return { kind: value.dice ? "dice" : "number", key: inner.replaceAll(" ", "") };
  }
  const kind = dice ? "dice" : money ? "money" : number ? "number" : undefined;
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

function breaksIn(text: string): number {
  return text.includes("\n") ? text.split("\n").length - 1 : 0;
}

/** The tokens of the evened text from `start` up to `end`. */
function lex(source: string, evened: Evened, start: number, end: number, firstLine: number): Token[] {
  const tokens: Token[] = [];
  const origin = (index: number): number => evened.origins[index] ?? 0;
  let [line, last] = [firstLine, start && origin(start)];
  for (const match of evened.text.slice(start, end).matchAll(LEXEME)) {
    const { 1: space = "", 2: written = "" } = match;
    if (!written) break;
    const id = start + match.index + space.length;
    const after = id + written.length;
    const from = origin(id);
    const isFirst = start + match.index === 0;
    const gap = source.slice(Math.max(last, from - LONGEST_LEAD), from);
    const lead = gap === " " ? gap : gap.replace(/^.*[\r\n]/s, "");
    line += breaksIn(space);
    // A bullet starts a line, even where the line breaks have been lost.
    const breaks = breaksIn(space) + Number(isFirst) || Number(/[•▪◦●■►\uf0b7]/.test(lead));
    const { kind, key } = classify(match);
    const text = kind === "word" ? written : written.replace(/\s+/g, " ");
    last = origin(after);
    const token: Token = { kind, key, text, id, from, to: last, line, breaks, spaced: isFirst || space !== "", lead };
    if (kind === "aside") {
      const bracket = (at: number): Token[] => lex(source, evened, at, at + 1, line);
      token.inner = [...bracket(id), ...lex(source, evened, id + 1, after - 1, line), ...bracket(after - 1)];
    }
    if (!mendHyphen(tokens, token)) tokens.push(token);
    line += breaksIn(written);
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
