import type { Background } from "../../rules/deadlands/arcane/powers.ts";
import { TRAITS, type TraitId } from "../../rules/deadlands/core/traits.ts";
import type { NumberName, PowerKind } from "../profile.ts";
import { isLower, isMark, isValue, noValueAt, phraseAt, type Token } from "./tokens.ts";

type Meaning =
  | { is: "trait"; trait: TraitId; short: boolean }
  | { is: "number"; name: NumberName }
  | { is: "list"; of: "edge" | "hindrance" | "gear" | PowerKind }
  | { is: "background"; background: Background | "harrowed" }
  | { is: "heading" | "aptitudes" | "abilities" | "armor" | "damage" | "prose" | "name" | "occupation" | "savage" };

/** The words that open a part of a profile, from token `start` up to `end`, colon included. */
export type Label = Meaning & { start: number; end: number };

const SHORT_TRAITS: Record<TraitId, string> = {
  deftness: "d de def deft",
  nimbleness: "n ni nim nimb",
  quickness: "q qu qui quick",
  strength: "s st str",
  vigor: "v vi vig vigour",
  cognition: "c co cog",
  knowledge: "k kn kno know",
  mien: "m mi mie mein",
  smarts: "sm sma smart",
  spirit: "sp spi spr",
};

const NUMBERS = ["size", "pace", "wind", "terror", "grit", "bounty", "age", "cash", "dominion"] as const;

const WORDS: [string, Meaning | null][] = [
  ...TRAITS.flatMap((trait): [string, Meaning][] => [
    [trait, { is: "trait", trait, short: false }],
    [SHORT_TRAITS[trait], { is: "trait", trait, short: true }],
  ]),
  ...NUMBERS.map((name): [string, Meaning] => [name, { is: "number", name }]),
  ["money", { is: "number", name: "cash" }],
  ["corporeal corporal physical mental corporealtraits mentaltraits traits attributes", { is: "heading" }],
  ["traitsaptitudes traitsandaptitudes", { is: "heading" }],
  ["aptitudes skills", { is: "aptitudes" }],
  ["edges edge", { is: "list", of: "edge" }],
  ["hindrances hindrance hinderances", { is: "list", of: "hindrance" }],
  ["gear equipment weapons possessions", { is: "list", of: "gear" }],
  ["hexes tricks", { is: "list", of: "hex" }],
  ["miracles gifts", { is: "list", of: "miracle" }],
  ["favors favours", { is: "list", of: "favor" }],
  ["gizmos", { is: "list", of: "gizmo" }],
  ["powers harrowedpowers", { is: "list", of: "harrowedPower" }],
  ["huckster", { is: "background", background: "huckster" }],
  ["blessed", { is: "background", background: "blessed" }],
  ["shaman", { is: "background", background: "shaman" }],
  ["madscientist", { is: "background", background: "madScientist" }],
  ["harrowed", { is: "background", background: "harrowed" }],
  ["specialabilities specialability abilities", { is: "abilities" }],
  ["armor armour lightarmor lightarmour", { is: "armor" }],
  ["damage attacks attack", { is: "damage" }],
  ["description personality quote background history notes coup tactics worstnightmare", { is: "prose" }],
  ["name profile", { is: "name" }],
  ["occupation", { is: "occupation" }],
  ["agility", { is: "savage" }],
  // These end in a label's word, and are none.
  ["areaknowledge areaknow commonknowledge arcanebackground guardianspirit", null],
];

const DICTIONARY = new Map(WORDS.flatMap(([words, meaning]) => words.split(" ").map((word) => [word, meaning])));

/** The parts that hold sentences or names, where a label's word is most likely only a word. */
const WORDY: readonly Meaning["is"][] = ["abilities", "armor", "damage", "prose", "list", "background"];

export function isLabelWord({ kind, key }: Token): boolean {
  return kind === "word" && DICTIONARY.has(key);
}

const TABLE_ROW = 4;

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

function isLabel(tokens: readonly Token[], label: Label, before: Label | undefined): boolean {
  const { start, end } = label;
  const colon = isMark(tokens[end - 1], ":");
  const lineStart = endsLine(tokens, start) || before?.end === start;
  const next = tokens[end];
  if (label.is === "savage") return next?.kind === "dice" && /^d/i.test(next.key);
  if (label.is === "trait") {
    // "STR 1d6" is damage, and the "s" of "claw(s) 1d6" is nothing.
    if (label.short && !colon && before && WORDY.includes(before.is)) return false;
    if (isMark(next, "-") && tokens[end + 1]?.kind === "dice") return true;
    return next?.kind === "dice" || (colon && noValueAt(tokens, end) !== undefined);
  }
  // The Pace of "Flying: Pace: 24" belongs to that ability.
  if (!lineStart && isMark(tokens[start - 1], ":")) return false;
  if (label.is === "number" && label.name === "pace" && before && isSecondPace(tokens, start)) return false;
  if (label.is === "number" || label.is === "armor") {
    const valued = next?.kind === "number" || next?.kind === "money" || noValueAt(tokens, end) !== undefined;
    if (colon || !valued) return colon;
    const opens = lineStart || isMark(tokens[start - 1], ".");
    if (before && WORDY.includes(before.is)) return opens && !isLower(tokens[start]) && !isLower(tokens[end + 1]);
    // "It can grow to Size 9" is a sentence.
    return lineStart || (before !== undefined && !isLower(tokens[start - 1]));
  }
  const opensSentence = lineStart || isValue(tokens[start - 1]) || isMark(tokens[start - 1], ".");
  const everyday = label.is === "prose" || label.is === "background" || label.is === "damage";
  if (colon) return !everyday || opensSentence || !isLower(tokens[start]) || tokens[start - 1]?.kind === "aside";
  if (label.is === "background" || (everyday && isLower(tokens[start]))) return false;
  if (label.is === "heading" && phraseAt(tokens, end, DICTIONARY)?.meaning?.is === "trait") return true;
  return lineStart && endsLine(tokens, end) && !isMark(tokens[start - 1], ",");
}

/** Sets each die after its Trait, where a table gave a row of Traits and then a row of dice. */
export function pairTableRows(tokens: readonly Token[]): Token[] {
  const paired: Token[] = [];
  let heads = 0;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const dice = heads >= TABLE_ROW && token.kind === "dice" ? tokens.slice(index, index + heads) : [];
    if (dice.length === heads && heads > 0 && dice.every(({ kind }) => kind === "dice")) {
      const colon: Token = { ...token, kind: "mark", text: ":", key: ":", breaks: 0, spaced: false };
      for (const [column, head] of paired.splice(-heads).entries())
        paired.push(head, colon, { ...(dice[column] as Token), breaks: 0 });
      index += heads - 1;
    } else if (dice.length > 0) {
      // With a cell missing, nothing says which die is whose. The mark keeps the last Trait from taking the first.
      paired.push({ ...token, kind: "mark", text: "/", key: "/" }, token);
    } else paired.push(token);
    heads = token.kind === "word" && DICTIONARY.get(token.key)?.is === "trait" ? heads + 1 : 0;
  }
  return paired;
}

export function findLabels(tokens: readonly Token[]): Label[] {
  const labels: Label[] = [];
  for (let start = 0; start < tokens.length; start++) {
    const phrase = phraseAt(tokens, start, DICTIONARY);
    if (!phrase) continue;
    const end = phrase.end + Number(isMark(tokens[phrase.end], ":"));
    const label = phrase.meaning && { ...phrase.meaning, start, end };
    const found = label && isLabel(tokens, label, labels.at(-1));
    if (found) labels.push(label);
    if (found || !label) start = end - 1;
  }
  return labels;
}
