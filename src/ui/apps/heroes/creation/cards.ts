import { labelOf } from "../../../../foundry/deadlands/labels.ts";
import { orThrow, refusalText, t } from "../../../../foundry/shared/text.ts";
import { type DealtCard, traitFrom } from "../../../../rules/deadlands/core/trait-cards.ts";
import { CORPOREAL, formatTrait, isTrait, MENTAL } from "../../../../rules/deadlands/core/traits.ts";
import { faultInCards } from "../../../../rules/deadlands/heroes/budget.ts";
import { placeCard } from "../../../../rules/deadlands/heroes/choices.ts";
import { CONCEPT_IDS, suggestSeats } from "../../../../rules/deadlands/heroes/concepts.ts";
import { cardAt, cardsInHand, SEATS, type Seat } from "../../../../rules/deadlands/heroes/draft.ts";
import { readCard } from "../../../../rules/shared/playing-cards.ts";
import { readOneOf } from "../../../../rules/shared/typed.ts";
import { playingCardView } from "../../../playing-card.ts";
import type { Desk, Page } from "../page.ts";
import { saveDraft } from "./save.ts";

/** The note that holds the card which has been chosen and waits for a seat. */
const HELD = "card";

function cardView(dealt: DealtCard, { notes }: Desk): object {
  const face = playingCardView(dealt.card);
  const dice = formatTrait(traitFrom(dealt));
  return { code: dealt.card, face, dice, held: notes.get(HELD) === dealt.card };
}

function seatView(seat: Seat, desk: Desk): object {
  const dealt = cardAt(desk.papers.draft, seat);
  const card = dealt && cardView(dealt, desk);
  const label = isTrait(seat) ? labelOf(seat) : t("Creation.discard");
  return { seat, label, card, use: isTrait(seat) && t(`Creation.Use.${seat}`) };
}

async function place(desk: Desk, card: unknown, seat: string | undefined): Promise<void> {
  desk.notes.delete(HELD);
  const to = SEATS.find((id) => id === seat) ?? null;
  await saveDraft(desk, placeCard(desk.papers.draft, orThrow(readCard(card)), to));
}

export const cards: Page = {
  id: "cards",

  view(desk) {
    const { draft } = desk.papers;
    const held = desk.notes.get(HELD);
    const fault = faultInCards(draft);
    return {
      stranded: fault && fault.refused !== "unseated" && refusalText(fault),
      concepts: CONCEPT_IDS.map((id) => ({ id, label: t(`Creation.Concept.${id}`), chosen: id === draft.concept })),
      hand: cardsInHand(draft).map((dealt) => cardView(dealt, desk)),
      seats: [...CORPOREAL, "discard1" as const, ...MENTAL, "discard2" as const].map((seat) => seatView(seat, desk)),
      holding: held !== undefined,
      takeBack: SEATS.some((seat) => draft.seats[seat] === held),
      past: draft.cards.some(({ suitCard }) => suitCard),
    };
  },

  actions: {
    concept: (desk, { data }) =>
      saveDraft(desk, suggestSeats(desk.papers.draft, orThrow(readOneOf(data.concept, "concept", CONCEPT_IDS)))),

    hold({ notes }, { data: { card = "" } }) {
      if (notes.get(HELD) === card) notes.delete(HELD);
      else notes.set(HELD, card).set("focus", "button[data-seat]:not([data-card])");
    },

    async seat(desk, { data: { card, seat } }) {
      const held = desk.notes.get(HELD);
      if (held) {
        await place(desk, held, seat);
        desk.notes.set("focus", '[data-do="hold"]');
      } else if (card) desk.notes.set(HELD, card);
    },

    dropCard: (desk, { data }) => place(desk, data.dropped, data.seat),
  },
};
