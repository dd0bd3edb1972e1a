import { labelOf } from "../../foundry/deadlands/labels.ts";
import { t } from "../../foundry/shared/text.ts";
import { AFFLICTIONS, type AfflictionState } from "../../rules/deadlands/heroes/affliction.ts";
import { checkView } from "./dice.ts";
import type { CardView } from "./view.ts";

export function afflictionView({ kind, name, tn, check, ending, lost = "white" }: AfflictionState): CardView {
  return {
    template: "tale",
    title: name,
    tag: t("Card.tn", { tn }),
    body: {
      about: t(`Affliction.${kind}`),
      check: check && checkView(check, tn),
      ending: ending && t(`Affliction.${ending}`, { color: lost }),
    },
    labels: { accept: check ? t("Card.letStand") : t("Card.roll", { what: labelOf(AFFLICTIONS[kind]) }) },
  };
}
