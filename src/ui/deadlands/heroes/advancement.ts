import { refundPurchase, spendBounty } from "../../../foundry/deadlands/play/heroes.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import type { Order } from "../../../rules/deadlands/heroes/prices.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { type LiveWindow, part } from "../../shared/windows.ts";
import { ADVANCEMENT, OVERRIDE, TYPED, typedOrder } from "./advancement-views.ts";
import { type PageAction, PagedWindow, typedAptitude } from "./paged-window.ts";
import type { Desk } from "./pages.ts";

function orderIn(desk: Desk, { buy, what = "" }: DOMStringMap): Order {
  if (buy === "edge" || buy === "power") return { buy, item: orThrow(desk.catalog[what] ?? refuse("wareGone")) };
  return what ? ({ buy, what } as Order) : orThrow(typedOrder(desk) ?? refuse("stale"));
}

const ACTIONS: Record<string, PageAction> = {
  turn: ({ notes }, { data }) => notes.set("page", data.page ?? ""),
  override: ({ notes }, { checked }) => (checked ? notes.set(OVERRIDE, "") : notes.delete(OVERRIDE)),
  refund: ({ actor }, { data }) => refundPurchase(actor, data.purchase ?? ""),

  async buy(desk, { data }) {
    const terms = { shown: Number(data.price), override: desk.notes.has(OVERRIDE) };
    await spendBounty(desk.actor, orderIn(desk, data), terms);
    desk.notes.delete(TYPED);
  },

  addAptitude({ record, notes }, gesture) {
    const { key, trait, name } = typedAptitude(gesture, record.aptitudes);
    notes.set(TYPED, JSON.stringify({ buy: "aptitude", what: key, custom: { trait, name } } satisfies Order));
    notes.set("focus", '.fg-offer[data-what=""]');
    gesture.clear("newAptitude");
  },
};

/** The price of everything that Bounty can buy for one hero, and what it has bought. */
export class AdvancementWindow extends PagedWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    classes: ["fg-advancement"],
    window: { icon: "fa-solid fa-coins" },
  };

  static override PARTS = { frame: part("deadlands/heroes/advancement/frame") };

  protected override readonly pageSet = ADVANCEMENT;
  protected override readonly pageActions = ACTIONS;

  override get title(): string {
    return t("Advance.title", { name: this.actor.name });
  }
}
