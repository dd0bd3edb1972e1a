import * as v from "valibot";
import { sum } from "../../shared/basics.ts";
import { noDice } from "../../shared/dice.ts";
import { plain } from "../../shared/procedure.ts";
import { isRefusal } from "../../shared/refusal.ts";
import {
  CHIP_VALUES,
  EMPTY_HAND,
  HAND_LIMIT,
  type Hand,
  HELD,
  type HeldColor,
  handSize,
  isHeld,
} from "../core/chips.ts";
import { cashChip, cashChoice } from "../core/spending.ts";
import { findCharacter, type Procedure } from "../core/world.ts";

const CashOutStateSchema = v.object({ actor: v.string(), cashed: v.array(v.picklist(HELD)), done: v.boolean() });
type CashOutState = v.InferOutput<typeof CashOutStateSchema>;

/** The chips over the limit, cheapest first. Lucky ones count toward the limit, but stay. */
export function excessOf(hand: Hand, lucky: Hand = EMPTY_HAND): HeldColor[] {
  const chips = HELD.flatMap((color) => Array<HeldColor>(Math.max(0, hand[color] - lucky[color])).fill(color));
  return chips.slice(0, Math.max(0, handSize(hand) - HAND_LIMIT));
}

const INPUTS = plain("accept", ...HELD);

/** A hero cashes down to the limit when a game session ends, chip by chip or by accepting the cheapest. */
export const cashOut: Procedure<{ actor: string }, CashOutState, typeof INPUTS> = {
  state: CashOutStateSchema,
  inputs: INPUTS,
  dice: "veiled",
  opener: () => "marshal",

  start: ({ actor }) => noDice({ actor, cashed: [], done: false }),

  prompt({ actor, done }, world) {
    const hero = world.character(actor);
    if (done || !hero || excessOf(world.hand(hero.purse), hero.luckyChips).length === 0) return [];
    return [...HELD.map((color) => cashChoice(hero, color, world)), { action: "accept", by: { owner: actor } }];
  },

  step(state, { action }, turn) {
    const hero = findCharacter(turn.world, state.actor);
    if (isRefusal(hero)) return noDice(hero);
    const excess = excessOf(turn.world.hand(hero.purse), hero.luckyChips);
    const chips = isHeld(action) ? [action] : excess;
    for (const color of chips) cashChip(hero, color, turn);
    return noDice({ ...state, cashed: [...state.cashed, ...chips], done: chips.length >= excess.length });
  },

  outcome: () => ({}),
};

export function bountyFor(chips: readonly HeldColor[]): number {
  return sum(chips.map((color) => CHIP_VALUES[color].bounty));
}
