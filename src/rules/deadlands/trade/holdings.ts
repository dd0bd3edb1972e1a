import * as v from "valibot";
import { added } from "../../shared/money.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { changeWeapon, type WeaponChange } from "../core/arms.ts";
import type { Character } from "../core/character.ts";
import type { Goods, ItemData } from "../core/items.ts";
import { type Change, charactersAmong, type World } from "../core/world.ts";

/** How a character's goods are open to others: for sale, or free for the taking. */
export const OPENINGS = ["closed", "store", "loot"] as const;
export type Opening = (typeof OPENINGS)[number];

export interface Counter {
  open: Opening;
  /** The percentage that a store adds to its prices. */
  markup: number;
  /** The percentage of the price that it pays for what it buys. */
  buysAt: number;
}

export const CLOSED_COUNTER: Counter = { open: "closed", markup: 0, buysAt: 50 };

declare module "../core/world.ts" {
  interface World {
    cash(id: string): number;
    counter(id: string): Counter;
    /** Only a Marshal's browser can take something from a character that is not the sender's. */
    isMarshalOnline(): boolean;
    /** The ids of the characters and items on which an undo has yet to land. */
    beingUndone(): string[];
    /** What cards have yet to make on a character, or to take from one. A player can edit a card into any shape. */
    creationsAwaiting(id: string): unknown[];
  }
}

/** An undo that was cut short must find the money and the goods where it left them. */
export function barToDealing(ids: readonly string[], world: World): Refusal | undefined {
  const targets = world.beingUndone();
  const isHeldUp = ({ id }: Character): boolean =>
    targets.includes(id) || world.goods(id).some((goods) => targets.includes(goods.id));
  const party = targets.length > 0 ? charactersAmong(world, ids).find(isHeldUp) : undefined;
  return party && refuse("undoUnderWay", { name: party.name });
}

/** What a character can part with, which leaves out whatever a card has yet to take from them. */
export function cashAtHand(id: string, world: World): number {
  const owed = world.awaiting(id).flatMap((change) => (change.kind === "cash" && change.by < 0 ? change.by : []));
  return Math.max(0, added(world.cash(id), ...owed));
}

/** An item once a change to its quantity or its rounds has landed. */
export function afterChange<Item extends ItemData>(item: Item, change: WeaponChange): Item {
  const { quantity = 0, shots } = item.system;
  const counts = { quantity, shots: { value: shots?.value ?? 0, max: shots?.max ?? 0 }, special: [] };
  changeWeapon(counts, change);
  return { ...item, system: { ...item.system, quantity: counts.quantity, ...(shots && { shots: counts.shots }) } };
}

function isTaking(change: Change): change is WeaponChange {
  return (change.kind === "quantity" || change.kind === "rounds") && change.by < 0;
}

const MoveSchema = v.object({ item: v.object({ _id: v.string() }) });

/** Leaves out any item that an unfinished card is making or deleting, since it may yet do so again. */
export function standingGoods(id: string, world: World): Goods[] {
  const moving = world
    .creationsAwaiting(id)
    .flatMap((creation) => (v.is(MoveSchema, creation) ? creation.item._id : []));
  return world.goods(id).filter(({ item }) => !moving.includes(item._id));
}

/** A bite cannot change hands, and nor can a creature's hide, which is armor that has no price. */
export function isPortable({ type, system }: ItemData, bearer?: Pick<Character, "kind">): boolean {
  if (system.quantity === undefined || (system.stage ?? "built") !== "built") return false;
  return type === "weapon" ? system.hands !== 0 : !(type === "armor" && bearer?.kind === "creature" && !system.price);
}

/** As `cashAtHand`. What a store never runs out of is listed whatever its quantity. */
export function goodsAtHand(id: string, world: World): Goods[] {
  const [bearer, isStore] = [world.character(id), world.counter(id).open === "store"];
  return standingGoods(id, world)
    .map((goods) => ({ ...goods, item: world.awaiting(goods.id).filter(isTaking).reduce(afterChange, goods.item) }))
    .filter(
      ({ item }) => isPortable(item, bearer) && (Number(item.system.quantity) > 0 || (isStore && item.system.endless)),
    );
}
