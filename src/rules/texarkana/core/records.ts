export const MAX_WILL = 10;
export const MAX_GRIT = 10;
/** Each of the four resources begins the campaign from 1 to this. */
export const MAX_STARTING = 10;
export const FATAL_INJURIES = 5;
export const GHOST_HAND = 3;
/** An NPC's rating in a suit runs from minus this to plus this. */
export const MAX_NPC_RATING = 3;

/** Bounds on numbers that the rules do not limit. They catch a slip of the hand. */
export const MAX_TYPED = 99;
export const MAX_CHIPS = 9999;

/** From best to worst. */
export const RATINGS = ["A", "B", "C", "D"] as const;
type Rating = (typeof RATINGS)[number];

export function isAtLeast(rating: Rating, wanted: Rating): boolean {
  return RATINGS.indexOf(rating) <= RATINGS.indexOf(wanted);
}

import type { Stretches } from "../../shared/stretches.ts";
import type { Card, SkillSuit } from "./cards.ts";

/** A Characteristic or an Invocation that has had its one use of a game session. */
export interface Use {
  session: number;
  name: string;
}

/** The stored data of any character. Each Injury is its description. */
export interface BodyRecord {
  grit: { value: number };
  injuries: string[];
}

/** Will is not here: it is counted from the deck. */
export interface PcRecord extends BodyRecord {
  startingWill: number;
  coin: number;
  luck: number;
  ratings: Record<SkillSuit, Rating>;
  characteristics: string[];
  flaws: string[];
  /** Whether the player wants to play on after death. */
  lingers: boolean;
  /** The game session in which an Injury was last removed. */
  treatedIn: number | null;
  used: Use[];
}

export type Status = "undealt" | "alive" | "out" | "dead" | "lingering";

/** What a character was last dealt in as. It tells an empty hand from one that was never dealt or was collected. */
export type Seat = "living" | "dead" | "ghost";

/** A proficiency that a ghost has lent, which lasts for one test. */
export interface Grant {
  suit: SkillSuit;
  rating: Rating;
}

export type Reward = "grit" | "will";

export interface LedgerRow {
  name: string;
  status: Status;
  will: number;
  grit: number;
  coin: number;
  luck: number;
  injuries: string[];
  used: string[];
  reward: Reward | null;
}

export interface LedgerPage {
  session: number;
  notes: string;
  rows: Record<string, LedgerRow>;
}

/** All that the table shares, saved in one write. Characters are listed under `keyOf` their id. */
export interface TableRecord {
  /** Where each card is: `DISCARD`, or the id of its holder. A card that is not listed is in the deck. */
  cards: Partial<Record<Card, string>>;
  seats: Record<string, Seat>;
  grants: Record<string, Grant>;
  woe: number;
  session: { number: number; open: boolean };
  ledger: Record<string, LedgerPage>;
  /** Absent until a game session has ended. */
  stretches?: Stretches;
}

export function newTable(): TableRecord {
  return { cards: {}, seats: {}, grants: {}, woe: 0, session: { number: 0, open: false }, ledger: {} };
}

/** Foundry reads a dot in a key as a path. */
export function keyOf(id: string): string {
  return id.replaceAll(".", "_");
}
