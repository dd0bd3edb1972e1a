import { clamp } from "../../rules/shared/basics.ts";
import { APTITUDE_NAMES } from "../aptitude-names.ts";
import { headAt } from "./entries.ts";
import { type Label, labelAt } from "./label-words.ts";
import { isTitle } from "./names.ts";
import { phraseAt } from "./phrases.ts";
import { countWords, isLower, isMark, isSetApart, isValue, linesOf, type Token } from "./tokens.ts";

// A PDF reader that goes straight across the page gives each line of one column with a line of the other after it.
// This puts the whole of the one before the other.

type Line = readonly Token[];

/** Some lines from `start`, with the place in each at which the right column starts. */
interface Spread {
  start: number;
  cuts: number[];
  /** Nothing but their words showed where the columns met. */
  guessed: boolean;
}

const FEWEST_LINES = 3;
const LONGEST_STATISTIC = 10;
const LONGEST_LINE = 60;
/** How many lines can stand between two Traits, or between two lines that both columns fill. */
const FARTHEST = 12;

function traitEnd(line: Line, start: number): number | undefined {
  const label = labelAt(line, start);
  return label?.is === "trait" && line[label.end]?.kind === "dice" ? label.end + 1 : undefined;
}

function holdsTrait(line: Line): boolean {
  return line.some((_token, index) => traitEnd(line, index) !== undefined);
}

/** Where a Trait, an Aptitude or a figure such as Wind ends, if one starts here. */
function statisticEnd(line: Line, start: number): number | undefined {
  const label = labelAt(line, start);
  if (label?.is === "number" && isValue(line[label.end])) return label.end + 1;
  const name = phraseAt(line, start, APTITUDE_NAMES);
  const value = name ? line.slice(name.end, name.end + LONGEST_STATISTIC).findIndex(isValue) : -1;
  const isNamed = name && value >= 0 && (value <= 1 || line[name.end]?.kind !== "word");
  return traitEnd(line, start) ?? (isNamed ? name.end + value + 1 : undefined);
}

function isPerks(label: Label | undefined): boolean {
  return label?.is === "list" && ["edge", "hindrance", "perk"].includes(label.of);
}

/** Where the statistics or the list entries that start here end. `list` is the heading that they are under. */
function runEnd(line: Line, start: number, list: Label | undefined): number {
  let end = start;
  for (let at = start; at < line.length; at = end + 1) {
    const head = isPerks(list) || (!list && at === 0) ? headAt(line, at, true) : undefined;
    const isEntry =
      head &&
      (list ? head.known || head.rated : head.rated && !head.known && head.words <= 2) &&
      (at > start || !isLower(line[at]));
    const next = statisticEnd(line, at) ?? (isEntry ? head.end : undefined);
    if (next === undefined) break;
    end = next + Number(line[next]?.kind === "aside");
    if (!isMark(line[end], ",;")) break;
  }
  return end;
}

/** Where the statistics end on a line that starts with them, or 0 if it has none. */
function cutAfter(line: Line, list: Label | undefined, runsOn: boolean): number {
  const label = labelAt(line, 0);
  const isHeading =
    label &&
    label.is !== "trait" &&
    label.is !== "number" &&
    !isLower(line[0]) &&
    (isMark(line[label.end - 1], ":") || label.is === "list" || label.is === "heading");
  if (isHeading && label.is === "prose" && !list) return 0;
  const [start, under] = isHeading ? [label.end, label.is === "heading" ? undefined : label] : [0, list];
  const end = runEnd(line, start, under);
  if (end > start || !under || (isLower(line[start]) && !runsOn) || labelAt(line, start)?.is === "prose") return end;
  if (isPerks(under)) return start;
  // A list of gear could end anywhere, unless it has a full stop.
  const prose = line.findIndex((token, index) => labelAt(line, index)?.is === "prose" && !isLower(token));
  return prose > 0 ? prose : line.findIndex((token) => isMark(token, ".")) + 1 || line.length;
}

/** Where the statistics start on a line that ends with them, or its length if it has none. */
function cutBefore(line: Line, list: Label | undefined): number {
  const start = line.slice(0, LONGEST_LINE).findIndex((token, index) => {
    const label = labelAt(line, index);
    if (isLower(token)) return false;
    const isHeading = label?.is === "list" || label?.is === "heading" || label?.is === "abilities";
    if (isHeading) return label.end === line.length || isMark(line[label.end - 1], ":");
    const head = isPerks(list) ? headAt(line, index) : undefined;
    const isInside =
      head && !head.known && line.slice(index + 1, head.end).some((_each, at) => headAt(line, index + 1 + at).known);
    return !isInside && (index > 0 || list || statisticEnd(line, 0)) && runEnd(line, index, list) === line.length;
  });
  return start < 0 ? line.length : start;
}

