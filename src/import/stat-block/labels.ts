import { kindIn } from "../abilities/titles.ts";
import { isWeaponName } from "../weapons.ts";
import { opensFigure, opensFormula } from "./figures.ts";
import { DICTIONARY, type Label, labelAt, type Meaning } from "./label-words.ts";
import { noValueAt, phraseAt } from "./phrases.ts";
import { isArmorWord } from "./plating.ts";
import { powerAt } from "./power-fields.ts";
import {
  inside,
  isBracketed,
  isDash,
  isLower,
  isMark,
  isValue,
  lineEnd,
  linesOf,
  type Token,
  textOf,
} from "./tokens.ts";

// Decides which words are labels where they stand.

/** The parts that hold sentences or names, where a label's word is most likely only a word. */
const WORDY: readonly Meaning["is"][] = [
  "abilities",
  "armor",
  "damage",
  "prose",
  "list",
  "background",
  "power",
  "column",
];

function endsLine(tokens: readonly Token[], index: number): boolean {
  return tokens[index]?.breaks !== 0;
}

const WAY_OF_MOVING = /^(flight|fly|flies|flying|burrow(s|ing)?)$/;
const LONGEST_LEAD = 10;

/** Whether a Pace is that of "Flight - Pace 24", or of "It flies at a" at the end of the line before. */
function isSecondPace(tokens: readonly Token[], start: number): boolean {
  const lead = tokens.slice(Math.max(0, start - LONGEST_LEAD), start);
  const from = lead.findLastIndex(({ kind, key }) => kind === "word" && WAY_OF_MOVING.test(key));
  if (from < 0 || lead.slice(from).some(isValue)) return false;
  const runsOn = /^(at|a|with|its|:)$/.test(lead.at(-1)?.key ?? "");
  return runsOn || [...lead.slice(from + 1), tokens[start]].every((token) => token?.breaks === 0);
}

/** Whether "Damage: 4d8" is a figure of the weapon that is named before it, on its line or just above. */
function isWeaponsDamage(tokens: readonly Token[], { start, end }: Label, before: Label | undefined): boolean {
  if (!before || before.end === start || !opensFormula(tokens[end])) return false;
  if (before.is === "power") return true;
  const lead = linesOf(tokens.slice(Math.max(before.end, start - 3 * LONGEST_LEAD), start));
  const named = lead.findLast((line) => !opensFigure(line, 0)) ?? [];
  const words = textOf(named);
  return WORDY.includes(before.is) && !named.some(opensFormula) && !words.endsWith(".") && isWeaponName(words);
}

/** Whether a figure is in a remark on an entry that has a line of its own: "Brawny (3); Size: 7". */
function isInRemark(tokens: readonly Token[], label: Label, before: Label | undefined): boolean {
  const { is, start } = label;
  const isFigure = (label.is === "number" && label.name !== "age") || is === "armor" || is === "damage";
  if (!isFigure || before?.is !== "list" || !endsLine(tokens, before.end) || endsLine(tokens, start)) return false;
  return isMark(tokens[start - 1], ",;-") || isLower(tokens[start - 1]);
}

function isLabel(tokens: readonly Token[], label: Label, before: Label | undefined): boolean {
  const { start, end } = label;
  const colon = isMark(tokens[end - 1], ":");
  const lineStart = endsLine(tokens, start) || before?.end === start;
  const next = tokens[end];
  if (label.is === "savage") return next?.kind === "dice" && /^d/i.test(next.key);
  if (label.is === "trait") {
    // "STR 1d6" is damage, and the "s" of "claw(s) 1d6" is nothing.
    if (label.short && !colon && before && WORDY.includes(before.is)) return false;
    // A power with no profile above it can speak of "Strength 3d8".
    if (before?.is === "power" && !before.inProfile && !lineStart && isLower(tokens[start - 1])) return false;
    // "Occult knowledge 2d6" is an Aptitude.
    const previous = tokens[start - 1];
    const isJoined = !lineStart && previous?.kind === "word" && previous.key !== "and";
    if (isJoined && before && !WORDY.includes(before.is) && isLower(tokens[start]) && !label.short) return false;
    if (isMark(next, "-") && tokens[end + 1]?.kind === "dice") return true;
    return next?.kind === "dice" || (colon && noValueAt(tokens, end) !== undefined);
  }
  if (isInRemark(tokens, label, before) || (label.is === "damage" && isWeaponsDamage(tokens, label, before)))
    return false;
  // A power's table has "Damage" and "Armor 1" in its cells.
  if (before?.is === "power" && !colon && (label.is === "damage" || label.is === "armor")) return false;
  if (before?.is === "power" && /^(description|notes)$/.test(tokens[start]?.key ?? "") && !before.inProfile)
    return false;
  if (label.is === "number" && label.name === "age" && isMark(tokens[start - 1], ",-") && before?.is !== "prose")
    return next?.kind === "number";
  // The Pace of "Flying: Pace: 24" belongs to that ability.
  if (!lineStart && isMark(tokens[start - 1], ":")) return false;
  if (label.is === "number" && label.name === "pace" && before && isSecondPace(tokens, start)) return false;
  if (label.is === "number" || label.is === "armor") {
    const valued = next?.kind === "number" || next?.kind === "money" || noValueAt(tokens, end) !== undefined;
    if (colon || !valued) return colon;
    const opens = lineStart || isMark(tokens[start - 1], ".");
    if (label.is === "armor" && opens && !isLower(tokens[start])) return true;
    if (before && WORDY.includes(before.is)) return opens && !isLower(tokens[start]) && !isLower(tokens[end + 1]);
    // "It can grow to Size 9" is a sentence.
    return lineStart || (before !== undefined && !isLower(tokens[start - 1]));
  }
  const opensSentence = lineStart || isValue(tokens[start - 1]) || isMark(tokens[start - 1], ".");
  const everyday = label.is === "prose" || label.is === "background" || label.is === "damage";
  // "Pack Tactics:" is an ability's name.
  const isNamesEnd = !opensSentence && tokens[start - 1]?.kind === "word" && endsLine(tokens, start - 1);
  if (everyday && isNamesEnd && ["abilities", "damage", "armor"].includes(before?.is ?? "")) return false;
  if (colon) return !everyday || opensSentence || !isLower(tokens[start]) || tokens[start - 1]?.kind === "aside";
  if (label.is === "background" || (everyday && isLower(tokens[start]))) return false;
  if (label.is === "heading" && labelAt(tokens, end)?.is === "trait") return true;
  // "Edges - Brave 2", "Hindrances (10 points):"
  const isSetOff =
    next?.breaks === 0 &&
    (isDash(next) || (isBracketed(next) && (endsLine(tokens, end + 1) || isMark(tokens[end + 1], ":"))));
  if (lineStart && isSetOff && !everyday && label.is !== "name" && !isLower(tokens[start])) return true;
  return lineStart && endsLine(tokens, end) && !isMark(tokens[start - 1], ",");
}

