import { readHand } from "../../rules/deadlands/arcane/poker.ts";
import type { PokerHand } from "../../rules/deadlands/core/poker-hands.ts";
import { readTn } from "../../rules/deadlands/core/target-numbers.ts";
import { isTrait } from "../../rules/deadlands/core/traits.ts";
import { isRefusal } from "../../rules/shared/refusal.ts";
import { phraseAt } from "./phrases.ts";
import { countWords, isLower, isMark, isSetApart, linesOf, type Token, textOf, trim, undashed } from "./tokens.ts";

// Finds a power that is printed in full, by the run of figures under its name.

export type Field =
  "trait" | "hand" | "tn" | "cost" | "ritual" | "speed" | "duration" | "range" | "reliability" | "level";

const FIELDS = new Map<string, Field>([
  ...(["trait", "hand", "tn", "cost", "ritual", "speed", "duration", "range", "reliability", "level"] as const).map(
    (field) => [field, field] as const,
  ),
  ["minimumhand", "hand"],
  ["minhand", "hand"],
  ["targetnumber", "tn"],
  ["constructiontn", "tn"],
  ["appeasement", "cost"],
  ["appeasementcost", "cost"],
  ["rel", "reliability"],
  ["spd", "speed"],
  ["dur", "duration"],
  ["rng", "range"],
]);

const LONGEST_VALUE = 14;
const LONGEST_HAND = 4;
const LONGEST_NAME = 6;
const LOOK_BACK = 150;
/** The capitalised words that a Speed, a duration or a range can hold. Any other starts the description. */
const IN_VALUES =
  /^(wind|concentration|or|per|hex|faith|levels?|rounds?|minutes?|hours?|days?|yards?|feet|miles?|actions?|success(es)?|raises?|appeasement|points?|sight|touch|self|special)$/;

function fieldNameAt(tokens: readonly Token[], start: number): { meaning: Field; end: number } | undefined {
  return phraseAt(tokens, start, FIELDS);
}

/** The longest name of a poker hand that starts here, with any "or better". */
export function handAt(tokens: readonly Token[], start: number): { hand: PokerHand; end: number } | undefined {
  if (!/^(ace|pair|jacks|one|two|three|four|straight|flush|full|royal|[1-4])$/.test(tokens[start]?.key ?? ""))
    return undefined;
  for (let end = Math.min(tokens.length, start + LONGEST_HAND + 3); end > start; end--) {
    const words = tokens.slice(start, end);
    if (
      words.at(-1)?.kind !== "word" ||
      words.some((token, index) => index > 0 && token.breaks > 0 && /^(flush|pair)$/.test(token.key))
    )
      continue;
    const hand = readHand(textOf(words).replace(/ or (better|higher)$/i, ""));
    if (!isRefusal(hand)) return { hand, end: end + Number(isMark(tokens[end], "+")) };
  }
  return undefined;
}

/** Where the value ends, for the fields whose values are from a menu or are numbers. */
function closedEnd(tokens: readonly Token[], start: number, field: Field): number | undefined {
  const token = tokens[start];
  if (field === "trait") return isTrait(token?.key ?? "") || token?.key === "vigour" ? start + 1 : undefined;
  if (field === "hand") return handAt(tokens, start)?.end;
  if (field === "tn")
    return [2, 1]
      .map((count) => start + count)
      .find(
        (end) =>
          end <= tokens.length &&
          !isRefusal(readTn(textOf(tokens.slice(start, end).map(undashed)))) &&
          tokens[end - 1]?.kind !== "mark",
      );
  if (token?.kind !== "number" || !["cost", "level", "reliability"].includes(field)) return undefined;
  return start + 1 + Number(/^(points?|pts?)$/.test(tokens[start + 1]?.key ?? ""));
}

function openEnd(tokens: readonly Token[], start: number): number {
  let end = start + 1;
  for (; end < start + LONGEST_VALUE; end++) {
    const [token, next] = [tokens[end], tokens[end + 1]];
    const isWrapped = isMark(tokens[end - 1], "/") || /^(or|per)$/.test(tokens[end - 1]?.key ?? "");
    if (
      !token ||
      (token.breaks > 0 && !isWrapped) ||
      isSetApart(token) ||
      isMark(token, ";.") ||
      (isMark(token, ",") && next?.key !== "or")
    )
      break;
    const field = fieldNameAt(tokens, end);
    const isLevel = token.key === "level" && !isMark(next, ":");
    if (field && !isLevel && !isWrapped && (isMark(tokens[field.end], ":") || !isLower(token))) break;
    if (token.kind === "word" && !isLower(token) && !IN_VALUES.test(token.key)) break;
  }
  return end;
}

