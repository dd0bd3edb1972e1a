import { t } from "../../../foundry/shared/text.ts";
import { HAND_LIMIT } from "../../../rules/deadlands/core/chips.ts";
import { bountyFor, excessOf } from "../../../rules/deadlands/session/cash-out.ts";
import { LINES_TEMPLATE } from "../../shared/cards/frame.ts";
import { type CardView, type LineView, present } from "../../shared/cards/view.ts";
import type { Look } from "../core/card-look.ts";
import { chipButtons, chipView } from "../core/card-parts.ts";

const cashOutCard: Look<"cashOut"> = {
  template: LINES_TEMPLATE,
  view({ actor, cashed }, { world, open, offered }): CardView<{ lines: LineView[] }> {
    const hero = open.includes("accept") && world.character(actor);
    const excess = hero ? excessOf(world.hand(hero.purse), hero.luckyChips).length : 0;
    const lines = present<LineView>(
      cashed.length > 0 && {
        text: t("Card.Session.cashed", { count: bountyFor(cashed) }),
        chips: cashed.map(chipView),
      },
      excess > 0 && { text: t("Card.Session.excess", { count: excess, limit: HAND_LIMIT }) },
    );
    return {
      title: t("Card.Session.cashing"),
      banner: t("Card.Session.cashing"),
      body: { lines },
      chips: chipButtons(offered, "", "cash"),
      labels: { accept: t("Card.Session.cheapest") },
    };
  },
};

const sessionCard: Look<"session"> = {
  template: "deadlands/session/session-card.hbs",
  view: ({ members }, { isMarshal, cardAt }): CardView<{ marshal: boolean; waiting: boolean; limit: number }> => ({
    title: t("Card.Session.over"),
    body: { marshal: isMarshal, waiting: members.some((id) => cardAt(id)?.isWaiting), limit: HAND_LIMIT },
    watches: members,
  }),
  buttons: {
    awardGrit: ({ awardPosse }) => awardPosse({ grit: 1 }),
    awardBounty: ({ awardPosse, field }) => awardPosse({ bounty: field("bounty") ?? "" }),
  },
  joins: "foot",
};

export const SESSION_CARDS = { cashOut: cashOutCard, session: sessionCard };
