import * as v from "valibot";
import { isOneOf, keysOf } from "../../shared/basics.ts";
import { noDice } from "../../shared/dice.ts";
import { type Authority, ONE_STEP } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { findCharacter, type Procedure, type Turn, type World } from "../core/world.ts";
import { DealSchema, TRADES, type Trade, type Trades } from "./deals.ts";
import { barToReturning, Handover, LeftSchema } from "./handover.ts";
import { barToDealing } from "./holdings.ts";

type TradeSpec = Trade & { stem: string };

const TradeStateSchema = v.object({
  ...DealSchema.entries,
  trade: v.picklist(keysOf(TRADES)),
  actor: v.string(),
  left: v.array(LeftSchema),
});
export type TradeState = v.InferOutput<typeof TradeStateSchema>;

function perform<Name extends keyof Trades>(
  spec: Trades[Name] & { trade: Name; actor: string; stem: string },
  turn: Turn,
): TradeState | Refusal {
  const { world } = turn;
  if (!Object.hasOwn(TRADES, spec.trade) || !/^[a-z\d]{12}$/i.test(spec.stem)) return refuse("notOffered");
  const actor = findCharacter(world, spec.actor);
  if (isRefusal(actor)) return actor;
  const bar = barToDealing([actor.id, ...("other" in spec ? [String(spec.other)] : [])], world);
  if (bar) return bar;
  const hands = new Handover(turn, spec.stem);
  const deal = TRADES[spec.trade](spec, { actor, hands, turn, world });
  return isRefusal(deal) ? deal : { ...deal, trade: spec.trade, actor: actor.id, left: hands.left };
}

/** The Marshal may trade with anyone, and a player only over a counter that is open for it. */
function opener(spec: Trade, world: World): Authority {
  if (isOneOf(["reward", "grant", "open"], spec.trade)) return "marshal";
  if (!("other" in spec) || spec.trade === "give") return { owner: spec.actor };
  const other = world.character(spec.other);
  const needed = spec.trade === "buy" || spec.trade === "sell" ? "store" : "loot";
  const isOpen = other && world.counter(other.id).open === needed && !(other.dead && needed === "store");
  if (!other || isOpen) return { owner: spec.actor };
  return { marshalBecause: refuse(needed === "store" ? "storeClosed" : "notOpenToSearch", { name: other.name }) };
}

function barToUndo({ trade, actor, other, left }: TradeState, world: World, hasLanded: boolean): Refusal | undefined {
  const givers = trade === "give" || trade === "pay" ? [actor] : other === undefined ? [] : [actor, other];
  return givers.every((id) => world.character(id)) ? barToReturning(left, world, hasLanded) : refuse("giverGone");
}

/** Money or goods change hands. It is over in one step, which Undo takes back on every side at once. */
export const trade: Procedure<TradeSpec, TradeState> = {
  ...ONE_STEP,
  state: TradeStateSchema,
  opener,
  start: (spec, turn) => noDice(perform(spec, turn)),
  outcome: ({ amount = 0, lots = [] }) => ({
    amount,
    goods: lots.map(({ name, count }) => ({ name, quantity: count })),
  }),
  isExchange: true,
  barToUndo,
};
