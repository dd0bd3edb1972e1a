import { t } from "../../../foundry/shared/text.ts";
import { isHeld } from "../../../rules/deadlands/core/chips.ts";
import { chipBounty, type TableNumbers } from "../../../rules/deadlands/core/table-numbers.ts";
import { bountyPaid, excessOf } from "../../../rules/deadlands/session/cash-out.ts";
import { LINES_TEMPLATE } from "../../shared/cards/frame.ts";
import { type CardView, type ChipButton, type LineView, present, WHOLE_TABLE } from "../../shared/cards/view.ts";
import type { Look } from "../core/card-look.ts";
import { chipView } from "../core/card-parts.ts";

function cashButtons(offered: readonly string[], numbers: TableNumbers): ChipButton[] {
  return offered.filter(isHeld).map((color) => {
    const details = { color, bounty: chipBounty(color, numbers) };
    const [caption, label] = [t("Card.Spend.cash.caption", details), t("Card.Spend.cash.label", details)];
    return { action: color, color, caption, label };
  });
}

const cashOutCard: Look<"cashOut"> = {
  template: LINES_TEMPLATE,
  view(state, { world, open, offered }): CardView<{ lines: LineView[] }> {
    const { actor, cashed, done } = state;
    const hero = open.includes("accept") && world.character(actor);
    const excess = hero ? excessOf(world.hand(hero.purse), world.numbers, hero.luckyChips).length : 0;
    const lines = present<LineView>(
      cashed.length > 0 && {
        text: t("Card.Session.cashed", { count: bountyPaid(state) }),
        chips: cashed.map(chipView),
      },
      excess > 0 && { text: t("Card.Session.excess", { count: excess, limit: world.numbers.chipsKept }) },
    );
    return {
      title: t("Card.Session.cashing"),
      banner: t("Card.Session.cashing"),
      body: { lines },
      chips: cashButtons(offered, world.numbers),
      labels: { accept: t("Card.Session.cheapest") },
      watches: done ? [] : [WHOLE_TABLE],
    };
  },
};

const sessionCard: Look<"session"> = {
  template: "deadlands/session/session-card.hbs",
  view: (
    { members },
    { isMarshal, cardAt, world },
  ): CardView<{ marshal: boolean; waiting: boolean; limit: number }> => ({
    title: t("Card.Session.over"),
    body: { marshal: isMarshal, waiting: members.some((id) => cardAt(id)?.isWaiting), limit: world.numbers.chipsKept },
    watches: [...members, WHOLE_TABLE],
  }),
  buttons: {
    awardGrit: ({ awardPosse }) => awardPosse({ grit: 1 }),
    awardBounty: ({ awardPosse, field }) => awardPosse({ bounty: field("bounty") ?? "" }),
  },
  joins: "foot",
};

export const SESSION_CARDS = { cashOut: cashOutCard, session: sessionCard };
