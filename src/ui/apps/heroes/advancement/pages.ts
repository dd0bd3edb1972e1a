import { labelOf } from "../../../../foundry/deadlands/labels.ts";
import { refundPurchase } from "../../../../foundry/deadlands/play/heroes.ts";
import { orThrow, refusalText, t } from "../../../../foundry/shared/text.ts";
import { POWER } from "../../../../rules/deadlands/core/items.ts";
import { formatTrait, TRAITS } from "../../../../rules/deadlands/core/traits.ts";
import { barToRefund } from "../../../../rules/deadlands/heroes/advancement.ts";
import { learnedPowerTypes, type Order } from "../../../../rules/deadlands/heroes/prices.ts";
import { shownTraits } from "../../../../rules/deadlands/heroes/record.ts";
import { isPerk } from "../../../../rules/deadlands/heroes/wares.ts";
import { refuse } from "../../../../rules/shared/refusal.ts";
import { paymentLabel, purchaseLabel } from "../../../chat/career.ts";
import { adderView } from "../../../sheets/views/traits.ts";
import { aptitudeBoard, typedAptitude } from "../aptitude-board.ts";
import type { Desk, Page } from "../page.ts";
import { waresOf, wareView } from "../ware-view.ts";
import { buyAsShown, offerView } from "./offers.ts";

/** The note that holds the order for an Aptitude that has been typed in, so that its price shows before it is bought. */
const TYPED = "typed";

function typedOrder({ notes }: Desk): Order | undefined {
  const order = notes.get(TYPED);
  return order === undefined ? undefined : JSON.parse(order);
}

const traits: Page = {
  id: "traits",
  view: (desk) => ({
    traits: TRAITS.map((what) => ({
      ...{ label: labelOf(what), dice: formatTrait(shownTraits(desk.papers)[what]) },
      offers: [offerView(desk, { buy: "traitLevel", what }), offerView(desk, { buy: "dieType", what })],
    })),
  }),
  actions: {
    async buy(desk, gesture) {
      const { buy, what = "" } = gesture.data;
      const item = desk.catalog[what];
      if (buy === "edge" || buy === "power")
        await buyAsShown(desk, { buy, item: orThrow(item ?? refuse("wareGone")) }, gesture);
      else if (what) await buyAsShown(desk, { buy, what } as Order, gesture);
      else await buyAsShown(desk, orThrow(typedOrder(desk) ?? refuse("stale")), gesture);
      desk.notes.delete(TYPED);
    },
  },
};

const aptitudes: Page = {
  id: "aptitudes",
  view(desk) {
    const typed = typedOrder(desk);
    return {
      board: aptitudeBoard(shownTraits(desk.papers), desk.papers.aptitudes, ({ key }) => ({
        offer: offerView(desk, { buy: "aptitude", what: key }),
      })),
      adder: { ...adderView(), button: t("Advance.price") },
      typed: typed && offerView(desk, typed, ""),
    };
  },
  actions: {
    addAptitude({ papers, notes }, gesture) {
      const { key, trait, name } = typedAptitude(gesture, papers.aptitudes);
      notes.set(TYPED, JSON.stringify({ buy: "aptitude", what: key, custom: { trait, name } } satisfies Order));
      notes.set("focus", '.fg-offer[data-what=""]');
      gesture.clear("newAptitude");
    },
  },
};

function onOffer(desk: Desk, type: string, buy: "edge" | "power"): object[] {
  return waresOf(desk.catalog, type, desk.notes.get("search")).flatMap(({ item, source, ...ware }) => {
    const offer = offerView(desk, { buy, item }, source);
    return offer ? { ...ware, offer } : [];
  });
}

const perks: Page = {
  id: "perks",
  view: (desk) => ({
    search: desk.notes.get("search"),
    held: desk.papers.items.filter(isPerk).map((item) => ({
      ...wareView({ ...item, system: { ...item.system, maxPoints: null, needs: "" } }),
      verb: t(item.type === "edge" ? "Advance.rank" : "Advance.buyOff"),
      offer: offerView(desk, { buy: item.type === "edge" ? "rank" : "buyOff", what: item._id }),
    })),
    headings: { held: t("Advance.held"), offered: t("Advance.offers") },
    offered: onOffer(desk, "edge", "edge"),
  }),
  actions: {},
};

const arcane: Page = {
  id: "arcane",
  template: "perks",
  applies: ({ papers }) => learnedPowerTypes(papers.items).length > 0,
  view(desk) {
    const types = learnedPowerTypes(desk.papers.items);
    return {
      search: desk.notes.get("search"),
      headings: { held: t("Advance.powersHeld"), offered: t("Advance.powerOffers") },
      held: desk.papers.items.filter(({ type }) => types.includes(type)).map(wareView),
      offered: types.flatMap((type) => onOffer(desk, type, "power")),
    };
  },
  actions: {},
};

const harrowed: Page = {
  id: "harrowed",
  template: "perks",
  applies: ({ papers }) => papers.harrowed.risen,
  view: (desk) => ({
    search: desk.notes.get("search"),
    headings: { held: t("Harrowed.powers"), offered: t("Harrowed.offers") },
    held: desk.papers.items
      .filter(({ type }) => type === POWER)
      .map((item) => ({
        ...wareView(item),
        verb: t("Harrowed.deepen"),
        offer: offerView(desk, { buy: "powerLevel", what: item._id }),
      })),
    offered: onOffer(desk, POWER, "power"),
  }),
  actions: {},
};

const history: Page = {
  id: "history",
  view: ({ papers }) => ({
    purchases: papers.purchases.toReversed().map((purchase) => {
      const bar = barToRefund(papers, purchase);
      return {
        ...{ id: purchase.id, what: purchaseLabel(purchase), paid: paymentLabel(purchase) },
        ...{ date: new Date(purchase.at).toLocaleDateString(game.i18n.lang), refunded: purchase.refunded },
        barred: bar && refusalText(bar),
      };
    }),
  }),
  actions: { refund: ({ actor }, { data }) => refundPurchase(actor, data.purchase ?? "") },
};

export const PAGES: readonly Page[] = [aptitudes, traits, perks, arcane, harrowed, history];
