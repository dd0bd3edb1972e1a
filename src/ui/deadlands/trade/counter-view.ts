import { priceLabel } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import type { Goods } from "../../../rules/deadlands/core/items.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import { cashAtHand, goodsAtHand, isPortable, OPENINGS } from "../../../rules/deadlands/trade/holdings.ts";
import { costOf, offerFor } from "../../../rules/deadlands/trade/prices.ts";
import { lotOf } from "../../../rules/deadlands/trade/stacks.ts";
import { money } from "../../../rules/shared/money.ts";
import { fold } from "../../../rules/shared/typed.ts";

export interface Face {
  id: string;
  name: string;
  img: string;
}

/** What the window of stores and spoils is turned to, and for whom. */
export interface Visit {
  keeper?: Face;
  keepers: Face[];
  customer?: string;
  customers: Face[];
  /** What has been typed to find something on the shelves. */
  sought: string;
  isMarshal: boolean;
  /** How many of the dead on the scene have yet to be opened for searching. */
  fallen: number;
  /** An item's figures and description, in a line. */
  about(goods: Goods): string;
}

const KINDS = ["weapon", "gizmo", "armor", "gear"];

function inOrder(goods: readonly Goods[]): Goods[] {
  return goods.toSorted(
    ({ item: a }, { item: b }) => KINDS.indexOf(a.type) - KINDS.indexOf(b.type) || a.name.localeCompare(b.name),
  );
}

const rowOf = (goods: Goods, { about }: Visit) => {
  const { _id: key, name, img, system } = goods.item;
  return { id: goods.id, key, name, img, about: about(goods), count: system.quantity ?? 0 };
};

/** The Marshal also sees what is sold out, and what has no price yet. */
const shelvesView = (keeper: string, visit: Visit, world: World) => {
  const counter = world.counter(keeper);
  const isStore = counter.open === "store";
  const stock =
    visit.isMarshal && isStore
      ? world.goods(keeper).filter(({ item }) => isPortable(item))
      : goodsAtHand(keeper, world);
  const shown = stock.filter(
    ({ item }) => (visit.isMarshal || !isStore || item.system.price) && fold(item.name).includes(fold(visit.sought)),
  );
  return inOrder(shown).map((goods) => {
    const { name, system } = goods.item;
    const isEndless = isStore && system.endless === true;
    const cost = costOf(lotOf(goods.item, 1, isEndless), counter);
    return {
      ...rowOf(goods, visit),
      isEndless,
      isSeveral: isEndless || Number(system.quantity) > 1,
      first: isStore ? 1 : system.quantity,
      price: money(system.price ?? 0),
      isOffered:
        visit.customer !== undefined &&
        (!isStore || (Boolean(system.price) && (isEndless || Number(system.quantity) > 0))),
      isTooDear: isStore && cost > cashAtHand(visit.customer ?? "", world),
      tag: cost,
      label: isStore ? priceLabel(cost) : t("Trade.Counter.take"),
      hint: t(isStore ? "Trade.Counter.buy" : "Trade.Counter.takeItem", { item: name, amount: money(cost) }),
    };
  });
};

const saleView = (customer: string, keeper: string, visit: Visit, world: World) => {
  const [stock, counter] = [world.goods(keeper), world.counter(keeper)];
  return inOrder(goodsAtHand(customer, world)).flatMap((goods) => {
    const offer = offerFor(lotOf(goods.item, 1), stock, counter);
    const hint = t("Trade.Counter.sell", { item: goods.item.name, amount: money(offer) });
    return offer > 0 ? [{ ...rowOf(goods, visit), about: "", tag: offer, label: priceLabel(offer), hint }] : [];
  });
};

const counterView = (keeper: Face, visit: Visit, world: World) => {
  const { customer, isMarshal } = visit;
  const { open, markup, buysAt } = world.counter(keeper.id);
  const isStore = open === "store";
  const [shelves, cash] = [shelvesView(keeper.id, visit, world), cashAtHand(keeper.id, world)];
  return {
    ...keeper,
    isStore,
    shelves,
    kind: t(`Trade.Counter.Kind.${open}`),
    sales: isStore && customer && { rows: saleView(customer, keeper.id, visit, world) },
    spoils: !isStore && {
      cash: cash > 0 && priceLabel(cash),
      mayTake: customer !== undefined && (cash > 0 || shelves.length > 0),
    },
    terms: isMarshal && {
      openings: OPENINGS.map((value) => ({ value, label: t(`Trade.Counter.Open.${value}`), checked: value === open })),
      cash: money(world.cash(keeper.id)),
      markup,
      buysAt,
    },
  };
};

/** A player is shown nothing of a counter that is closed. */
export const visitView = (visit: Visit, world: World) => {
  const { keeper, keepers, customer, customers, isMarshal, fallen } = visit;
  const isShown = keeper && (isMarshal || world.counter(keeper.id).open !== "closed");
  return {
    isMarshal,
    keepers: keepers.length > 1 && keepers.map((face) => ({ ...face, chosen: face.id === keeper?.id })),
    fallen: isMarshal && fallen > 0 && t("Trade.Counter.openFallen", { count: fallen }),
    customers: customers.map((face) => ({ ...face, chosen: face.id === customer })),
    purse: customer && priceLabel(cashAtHand(customer, world)),
    counter: isShown && counterView(keeper, visit, world),
    blank: t(isMarshal ? "Trade.Counter.noneForMarshal" : "Trade.Counter.none"),
  };
};
