import { actorAt, isHero } from "../../foundry/deadlands/state/actors.ts";
import type { CardMessage } from "../../foundry/shared/cards.ts";
import { awaitsDefault } from "../../foundry/shared/sender.ts";
import { t } from "../../foundry/shared/text.ts";
import { HAND_LIMIT } from "../../rules/deadlands/core/chips.ts";
import { bountyFor, type CashOutState, excessOf } from "../../rules/deadlands/session/cash-out.ts";
import { offers } from "../../table/play.ts";
import { membersOf } from "../../table/unfinished.ts";
import { chipView } from "./dice.ts";
import type { CardView } from "./view.ts";

export function cashOutView(message: CardMessage, { actor, cashed }: CashOutState): CardView {
  const hero = actorAt(actor);
  const excess =
    offers(message, "accept") && isHero(hero) ? excessOf(hero.system.chips, hero.system.luckyChips).length : 0;
  const lines = [
    cashed.length > 0 && { text: t("Card.Session.cashed", { count: bountyFor(cashed) }), chips: cashed.map(chipView) },
    excess > 0 && { text: t("Card.Session.excess", { count: excess, limit: HAND_LIMIT }) },
  ];
  return {
    template: "deed",
    title: t("Card.Session.cashing"),
    banner: t("Card.Session.cashing"),
    body: { lines: lines.filter(Boolean) },
    labels: { accept: t("Card.Session.cheapest") },
    chipUse: "cash",
  };
}

export function sessionView(message: CardMessage): CardView {
  const members = membersOf(message);
  return {
    template: "session",
    title: t("Card.Session.over"),
    body: { marshal: game.user.isGM, waiting: members.some(awaitsDefault), limit: HAND_LIMIT },
    watches: members.map(({ id }) => id),
  };
}
