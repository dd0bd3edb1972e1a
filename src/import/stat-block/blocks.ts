import { TRAITS } from "../../rules/deadlands/core/traits.ts";
import { findLabels, type Label } from "./labels.ts";
import { countWords, isLower, isMark, splitBefore, type Token, textOf, trim } from "./tokens.ts";

/** A label with what follows it. The first part of a block has no label. */
export interface Part {
  label?: Label;
  heading: Token[];
  body: Token[];
}

/** One profile's share of a paste. */
export interface Block {
  name: string;
  parts: Part[];
}

/** Fewer Traits than this in a row are a remark, such as a werewolf's other body, and not a new profile. */
const TRAIT_RUN = 6;
const NAME_WORDS = 8;
const LEADS: readonly (Label["is"] | undefined)[] = ["heading", "name", "occupation"];

function cut(tokens: readonly Token[]): Part[] {
  const labels = findLabels(tokens);
  const parts = labels.map((label, index) => ({
    label,
    heading: tokens.slice(label.start, label.end),
    body: tokens.slice(label.end, labels[index + 1]?.start),
  }));
  return [{ heading: [], body: tokens.slice(0, labels[0]?.start) }, ...parts];
}

/** The parts whose Trait is the first of a profile. */
function findOpeners(parts: readonly Part[]): Set<Part> {
  const marks = parts.filter(({ label }) => label?.is === "trait" || label?.is === "savage");
  const ids = marks.map(({ label }) => (label?.is === "trait" ? label.trait : "savage"));
  const openers = new Set<Part>();
  let seen: string[] = [];
  for (const [index, mark] of marks.entries()) {
    const id = ids[index] ?? "";
    const run = new Set(ids.slice(index, index + TRAIT_RUN)).size === TRAIT_RUN;
    const again = run && (id === seen[0] || seen.length === TRAITS.length);
    const afterSavage = seen[0] === "savage" && /^\d/.test(mark.body[0]?.key ?? "");
    if (index === 0 || id === "savage" || again || afterSavage) {
      openers.add(mark);
      seen = [];
    }
    if (!seen.includes(id)) seen.push(id);
  }
  return openers;
}

function isTitle(line: readonly Token[]): boolean {
  const words = countWords(line);
  const plain = line.every((token) => token.kind !== "dice" && token.kind !== "money" && !isMark(token, ":"));
  const last = line.at(-1);
  const stopped = isMark(last, ".,;!?") && !/^[js]r$/.test(line.at(-2)?.key ?? "");
  const numbered = last?.kind === "number" && !last.text.endsWith(")");
  return plain && words > 0 && words <= NAME_WORDS && !stopped && !numbered;
}

/** A PDF leaves no gap round a heading, so it shows only as a line of capitalised words above a sentence. */
function headsProse(line: readonly Token[], next: readonly Token[] = []): boolean {
  const capitalised = line.every((token, index) => !isLower(token) || (index > 0 && token.key.length <= 3));
  const sentence = !isLower(next[0]) && next.some(isLower) && !next.some((token) => isMark(token, ":"));
  return capitalised && sentence && !line.some((token) => isMark(token, ","));
}

/** Where the name is in the text above the first profile: its first title, or the last one set off by a gap. */
function firstName(body: readonly Token[]): Token[] {
  const whole = trim(body);
  const unbroken = whole.slice(1).every((token) => token.breaks < 2);
  if (unbroken && countWords(whole) <= 4 && !whole.some((token) => isMark(token, ":"))) return whole;
  const titles = splitBefore(body, (token) => token.breaks > 0).filter(
    (line, index, lines) =>
      isTitle(line) && (index === 0 || (line[0]?.breaks ?? 0) > 1 || isMark(lines[index - 1]?.at(-1), ".!?")),
  );
  return titles.at(-1) ?? [];
}

/** Where the next profile's name is in the last part of the one before. */
function laterName(body: readonly Token[]): Token[] {
  const lines = splitBefore(body, (token) => token.breaks > 0);
  const titled = (line: Token[], index: number): boolean => {
    const before = lines[index - 1]?.at(-1);
    if (!before || !isTitle(line) || isMark(before, ",")) return false;
    if (headsProse(line, lines[index + 1])) return true;
    return (line[0]?.breaks ?? 0) > 1 || index === lines.length - 1 || (!isLower(line[0]) && isMark(before, "."));
  };
  const title = lines.findLast(titled);
  if (title) return title;
  const stop = body.findLastIndex((token) => token.kind !== "word" && !isMark(token, "-'"));
  const tail = body.slice(stop + 1);
  return stop >= 0 && !isMark(body[stop], ",:") && isTitle(tail) ? tail : [];
}

/** Takes the next profile's headings, name and introduction off the end of `parts`. */
function takeLead(parts: Part[], first: boolean): Block {
  const headings = parts.findLastIndex(({ label }) => !LEADS.includes(label?.is)) + 1;
  // A sheet that opens with "Name:" may give Age, Size and more before its first Trait.
  const last = parts.findLastIndex(
    ({ label, body }) => label?.is === "trait" || (label?.is === "name" && body.length > 0),
  );
  const from = parts[last]?.label?.is === "name" ? Math.min(last, headings) : headings;
  const lead = parts.splice(from);
  const named = lead.find(({ label, body }) => label?.is === "name" && trim(body).length > 0);
  const source = named ?? (first ? parts[0] : parts.at(-1));
  if (!source) return { name: "", parts: lead };
  const name = named || first ? firstName(source.body) : laterName(source.body);
  const start = name[0] ? source.body.indexOf(name[0]) : source.body.length;
  const after = source.body.slice(start + name.length);
  source.body = source.body.slice(0, start);
  const introduction = { heading: [], body: after };
  return { name: textOf(name), parts: [...(first ? parts.splice(0) : []), introduction, ...lead] };
}

/** Splits a paste into its profiles. There are none if it names no Trait. */
export function findBlocks(tokens: readonly Token[]): Block[] {
  const parts = cut(tokens);
  const openers = findOpeners(parts);
  const blocks: Block[] = [];
  let current: Part[] = [];
  for (const part of parts) {
    if (openers.has(part)) {
      const block = takeLead(current, blocks.length === 0);
      blocks.push(block);
      current = block.parts;
    }
    current.push(part);
  }
  return blocks;
}
