import * as v from "valibot";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf, readWhole } from "../../shared/typed.ts";
import { type Card, DECK, SKILL_SUITS, type SkillSuit } from "../core/cards.ts";
import { findMortal, findPc, living, type Pc } from "../core/character.ts";
import { allRead, fieldsOf, isBlank, readOwn, readText, readWholeOr } from "../core/reading.ts";
import { MAX_TYPED } from "../core/records.ts";
import { LineSchema, type World } from "../core/world.ts";

export const TEST_KINDS = ["ordinary", "fight", "shootout"] as const;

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

const StakesSchema = v.object({
  actor: v.string(),
  name: v.string(),
  goal: v.string(),
  kind: v.picklist(TEST_KINDS),
  trumps: v.array(v.picklist(SKILL_SUITS)),
  grit: v.number(),
  horror: v.boolean(),
  opponent: v.nullable(v.object({ id: v.string(), name: v.string() })),
  damage: v.number(),
  invocation: v.string(),
});
type Stakes = v.InferOutput<typeof StakesSchema>;

export const SecretSchema = v.object({ difficulty: v.number(), woe: v.number() });
export type Secret = v.InferOutput<typeof SecretSchema>;

const CallingSchema = v.object({ kind: v.picklist(["characteristic", "flaw"]), name: v.string() });
export type Calling = v.InferOutput<typeof CallingSchema>;

export const ResultSchema = v.object({
  player: v.number(),
  dealer: v.number(),
  success: v.boolean(),
  /** Of failure. It is 0 for a success. */
  margin: v.number(),
  /** The Luck or Will that the Characteristic or Flaw put at stake. */
  stake: v.number(),
  injury: v.string(),
});
export type Result = v.InferOutput<typeof ResultSchema>;

export const TestStateSchema = v.object({
  ...StakesSchema.entries,
  stage: v.picklist(["play", "scores", "luck", "done"]),
  played: v.nullable(v.picklist(DECK)),
  calling: v.nullable(CallingSchema),
  /** What the character's Injuries took from the score when the card was played. */
  penalty: v.number(),
  flips: v.array(v.object({ by: v.picklist(["player", "dealer"]), card: v.picklist(DECK) })),
  revealed: v.nullable(SecretSchema),
  /** A ghost has let the character ignore Woe. */
  warded: v.boolean(),
  /** The Traits that ghosts have lent. */
  lent: v.array(v.object({ ghost: v.string(), trait: v.string() })),
  result: v.nullable(ResultSchema),
  /** How many lines the card had before its scores were entered. */
  linesBefore: v.optional(v.number()),
  /** The Dealer's correction, while it waits to be entered in the place of the scores that it took back. */
  corrected: v.optional(ResultSchema),
  lines: v.array(LineSchema),
});
export type TestState = v.InferOutput<typeof TestStateSchema>;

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
