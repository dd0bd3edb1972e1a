import * as v from "valibot";
import { type Rolling, type Throw, ThrowSchema, throwDice, throwTotal } from "../../shared/dice.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { barToRecovering, inflict, spendActionRecovering } from "../core/acting.ts";
import { amendingRoll, rollGravity, verdictBasis } from "../core/amending.ts";
import { worstWound, woundsFromWind } from "../core/body.ts";
import { dented, isWreck } from "../core/carrying.ts";
import type { Character } from "../core/character.ts";
import {
  type Check,
  CheckSchema,
  checkOutcome,
  chipChoices,
  resultOf,
  rollCheck,
  spendOnCheck,
} from "../core/check.ts";
import { HOUR, MINUTE, ROUND } from "../core/clock.ts";
import { hasCondition } from "../core/effects.ts";
import { modifiersToStat, termOf } from "../core/modifiers.ts";
import { afterSpending, anyOpen, ROLL_INPUTS, type RollInputs } from "../core/spending.ts";
import { findCharacter, livingCharacter, type Procedure, type Turn, type World } from "../core/world.ts";
import { levelsOf, levelTn, woundModelOf } from "../core/wound-models.ts";

/** The victim as they will stand once this step's wounds and Wind have landed. */
export function asHurt(victim: Character, turn: Turn): Character {
  const model = woundModelOf(victim, turn.world.rules);
  const body = { wounds: { ...victim.wounds }, bloodLoss: victim.bloodLoss };
  const wind = { ...victim.wind };
  let { durability } = victim;
  for (const change of turn.changesTo(victim.id)) {
    if (change.kind === "dent") durability &&= dented(durability, change.by);
    if (change.kind === "hit") body.wounds[change.track] = model.stack(body.wounds[change.track], change.wounds);
    if (change.kind !== "wind") continue;
    model.bleed(body, woundsFromWind(wind.value, wind.value + change.by, wind.max));
    wind.value += change.by;
  }
  const wounds = levelsOf(body);
  const dead = victim.dead || model.isMortal(wounds) || isWreck({ durability });
  return { ...victim, wounds, bloodLoss: body.bloodLoss, wind, dead, ...(durability && { durability }) };
}

/** The Vigor roll of every stun check and recovery check. */
export function* rollStunCheck(character: Character, world: World): Rolling<Check | Refusal> {
  const check = yield* rollCheck(character, { what: "vigor" }, world);
  if (!isRefusal(check)) check.pool.modifiers.push(...modifiersToStat(character.modifiers, "stun").map(termOf));
  return check;
}

/** The next card ends it. Where none comes, as outside a fight, time does. */
export function stunBriefly(victim: string, attacker: string | null, turn: Turn): void {
  const isFighting = turn.world.cardsHeld(victim, attacker ?? undefined) !== null;
  inflict(victim, "stunnedBriefly", turn, turn.world.time + (isFighting ? MINUTE : ROUND));
}

/** Puts a character out for 1d6 hours, and gives the die. */
export function* knockOut(victim: string, turn: Turn): Rolling<Throw> {
  const hours = yield* throwDice(1, 6, "plain");
  turn.change(victim, { kind: "lift", conditions: ["stunned"] });
  inflict(victim, "unconscious", turn, turn.world.time + throwTotal(hours) * HOUR);
  return hours;
}

const RecoveryStateSchema = v.object({
  actor: v.string(),
  tn: v.number(),
  check: CheckSchema,
  /** The hours of unconsciousness after a bust. */
  hours: v.nullable(ThrowSchema),
  settled: v.boolean(),
  /** Which of the character's recovery checks it is. Only the latest can be played on. Format 1 did not say. */
  number: v.optional(v.number()),
  /** The Action Card that it was made on, as `World.actingOn` names it. */
  action: v.nullable(v.string()),
});
type RecoveryState = v.InferOutput<typeof RecoveryStateSchema>;

function* settle(state: RecoveryState, turn: Turn): Rolling<RecoveryState> {
  const { success, bust } = resultOf(state.check, state.tn);
  if (success) turn.change(state.actor, { kind: "lift", conditions: ["stunned"] });
  return { ...state, settled: true, hours: bust ? yield* knockOut(state.actor, turn) : null };
}

function* judge(state: RecoveryState, turn: Turn): Rolling<RecoveryState | Refusal> {
  const { check, tn } = state;
  const waits = !resultOf(check, tn).success && anyOpen(chipChoices(check, tn, afterSpending(turn)));
  return waits ? state : yield* settle(state, turn);
}

/** A stunned character's action: Vigor against the worst wound. */
export const recovery: Procedure<{ actor: string }, RecoveryState, RollInputs> = {
  state: RecoveryStateSchema,
  inputs: ROLL_INPUTS,
  dice: "veiled",
  opener: ({ actor }) => ({ owner: actor }),

  *start({ actor }, turn) {
    const character = findCharacter(turn.world, actor);
    if (isRefusal(character)) return character;
    if (!hasCondition(character.conditions, "stunned")) return refuse("notStunned", { name: character.name });
    const check = barToRecovering(character, turn.world) ?? (yield* rollStunCheck(character, turn.world));
    if (isRefusal(check)) return check;
    const tn = levelTn(worstWound(character.wounds));
    return yield* judge(
      {
        actor,
        check,
        tn,
        hours: null,
        settled: false,
        number: character.recoveries + 1,
        action: spendActionRecovering(actor, turn),
      },
      turn,
    );
  },

  prompt({ actor, check, tn, settled, number }, world) {
    const character = livingCharacter(world, actor);
    if (settled || !character || !hasCondition(character.conditions, "stunned")) return [];
    if (character.recoveries > (number ?? 0)) return [];
    return [...chipChoices(check, tn, world), { action: "accept", by: { owner: actor } }];
  },

  *step(state, { action }, turn) {
    if (action === "accept") return yield* settle(state, turn);
    const check = yield* spendOnCheck(state.check, action, turn);
    return isRefusal(check) ? check : yield* judge({ ...state, check }, turn);
  },

  outcome: checkOutcome,
  amending: amendingRoll<RecoveryState>({
    basis: verdictBasis,
    gravity: rollGravity,
    rewind: (state) => ({ ...state, settled: false, hours: null }),
  }),
};
