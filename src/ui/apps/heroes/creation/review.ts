import { labelOf } from "../../../../foundry/deadlands/labels.ts";
import { refusalText, t } from "../../../../foundry/shared/text.ts";
import { POWER_TYPE } from "../../../../rules/deadlands/arcane/powers.ts";
import type { ItemData } from "../../../../rules/deadlands/core/items.ts";
import { alteredTraits } from "../../../../rules/deadlands/core/modifiers.ts";
import { formatTrait, TRAITS } from "../../../../rules/deadlands/core/traits.ts";
import {
  type Allowance,
  allowancesOf,
  budgetOf,
  faultsOf,
  powerShortfalls,
} from "../../../../rules/deadlands/heroes/budget.ts";
import { aptitudesOf, itemsOf, modifiersOf, traitsOf } from "../../../../rules/deadlands/heroes/draft.ts";
import { isArcanePower, isPerk } from "../../../../rules/deadlands/heroes/wares.ts";
import { storeActorField } from "../../../sheets/form/fields.ts";
import type { Page } from "../page.ts";
import { suggestLabel } from "./aptitudes.ts";

function listed({ name, system: { quantity = 1, points } }: ItemData): string {
  if (points !== undefined) return `${name} ${points}`;
  return quantity > 1 ? t("Sheet.Times", { name, count: quantity }) : name;
}

function shortfallText({ background, count, limit }: Allowance): string {
  if (!limit) return t("Creation.Short.ideas");
  const powers = t(`Sheet.Items.${POWER_TYPE[background]}`);
  if (limit.max === 0) return t("Creation.Short.untrained", { powers, aptitude: labelOf(limit.aptitude) });
  return t("Creation.Short.unchosen", { powers, count, max: limit.max });
}

export const review: Page = {
  id: "review",

  view({ actor, papers: { draft, occupation }, catalog }) {
    const traits = alteredTraits(traitsOf(draft), modifiersOf(draft, catalog));
    const items = itemsOf(draft, catalog);
    const { pointsLeft, knowledgeLeft } = budgetOf(draft, catalog);
    const count = Math.max(0, pointsLeft) + knowledgeLeft;
    const aptitudes = Object.entries(aptitudesOf(draft)).map(
      ([key, { level, name }]) => `${labelOf(key, name)} ${level}`,
    );
    return {
      ...{ name: actor.name, occupation, suggested: draft.concept && t(`Creation.Concept.${draft.concept}`) },
      faults: faultsOf(draft, catalog).map(refusalText),
      shortfalls: powerShortfalls(draft, catalog).map(shortfallText),
      unspent: count > 0 && t("Creation.unspent", { count }),
      suggest: pointsLeft > 0 && suggestLabel(draft),
      lists: [
        { title: t("Creation.Step.cards"), lines: TRAITS.map((id) => `${labelOf(id)} ${formatTrait(traits[id])}`) },
        { title: t("Creation.Step.aptitudes"), lines: aptitudes.sort() },
        { title: t("Creation.Step.perks"), lines: items.filter(isPerk).map(listed) },
        ...(allowancesOf(draft, catalog).length > 0
          ? [{ title: t("Creation.Step.powers"), lines: items.filter(isArcanePower).map(listed) }]
          : []),
        {
          title: t("Creation.Step.gear"),
          lines: items.filter((item) => !isPerk(item) && !isArcanePower(item)).map(listed),
        },
      ],
    };
  },

  actions: {
    write: ({ actor }, { data: { path = "" }, value }) => storeActorField(actor, path, value),
  },
};
