import {
  type Consequence,
  happeningFrom,
  MOST_CONSEQUENCES,
  MOST_HAPPENINGS,
  type WrittenHappening,
} from "../../rules/deadlands/core/happening.ts";
import { fixedModifier, type ItemModifier } from "../../rules/deadlands/core/modifiers.ts";
import { firstFlaw } from "../../rules/deadlands/happenings/flaws.ts";
import { holderOf } from "../../rules/deadlands/happenings/items.ts";
import { readAura, readGrab, readPoison } from "./afflictions.ts";
import { readGifts } from "./coup.ts";
import { readDefenses } from "./defenses.ts";
import { readMovement } from "./movement.ts";
import { readNatures } from "./natures.ts";
import { type Guess, type Meaning, Passage } from "./passage.ts";
import { readRegeneration } from "./regeneration.ts";
import { type Kind, kindIn } from "./titles.ts";

/** A special ability as a profile prints it, with plain quotes, dashes and spaces. */
export interface WrittenAbility {
  name: string;
  text: string;
  /** The attacks that it was printed with. */
  rides?: readonly string[];
}

/** Whose ability it is. */
export interface Owner {
  name: string;
  attacks: readonly string[];
}

export interface AbilityReading {
  /** The fields of an `ability` item, but for its description. */
  system: { happenings: WrittenHappening[]; modifiers: Record<string, ItemModifier>; coup: boolean };
  /** Whether it does anything. */
  works: boolean;
  /** The sentences of one that works that were not wholly understood. */
  leftOver: string[];
  guesses: Guess[];
}

/** Far more than any ability takes. It bounds the work of the patterns. */
const LONGEST_TEXT = 1500;
const AURA_YARDS = 5;
const SWARM_YARDS = 1;

const OF_A_SWARM: Partial<Consequence>[] = [
  { effect: "immunity", amount: "none", tags: ["all"] },
  { effect: "weakness", amount: "full", tags: ["area"] },
];

function always(consequences: Partial<Consequence>[]): WrittenHappening[] {
  return consequences.length > 0 ? [{ when: "always", whom: "self", consequences }] : [];
}

function readQualities(passage: Passage, kind?: Kind): WrittenHappening[] {
  return always([...readNatures(passage, kind), ...readDefenses(passage, kind)]);
}

function readSwarm(passage: Passage): WrittenHappening[] {
  const stated = readDefenses(passage);
  const guessed = new Set(passage.guesses);
  const aura = readAura(passage, SWARM_YARDS);
  // A swarm that does no harm of its own needs no radius.
  if (aura.length === 0) for (const guess of passage.guesses) if (!guessed.has(guess)) passage.guesses.delete(guess);
  return [...always(stated.length > 0 ? stated : passage.guess("swarm", OF_A_SWARM)), ...aura];
}

function meaningOf(passage: Passage, kind: Kind | undefined, title: string, { attacks }: Owner, when?: "hit"): Meaning {
  switch (kind) {
    case "poison":
      return { happenings: readPoison(passage, title, attacks, when) };
    case "grab":
      return { happenings: readGrab(passage, title, attacks) };
    case "aura":
      return { happenings: readAura(passage, AURA_YARDS) };
    case "swarm":
      return { happenings: readSwarm(passage) };
    case "regeneration":
      return { happenings: readRegeneration(passage) };
    case "flight":
    case "burrowing":
      return readMovement(passage, kind);
    case "coup":
      return { happenings: readQualities(passage), modifiers: readGifts(passage) };
    default:
      return { happenings: readQualities(passage, kind) };
  }
}

/** The kinds whose names go on to say what they are about. In the others, as in "Deadly Venom", the rest is color. */
const WITH_SUBJECT: readonly (Kind | undefined)[] = [
  "immunity",
  "resistance",
  "weakness",
  "undead",
  "fearless",
  "flight",
  "burrowing",
  "regeneration",
];

function isSound(happenings: readonly WrittenHappening[]): boolean {
  return (
    happenings.length <= MOST_HAPPENINGS &&
    happenings.every(({ consequences = [] }) => consequences.length <= MOST_CONSEQUENCES) &&
    !firstFlaw(happenings.map(happeningFrom), holderOf("ability", {}))
  );
}

/**
 * Reads one special ability. A `name` with no `text` is read as a sentence: "Cannot be stunned". `when` is for the words
 * after an attack's damage, which need not say that it must hit.
 */
export function readAbility({ name, text, rides = [] }: WrittenAbility, owner: Owner, when?: "hit"): AbilityReading {
  const [, title = "", aside = ""] = /^([^([]*)[([]?(.*)$/s.exec(name) ?? [];
  const named = kindIn(title);
  const kind = named?.kind;
  const nothing = {
    system: { happenings: [], modifiers: {}, coup: kind === "coup" },
    works: false,
    leftOver: [],
    guesses: [],
  };
  if (name.length + text.length > LONGEST_TEXT) return nothing;
  const subject = named ? WITH_SUBJECT.includes(kind) && named.rest : text === "" && title.trim();
  const passage = new Passage([subject, aside.replace(/[)\]]\s*$/, ""), text].filter(Boolean).join(". "), owner.name);
  const { happenings = [], modifiers = {} } = meaningOf(passage, kind, [title, ...rides].join(" "), owner, when);
  const entries = Object.entries(modifiers).map(([target, value], index) => [
    `imported${index}`,
    fixedModifier(target, value),
  ]);
  const { leftOver } = passage;
  // Under a name that we do not know, words that are left may be about a victim, or about another shape.
  if (happenings.length + entries.length === 0 || !isSound(happenings) || (!kind && leftOver.length > 0))
    return nothing;
  if (!kind && text !== "") passage.doubt("always");
  return {
    system: { ...nothing.system, happenings, modifiers: Object.fromEntries(entries) },
    works: true,
    leftOver,
    guesses: [...passage.guesses],
  };
}
