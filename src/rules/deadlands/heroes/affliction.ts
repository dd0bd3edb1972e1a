import * as v from "valibot";
import { keysOf } from "../../shared/basics.ts";
import { noDice } from "../../shared/dice.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { inflict, liftEnding } from "../core/acting.ts";
import { amendingRoll, isPrice, rollGravity, verdictBasis } from "../core/amending.ts";
import type { Character } from "../core/character.ts";
import { CheckSchema, checkOutcome, chipChoices, resultOf, rollCheck, spendOnCheck } from "../core/check.ts";
import { HELD, isHeld } from "../core/chips.ts";
import { modifiersToStat } from "../core/modifiers.ts";
import { afterSpending, anyOpen, ROLL_INPUTS, type RollInputs, spendChip } from "../core/spending.ts";
import { findCharacter, livingCharacter, type Procedure, type Turn } from "../core/world.ts";

/** The modifiers that call for a roll as each game session starts, with the Trait rolled. Their value is the TN. */
export const AFFLICTIONS = { nightTerrors: "spirit", illness: "vigor", fatalIllness: "vigor" } as const;

const AfflictionSpecSchema = v.object({
  actor: v.string(),
  kind: v.picklist(keysOf(AFFLICTIONS)),
  /** The name of the Hindrance. */
  name: v.string(),
  tn: v.number(),
});
type AfflictionSpec = v.InferOutput<typeof AfflictionSpecSchema>;

const AfflictionStateSchema = v.object({
  ...AfflictionSpecSchema.entries,
  check: v.nullable(CheckSchema),
  ending: v.nullable(v.picklist(["spared", "sleepless", "chipLost", "ailing", "deathsDoor"])),
  lost: v.optional(v.picklist(HELD)),
});
type AfflictionState = v.InferOutput<typeof AfflictionStateSchema>;

/** Ends the last game session's illness, and calls for this one's rolls. */
export function openAfflictions(hero: Character, turn: Turn): void {
  liftEnding(hero, "session", turn);
  for (const kind of keysOf(AFFLICTIONS)) {
    for (const { name, value: tn } of modifiersToStat(hero.modifiers, kind)) {
      turn.open(hero.id, "affliction", { actor: hero.id, kind, name, tn } satisfies AfflictionSpec);
    }
  }
}

function suffer(state: AfflictionState, bust: boolean, hero: Character, turn: Turn): AfflictionState {
  if (state.kind !== "nightTerrors") {
    inflict(hero.id, "ailing", turn);
    return { ...state, ending: state.kind === "fatalIllness" ? "deathsDoor" : "ailing" };
  }
  const hand = afterSpending(turn).hand(hero.purse);
  const lost = HELD.filter((color) => hand[color] > 0).at(bust ? -1 : 0);
  if (!lost) return { ...state, ending: "sleepless" };
  spendChip(hero, lost, turn);
  return { ...state, ending: "chipLost", lost };
}

/** A Hindrance's roll for the game session. A failure waits only if a chip could still change it. */
export const affliction: Procedure<AfflictionSpec, AfflictionState, RollInputs> = {
  state: AfflictionStateSchema,
  inputs: ROLL_INPUTS,
  dice: "open",
  opener: ({ actor }) => ({ owner: actor }),

  start: ({ actor, kind, name, tn }) => noDice({ actor, kind, name, tn, check: null, ending: null }),

  prompt({ actor, check, tn, ending }, world) {
    if (ending || !livingCharacter(world, actor)) return [];
    return [...(check ? chipChoices(check, tn, world) : []), { action: "accept", by: { owner: actor } }];
  },

  *step(state, { action }, turn) {
    const hero = findCharacter(turn.world, state.actor);
    if (isRefusal(hero)) return hero;
    if (state.check && action === "accept") {
      const { success, bust } = resultOf(state.check, state.tn);
      // Only an amendment leaves a success waiting.
      return success ? { ...state, ending: "spared" } : suffer(state, bust, hero, turn);
    }
    const check = yield* state.check && action !== "accept"
      ? spendOnCheck(state.check, action, turn)
      : rollCheck(hero, { what: AFFLICTIONS[state.kind] }, turn.world);
    if (isRefusal(check)) return check;
    const { success, bust } = resultOf(check, state.tn);
    if (success) return { ...state, check, ending: "spared" };
    const hope = anyOpen(chipChoices(check, state.tn, afterSpending(turn)));
    // A chip that is spent and one of its color that is lost need a receipt each, so that an amendment can tell them apart.
    const risksAnother =
      state.kind === "nightTerrors" && isHeld(action) && afterSpending(turn).hand(hero.purse)[action] > 0;
    return hope || risksAnother ? { ...state, check } : suffer({ ...state, check }, bust, hero, turn);
  },

  outcome: checkOutcome,
  amending: amendingRoll<AfflictionState>({
    basis: verdictBasis,
    gravity: rollGravity,
    rewind: ({ lost: _, ...state }) => ({ ...state, ending: null }),
    keeps: (edit, { lost }) => isPrice(edit) && edit.path[1] !== lost,
  }),
};
