import { addAttack } from "./attacks.ts";
import { figureNameEnd, opensFormula } from "./figures.ts";
import type { Ledger } from "./ledger.ts";
import { isMark, isValue, linesOf, splitBefore, type Token } from "./tokens.ts";

const FEWEST_COLUMNS = 3;

/** The names of the columns, if a line is "Weapon Shots RoF Range Damage" or the like. */
function columnsOf(line: readonly Token[]): Token[][] {
  const columns: Token[][] = [];
  for (let at = Number(/^(weapon|name|gun|attack|type)s?$/.test(line[0]?.key ?? "")); at < line.length; ) {
    const end = figureNameEnd(line, at);
    if (end === undefined) return [];
    columns.push(line.slice(at, end));
    at = end;
  }
  return columns;
}

function headsWeaponTable(line: readonly Token[]): boolean {
  return columnsOf(line).length >= FEWEST_COLUMNS;
}

/** Reads the weapons of any table among some lines, and gives the other lines. */
export function readWeaponTable(ledger: Ledger, tokens: readonly Token[]): Token[] {
  let columns: Token[][] = [];
  return linesOf(tokens).flatMap((line) => {
    if (headsWeaponTable(line)) {
      columns = columnsOf(line);
      ledger.claim(line, "heading");
      return [];
    }
    const cells = splitBefore(
      line,
      (token, index) => token.spaced && !isMark(token, "+") && !isMark(line[index - 1], "+"),
    );
    const values = cells.slice(-columns.length);
    const isCell = ([token]: Token[]): boolean => isValue(token) || opensFormula(token) || isMark(token, "-");
    if (columns.length === 0 || !values.some((cell) => cell.some(opensFormula))) return line;
    // With a cell missing, nothing says which figure is which, so the row is left to be listed.
    if (cells.length <= columns.length || !values.every(isCell)) return [];
    const mark = (key: string): Token => ({
      ...(line[0] as Token),
      kind: "mark",
      id: -1,
      key,
      text: key,
      breaks: 0,
      spaced: false,
    });
    const figures = values.flatMap((cell, index) => {
      const name = (columns[index] ?? []).map((token) => ({ ...token, id: -1, breaks: 0 }));
      return isMark(cell[0], "-") ? [] : [...name, ...cell, mark(",")];
    });
    addAttack(ledger, [...cells.slice(0, -columns.length).flat(), mark(":"), ...figures.slice(0, -1)], "list");
    return [];
  });
}
