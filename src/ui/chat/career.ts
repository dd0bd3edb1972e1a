import { labelOf } from "../../foundry/deadlands/labels.ts";
import { t } from "../../foundry/shared/text.ts";
import { traitFrom } from "../../rules/deadlands/core/trait-cards.ts";
import { formatTrait, TRAITS } from "../../rules/deadlands/core/traits.ts";
import type { CareerState } from "../../rules/deadlands/heroes/career.ts";
import type { PurchaseSummary } from "../../rules/deadlands/heroes/record.ts";
import { playingCardView } from "../playing-card.ts";
import type { CardView } from "./view.ts";

export function purchaseLabel({ kind, what, name, from, to }: Omit<PurchaseSummary, "paid">): string {
  const wording = (kind === "edge" || kind === "power") && to ? "aptitude" : kind;
  return t(`Career.Bought.${wording}`, { name: what ? labelOf(what, name) : name, from, to });
}

export function paymentLabel({ paid, price }: PurchaseSummary): string {
  return t(paid < price ? "Career.paidPart" : "Career.paid", { paid, price });
}

function bodyOf(state: CareerState): {
  lines: (string | false)[];
  asides?: string[];
  cards?: object[];
  traits?: object[];
} {
  if (state.event === "deal") {
    const jokers = state.cards.flatMap(({ card, suitCard }) => {
      if (!suitCard) return [];
      const dice = formatTrait(traitFrom({ card, suitCard }));
      return t("Career.joker", { joker: playingCardView(card).label, suit: playingCardView(suitCard).label, dice });
    });
    return {
      cards: state.cards.map(({ card }) => playingCardView(card)),
      lines: [state.again && t("Career.again"), ...jokers],
      asides: jokers.length > 0 ? [t("Career.past")] : [],
    };
  }
  if (state.event !== "finish") return { lines: [purchaseLabel(state.purchase), paymentLabel(state.purchase)] };
  return {
    traits: TRAITS.map((id) => ({ label: labelOf(id), dice: formatTrait(state.traits[id]) })),
    lines: [state.perks.join(" · "), state.waived && t("Career.waived")],
    asides: state.veteran.map((name) => t("Career.veteran", { name })),
  };
}

export function careerView(state: CareerState): CardView {
  const { lines, asides = [], ...rest } = bodyOf(state);
  const body = { ...rest, lines: lines.filter(Boolean), asides: game.user.isGM ? asides : [] };
  return { template: "career", title: t(`Career.Title.${state.event}`), body };
}
