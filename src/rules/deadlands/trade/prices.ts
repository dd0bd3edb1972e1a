import { inCents } from "../../shared/money.ts";
import type { Goods, ItemData } from "../core/items.ts";
import type { Counter } from "./holdings.ts";
import { isAlike, wholesIn } from "./stacks.ts";

/** What a lot costs, in dollars. A store's markup is rounded on each one, so that the sum is that of the price tags. */
export function costOf(lot: ItemData, { markup }: Pick<Counter, "markup"> = { markup: 0 }): number {
  const each = Math.round((inCents(lot.system.price ?? 0) * (100 + markup)) / 100);
  return Math.round(each * wholesIn(lot)) / 100;
}

/** What a store pays for a lot. It goes by its own price for what it stocks, and never pays more than it asks. */
export function offerFor(lot: ItemData, stock: readonly Goods[], { buysAt, markup }: Counter): number {
  const own = stock.find(({ item }) => item.system.price && isAlike(item, lot))?.item ?? lot;
  const cents = inCents(own.system.price ?? 0) * wholesIn(lot);
  return Math.floor((cents * Math.min(buysAt, 100 + markup)) / 100 + 1e-6) / 100;
}
