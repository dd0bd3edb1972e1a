import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { refusalText, t } from "../../../foundry/shared/text.ts";
import { POWER } from "../../../rules/deadlands/core/items.ts";
import { formatTrait, TRAITS } from "../../../rules/deadlands/core/traits.ts";
import { barToBuying, barToRefund } from "../../../rules/deadlands/heroes/advancement.ts";
import { learnedPowerTypes, type Order, termsFor } from "../../../rules/deadlands/heroes/prices.ts";
import { shownTraits } from "../../../rules/deadlands/heroes/record.ts";
import { isPerk } from "../../../rules/deadlands/heroes/wares.ts";
import { isRefusal } from "../../../rules/shared/refusal.ts";
import { adderView } from "../core/trait-views.ts";
import { paymentLabel, purchaseLabel } from "./cards.ts";
import { withNeedLabel } from "./needs.ts";
import { aptitudeBoard, type Desk, heldView, type PageSet, waresOf, wareView } from "./pages.ts";

/** The note that is set while the Marshal's leave is ticked. */
export const OVERRIDE = "override";

/** Null for something that is not for sale at all. `what` finds the order again when the button is pressed. */
const offerView = (
  { record, notes, catalog, numbers }: Desk,
  order: Order,
  what = "what" in order ? order.what : "",
) => {
  const terms = termsFor(record, order, numbers);
  if (isRefusal(terms)) return null;
  const bar = notes.has(OVERRIDE) ? undefined : barToBuying(record, terms);
  const { price, to } = terms;
  const label = purchaseLabel(terms);
  const name = t("Advance.buy", { what: label, price });
  return { buy: order.buy, what, price, to, label, name, barred: bar ? refusalText(withNeedLabel(bar, catalog)) : "" };
};

/** The note that holds the order for an Aptitude that has been typed in, so that its price shows before it is bought. */
export const TYPED = "typed";

export function typedOrder({ notes }: Desk): Order | undefined {
  const order = notes.get(TYPED);
  return order === undefined ? undefined : JSON.parse(order);
}

const traitsPage = (desk: Desk) => ({
  traits: TRAITS.map((what) => ({
    label: labelOf(what),
    dice: formatTrait(shownTraits(desk.record)[what]),
    offers: [offerView(desk, { buy: "traitLevel", what }), offerView(desk, { buy: "dieType", what })],
  })),
});

const aptitudesPage = (desk: Desk) => {
  const typed = typedOrder(desk);
  return {
    board: aptitudeBoard(shownTraits(desk.record), desk.record.aptitudes, ({ key }) => ({
      offer: offerView(desk, { buy: "aptitude", what: key }),
    })),
    adder: { ...adderView(), button: t("Advance.price") },
    typed: typed && offerView(desk, typed, ""),
  };
};

/** Two shelves: what is `held`, and what can be bought of some types. `keys` name their headings. */
const shelves = <Held>(desk: Desk, keys: [string, string], held: Held[], types: string[]) => ({
  search: desk.notes.get("search"),
  headings: { held: t(keys[0]), offered: t(keys[1]) },
  held,
  offered: types
    .flatMap((type) => waresOf(desk, type, desk.notes.get("search")))
    .flatMap(({ item, source, ...ware }) => {
      const offer = offerView(desk, { buy: item.type === "edge" ? "edge" : "power", item }, source);
      return offer ? { ...ware, offer } : [];
    }),
});

const perksPage = (desk: Desk) => {
  const held = desk.record.items.filter(isPerk).map((item) => ({
    ...heldView(item, desk.about),
    verb: t(item.type === "edge" ? "Advance.rank" : "Advance.buyOff"),
    offer: offerView(desk, { buy: item.type === "edge" ? "rank" : "buyOff", what: item._id }),
  }));
  return shelves(desk, ["Advance.held", "Advance.offers"], held, ["edge"]);
};

const arcanePage = (desk: Desk) => {
  const types = learnedPowerTypes(desk.record.items);
  const held = desk.record.items.filter(({ type }) => types.includes(type)).map((item) => wareView(item, desk.about));
  return shelves(desk, ["Advance.powersHeld", "Advance.powerOffers"], held, types);
};

const harrowedPage = (desk: Desk) => {
  const powers = desk.record.items.filter(({ type }) => type === POWER);
  const held = powers.map((item) => ({
    ...wareView(item, desk.about),
    verb: t("Harrowed.deepen"),
    offer: offerView(desk, { buy: "powerLevel", what: item._id }),
  }));
  return shelves(desk, ["Harrowed.powers", "Harrowed.offers"], held, [POWER]);
};

const historyPage = ({ record }: Desk) => ({
  purchases: record.purchases.toReversed().map((purchase) => {
    const bar = barToRefund(record, purchase);
    return {
      id: purchase.id,
      what: purchaseLabel(purchase),
      paid: paymentLabel(purchase),
      date: new Date(purchase.at).toLocaleDateString(game.i18n.lang),
      refunded: purchase.refunded,
      barred: bar && refusalText(bar),
    };
  }),
});

export const ADVANCEMENT: PageSet = {
  folder: "advancement",
  names: "Advance.Tab",
  pages: [
    { id: "aptitudes", view: aptitudesPage },
    { id: "traits", view: traitsPage },
    { id: "perks", view: perksPage },
    {
      id: "arcane",
      template: "perks",
      applies: ({ record }) => learnedPowerTypes(record.items).length > 0,
      view: arcanePage,
    },
    { id: "harrowed", template: "perks", applies: ({ record }) => record.harrowed.risen, view: harrowedPage },
    { id: "history", view: historyPage },
  ],
  openPage: ({ notes }) => notes.get("page"),
  frame: ({ record, notes }) => ({ bounty: record.bounty, override: notes.has(OVERRIDE) }),
};
