import type { Rolling } from "../../shared/dice.ts";
import type { Choice } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { barToRecovering, spendActionRecovering } from "../core/acting.ts";
import { type Character, isSameCreature } from "../core/character.ts";
import { type Check, chipChoices, resultOf, rollCheck, spendOnCheck } from "../core/check.ts";
import { CONDITIONS, type ConditionKind } from "../core/effects.ts";
import { afterSpending, anyOpen } from "../core/spending.ts";
import { findCharacter, livingCharacter, type Procedure, type Turn, type World } from "../core/world.ts";
import { aftermathChoices, beginAftermath, stepAftermath } from "./aftermath.ts";
import type { Aftermath } from "./consequences.ts";
import { type Horror, hasFaced, readHorror } from "./terror.ts";

export type Excuse = "immune" | "faced";

export type GutsSpec = { actor: string } & (
  | { mode: "open"; horror: unknown }
  /** Holds nothing of the horror: every browser receives the card. */
  | { mode: "called"; excuse: Excuse | null }
  /** From a handout, which every browser has. It is rolled at once, and judged when the Marshal reveals the TN. */
  | { mode: "sealed"; horror: unknown }
  /** Straight to the Scart Table, with no check. It waits for its owner's click. */
  | { mode: "scart"; horror: unknown }
  | { mode: "recovery"; condition: ConditionKind }
);

export interface GutsState {
  actor: string;
  /** Null until the Marshal reveals it. */
  horror: Horror | null;
  /** What the Marshal will reveal, where that is not kept in their browser. */
  sealed?: Horror;
  excuse: Excuse | null;
  /** Whether this is an attempt to shake off an earlier fright. */
  recovery: boolean;
  /** There is no check to make, as after a backlash. */
  unchecked?: true;
  /** The Action Card that a recovery check was made on, as `World.actingOn` names it. */
  action?: string | null;
  check: Check | null;
  aftermath: Aftermath | null;
}

/** Why a character need not check against a kind of creature, if there is a reason. */
export function excuseFrom(character: Character, creature: string, world: World): Excuse | null {
  if (character.immune.some((kind) => isSameCreature(kind, creature))) return "immune";
  const now = { creature, scene: world.surroundings(character.id).scene, time: world.time };
  return hasFaced(character.faced, now) ? "faced" : null;
}

function* fail(state: GutsState, check: Check | null, horror: Horror, turn: Turn): Rolling<GutsState | Refusal> {
  const victim = findCharacter(turn.world, state.actor);
  if (isRefusal(victim)) return victim;
  const failure = { bust: check !== null && resultOf(check, horror.tn).bust, recovery: state.recovery };
  return { ...state, aftermath: yield* beginAftermath(victim, horror, failure, turn) };
}

/** Ends whatever a check against this TN is enough to end. */
function recover(character: Character, tn: number, turn: Turn): void {
  const ended = character.conditions.filter(
    (held) => CONDITIONS[held.kind].ends === "recovery" && (held.tn ?? 0) <= tn,
  );
  turn.change(character.id, { kind: "lift", conditions: ended.map(({ kind }) => kind) });
}

/** Called whenever the dice or the TN have just become known. */
function* judge(state: GutsState, character: Character, turn: Turn): Rolling<GutsState | Refusal> {
  const { check, horror } = state;
  if (!check || !horror) return state;
  if (horror.creature && excuseFrom(character, horror.creature, turn.world) === null) {
    const { scene } = turn.world.surroundings(character.id);
    turn.change(character.id, { kind: "face", faced: { creature: horror.creature, scene, time: turn.world.time } });
  }
  if (!state.recovery) return state;
  if (resultOf(check, horror.tn).success) {
    recover(character, horror.tn, turn);
    return state;
  }
  return anyOpen(chipChoices(check, horror.tn, afterSpending(turn))) ? state : yield* fail(state, check, horror, turn);
}

