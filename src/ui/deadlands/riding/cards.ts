import { t } from "../../../foundry/shared/text.ts";
import { isOutOfFight } from "../../../rules/deadlands/core/character.ts";
import { isThrown, riderAtRisk } from "../../../rules/deadlands/riding/saddle.ts";
import type { CardView } from "../../shared/cards/view.ts";
import { veiledCheckView } from "../core/card-dice.ts";
import type { Look } from "../core/card-look.ts";
import { CONSEQUENCE_TEMPLATE, type ConsequenceBody, consequenceView } from "../core/card-parts.ts";

export const saddleCard: Look<"saddle"> = {
  template: CONSEQUENCE_TEMPLATE,
  view(state, reading): CardView<ConsequenceBody> {
    const { actor, mount, cause, check, tn, settled } = state;
    const names = { name: reading.nameOf(actor), mount: reading.nameOf(mount) };
    const rider = riderAtRisk(state, reading.world);
    const ending = settled ? (isThrown(state) ? "thrown" : `Kept.${cause}`) : !rider && "moot";
    const unrolled = t(rider && isOutOfFight(rider) ? "Riding.fall" : "Riding.roll");
    return {
      title: t(`Riding.Title.${cause}`),
      tag: t("Card.tn", { tn }),
      ...consequenceView({
        about: t(`Riding.Cause.${cause}`, names),
        check: check && veiledCheckView(check, tn, reading),
        ending: ending && t(`Riding.${ending}`, names),
      }),
      labels: { accept: check ? t("Card.letStand") : unrolled },
    };
  },
  joins: "follows",
};