function isForeign(line: Line, start: number): boolean {
  const token = line[start];
  const isOurs =
    statisticEnd(line, start) !== undefined ||
    phraseAt(line, start, APTITUDE_NAMES)?.end === line.length ||
    labelAt(line, start)?.is === "trait";
  return (token?.kind === "word" || isMark(token, '"')) && !isOurs;
}

/** Which column the Traits are in, if a line is a Trait with some other text beside it. */
function sideOf(line: Line): "left" | "right" | undefined {
  const heading = labelAt(line, 0);
  const first = heading?.is === "heading" ? heading.end : 0;
  if (traitEnd(line, first) !== undefined) {
    const end = runEnd(line, first, undefined);
    return isForeign(line, end) && labelAt(line, end)?.is !== "heading" && !holdsTrait(line.slice(end))
      ? "left"
      : undefined;
  }
  const start = line.length - 2 - Number(isMark(line.at(-2), ":"));
  const isLast = start > 0 && traitEnd(line, start) === line.length && !isLower(line[start]);
  return isLast && isForeign(line, 0) && !line.slice(0, start).some(isValue) ? "right" : undefined;
}

/** The lines of each profile's Traits. */
function traitRuns(lines: readonly Line[]): number[][] {
  const runs: number[][] = [];
  let seen = new Set<string>();
  for (const [index, line] of lines.entries()) {
    const first = line.findIndex((_token, at) => traitEnd(line, at) !== undefined);
    const label = first < 0 ? undefined : labelAt(line, first);
    if (label?.is !== "trait") continue;
    if (seen.has(label.trait) || index - (runs.at(-1)?.at(-1) ?? -FARTHEST) >= FARTHEST) {
      runs.push([]);
      seen = new Set();
    }
    seen.add(label.trait);
    runs.at(-1)?.push(index);
  }
  return runs;
}

/** Where a profile's lines end: at a gap, or above the name and headings of the next one. */
function profileEnd(lines: readonly Line[], from: number, next: number | undefined): number {
  let limit = next ?? lines.length;
  for (let at = limit - 1; next !== undefined && at >= Math.max(from, next - FARTHEST); at--) {
    const line = lines[at]?.slice(0, gutterOf(lines[at] ?? [])) ?? [];
    const label = labelAt(line, 0)?.is;
    const isName = label !== "heading" && isTitle(line) && !headAt(line, 0).known;
    if (isName || label === "heading") limit = at;
    if (label !== "heading" && label !== "number") break;
  }
  let end = from;
  while (end < limit && (lines[end]?.[0]?.breaks ?? 0) < 2) end++;
  return end;
}

/** How many of its lines must show two columns. The compact layout has its Traits on two. */
function fewestOf(run: readonly number[]): number {
  return clamp(run.length, 2, FEWEST_LINES);
}

/** Columns with one space between them show only by a Trait on line after line that has other text beside it. */
function crowded(lines: readonly Line[], run: readonly number[], end: number): Spread | undefined {
  const sides = run.map((index) => sideOf(lines[index] ?? []));
  const [first = 0, last = 0] = [run[0], run.at(-1)];
  // A short column of prose may stand beside more Aptitudes than Traits. One or two words could be a concentration.
  const isBeside = (line: Line): boolean => {
    const end = statisticEnd(line, 0);
    return end !== undefined && isForeign(line, end) && countWords(line.slice(end)) > 2 && !holdsTrait(line.slice(end));
  };
  const isShort = sides.includes("left") && lines.slice(first, last + 1).filter(isBeside).length > FEWEST_LINES;
  const side = isShort
    ? "left"
    : (["left", "right"] as const).find((each) => sides.filter((own) => own === each).length >= fewestOf(run));
  if (!side) return undefined;
  const above = lines[first - 1] ?? [];
  const start = first - Number(above.some((_token, index) => labelAt(above, index)?.is === "heading"));
  const cuts: number[] = [];
  let runsOn = false;
  let [list, alone]: [Label | undefined, number] = [undefined, 0];
  for (const [index, line] of lines.slice(start, end).entries()) {
    const isOver = start + index > last && alone > 1;
    const cut: number =
      side === "left" ? (isOver ? line.length : cutAfter(line, list, runsOn)) : isOver ? 0 : cutBefore(line, list);
    const own = side === "left" ? line.slice(0, cut) : line.slice(cut);
    const label = labelAt(own, 0);
    if (label && label.is !== "number") list = label.is === "trait" || label.is === "heading" ? undefined : label;
    // A heading can stand alone while the other column goes on.
    alone = own.length < line.length ? 0 : alone + 1;
    runsOn = isMark(own.at(-1), ",");
    cuts.push(cut);
  }
  return { start, cuts, guessed: true };
}

