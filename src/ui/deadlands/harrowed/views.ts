import { t } from "../../../foundry/shared/text.ts";
import { dominionOf } from "../../../rules/deadlands/core/harrowing.ts";
import { COUP, POWER } from "../../../rules/deadlands/core/items.ts";
import { formatTrait } from "../../../rules/deadlands/core/traits.ts";
import { BANK } from "../../../rules/deadlands/core/world.ts";
import { TAKEOVER_CHIPS } from "../../../rules/deadlands/harrowed/dominion.ts";
import { textField } from "../../shared/fields.ts";
import { itemList } from "../core/item-views.ts";
import type { Subject } from "../core/subject.ts";

/** Null for anyone who is not Harrowed. */
export const harrowedView = (subject: Subject) => {
  const { character, world } = subject;
  if (!character.harrowed.risen) return null;
  const { own, manitou } = dominionOf(character);
  const able = !character.dead && !subject.inCompendium;
  return {
    own,
    manitou,
    able,
    split: t("Harrowed.split", { own, manitou }),
    points: Array.from({ length: own + manitou }, (_, index) => ({ own: index < own })),
    takeovers: TAKEOVER_CHIPS.filter((color) => own > 0 && world.hand(BANK)[color] > 0).map((color) => {
      const span = t(`Harrowed.Span.${color}`);
      return { color, span, label: t("Harrowed.takeOver", { color, span }) };
    }),
    fields: [
      textField("system.harrowed.manitou.dominion", "manitouDominion", manitou),
      textField("system.harrowed.manitou.spirit", "manitouSpirit", formatTrait(character.harrowed.manitou.spirit)),
    ],
    lists: [itemList(POWER, subject), itemList(COUP, subject)],
  };
};
