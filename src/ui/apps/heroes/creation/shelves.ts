import { t } from "../../../../foundry/shared/text.ts";
import { countOf, stepPick } from "../../../../rules/deadlands/heroes/choices.ts";
import { isArcanePower, isPerk, mostPoints, pointsOf } from "../../../../rules/deadlands/heroes/wares.ts";
import type { Desk, Page } from "../page.ts";
import { waresOf } from "../ware-view.ts";
import { saveDraft } from "./save.ts";

function shelf(types: string[], search: string | undefined, { papers: { draft }, catalog }: Desk): object[] {
  return types.map((type) => ({
    title: t(`Sheet.Items.${type}`),
    wares: waresOf(catalog, type, search).map(({ item, ...ware }) => ({
      ...ware,
      picked: draft.picks.some(({ source }) => source === ware.source),
      count: countOf(draft, ware.source),
      single: isArcanePower(item) || (isPerk(item) && mostPoints(item) === pointsOf(item)),
    })),
  }));
}

/** A page that offers the catalog's items of some types, in columns. Its hint is the string `FG.Creation.<id>Hint`. */
export function shelves(id: string, columns: string[][]): Page {
  return {
    id,
    template: "shelves",
    view: (desk) => ({
      ...{ id, hint: t(`Creation.${id}Hint`), search: desk.notes.get(id) },
      columns: columns.map((types) => shelf(types, desk.notes.get(id), desk)),
    }),
    actions: {
      pick: (desk, { data: { source = "", by } }) =>
        saveDraft(desk, stepPick(desk.papers.draft, source, by === "-1" ? -1 : 1, desk.catalog)),
    },
  };
}
