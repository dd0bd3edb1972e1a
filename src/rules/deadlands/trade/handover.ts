import * as v from "valibot";
import { added, MOST_DOLLARS, money } from "../../shared/money.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { isVehicle } from "../core/carrying.ts";
import type { Character } from "../core/character.ts";
import type { Goods, ItemData } from "../core/items.ts";
import type { Turn, World } from "../core/world.ts";
import { cashAtHand, standingGoods } from "./holdings.ts";
import { isAlike, isStackable, stackFor, stacking, unitsOf } from "./stacks.ts";

/**
 * An item that a step has left with a character, and that must still be there for the step to be undone: with at `least`
 * so many units, or if the step made it, just `as` it was made.
 */
export const LeftSchema = v.object({
  actor: v.string(),
  item: v.string(),
  least: v.number(),
  as: v.optional(v.string()),
});
export type Left = v.InferOutput<typeof LeftSchema>;

function countsOf({ system }: ItemData): string {
  return [system.quantity, system.shots?.value].join();
}

/** Until it `hasLanded`, the goods may not have arrived, and only the stacks that were there before must still be. */
export function barToReturning(all: readonly Left[], world: World, hasLanded: boolean): Refusal | undefined {
  const left = hasLanded ? all : all.filter(({ as }) => as === undefined).map((each) => ({ ...each, least: 0 }));
  const isThere = ({ actor, item: id, least, as }: Left): boolean =>
    world
      .goods(actor)
      .some(({ item }) => item._id === id && unitsOf(item) >= least && (as === undefined || as === countsOf(item)));
  const lacking = left.flatMap((each) => (isThere(each) ? [] : (world.character(each.actor) ?? [])))[0];
  return lacking && refuse("goodsMovedOn", { name: lacking.name });
}

/** Moves money and goods in one step. All that is taken comes first, so that nothing is in two places for a moment. */
export class Handover {
  readonly left: Left[] = [];
  readonly #turn: Turn;
  /** Twelve letters and digits, with which the ids of new items begin. */
  readonly #stem: string;

  constructor(turn: Turn, stem: string) {
    this.#turn = turn;
    this.#stem = stem;
  }

  /** The payer must have all of it, though some is `kept`. A refusal does not tell what the Marshal's characters hold. */
  charge(payer: Character, amount: number, kept = 0): Refusal | undefined {
    const cash = cashAtHand(payer.id, this.#turn.world);
    const details = { name: payer.name, amount: money(amount) };
    if (cash < amount)
      return payer.unowned ? refuse("cannotPay", details) : refuse("tooLittleCash", { ...details, cash: money(cash) });
    if (amount > kept) this.#turn.change(payer.id, { kind: "cash", by: added(kept, -amount) });
    return undefined;
  }

  /** It is `paid` if it has been charged to somebody. */
  credit({ id, name }: Character, amount: number, kind: "paid" | "cash" = "paid"): Refusal | undefined {
    if (added(this.#turn.world.cash(id), amount) > MOST_DOLLARS)
      return refuse("tooMuchCash", { name, max: MOST_DOLLARS });
    if (amount > 0) this.#turn.change(id, { kind, by: amount });
    return undefined;
  }

  /** An emptied stack is counted down before it goes, so that no other step can take it meanwhile. */
  take(actor: string, { id }: Goods, lot: ItemData): void {
    const turn = this.#turn;
    const item = turn.world.goods(actor).find((goods) => goods.id === id)?.item;
    if (!item) return;
    turn.change(id, { ...stacking(lot), by: -unitsOf(lot) });
    const isLast = unitsOf(lot) === unitsOf(item) && turn.world.awaiting(id).length === 0;
    if (isLast) turn.create(actor, { kind: "loseItem", item });
    else this.left.push({ actor, item: item._id, least: 0 });
  }

  /** A person who is not a store puts on the first piece of armor of its kind. What a store never runs out of is lost among the rest. */
  hand(actor: string, lot: ItemData): void {
    const turn = this.#turn;
    const held = standingGoods(actor, turn.world);
    const isStore = turn.world.counter(actor).open === "store";
    if (isStore && held.some(({ item }) => item.system.endless && isAlike(item, lot))) return;
    const stack = stackFor(lot, held);
    if (stack) {
      turn.change(stack.id, stacking(lot));
      this.left.push({ actor, item: stack.item._id, least: unitsOf(lot) });
      return;
    }
    const bearer = turn.world.character(actor);
    const isPerson = bearer !== undefined && bearer.kind !== "creature" && !isVehicle(bearer);
    const wears = isPerson && !isStore && !held.some(({ item }) => item.system.worn && isAlike(item, lot));
    const singly = Array.from({ length: lot.system.quantity ?? 1 }, (_, place) => ({
      ...lot.system,
      quantity: 1,
      ...(lot.type === "armor" && { worn: wears && place === 0 }),
    }));
    for (const each of isStackable(lot) ? [lot.system] : singly) {
      const item = { ...lot, system: each, _id: this.#stem + String(this.left.length).padStart(4, "0") };
      turn.create(actor, { kind: "gainItem", item });
      this.left.push({ actor, item: item._id, least: 0, as: countsOf(item) });
    }
  }
}
