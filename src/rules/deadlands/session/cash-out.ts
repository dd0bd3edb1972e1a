import * as v from "valibot";
import { sum } from "../../shared/basics.ts";
import { noDice } from "../../shared/dice.ts";
import { plain } from "../../shared/procedure.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { EMPTY_HAND, type Hand, HELD, type HeldColor, handSize, isHeld } from "../core/chips.ts";
import { cashChip, cashChoice } from "../core/spending.ts";
import { BOOK_NUMBERS, chipBounty, type TableNumbers } from "../core/table-numbers.ts";
import { findCharacter, type Procedure } from "../core/world.ts";

const CashOutStateSchema = v.object({
  actor: v.string(),
  cashed: v.array(v.picklist(HELD)),
  /** What the chips fetched. A card that does not say was paid at the book's rates. */
  bounty: v.optional(v.number()),
  done: v.boolean(),
});
type CashOutState = v.InferOutput<typeof CashOutStateSchema>;

/** The chips over the limit, cheapest first. Lucky ones count toward the limit, but stay. */
export function excessOf(hand: Hand, { chipsKept }: TableNumbers, lucky: Hand = EMPTY_HAND): HeldColor[] {
  const chips = HELD.flatMap((color) => Array<HeldColor>(Math.max(0, hand[color] - lucky[color])).fill(color));
  return chips.slice(0, Math.max(0, handSize(hand) - chipsKept));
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
    if (done || !hero || excessOf(world.hand(hero.purse), world.numbers, hero.luckyChips).length === 0) return [];
    return [...HELD.map((color) => cashChoice(hero, color, world)), { action: "accept", by: { owner: actor } }];
  },

  step(state, { action }, turn) {
    const hero = findCharacter(turn.world, state.actor);
    if (isRefusal(hero)) return noDice(hero);
    const { numbers } = turn.world;
    const excess = excessOf(turn.world.hand(hero.purse), numbers, hero.luckyChips);
    const chips = isHeld(action) ? [action] : excess;
    for (const color of chips) cashChip(hero, color, turn);
    const bounty = bountyPaid(state) + bountyFor(chips, numbers);
    return noDice({ ...state, cashed: [...state.cashed, ...chips], bounty, done: chips.length >= excess.length });
  },

  outcome: () => ({}),
};

function bountyFor(chips: readonly HeldColor[], numbers: TableNumbers): number {
  return sum(chips.map((color) => chipBounty(color, numbers)));
}

export function bountyPaid({ bounty, cashed }: CashOutState): number {
  return bounty ?? bountyFor(cashed, BOOK_NUMBERS);
}
