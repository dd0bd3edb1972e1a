import * as v from "valibot";
import { noDice, type Rolling, throwTotal } from "../../shared/dice.ts";
import { type Choice, plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { barToRecovering, spendActionRecovering } from "../core/acting.ts";
import { amendCheck, amending, rollGravity, verdictBasis } from "../core/amending.ts";
import { joltRiders } from "../core/carrying.ts";
import { type Character, isSameCreature } from "../core/character.ts";
import {
  type Check,
  CheckSchema,
  checkOutcome,
  chipChoices,
  resultOf,
  rollCheck,
  spendOnCheck,
} from "../core/check.ts";
import { type ConditionKind, endsBy } from "../core/effects.ts";
import { qualityOf } from "../core/qualities.ts";
import { afterSpending, anyOpen, isChip } from "../core/spending.ts";
import { findCharacter, livingCharacter, type Procedure, type Turn, type World } from "../core/world.ts";
import { AFTERMATH_INPUTS, aftermathChoices, beginAftermath, stepAftermath } from "./aftermath.ts";
import { AftermathSchema } from "./consequences.ts";
import { scartFor } from "./scart.ts";
import { type Horror, HorrorSchema, hasFaced, readHorror } from "./terror.ts";

const ExcuseSchema = v.picklist(["immune", "faced", "fearless"]);
type Excuse = v.InferOutput<typeof ExcuseSchema>;

type GutsSpec = { actor: string } & (
  | { mode: "open"; horror: unknown }
  /** Holds nothing of the horror: every browser receives the card. */
  | { mode: "called"; excuse: Excuse | null }
  /** From a handout, which every browser has. It is rolled at once, and judged when the Marshal reveals the TN. */
  | { mode: "sealed"; horror: unknown }
  /** Straight to the Scart Table, with no check. It waits for its owner's click. */
  | { mode: "scart"; horror: unknown }
  | { mode: "recovery"; condition: ConditionKind }
);

const GutsStateSchema = v.object({
  actor: v.string(),
  /** Null until the Marshal reveals it. */
  horror: v.nullable(HorrorSchema),
  /** What the Marshal will reveal, where that is not kept in their browser. */
  sealed: v.optional(HorrorSchema),
  excuse: v.nullable(ExcuseSchema),
  /** Whether this is an attempt to shake off an earlier fright. */
  recovery: v.boolean(),
  /** There is no check to make, as after a backlash. */
  unchecked: v.optional(v.literal(true)),
  /** The Action Card that a recovery check was made on, as `World.actingOn` names it. */
  action: v.optional(v.nullable(v.string())),
  check: v.nullable(CheckSchema),
  /** An amendment has taken back what came of a recovery check. */
  unjudged: v.optional(v.literal(true)),
  aftermath: v.nullable(AftermathSchema),
});
export type GutsState = v.InferOutput<typeof GutsStateSchema>;

/** Why a character need not check against a kind of creature, if there is a reason. */
export function excuseFrom(character: Character, creature: string, world: World): Excuse | null {
  if (qualityOf(character, "fearless")) return "fearless";
  if (character.immune.some((kind) => isSameCreature(kind, creature))) return "immune";
  const now = { creature, scene: world.surroundings(character.id).scene, time: world.time };
  return hasFaced(character.faced, now) ? "faced" : null;
}

/** One character's part in a call. The excuse is worked out here, since the card must not know the creature. */
export function calledGuts(character: Character, { creature }: Horror, world: World): GutsSpec {
  return { actor: character.id, mode: "called", excuse: excuseFrom(character, creature, world) };
}

function* fail(state: GutsState, check: Check | null, horror: Horror, turn: Turn): Rolling<GutsState | Refusal> {
  const victim = findCharacter(turn.world, state.actor);
  if (isRefusal(victim)) return victim;
  const failure = { bust: check !== null && resultOf(check, horror.tn).bust, recovery: state.recovery };
  const aftermath = yield* beginAftermath(victim, horror, failure, turn);
  if (!state.recovery) joltRiders(victim, "fright", turn);
  return { ...state, aftermath };
}

/** Ends whatever a check against this TN is enough to end. */
function recover(character: Character, tn: number, turn: Turn): void {
  const ended = character.conditions.filter((held) => endsBy(held, "recovery") && (held.tn ?? 0) <= tn);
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

const INPUTS = { ...AFTERMATH_INPUTS, ...plain("insist"), reveal: readHorror };
type GutsChoice = Choice<keyof typeof INPUTS>;

/** A call is judged whole, even if one fight's end has closed the cards of some who are in it. */
const REVEAL: GutsChoice = { action: "reveal", by: "marshal", lasting: true };

function prompt({ actor, horror, sealed, excuse, check, unjudged, aftermath }: GutsState, world: World): GutsChoice[] {
  if (aftermath) return aftermathChoices(aftermath, world);
  if (!livingCharacter(world, actor)) return [];
  const reveal: GutsChoice[] = horror ? [] : [sealed ? { action: "accept", by: "marshal" } : REVEAL];
  const accept: GutsChoice = { action: "accept", by: { owner: actor } };
  if (excuse) return [{ action: "insist", by: "marshal" }, ...reveal];
  if (!check) return [{ ...accept, rolls: true }, ...reveal];
  if (!horror) return reveal;
  if (unjudged) return [accept];
  return resultOf(check, horror.tn).success ? [] : [...chipChoices(check, horror.tn, world), accept];
}

function* unseal(state: GutsState, horror: Horror, character: Character, turn: Turn): Rolling<GutsState | Refusal> {
  const excuse = excuseFrom(character, horror.creature, turn.world);
  return excuse ? { ...state, horror, excuse } : yield* judge({ ...state, horror }, character, turn);
}

/** A guts check: the roll, the reveal of a hidden TN, chips for a failure, then the Scart Table. */
export const guts: Procedure<GutsSpec, GutsState, typeof INPUTS> = {
  state: GutsStateSchema,
  inputs: INPUTS,
  dice: "open",
  opener: (spec) => (spec.mode === "called" ? "marshal" : { owner: spec.actor }),

  *start(spec, turn) {
    const character = findCharacter(turn.world, spec.actor);
    if (isRefusal(character)) return character;
    const state = { actor: spec.actor, horror: null, excuse: null, recovery: false, check: null, aftermath: null };
    if (spec.mode === "called") return { ...state, excuse: spec.excuse };
    const horror = spec.mode === "recovery" ? recoveryHorror(character, spec.condition) : readHorror(spec.horror);
    if (isRefusal(horror)) return horror;
    const excuse = qualityOf(character, "fearless") ? "fearless" : null;
    if (spec.mode === "scart") return { ...state, horror, excuse, unchecked: true };
    if (spec.mode === "open" && excuse) return { ...state, horror, excuse };
    if (spec.mode === "sealed") return yield* rollGuts({ ...state, sealed: horror }, character, turn);
    if (spec.mode === "open") return yield* rollGuts({ ...state, horror }, character, turn);
    const bar = barToRecovering(character, turn.world);
    if (bar) return bar;
    const action = spendActionRecovering(spec.actor, turn);
    return yield* rollGuts({ ...state, horror, recovery: true, action }, character, turn);
  },

  prompt,

  *step(state, input, turn) {
    const character = findCharacter(turn.world, state.actor);
    if (isRefusal(character)) return character;
    if (input.action === "insist") return yield* judge({ ...state, excuse: null }, character, turn);
    if (input.action === "reveal") return yield* judge({ ...state, horror: input.value }, character, turn);
    const { unjudged, ...judged } = state;
    if (unjudged) return yield* judge(judged, character, turn);
    if (state.aftermath) {
      const aftermath = yield* stepAftermath(state.aftermath, input, turn);
      return isRefusal(aftermath) ? aftermath : { ...state, aftermath };
    }
    if (state.sealed && !state.horror) return yield* unseal(state, state.sealed, character, turn);

    if (state.unchecked && state.horror) return yield* fail(state, null, state.horror, turn);
    if (!state.check || !state.horror) return yield* rollGuts(state, character, turn);
    if (!isChip(input)) return yield* fail(state, state.check, state.horror, turn);
    const check = yield* spendOnCheck(state.check, input.action, turn);
    return isRefusal(check) ? check : yield* judge({ ...state, check }, character, turn);
  },

  outcome({ check, horror, aftermath }) {
    const scart = aftermath?.open?.kind === "scart" ? scartFor(throwTotal(aftermath.open.roll)) : aftermath?.scart;
    return { ...checkOutcome({ check, tn: horror?.tn }), ...(scart && { scart }) };
  },

  amending: amending<GutsState>({
    terms: ({ check, horror, excuse }) =>
      check || (horror && !excuse) ? { ...(check && { check }), ...(horror && { tn: horror.tn }) } : undefined,
    apply({ check, horror, ...state }, amendment) {
      const tn = amendment.tn ?? horror?.tn ?? 0;
      return noDice({ ...state, check: amendCheck(check, amendment), horror: horror && { ...horror, tn } });
    },
    basis: ({ check, horror }) => horror && [horror.tn, verdictBasis({ check, tn: horror.tn })],
    rewind: (state) => ({ ...state, aftermath: null, ...(state.recovery && { unjudged: true }) }),
    gravity: ({ check, horror }) => (horror ? horror.tn * rollGravity({ check, tn: horror.tn }) : 0),
    stage({ unjudged, aftermath }) {
      const open = aftermath?.open;
      return open?.kind === "test" ? open.test : (open?.kind ?? (unjudged ? "unjudged" : ""));
    },
  }),
};
