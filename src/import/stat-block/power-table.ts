import { HANDS } from "../../rules/deadlands/core/poker-hands.ts";
import type { Table } from "../abilities/power-rows.ts";
import { handAt } from "./power-fields.ts";
import {
  countWords,
  isLower,
  isMark,
  isSetApart,
  isValue,
  lineEnd,
  linesOf,
  type Token,
  textOf,
  trim,
} from "./tokens.ts";

// Finds a power's table of results, by poker hand, by level or by raises.

interface Row {
  /** From 0. The Dead Man's Hand has none. */
  place: number | undefined;
  start: number;
  end: number;
}

const LONGEST_ROW = 80;
const LEVELS = 5;
const HEADINGS = { hand: /^hands?$/, level: /^levels?$/, raises: /^(raises?|success(es)?|results?|roll)$/ };
/** A hand after one of these is named in a sentence. */
const JOINER = /^(as|an?|of|the|with|or|to|than|on|for|per|above|over|from|like|draws?|gets?)$/;

function rowAt(tokens: readonly Token[], start: number, scale: Table["scale"], heading?: Token): Row | undefined {
  const headed = heading !== undefined;
  const [before, token] = [tokens[start - 1], tokens[start] as Token];
  const opens = token.breaks > 0 || start === 0 || isMark(before, ",;.");
  const text = textOf(tokens.slice(start, start + 3));
  if (scale === "hand") {
    const found = /^dead man'?s hand/i.test(text) ? { hand: undefined, end: start + 3 } : handAt(tokens, start);
    if (!found || (!opens && JOINER.test(before?.key ?? ""))) return undefined;
    const next = tokens[found.end];
    const isCell = !next || !isLower(next) || isSetApart(next) || (opens && headed);
    return isCell && (opens || !isLower(token) || isValue(next))
      ? { place: found.hand && HANDS.indexOf(found.hand), start, end: found.end }
      : undefined;
  }
  if (!opens) return undefined;
  if (scale === "level") {
    const at = start + Number(token.key === "level");
    const level = tokens[at]?.kind === "number" && (headed || at > start) ? Number(tokens[at]?.key) : 0;
    return level >= 1 && level <= LEVELS && Number.isInteger(level)
      ? { place: level - 1, start, end: at + 1 }
      : undefined;
  }
  if (heading?.key === "raises" && token.breaks > 0 && /^[0-3]$/.test(token.text) && !/^\d\+? raise/i.test(text))
    return { place: Number(token.key), start, end: start + 1 };
  const [words = "", count = ""] = /^(?:success|(?:([1-3]|one|two|three)\+? )?raises?)\b/i.exec(text) ?? [];
  const place = /^s/i.test(words)
    ? 0
    : Number(count) || Math.max(1, ["", "one", "two", "three"].indexOf(count.toLowerCase()));
  const end = start + [1, 2, 3].findIndex((length) => textOf(tokens.slice(start, start + length)) === words) + 1;
  return words && (headed || isMark(tokens[end], ":-") || isValue(tokens[end])) && !isLower(token)
    ? { place, start, end }
    : undefined;
}

/** Where "Hand Damage" starts, if it ends at `end`. */
function headingBefore(tokens: readonly Token[], end: number, scale: Table["scale"]): number {
  for (let start = end - 1; start >= Math.max(0, end - 6); start--) {
    const token = tokens[start] as Token;
    if (HEADINGS[scale].test(token.key) && (token.breaks > 0 || !isLower(token))) return start;
    if (token.kind !== "word" && !isMark(token, ":/-")) break;
  }
  return end;
}

function rowsBy(tokens: readonly Token[], scale: Table["scale"]): Row[] {
  let rows: Row[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const first = rows[0]?.start ?? index;
    const top = headingBefore(tokens, first, scale);
    const row = rowAt(tokens, index, scale, top < first ? tokens[top] : undefined);
    if (!row) continue;
    const last = rows.at(-1);
    const heading = headingBefore(tokens, index, scale);
    const isFar = last !== undefined && index - last.end > LONGEST_ROW;
    if (isFar && rows.length > 1) break;
    // One hand alone, above the heading or far from the next, was in a sentence.
    if (isFar || (rows.length === 1 && scale !== "raises" && heading < index && heading >= (last?.end ?? 0))) rows = [];
    if (!rows.some(({ place }) => place === row.place)) rows.push(row);
    index = row.end - 1;
  }
  return rows;
}

/** The last row ends with its line, or where lines have been lost, with its sentence. */
function lastRowEnd(tokens: readonly Token[], { start, end }: Row): number {
  let stop = lineEnd(tokens, end, LONGEST_ROW);
  while (stop < end + LONGEST_ROW && isLower(tokens[stop]) && !isMark(tokens[stop - 1], "."))
    stop = lineEnd(tokens, stop, LONGEST_ROW);
  const sentence = tokens[start]?.breaks === 0 ? tokens.slice(end, stop).findIndex((token) => isMark(token, ".")) : -1;
  return sentence < 0 ? stop : end + sentence + 1;
}

function cellText(tokens: readonly Token[]): string {
  const start = tokens.findIndex((token) => !isMark(token, ":-"));
  return textOf(
    tokens.slice(start < 0 ? tokens.length : start, tokens.findLastIndex((token) => !isMark(token, ",;")) + 1),
  );
}

/** The table among a power's words, and the words round it. `lost` are the rows that no table of ours has. */
export function takeTable(tokens: readonly Token[]): { table?: Table; rest: Token[]; lost: string[] } {
  for (const scale of ["hand", "level", "raises"] as const) {
    const rows = rowsBy(tokens, scale);
    const [first, last] = [rows[0], rows.at(-1)];
    if (!first || !last || rows.length < 2) continue;
    const from = headingBefore(tokens, first.start, scale);
    let to = lastRowEnd(tokens, last);
    let cells = rows.map(({ end }, index) => tokens.slice(end, rows[index + 1]?.start ?? to));
    let heading = tokens.slice(from + 1, Math.max(from + 1, first.start));
    // A PDF can give the whole of one column and then the other.
    if (cells.slice(0, -1).every((cell) => cell.length === 0)) {
      const lines = linesOf(tokens.slice(last.end));
      const isHeaded =
        lines.length > rows.length && countWords(lines[0] ?? []) === lines[0]?.length && lines[0].length <= 2;
      if (lines.length < rows.length) continue;
      if (isHeaded) heading = lines[0] ?? [];
      cells = lines.slice(Number(isHeaded), Number(isHeaded) + rows.length);
      to = last.end + cells.flat().length + (isHeaded ? heading.length : 0);
    }
    const table: Table = { scale, heading: textOf(trim(heading)), rows: [] };
    const lost: string[] = [];
    for (const [index, { place, start, end }] of rows.entries()) {
      // "Pair to Jacks" is one row.
      const isRange =
        /^(-|to|or|through)$/.test(textOf(cells[index] ?? [])) && tokens[rows[index + 1]?.start ?? -1]?.breaks === 0;
      const text = cellText(cells[index + Number(isRange)] ?? []);
      if (place === undefined) lost.push(`${textOf(tokens.slice(start, end))}: ${text}`);
      else table.rows[place] = text || "none";
    }
    table.rows = Array.from(table.rows, (row) => row ?? "");
    return { table, rest: [...tokens.slice(0, from), ...tokens.slice(to)], lost };
  }
  return { rest: [...tokens], lost: [] };
}