/** The figure that starts here, if one does. Without a colon, its value has to be one that it can have. */
export function fieldAt(
  tokens: readonly Token[],
  start: number,
): { field: Field; value: Token[]; end: number } | undefined {
  const name = fieldNameAt(tokens, start);
  if (!name) return undefined;
  const { meaning: field } = name;
  const isParted = isMark(tokens[name.end], ":-");
  const from = name.end + Number(isParted);
  const first = tokens[from];
  if (!first || first.kind === "mark" || (fieldNameAt(tokens, from) && first.breaks > 0)) return undefined;
  const closed = closedEnd(tokens, from, field);
  const isOpen = ["speed", "duration", "range"].includes(field);
  const isUsual =
    first.kind !== "word" ||
    IN_VALUES.test(first.key) ||
    /^(instant\w*|permanent|varies|vamoose|line|earshot|one)$/.test(first.key);
  if (closed === undefined && !isParted && !(isOpen && isUsual)) return undefined;
  // "Level: 1" can also open the first row of a table.
  if (field === "level" && (closed === undefined || isMark(tokens[closed], ":-") || tokens[closed]?.kind === "dice"))
    return undefined;
  const end = closed ?? openEnd(tokens, from);
  return {
    field,
    value: trim(tokens.slice(from, end)).map((token) => (token === first ? undashed(token) : token)),
    end,
  };
}

function isPower(fields: ReadonlySet<Field>): boolean {
  const has = (...wanted: Field[]): number => wanted.filter((field) => fields.has(field)).length;
  const timing = has("speed", "duration", "range");
  if (has("trait", "hand", "cost") > 0)
    return has("trait", "hand", "cost", "tn", "reliability") + timing >= 2 && (timing > 0 || fields.has("hand"));
  return has("speed", "duration") === 2 || (fields.has("tn") && timing >= 2);
}

function isName(line: readonly Token[]): boolean {
  const words = trim(line);
  const isPlain = words.every((token, index) => token.kind !== "dice" && (index > 0 || token.kind !== "number"));
  return isPlain && countWords(words) > 0 && countWords(words) <= LONGEST_NAME && !isMark(line.at(-1), ",");
}

/** How many tokens before a power's figures its name starts. A description may stand between the two. */
function nameBefore(before: readonly Token[], isOnLine: boolean): number {
  const lines = linesOf(before);
  const last = lines.at(-1) ?? [];
  const stop = last.findLastIndex(
    (token, index) => token.kind === "dice" || (isMark(token, ".,;") && index < last.length - 1),
  );
  if (isOnLine && isName(trim(last.slice(stop + 1))))
    return (
      last.length -
      stop -
      1 -
      Number(stop >= 0 && /^(wind|damage)$/.test(last[stop + 1]?.key ?? "") && last[stop]?.kind === "dice")
    );
  let count = 0;
  for (const line of lines.toReversed()) {
    count += line.length;
    const hand = handAt(line, 0);
    if (hand && line[hand.end]?.kind !== "word") return 0;
    const isKind = /^\(?(hex|trick|miracle|gift|favou?r|gizmo|black magic)\)?$/i.test(textOf(line));
    if (isName(line) && !isKind && !isMark(line.at(-1), ".") && (!isLower(line[0]) || count === line.length))
      return count;
  }
  return 0;
}

/** The power whose first figure is here: where its name starts, which is not before `floor`, and where its figures end. */
export function powerAt(
  tokens: readonly Token[],
  start: number,
  floor: number,
): { start: number; end: number } | undefined {
  const fields = new Set<Field>();
  let end = start;
  for (let next = fieldAt(tokens, start); next && !fields.has(next.field); ) {
    fields.add(next.field);
    end = next.end;
    const from = end;
    // A remark can follow a figure on its line.
    next = undefined;
    for (let at = from; !next && at < from + LONGEST_NAME && (at === from || tokens[at - 1]?.breaks === 0); at++)
      next = fieldAt(tokens, at);
  }
  if (!isPower(fields)) return undefined;
  const before = tokens.slice(Math.min(start, Math.max(floor, start - LOOK_BACK)), start);
  return { start: start - nameBefore(before, tokens[start]?.breaks === 0), end };
}
