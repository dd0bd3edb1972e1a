import { t } from "../../../foundry/shared/text.ts";
import { type GizmoState, hasFailed } from "../../../rules/deadlands/arcane/gizmo.ts";
import { BASE_DRAW } from "../../../rules/deadlands/arcane/poker.ts";
import {
  type BlueprintState,
  type ConstructionState,
  constructionTnOf,
  reliabilityFrom,
} from "../../../rules/deadlands/arcane/workshop.ts";
import { BLACK_JOKER } from "../../../rules/shared/playing-cards.ts";
import { checkTitle, throwView } from "../dice.ts";
import type { NameOf } from "../names.ts";
import type { CardView } from "../view.ts";
import { malfunctionView } from "./malfunction.ts";
import { arcaneCard, drawView, resultIn } from "./parts.ts";

export function blueprintView(state: BlueprintState, nameOf: NameOf): CardView {
  const { power, check, cards, bonusCards, reliability, settled, tn } = state;
  const { success, raises = 0 } = resultIn(state) ?? {};
  const drawn =
    reliability === null
      ? t("Arcane.Card.noBlueprint")
      : t("Arcane.Card.designed", { tn: constructionTnOf(power), reliability });
  const needs = t("Arcane.Card.needs", { hand: t(`Arcane.Hand.${power.hand}`) });
  return arcaneCard(state, nameOf, {
    title: t("Arcane.Card.blueprint", { name: power.name }),
    tag: t("Card.tn", { tn }),
    body: {
      aside: [check && checkTitle(check), needs, bonusCards > 0 && t("Arcane.Card.bonusCards", { count: bonusCards })]
        .filter(Boolean)
        .join(" · "),
      draw: drawView(cards, power.hand),
      rows: cards.includes(BLACK_JOKER) ? [{ name: t("Backlash.madness.name"), text: t("Backlash.madness.text") }] : [],
      effects: settled || !success ? [drawn] : [],
    },
    labels: { accept: t("Arcane.Card.draw", { count: BASE_DRAW + raises + bonusCards }) },
  });
}

export function constructionView(state: ConstructionState, nameOf: NameOf): CardView {
  const { power, check, reliability, settled, tn } = state;
  const { success, raises = 0 } = resultIn(state) ?? {};
  const built = reliability === null ? t("Arcane.Card.notBuilt") : t("Arcane.Card.built", { reliability });
  return arcaneCard(state, nameOf, {
    title: t("Arcane.Card.construction", { name: power.name }),
    tag: t("Card.tn", { tn }),
    body: { aside: check && checkTitle(check), effects: settled || !success ? [built] : [] },
    labels: { accept: t("Arcane.Card.finish", { reliability: reliabilityFrom(power.blueprintRaises + raises) }) },
  });
}

export function gizmoView(state: GizmoState, nameOf: NameOf): CardView {
  const { power, roll, malfunction } = state;
  return arcaneCard(state, nameOf, {
    title: power.name,
    tag: t("Arcane.reliability", { reliability: power.reliability ?? 0 }),
    body: {
      roll: { ...throwView(roll), label: t(hasFailed(state) ? "Arcane.Card.malfunctions" : "Arcane.Card.holds") },
      rows: malfunction ? [malfunctionView(malfunction)] : [],
    },
    labels: { accept: t("Card.letStand") },
  });
}