/** "Belly armor: 2" and "Armor (head): 2" are labels from the first of their words, and leave it all to be read. */
function armorLabel(tokens: readonly Token[], label: Label, before: Label | undefined): Label | undefined {
  let start = label.start;
  const least = Math.max(before?.end ?? 0, start - LONGEST_LEAD);
  while (start > least && !endsLine(tokens, start) && isArmorWord(tokens[start - 1])) start--;
  while (start < label.start && !endsLine(tokens, start) && /^(and|&|\/|,)$/.test(tokens[start]?.key ?? "")) start++;
  // "Shell armor: 4", but not "Fearless Armor: 2" in text that has lost its lines.
  const named = [1, 2].map((count) => start - count).find((at) => at >= least && endsLine(tokens, at));
  const name = named === undefined || endsLine(tokens, start) ? [] : tokens.slice(named, start);
  const isValued = tokens[label.end]?.kind === "number" && tokens[label.end]?.breaks === 0;
  const isNamed =
    before &&
    before.is !== "list" &&
    before.is !== "prose" &&
    isValued &&
    name.length > 0 &&
    name.every(({ kind }) => kind === "word") &&
    !isLower(name[0]) &&
    !kindIn(textOf(name));
  if (isNamed) start -= name.length;
  const isPlaced = tokens[label.end]?.kind === "aside" || isArmorWord(tokens[label.end]) || isDash(tokens[label.end]);
  const isStated = tokens
    .slice(label.end, lineEnd(tokens, label.start, LONGEST_LEAD))
    .flatMap(inside)
    .some(isValue);
  const opens = endsLine(tokens, start) && !isLower(tokens[start]);
  const found = isLabel(tokens, { ...label, start }, before) || (opens && isPlaced && isStated);
  return found ? { is: "armor", start, end: start } : undefined;
}

/** Whether "Edges: Hindrances:" heads two columns, whose entries then come mixed. */
function isBeside(tokens: readonly Token[], before: Label | undefined, label: Label): boolean {
  if (before?.end !== label.start || endsLine(tokens, label.start) || !endsLine(tokens, label.end)) return false;
  return [before, label].every((each) => each.is === "list" && (each.of === "edge" || each.of === "hindrance"));
}

function findLabels(tokens: readonly Token[]): Label[] {
  const labels: Label[] = [];
  let [read, inProfile] = [0, false];
  for (let start = 0; start < tokens.length; start++) {
    const before = labels.at(-1);
    if (tokens[start]?.kind === "column") labels.push({ is: "column", start, end: start + 1 });
    const power = powerAt(tokens, start, Math.max(read, before?.end ?? 0));
    if (power) {
      labels.push({ is: "power", start: power.start, end: start, inProfile });
      read = power.end;
      start = power.end - 1;
      continue;
    }
    const phrase = phraseAt(tokens, start, DICTIONARY);
    const label = phrase && labelAt(tokens, start);
    const floor = before && { ...before, end: Math.max(read, before.end) };
    const found =
      label?.is === "armor" ? armorLabel(tokens, label, floor) : label && isLabel(tokens, label, before) && label;
    if (found) labels.push(isBeside(tokens, before, found) ? { ...found, is: "list", of: "perk" } : found);
    if (found && label) [read, start] = [label.end, label.end - 1];
    else if (phrase && !label) start = phrase.end - 1;
    inProfile ||= labels.at(-1)?.is === "trait";
  }
  return labels;
}

/** A label with what follows it. The first part of a block has no label. */
export interface Part {
  label?: Label;
  heading: Token[];
  body: Token[];
}

export function cutIntoParts(tokens: readonly Token[]): Part[] {
  const labels = findLabels(tokens);
  const parts = labels.map((label, index) => ({
    label,
    heading: tokens.slice(label.start, label.end),
    body: tokens.slice(label.end, labels[index + 1]?.start),
  }));
  return [{ heading: [], body: tokens.slice(0, labels[0]?.start) }, ...parts];
}
