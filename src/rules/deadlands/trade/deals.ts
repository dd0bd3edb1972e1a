import * as v from "valibot";
import { money, readAmount, sharesOf } from "../../shared/money.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf, readWhole } from "../../shared/typed.ts";
import type { Character } from "../core/character.ts";
import type { Goods, ItemData } from "../core/items.ts";
import { charactersAmong, findCharacter, type Turn, type World } from "../core/world.ts";
import type { Handover } from "./handover.ts";
import { cashAtHand, goodsAtHand, isPortable, OPENINGS } from "./holdings.ts";
import { costOf, offerFor } from "./prices.ts";
import { isStackable, lotOf } from "./stacks.ts";

// What each kind of trade moves, and at what price.

/** The most of one thing that a trade moves, and the most of those that each become an item of their own. */
const MOST_GOODS = 9999;
const MOST_APART = 20;

/** `item` is the id of goods. With no `quantity` a purchase is of one, and anything else is of the whole stack. */
interface Lot {
  other: string;
  item: string;
  quantity?: unknown;
  /** The price of one, as the user saw it. If that has changed since, they are asked again. */
  tag?: number;
}

export interface Trades {
  buy: Lot;
  /** A purchase from nobody in particular, as of an entry in a compendium. */
  order: { ware: ItemData; quantity?: unknown };
  /** The same as the Marshal's gift. */
  grant: { ware: ItemData; quantity?: unknown };
  sell: Lot;
  give: Lot;
  take: Lot;
  takeCash: { other: string };
  takeAll: { other: string };
  /** Shared out among `to`, of whom the payer may be one. */
  pay: { amount: unknown; to: string[] };
  /** The Marshal's, out of nobody's pocket. Its `actor` is any one of `to`. */
  reward: { amount: unknown; to: string[] };
  gain: { amount: unknown };
  spend: { amount: unknown };
  open: { as: string; more: string[] };
}

export type Trade = { [Name in keyof Trades]: Trades[Name] & { trade: Name; actor: string } }[keyof Trades];

const LotSchema = v.object({ name: v.string(), img: v.string(), count: v.number() });

export const DealSchema = v.object({
  other: v.optional(v.string()),
  lots: v.optional(v.array(LotSchema)),
  amount: v.optional(v.number()),
  shares: v.optional(v.array(v.object({ actor: v.string(), amount: v.number() }))),
  open: v.optional(v.picklist(OPENINGS)),
  keepers: v.optional(v.array(v.string())),
});
type Deal = v.InferOutput<typeof DealSchema>;

interface Dealing {
  actor: Character;
  hands: Handover;
  turn: Turn;
  world: World;
}

function listed({ name, img, system }: ItemData): v.InferOutput<typeof LotSchema> {
  return { name, img: img ?? "", count: system.quantity ?? 1 };
}

function readLot(item: ItemData, quantity: unknown, isEndless = false): ItemData | Refusal {
  const count = readWhole(quantity, "quantity", 1, isStackable(item) ? MOST_GOODS : MOST_APART);
  return isRefusal(count) ? count : lotOf(item, count, isEndless);
}

interface Found {
  other: Character;
  goods: Goods;
  lot: ItemData;
  isEndless: boolean;
}

function partnerOf(other: string, { actor, world }: Dealing): Character | Refusal {
  return other === actor.id ? refuse("tradesWithSelf", { name: actor.name }) : findCharacter(world, other);
}

function find(spec: Lot, dealing: Dealing, side: "own" | "theirs", usual?: number): Found | Refusal {
  const other = partnerOf(spec.other, dealing);
  if (isRefusal(other)) return other;
  const { id, name } = side === "own" ? dealing.actor : other;
  const goods = goodsAtHand(id, dealing.world).find((each) => each.id === spec.item);
  if (!goods) {
    const fixed = dealing.world.goods(id).find((each) => each.id === spec.item && each.item.system.quantity);
    const isFixed = fixed && !isPortable(fixed.item, dealing.world.character(id));
    return isFixed ? refuse("notGoods", { item: fixed.item.name }) : refuse("goodsGone", { name });
  }
  const { quantity = 0, endless = false } = goods.item.system;
  const isEndless = endless && dealing.world.counter(id).open === "store";
  const lot = readLot(goods.item, spec.quantity ?? usual ?? (isEndless ? 1 : quantity), isEndless);
  if (isRefusal(lot)) return lot;
  if (!isEndless && Number(lot.system.quantity) > quantity)
    return refuse("tooFewGoods", { name, item: lot.name, count: quantity });
  return { other, goods, lot, isEndless };
}

function needsMarshal({ name }: Character, world: World): Refusal | undefined {
  return world.isMarshalOnline() ? undefined : refuse("tradeNeedsMarshal", { name });
}

function barOfTag({ tag }: Lot, { name }: ItemData, price: number): Refusal | undefined {
  return tag === undefined || tag === price ? undefined : refuse("repriced", { item: name, amount: money(price) });
}

function move({ goods, lot, isEndless }: Found, from: string, to: string, hands: Handover): void {
  if (!isEndless) hands.take(from, goods, lot);
  hands.hand(to, lot);
}

function buy(spec: Lot, dealing: Dealing): Deal | Refusal {
  const { actor, hands, world } = dealing;
  const found = find(spec, dealing, "theirs", 1);
  if (isRefusal(found)) return found;
  const { other, lot, isEndless } = found;
  if (!lot.system.price) return refuse("notForSale", { item: lot.name });
  const counter = world.counter(other.id);
  const repriced = barOfTag(spec, lot, costOf(lotOf(found.goods.item, 1, isEndless), counter));
  if (repriced) return repriced;
  const amount = costOf(lot, counter);
  const bar =
    (isEndless ? undefined : needsMarshal(other, world)) ?? hands.charge(actor, amount) ?? hands.credit(other, amount);
  if (bar) return bar;
  move(found, other.id, actor.id, hands);
  return { other: other.id, lots: [listed(lot)], amount };
}