/** The one wide space of a line, unless it only sets a value off from its name. */
function gutterOf(line: Line): number | undefined {
  const gaps = line.flatMap((token, index) => (index > 0 && isSetApart(token) && !isValue(token) ? index : []));
  return gaps.length === 1
    ? gaps[0]
    : gaps.findLast(
        (index) => !isMark(line[index - 1], ":") && gaps.length === 2 && isMark(line[(gaps[0] ?? 0) - 1], ":"),
      );
}

function columnOf(line: Line, index: number): number {
  return (line[index]?.from ?? 0) - (line[0]?.from ?? 0) + (line[0]?.lead.length ?? 0);
}

/** Columns that a tab, a table's bar or a run of spaces keeps apart. */
function spaced(lines: readonly Line[], run: readonly number[], floor: number, end: number): Spread | undefined {
  const plain = (line: Line): number | undefined => {
    const gap = gutterOf(line);
    return gap !== undefined && !isMark(line[gap - 1], ":") ? gap : undefined;
  };
  const beside = run.flatMap((index) => {
    const line = lines[index] ?? [];
    const gap = plain(line);
    return gap === undefined || phraseAt(line, gap, APTITUDE_NAMES) ? [] : columnOf(line, gap);
  });
  if (beside.length < fewestOf(run)) return undefined;
  const gutter = Math.min(...beside);
  let start = run[0] ?? 0;
  while (start > floor && (lines[start]?.[0]?.breaks ?? 0) < 2 && plain(lines[start - 1] ?? []) !== undefined) start--;
  const cuts = lines.slice(start, end).map((line) => {
    if (columnOf(line, 0) >= gutter - 1) return 0;
    const gap = gutterOf(line);
    const isOwn =
      gap !== undefined &&
      isMark(line[gap - 1], ":") &&
      columnOf(line, gap) < gutter - 1 &&
      runEnd(line, gap, labelAt(line, 0)) > gap;
    return gap === undefined || isOwn ? line.length : gap;
  });
  return { start, cuts, guessed: false };
}

/** One column's share of some lines, as lines of its own. */
function columnFrom(halves: readonly Line[]): Token[] {
  return halves.flatMap((half) =>
    half.map((token, index) => (index === 0 && token.breaks === 0 ? { ...token, breaks: 1 } : token)),
  );
}

/** The tokens in the order in which they were meant to be read. A token of the kind "column" starts the second. */
export function partColumns(tokens: readonly Token[]): readonly Token[] {
  const lines = linesOf(tokens);
  const runs = traitRuns(lines);
  const parted: Line[] = [];
  let done = 0;
  for (const [index, run] of runs.entries()) {
    const end = profileEnd(lines, (run.at(-1) ?? 0) + 1, runs[index + 1]?.[0]);
    const spread = spaced(lines, run, done, end) ?? crowded(lines, run, end);
    if (!spread || spread.start < done) continue;
    const shared = lines.slice(spread.start, end);
    const left = columnFrom(shared.map((line, at) => line.slice(0, spread.cuts[at])));
    const right = columnFrom(shared.map((line, at) => line.slice(spread.cuts[at])));
    // The Traits come first, so that the name above both columns is still above them.
    const [first, second] = holdsTrait(left) ? [left, right] : [right, left];
    const [top] = second;
    const seam: Token[] =
      top && countWords(second) > 0
        ? [{ ...top, kind: "column", id: -1, text: "", key: spread.guessed ? "guessed" : "", inner: undefined }]
        : [];
    parted.push(
      lines.slice(done, spread.start).flat(),
      first,
      seam,
      second.map((token) => (token === top ? { ...token, breaks: 2 } : token)),
    );
    done = end;
  }
  return done === 0 ? tokens : [...parted, ...lines.slice(done)].flat();
}
