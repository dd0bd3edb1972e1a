import { t } from "../../../../foundry/shared/text.ts";
import { POWER_TYPE } from "../../../../rules/deadlands/arcane/powers.ts";
import { allowancesOf } from "../../../../rules/deadlands/heroes/budget.ts";
import type { Desk, Page } from "../page.ts";
import { shelves } from "./shelves.ts";

const ID = "powers";

function allowances({ papers, catalog }: Desk): ReturnType<typeof allowancesOf> {
  return allowancesOf(papers.draft, catalog);
}

/** The shelves of whichever arcane backgrounds have been picked. */
export const powers: Page = {
  ...shelves(ID, []),

  applies: (desk) => allowances(desk).length > 0,

  view(desk) {
    const held = allowances(desk);
    const hints = held.map(({ background, count, limit }) =>
      t(`Creation.Powers.${background}`, { count, max: limit?.max ?? 0 }),
    );
    const columns = held.map(({ background }) => [POWER_TYPE[background]]);
    return { ...shelves(ID, columns).view(desk), hint: [...hints, t("Creation.powersHint")].join(" ") };
  },
};
