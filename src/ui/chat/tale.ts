import { labelOf } from "../../foundry/deadlands/labels.ts";
import { liveWorld } from "../../foundry/deadlands/state/world.ts";
import { t } from "../../foundry/shared/text.ts";
import { resultOf } from "../../rules/deadlands/core/check.ts";
import { asItStands, type TaleState } from "../../rules/deadlands/fear/tale.ts";
import { checkView } from "./dice.ts";
import { WHOLE_TABLE } from "./face.ts";
import type { CardView } from "./view.ts";

function ending({ check, tn, effect, place }: TaleState): string | null {
  if (!check) return null;
  if (effect === "stale") return t("Card.Tale.stale");
  const { success, bust } = resultOf(check, tn);
  if (effect) return t(success ? "Card.Tale.lowered" : "Card.Tale.raised", { place: place.name, ...effect });
  return t(success || bust ? "Card.Tale.awaiting" : "Card.Tale.unmoved");
}

export function taleView(stored: TaleState): CardView {
  const state = asItStands(stored, liveWorld());
  const { check, tn, place } = state;
  const verdict = check && resultOf(check, tn).success ? "Card.Tale.lower" : "Card.Tale.raise";
  return {
    template: "tale",
    title: labelOf("taleTellin"),
    tag: t("Card.tn", { tn }),
    body: {
      about: t(place.horror ? "Card.Tale.about" : "Card.Tale.in", { place: place.name, horror: place.horror }),
      check: check && checkView(check, tn),
      ending: ending(state),
    },
    labels: { accept: t(check ? verdict : "Card.Tale.tell") },
    watches: state.effect ? [] : [WHOLE_TABLE],
  };
}
