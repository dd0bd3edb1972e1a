import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf, readWhole } from "../../shared/typed.ts";
import { type Card, SKILL_SUITS, type SkillSuit } from "../core/cards.ts";
import { findMortal, findPc, living, type Pc } from "../core/character.ts";
import { allRead, fieldsOf, isBlank, readOwn, readText, readWholeOr } from "../core/reading.ts";
import { MAX_TYPED } from "../core/records.ts";
import type { Line, World } from "../core/world.ts";

export const TEST_KINDS = ["ordinary", "fight", "shootout"] as const;
export type TestKind = (typeof TEST_KINDS)[number];

/** What the Dealer announces. The Difficulty and any Woe are secret, so they arrive later, with a step. */
export interface TestSpec {
  actor: string;
  goal?: string;
  kind?: string;
  trumps?: string[];
  /** The Grit at risk: a weapon's Damage, or a hazard's. */
  grit?: number | string;
  horror?: boolean;
  /** An NPC, who loses `damage` Grit if the test succeeds. */
  opponent?: string;
  damage?: number | string;
  invocation?: string;
}

export interface Stakes {
  actor: string;
  name: string;
  goal: string;
  kind: TestKind;
  trumps: SkillSuit[];
  grit: number;
  horror: boolean;
  opponent: { id: string; name: string } | null;
  damage: number;
  invocation: string;
}

export interface Secret {
  difficulty: number;
  woe: number;
}

export interface Calling {
  kind: "characteristic" | "flaw";
  name: string;
}

export interface Result {
  player: number;
  dealer: number;
  success: boolean;
  /** Of failure. It is 0 for a success. */
  margin: number;
  /** The Luck or Will that the Characteristic or Flaw put at stake. */
  stake: number;
  injury: string;
}

export interface TestState extends Stakes {
  stage: "play" | "scores" | "luck" | "done";
  played: Card | null;
  calling: Calling | null;
  /** What the character's Injuries took from the score when the card was played. */
  penalty: number;
  flips: { by: "player" | "dealer"; card: Card }[];
  revealed: Secret | null;
  /** A ghost has let the character ignore Woe. */
  warded: boolean;
  /** The Traits that ghosts have lent. */
  lent: { ghost: string; trait: string }[];
  result: Result | null;
  lines: Line[];
}

export function committedOn({ stage, played }: TestState): Card[] {
  return played && stage !== "done" ? [played] : [];
}

export function woeInEffect({ revealed, warded }: TestState): number {
  return warded ? 0 : (revealed?.woe ?? 0);
}

function readTrumps(given: unknown): SkillSuit[] | Refusal {
  const suits = [given ?? []].flat().map((suit) => readOneOf(suit, "suit", SKILL_SUITS));
  return suits.find(isRefusal) ?? SKILL_SUITS.filter((suit) => suits.includes(suit));
}

function readOpponent(id: string | undefined, world: World): Stakes["opponent"] | Refusal {
  if (!id) return null;
  const found = living(findMortal(world, id));
  if (isRefusal(found)) return found;
  return world.sheet(id)?.kind === "npc" ? { id, name: found.name } : refuse("notNpc", { name: found.name });
}

/** Reads a Characteristic or an Invocation, each of which works once in a game session. */
export function readUnused(given: unknown, names: readonly string[], pc: Pc): string | Refusal {
  const value = readOwn(given, names, pc.name);
  return !isRefusal(value) && pc.used.includes(value) ? refuse("usedThisSession", { name: pc.name, value }) : value;
}

export function readStakes(spec: TestSpec, world: World): Stakes | Refusal {
  const pc = living(findPc(world, spec.actor));
  if (isRefusal(pc)) return pc;
  const read = allRead({
    kind: readOneOf(spec.kind ?? "ordinary", "kind", TEST_KINDS),
    trumps: readTrumps(spec.trumps),
    grit: readWholeOr(0, spec.grit, "gritAtRisk", 0, MAX_TYPED),
    damage: readWholeOr(0, spec.damage, "damage", 0, MAX_TYPED),
    opponent: readOpponent(spec.opponent, world),
    invocation: isBlank(spec.invocation) ? "" : readUnused(spec.invocation, pc.invocations, pc),
  });
  if (isRefusal(read)) return read;
  const trumps: SkillSuit[] = read.invocation && read.trumps.length === 0 ? ["tomes"] : read.trumps;
  return { ...read, trumps, actor: pc.id, name: pc.name, goal: readText(spec.goal), horror: spec.horror === true };
}

export function readSecret(given: unknown, { invocation }: Stakes, world: World): Secret | Refusal {
  const { difficulty, woe } = fieldsOf(given);
  const secret = allRead({
    difficulty: readWhole(difficulty, "difficulty", -MAX_TYPED, MAX_TYPED),
    woe: readWholeOr(0, woe, "woe", 0, MAX_TYPED),
  });
  if (isRefusal(secret) || secret.woe === 0) return secret;
  if (invocation) return refuse("woeOnInvocation");
  return secret.woe > world.table.woe ? refuse("tooLittleWoe", { cost: secret.woe, held: world.table.woe }) : secret;
}
