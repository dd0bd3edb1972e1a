import { isMark, type Token } from "./tokens.ts";

type Dictionary<T> = ReadonlyMap<string, T>;

const OPENINGS = new WeakMap<Dictionary<unknown>, Set<string>>();

/** Every start of every phrase. Most words are none, and so cost one look-up. */
function openingsOf(dictionary: Dictionary<unknown>): Set<string> {
  let openings = OPENINGS.get(dictionary);
  if (openings) return openings;
  openings = new Set();
  for (const key of dictionary.keys()) for (let end = key.length; end > 0; end--) openings.add(key.slice(0, end));
  OPENINGS.set(dictionary, openings);
  return openings;
}

/** The longest run of words from `start` that is in a dictionary, however it is spaced, hyphenated or cased. */
export function phraseAt<T>(
  tokens: readonly Token[],
  start: number,
  dictionary: Dictionary<T>,
): { meaning: T; end: number } | undefined {
  const openings = openingsOf(dictionary);
  let found: { meaning: T; end: number } | undefined;
  for (let [index, key] = [start, ""]; ; index++) {
    const token = tokens[index];
    if (index > start && isMark(token, "-&/'") && tokens[index + 1]?.kind === "word") continue;
    if (token?.kind !== "word" || !token.key) return found;
    key += token.key;
    if (!openings.has(key)) return found;
    const meaning = dictionary.get(key);
    if (meaning !== undefined) found = { meaning, end: index + 1 };
  }
}

const NO_VALUE = new Map(["na", "none", "nil"].map((word) => [word, true]));

/** Where "NA", "N/A", "none" or a dash at `start` ends, if one is there. */
export function noValueAt(tokens: readonly Token[], start: number): number | undefined {
  if (isMark(tokens[start], "-")) return start + 1;
  if (tokens[start]?.key === "n" && isMark(tokens[start + 1], "/.") && tokens[start + 2]?.key === "a") return start + 3;
  return phraseAt(tokens, start, NO_VALUE)?.end;
}
