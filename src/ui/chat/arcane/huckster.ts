import { spanLabel } from "../../../foundry/deadlands/labels.ts";
import { actorAt } from "../../../foundry/deadlands/state/actors.ts";
import { belongingsOf } from "../../../foundry/deadlands/state/items.ts";
import { t } from "../../../foundry/shared/text.ts";
import { type Backlash, rowOf } from "../../../rules/deadlands/arcane/backlash.ts";
import { type HexState, madeHand } from "../../../rules/deadlands/arcane/hex.ts";
import { type ManitouState, verdictAgainstManitou } from "../../../rules/deadlands/arcane/manitou.ts";
import { BASE_DRAW } from "../../../rules/deadlands/arcane/poker.ts";
import { resultOf } from "../../../rules/deadlands/core/check.ts";
import { FORCE_REROLL } from "../../../rules/deadlands/core/spending.ts";
import { playingCardView } from "../../playing-card.ts";
import { checkView, throwView } from "../dice.ts";
import type { NameOf } from "../names.ts";
import { veiledCheckView } from "../veil.ts";
import type { CardView } from "../view.ts";
import { arcaneCard, drawView, resultIn } from "./parts.ts";

function backlashView(backlash: Backlash): object {
  const { id } = rowOf(backlash);
  const { roll, span, limb, lost } = backlash;
  const particulars = [limb && t(`Track.${limb}`), span && spanLabel(span), lost].filter(Boolean).join(", ");
  return {
    roll: { ...throwView(roll), label: t("Backlash.title") },
    name: t(`Backlash.${id}.name`),
    text: `${t(`Backlash.${id}.text`)}${particulars && ` (${particulars})`}`,
  };
}

export function hexView(state: HexState, nameOf: NameOf, actions: readonly string[]): CardView {
  const { power, cards, backlash, settled } = state;
  const { success, bust, raises = 0 } = resultIn(state) ?? {};
  const fails = backlash
    ? bust || !rowOf(backlash).works || !madeHand(state)
    : settled
      ? !madeHand(state)
      : !success && !bust;
  const draw = t("Arcane.Card.draw", { count: BASE_DRAW + raises });
  return arcaneCard(state, nameOf, {
    title: power.name,
    tag: t("Arcane.Card.needs", { hand: t(`Arcane.Hand.${power.hand}`) }),
    body: {
      draw: drawView(cards, power.hand),
      rows: backlash ? [backlashView(backlash)] : [],
      losable:
        actions.includes("take") && belongingsOf(actorAt(state.actor)).map(({ id, item }) => ({ id, name: item.name })),
      effects: fails ? [t("Arcane.Card.hexFails")] : [],
    },
    labels: { accept: backlash ? t("Card.letStand") : bust ? t("Backlash.roll") : draw },
  });
}

export function manitouView(state: ManitouState, nameOf: NameOf): CardView {
  const { actor, check, manitou, stake, settled } = state;
  const name = nameOf(actor);
  const lost = verdictAgainstManitou(state)?.winner === 1;
  const ending = lost ? (settled ? stake : "winning") : "resisted";
  const busted = manitou && resultOf(manitou.check, state.tn).bust;
  return arcaneCard(state, nameOf, {
    title: t("Arcane.Manitou.title"),
    body: {
      aside: t(`Arcane.Manitou.Comes.${stake}`, { name }),
      check: check && veiledCheckView(check, resultIn(state)?.bust ? state.tn : undefined),
      rival: manitou && {
        test: t("Arcane.Manitou.spirit"),
        card: playingCardView(manitou.card),
        check: checkView(manitou.check, busted ? state.tn : undefined),
      },
      rows: check ? [{ text: t(`Arcane.Manitou.${ending}`, { name }) }] : [],
    },
    labels: { accept: t(check ? "Card.letStand" : "Arcane.Manitou.resist"), [FORCE_REROLL]: t("Card.forceReroll") },
  });
}