function order({ ware, quantity }: Trades["order"], { actor, hands }: Dealing, isFree = false): Deal | Refusal {
  if (!isPortable(ware)) return refuse("notGoods", { item: ware.name });
  const lot = readLot(ware, quantity ?? 1);
  if (isRefusal(lot)) return lot;
  const amount = isFree ? 0 : costOf(lot);
  const bar = hands.charge(actor, amount);
  if (bar) return bar;
  hands.hand(actor.id, lot);
  return { lots: [listed(lot)], amount };
}

function sell(spec: Lot, dealing: Dealing): Deal | Refusal {
  const { actor, hands, world } = dealing;
  const found = find(spec, dealing, "own");
  if (isRefusal(found)) return found;
  const { other, lot } = found;
  const [stock, counter] = [world.goods(other.id), world.counter(other.id)];
  const repriced = barOfTag(spec, lot, offerFor(lotOf(found.goods.item, 1), stock, counter));
  if (repriced) return repriced;
  const amount = offerFor(lot, stock, counter);
  if (amount === 0) return refuse("noOffer", { name: other.name, item: lot.name });
  const bar = needsMarshal(other, world) ?? hands.charge(other, amount) ?? hands.credit(actor, amount);
  if (bar) return bar;
  move({ ...found, isEndless: false }, actor.id, other.id, hands);
  return { other: other.id, lots: [listed(lot)], amount };
}

function give(spec: Lot, dealing: Dealing): Deal | Refusal {
  const found = find(spec, dealing, "own");
  if (isRefusal(found)) return found;
  move(found, dealing.actor.id, found.other.id, dealing.hands);
  return { other: found.other.id, lots: [listed(found.lot)] };
}

/** Takes these lots, and any cash, from a character who is open to be searched. */
function loot(from: string, wanted: readonly Lot[], amount: number, dealing: Dealing): Deal | Refusal {
  const { actor, hands, world } = dealing;
  const other = partnerOf(from, dealing);
  if (isRefusal(other)) return other;
  if (wanted.length === 0 && amount === 0) return refuse("nothingToTake", { name: other.name });
  const bar = needsMarshal(other, world) ?? hands.charge(other, amount) ?? hands.credit(actor, amount);
  if (bar) return bar;
  const lots = [];
  for (const spec of wanted) {
    const found = find(spec, dealing, "theirs");
    if (isRefusal(found)) return found;
    move(found, from, actor.id, hands);
    lots.push(listed(found.lot));
  }
  return { other: from, lots, amount };
}

function takeAll({ other }: Trades["takeAll"], dealing: Dealing): Deal | Refusal {
  const wanted = goodsAtHand(other, dealing.world).map(({ id }) => ({ other, item: id }));
  return loot(other, wanted, cashAtHand(other, dealing.world), dealing);
}

function share({ amount: given, to }: Trades["pay"], { hands, world }: Dealing, payer?: Character): Deal | Refusal {
  const amount = readAmount(given, "money");
  if (isRefusal(amount)) return amount;
  const ids = [...new Set(to)];
  if (ids.every((id) => id === payer?.id))
    return payer && ids[0] ? refuse("tradesWithSelf", { name: payer.name }) : refuse("nobody");
  const shares = sharesOf(amount, ids.length).map((each, place) => ({ actor: ids[place] ?? "", amount: each }));
  const kept = shares.find(({ actor }) => actor === payer?.id);
  const unpaid = payer && hands.charge(payer, amount, kept?.amount);
  if (unpaid) return unpaid;
  for (const each of shares.filter((other) => other !== kept)) {
    const payee = findCharacter(world, each.actor);
    const bar = isRefusal(payee) ? payee : hands.credit(payee, each.amount, payer ? "paid" : "cash");
    if (bar) return bar;
  }
  return { amount, shares };
}

function adjust(given: unknown, change: (amount: number) => Refusal | undefined): Deal | Refusal {
  const amount = readAmount(given, "money");
  return isRefusal(amount) ? amount : (change(amount) ?? { amount });
}

export const TRADES: { [Name in keyof Trades]: (spec: Trades[Name], dealing: Dealing) => Deal | Refusal } = {
  buy,
  order,
  grant: (spec, dealing) => order(spec, dealing, true),
  sell,
  give,
  take: (spec, dealing) => loot(spec.other, [spec], 0, dealing),
  takeCash: ({ other }, dealing) => loot(other, [], cashAtHand(other, dealing.world), dealing),
  takeAll,
  pay: (spec, dealing) => share(spec, dealing, dealing.actor),
  reward: share,
  gain: ({ amount }, { actor, hands }) => adjust(amount, (by) => hands.credit(actor, by, "cash")),
  spend: ({ amount }, { actor, hands }) => adjust(amount, (by) => hands.charge(actor, by)),
  open({ as, more }, { actor, turn, world }) {
    const open = readOneOf(as, "counter", OPENINGS);
    if (isRefusal(open)) return open;
    const keepers = charactersAmong(world, [actor.id, ...more]);
    const hero = keepers.find(({ kind }) => kind === "hero");
    if (hero && open === "store") return refuse("heroKeepsNoStore", { name: hero.name });
    for (const { id } of keepers) turn.change(id, { kind: "counter", open });
    return { open, keepers: keepers.map(({ id }) => id) };
  },
};