function* rollGuts(state: GutsState, character: Character, turn: Turn): Rolling<GutsState | Refusal> {
  const check = yield* rollCheck(character, { what: "guts" }, turn.world);
  return isRefusal(check) ? check : yield* judge({ ...state, check }, character, turn);
}

function recoveryHorror(character: Character, kind: ConditionKind): Horror | Refusal {
  const tn = character.conditions.find((condition) => condition.kind === kind)?.tn ?? null;
  return tn === null ? refuse("noRecovery", { name: character.name }) : readHorror({ tn });
}

/** A call is judged whole, even if one fight's end has closed the cards of some who are in it. */
const REVEAL: Choice = { action: "reveal", by: "marshal", lasting: true };

function prompt({ actor, horror, sealed, excuse, check, aftermath }: GutsState, world: World): Choice[] {
  if (aftermath) return aftermathChoices(aftermath, world);
  if (!livingCharacter(world, actor)) return [];
  const reveal: Choice[] = horror ? [] : [sealed ? { action: "accept", by: "marshal" } : REVEAL];
  const accept: Choice = { action: "accept", by: { owner: actor } };
  if (excuse) return [{ action: "insist", by: "marshal" }, ...reveal];
  if (!check) return [{ ...accept, rolls: true }, ...reveal];
  if (!horror) return reveal;
  return resultOf(check, horror.tn).success ? [] : [...chipChoices(check, horror.tn, world), accept];
}

function* unseal(state: GutsState, horror: Horror, character: Character, turn: Turn): Rolling<GutsState | Refusal> {
  const excuse = excuseFrom(character, horror.creature, turn.world);
  return excuse ? { ...state, horror, excuse } : yield* judge({ ...state, horror }, character, turn);
}

/** A guts check: the roll, the reveal of a hidden TN, chips for a failure, then the Scart Table. */
export const guts: Procedure<GutsSpec, GutsState> = {
  opener: (spec) => (spec.mode === "called" ? "marshal" : { owner: spec.actor }),

  *start(spec, turn) {
    const character = findCharacter(turn.world, spec.actor);
    if (isRefusal(character)) return character;
    const state = { actor: spec.actor, horror: null, excuse: null, recovery: false, check: null, aftermath: null };
    if (spec.mode === "called") return { ...state, excuse: spec.excuse };
    const horror = spec.mode === "recovery" ? recoveryHorror(character, spec.condition) : readHorror(spec.horror);
    if (isRefusal(horror)) return horror;
    if (spec.mode === "scart") return { ...state, horror, unchecked: true };
    if (spec.mode === "sealed") return yield* rollGuts({ ...state, sealed: horror }, character, turn);
    if (spec.mode === "open") return yield* rollGuts({ ...state, horror }, character, turn);
    const bar = barToRecovering(character, turn.world);
    if (bar) return bar;
    const action = spendActionRecovering(spec.actor, turn);
    return yield* rollGuts({ ...state, horror, recovery: true, action }, character, turn);
  },

  prompt,

  *step(state, input, turn) {
    if (state.aftermath) {
      const aftermath = yield* stepAftermath(state.aftermath, input, turn);
      return isRefusal(aftermath) ? aftermath : { ...state, aftermath };
    }
    const character = findCharacter(turn.world, state.actor);
    if (isRefusal(character)) return character;
    if (input.action === "insist") return yield* judge({ ...state, excuse: null }, character, turn);
    if (state.sealed && !state.horror) return yield* unseal(state, state.sealed, character, turn);
    if (input.action === "reveal") {
      const horror = readHorror(input.value);
      return isRefusal(horror) ? horror : yield* judge({ ...state, horror }, character, turn);
    }
    if (state.unchecked && state.horror) return yield* fail(state, null, state.horror, turn);
    if (!state.check || !state.horror) return yield* rollGuts(state, character, turn);
    if (input.action === "accept") return yield* fail(state, state.check, state.horror, turn);
    const check = yield* spendOnCheck(state.check, input.action, turn);
    return isRefusal(check) ? check : yield* judge({ ...state, check }, character, turn);
  },
};
