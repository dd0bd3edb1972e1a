import { ruleset } from "../../../../foundry/deadlands/state/settings.ts";
import { t } from "../../../../foundry/shared/text.ts";
import { figure, type Profile } from "../../../../rules/deadlands/core/character.ts";
import { budgetOf, MOST_HINDRANCES } from "../../../../rules/deadlands/heroes/budget.ts";
import { modifiersOf, traitsOf } from "../../../../rules/deadlands/heroes/draft.ts";
import { money } from "../../../sheets/views/fields.ts";
import type { Desk } from "../page.ts";

function minus(text: string): string {
  return text.replace(/^(\D*)-/, "−$1");
}

/** The running figures above every step. */
export function ledgerView({ papers, catalog }: Desk): object[] {
  const { draft } = papers;
  const profile = { ...(papers as unknown as Profile), traits: traitsOf(draft) };
  const { pace, wind, size } = figure(profile, modifiersOf(draft, catalog), ruleset());
  const { aptitudePoints, hindrances, knowledgeLeft, pointsLeft, cashLeft } = budgetOf(draft, catalog);
  const lines: [id: string, value: string | number, over?: boolean][] = [
    ["pace", pace],
    ["wind", wind.max],
    ["size", size],
    ["aptitudePoints", aptitudePoints],
    ["hindrances", `${hindrances}/${MOST_HINDRANCES}`, hindrances > MOST_HINDRANCES],
    ["knowledge", knowledgeLeft],
    ["points", pointsLeft, pointsLeft < 0],
    ["cash", t("Sheet.Fact.price", { value: money(cashLeft) }), cashLeft < 0],
  ];
  return lines
    .filter(([id, value]) => id !== "knowledge" || value !== 0)
    .map(([id, value, over]) => ({ id, label: t(`Creation.Ledger.${id}`), value: minus(String(value)), over }));
}
