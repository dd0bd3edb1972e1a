import { spendBounty } from "../../../../foundry/deadlands/play/heroes.ts";
import { refusalText, t } from "../../../../foundry/shared/text.ts";
import { barToBuying } from "../../../../rules/deadlands/heroes/advancement.ts";
import { type Order, termsFor } from "../../../../rules/deadlands/heroes/prices.ts";
import { isRefusal } from "../../../../rules/shared/refusal.ts";
import { purchaseLabel } from "../../../chat/career.ts";
import type { Desk, Gesture } from "../page.ts";

/** The note that is set while the Marshal's leave is ticked. */
export const OVERRIDE = "override";

/** The context of templates/partials/offer.hbs. */
export interface OfferView {
  buy: string;
  what: string;
  price: number;
  to: string;
  label: string;
  name: string;
  /** The reason that a press would be refused with. */
  barred: string;
}

/** Null for something that is not for sale at all. `what` finds the order again when the button is pressed. */
export function offerView(
  { papers, notes }: Desk,
  order: Order,
  what = "what" in order ? order.what : "",
): OfferView | null {
  const terms = termsFor(papers, order);
  if (isRefusal(terms)) return null;
  const bar = notes.has(OVERRIDE) ? undefined : barToBuying(papers, terms);
  const { price, to } = terms;
  const label = purchaseLabel(terms);
  const name = t("Advance.buy", { what: label, price });
  return { buy: order.buy, what, price, to, label, name, barred: bar ? refusalText(bar) : "" };
}

export async function buyAsShown({ actor, notes }: Desk, order: Order, { data }: Gesture): Promise<void> {
  await spendBounty(actor, order, { shown: Number(data.price), override: notes.has(OVERRIDE) });
}
