import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import { traitFrom } from "../../../rules/deadlands/core/trait-cards.ts";
import { formatTrait, TRAITS } from "../../../rules/deadlands/core/traits.ts";
import { AFFLICTIONS } from "../../../rules/deadlands/heroes/affliction.ts";
import type { CareerState } from "../../../rules/deadlands/heroes/career.ts";
import type { PurchaseSummary } from "../../../rules/deadlands/heroes/record.ts";
import { type CardView, dotted, present } from "../../shared/cards/view.ts";
import type { PlayingCardView } from "../../shared/playing-card.ts";
import { playingCardView } from "../../shared/playing-card.ts";
import { checkView } from "../core/card-dice.ts";
import type { Look, Reading } from "../core/card-look.ts";
import { CONSEQUENCE_TEMPLATE, type ConsequenceBody, consequenceView } from "../core/card-parts.ts";

type TraitView = { label: string; dice: string };
type CareerBody = { cards?: PlayingCardView[]; traits?: TraitView[]; lines: string[]; asides?: string[] };

export function purchaseLabel({ kind, what, name, from, to }: Omit<PurchaseSummary, "paid">): string {
  const wording = (kind === "edge" || kind === "power") && to ? "aptitude" : kind;
  return t(`Career.Bought.${wording}`, { name: what ? labelOf(what, name) : name, from, to });
}

export function paymentLabel({ paid, price }: PurchaseSummary): string {
  return t(paid < price ? "Career.paidPart" : "Career.paid", { paid, price });
}

function careerBody(state: CareerState, { isMarshal }: Reading): CareerBody {
  if (state.event === "deal") {
    const jokers = state.cards.flatMap(({ card, suitCard }) => {
      if (!suitCard) return [];
      const dice = formatTrait(traitFrom({ card, suitCard }));
      return t("Career.joker", { joker: playingCardView(card).label, suit: playingCardView(suitCard).label, dice });
    });
    return {
      cards: state.cards.map(({ card }) => playingCardView(card)),
      lines: present(state.again && t("Career.again"), ...jokers),
      asides: present(isMarshal && jokers.length > 0 && t("Career.past")),
    };
  }
  if (state.event !== "finish") return { lines: [purchaseLabel(state.purchase), paymentLabel(state.purchase)] };
  return {
    traits: TRAITS.map((id) => ({ label: labelOf(id), dice: formatTrait(state.traits[id]) })),
    lines: present(dotted(...state.perks), state.waived && t("Career.waived")),
    asides: isMarshal ? state.veteran.map((name) => t("Career.veteran", { name })) : [],
  };
}

const careerCard: Look<"career"> = {
  template: "deadlands/heroes/career-card.hbs",
  view(state, reading): CardView<CareerBody> {
    const body = careerBody(state, reading);
    const dealt = body.cards?.map(({ rank, pip }) => rank + pip).join(" ");
    return { title: t(`Career.Title.${state.event}`), body, gist: { notes: [dealt, ...body.lines] } };
  },
};

const afflictionCard: Look<"affliction"> = {
  template: CONSEQUENCE_TEMPLATE,
  view: ({ kind, name, tn, check, ending, lost = "white" }): CardView<ConsequenceBody> => ({
    title: name,
    tag: t("Card.tn", { tn }),
    ...consequenceView({
      about: t(`Affliction.${kind}`),
      check: check && checkView(check, tn),
      ending: ending && t(`Affliction.${ending}`, { color: lost }),
    }),
    labels: { accept: check ? t("Card.letStand") : t("Card.roll", { what: labelOf(AFFLICTIONS[kind]) }) },
  }),
};

export const HEROES_CARDS = { career: careerCard, affliction: afflictionCard };
