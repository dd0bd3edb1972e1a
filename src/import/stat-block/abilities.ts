import { readAbility } from "../abilities/read.ts";
import { kindIn } from "../abilities/titles.ts";
import type { ImportedItem } from "../profile.ts";
import type { Ledger } from "./ledger.ts";
import { countWords, isBracketed, isLower, isMark, isValue, splitBefore, type Token, textOf, trim } from "./tokens.ts";

// Finds where each special ability starts, and which of its words are its name.

const LONGEST_NAME = 4;

/** These head a part of an ability, and never a new one. */
const PARTS = /^(focus|fail(ure|ed)?|success|effect|result|tn|radius|range|duration|escape|taint|pace)$/;

/** No name starts with these, so the colon of "+2 to fightin': brawlin'" opens nothing. */
const JOINERS = /^(to|on|of|in|and|or|with)$/;

/** How many tokens from `start` could be a name: words on one line, unless `wraps`. */
function nameLength(tokens: readonly Token[], start: number, wraps = false): number {
  const ahead = tokens.slice(start, start + 2 * LONGEST_NAME);
  const joins = (token: Token, index: number): boolean =>
    isMark(token, "-/") && !token.spaced && ahead[index + 1]?.spaced === false && !kindIn(ahead[index - 1]?.text ?? "");
  const end = ahead.findIndex(
    (token, index) => (token.kind !== "word" && !joins(token, index)) || (index > 0 && token.breaks > 0 && !wraps),
  );
  const name = end < 0 ? ahead : ahead.slice(0, end);
  return countWords(name) <= LONGEST_NAME ? name.length : 0;
}

function isAfterStop(tokens: readonly Token[], index: number): boolean {
  const before = tokens[index - 1];
  const afterStrength = before?.text === "STR" && !isLower(tokens[index]);
  return isMark(before, ".") || afterStrength || (before?.kind !== "word" && before?.kind !== "mark");
}

/** Whether the name of a kind of ability that we know starts a line or a sentence here. */
export function opensKnownAbility(tokens: readonly Token[], index: number): boolean {
  const first = tokens[index];
  if (first?.kind !== "word" || isLower(first)) return false;
  if (first.breaks === 0 && !isAfterStop(tokens, index) && !isMark(tokens[index - 1], ",;")) return false;
  if (/^(immune|vulnerable|invulnerable)$/.test(first.key) && tokens[index + 1]?.key === "to")
    return first.breaks > 0 && !isMark(tokens[index - 1], ":");
  const name = tokens.slice(index, index + nameLength(tokens, index));
  const next = tokens[index + name.length];
  const kind = kindIn(textOf(name))?.kind;
  if (!kind || isMark(next, ":")) return kind !== undefined;
  // The "Poison" of "Immunity: Fire, Poison" is one of a list, but "Undead, Fearless" are two abilities.
  if (isMark(tokens[index - 1], ",:")) return kind === "undead" || kind === "fearless";
  return !name.some(isLower);
}

/** Whether an ability's name starts here: a few words and a colon, at the start of a line or a sentence. */
export function opensAbility(tokens: readonly Token[], index: number): boolean {
  const first = tokens[index];
  if (first?.kind !== "word" || PARTS.test(first.key) || (isLower(first) && JOINERS.test(first.key))) return false;
  if (opensKnownAbility(tokens, index)) return true;
  // The "Wind" of "2d6 Wind" belongs to its dice.
  if (first.key === "wind" && first.breaks === 0 && isValue(tokens[index - 1]) && tokens[index + 1]?.breaks !== 0)
    return false;
  const closed = isAfterStop(tokens, index);
  if (first.breaks === 0 && (!closed || (isLower(first) && !isMark(tokens[index - 1], ".")))) return false;
  // The "Grit" of "+1 Grit" is no start of a name that goes on in the next line.
  const isBonus = first.breaks === 0 && /^\+\d/.test(tokens[index - 1]?.key ?? "");
  const length = nameLength(
    tokens,
    index,
    closed && !isBonus && !isLower(first) && !opensKnownAbility(tokens, index + nameLength(tokens, index)),
  );
  const [next, after] = [tokens[index + length], tokens[index + length + 1]];
  if (length > 0 && (isMark(next, ":") || (isBracketed(next) && isMark(after, ":") && (closed || !isLower(first)))))
    return true;
  if (first.breaks === 0 || !closed || isLower(first)) return false;
  if (tokens[index + 1]?.breaks !== 0) return true;
  const isTitle = length > 0 && !tokens.slice(index, index + length).some(isLower);
  return (length > 0 && isMark(next, "-")) || (isTitle && (!next || (length > 1 && isMark(next, "."))));
}

/** An ability's name and its text, if something sets the one off from the other. */
function parted(words: readonly Token[], headed: boolean): { name: string; text: string } | undefined {
  const length = nameLength(words, 0, true) || nameLength(words, 0);
  const onOneLine = nameLength(words, 0);
  const own = isMark(words[length], ":") ? length : onOneLine;
  const end = own + Number(isBracketed(words[own]));
  const [title, next] = [textOf(words.slice(0, own)), words[end]];
  const isKnown = kindIn(title) !== undefined;
  const isSetOff = !next || next.breaks > 0 || isMark(next, ".-") || (isKnown && (end > own || next.kind !== "mark"));
  // "Never leaves the bridge" is a remark, where "Night vision" is a name.
  const isSentence =
    !isMark(next, "-") &&
    words.slice(0, own).filter(isLower).length > 1 &&
    /^(never|always|often|usually|will|can|cannot|he|she|it|they|the|an?|\w+s)$/.test(words[0]?.key ?? "");
  const isName = isKnown || (headed && !isSentence && !isLower(words[0]) && !/\d/.test(textOf(words.slice(0, end))));
  if (
    own === 0 ||
    (isLower(words[0]) && JOINERS.test(words[0]?.key ?? "")) ||
    !(isMark(next, ":") || (isSetOff && isName))
  )
    return undefined;
  const text = textOf(words.slice(end)).replace(/^(?:[:.] ?|-(?: |(?!\d)))+/, "");
  // The rest of a name that is a sentence can be on the next line: "Immune to fire / and cold".
  return isLower(next) && own > 1 ? undefined : { name: textOf(words.slice(0, end)), text };
}

/**
 * Keeps an ability to be read. Text that has no name is one only if it can be understood, and is otherwise left.
 * `headed` is whether the text stands among abilities, where a few words alone are a name.
 */
export function keepAbility(ledger: Ledger, tokens: readonly Token[], headed: boolean): void {
  const { profile } = ledger;
  const start = tokens.findIndex((token) => !isMark(token, ",;:.-"));
  const [first = []] = splitBefore(tokens.slice(Math.max(0, start)), ({ breaks }, index) => {
    const before = tokens[start + index - 1];
    return breaks > 1 && isMark(before, ".!?");
  });
  const words = first.slice(0, first.findLastIndex((token) => !isMark(token, ",;")) + 1);
  const sentence = { name: textOf(trim(words)), text: "" };
  const named = parted(words, headed);
  // With no heading, the "Nickname: Slim" of a person is more likely a remark.
  const isLikely = headed || profile.numbers.terror !== undefined || profile.abilities.length > 0;
  const written = named && (isLikely || kindIn(named.name)) ? named : undefined;
  const isRead = !named && readAbility(sentence, { name: profile.name, attacks: [] }).works;
  if (!written && !isRead) return;
  const { name, text } = written ?? sentence;
  const item: ImportedItem = { kind: "ability", name };
  profile.abilities.push({ item, text, printed: textOf(words) });
  ledger.claim(words, "item", item);
}
