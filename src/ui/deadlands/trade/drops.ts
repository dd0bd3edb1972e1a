import { buy, give, holderOf } from "../../../foundry/deadlands/play/trade.ts";
import { actorAt, isHero } from "../../../foundry/deadlands/state/actors.ts";
import { addGoods } from "../../../foundry/deadlands/state/counters.ts";
import { storedItem } from "../../../foundry/deadlands/state/items.ts";
import { RefusedError, t } from "../../../foundry/shared/text.ts";
import { isPortable } from "../../../rules/deadlands/trade/holdings.ts";
import { warn } from "../../shared/notices.ts";

interface Drop {
  shift: boolean;
  editing: boolean;
  /** What Foundry does with a dropped item: it makes a copy, or sorts one of the sheet's own. */
  copy(): Promise<unknown>;
}

async function land(actor: Actor.Implementation, item: Item.Implementation, drop: Drop): Promise<unknown> {
  const ware = storedItem(item);
  const holder = holderOf(item);
  if (item.actor === actor || !isPortable(ware, holder?.system.character)) return drop.copy();
  const isCopied = !actorAt(actor.uuid) || (drop.shift && (!holder || game.user.isGM));
  if (holder && !isCopied) return holder.system.counter.open === "store" ? buy(actor, item) : give(item, actor);
  const isBought = !isCopied && !drop.editing && isHero(actor) && Boolean(ware.system.price);
  return isBought ? buy(actor, item, { quantity: ware.system.quantity || 1 }) : addGoods(actor, ware, drop.copy);
}

/** Goods from another character change hands, and a hero pays for any others. With Shift they are only copied. */
export async function dropOnSheet(actor: Actor.Implementation, item: Item.Implementation, drop: Drop): Promise<void> {
  try {
    await land(actor, item, drop);
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    warn(item.actor ? error.message : t("Trade.dropRefused", { reason: error.message }));
  }
}
