import type { Background } from "../../rules/deadlands/arcane/powers.ts";
import { TRAITS, type TraitId } from "../../rules/deadlands/core/traits.ts";
import type { NumberName, PowerKind } from "../profile.ts";
import { phraseAt } from "./phrases.ts";
import { isMark, type Token } from "./tokens.ts";

// The words that can open a part of a profile.

export type Meaning =
  | { is: "trait"; trait: TraitId; short: boolean }
  | { is: "number"; name: NumberName }
  | { is: "list"; of: "edge" | "hindrance" | "perk" | "gear" | PowerKind }
  | { is: "power" | "column" }
  | { is: "background"; background: Background | "harrowed" }
  | { is: "heading" | "aptitudes" | "abilities" | "armor" | "damage" | "prose" | "name" | "occupation" | "savage" };

/** The words that open a part of a profile, from token `start` up to `end`, colon included. */
export type Label = Meaning & { start: number; end: number; inProfile?: boolean };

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

/** Each of some words with each of some others after it, as the dictionary has its phrases. */
function joined(firsts: string, seconds: string, between = ""): string {
  return firsts
    .split(" ")
    .flatMap((first) => seconds.split(" ").map((second) => first + between + second))
    .join(" ");
}

/** "Edges and Hindrances", "Edges 'n' Hindrances", "Edges/Hindrances". */
function paired(firsts: string, seconds: string): string {
  return ["", "and", "n"].map((between) => joined(firsts, seconds, between)).join(" ");
}

const HALVES = "corporeal corporal physical mental incorporeal noncorporeal spiritual";
const FIGURES = `traits attributes stats statistics characteristics scores ${paired("traits attributes stats", "aptitudes skills")}`;
const EDGES = "edges edge advantages merits";
const HINDRANCES = "hindrances hindrance hinderances hinderance hindrences disadvantages flaws drawbacks";
const GEAR = "gear equipment weapons possessions inventory";

const WORDS: [string, Meaning | null][] = [
  ...TRAITS.flatMap((trait): [string, Meaning][] => [
    [trait, { is: "trait", trait, short: false }],
    [SHORT_TRAITS[trait], { is: "trait", trait, short: true }],
  ]),
  ...NUMBERS.map((name): [string, Meaning] => [name, { is: "number", name }]),
  ["money", { is: "number", name: "cash" }],
  [`${HALVES} ${FIGURES}`, { is: "heading" }],
  [
    joined(
      `${HALVES} body mind derived primary secondary other combat game basic base core main vital character npc classic deadlands deadlandsclassic`,
      FIGURES,
    ),
    { is: "heading" },
  ],
  [
    `${joined(HALVES, "abilities")} charactersheet statblock ${joined("game", "information info data")}`,
    { is: "heading" },
  ],
  [
    `aptitudes skills ${paired("aptitudes skills", "skills aptitudes")} ${joined(HALVES, "aptitudes skills")}`,
    { is: "aptitudes" },
  ],
  [EDGES, { is: "list", of: "edge" }],
  [HINDRANCES, { is: "list", of: "hindrance" }],
  [`${paired(EDGES, HINDRANCES)} ${paired(HINDRANCES, EDGES)}`, { is: "list", of: "perk" }],
  [`${GEAR} weapon ${paired(GEAR, GEAR)}`, { is: "list", of: "gear" }],
  ["blackmagic", { is: "list", of: "blackMagic" }],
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
  ["specialabilities specialability abilities specials specialpowers specialrules", { is: "abilities" }],
  [paired("powers abilities", "weaknesses abilities powers"), { is: "abilities" }],
  ["armor armour armored armoured lightarmor lightarmour", { is: "armor" }],
  [
    `damage attacks attack naturalweapons ${joined("natural special melee ranged", "attacks attack")}`,
    { is: "damage" },
  ],
  [
    "description personality quote background history notes coup tactics worstnightmare appearance bio biography",
    { is: "prose" },
  ],
  ["name npc charactername profile", { is: "name" }],
  ["occupation concept archetype", { is: "occupation" }],
  ["agility", { is: "savage" }],
  // These end in a label's word, and are none.
  ["areaknowledge areaknow commonknowledge arcanebackground guardianspirit", null],
];

export const DICTIONARY = new Map(WORDS.flatMap(([words, meaning]) => words.split(" ").map((word) => [word, meaning])));

export function isLabelWord({ kind, key }: Token): boolean {
  return kind === "word" && DICTIONARY.has(key);
}

/** The label's words that start here, whether or not they are a label where they stand. */
export function labelAt(tokens: readonly Token[], start: number): Label | undefined {
  const phrase = phraseAt(tokens, start, DICTIONARY);
  if (!phrase?.meaning) return undefined;
  return { ...phrase.meaning, start, end: phrase.end + Number(isMark(tokens[phrase.end], ":")) };
}
