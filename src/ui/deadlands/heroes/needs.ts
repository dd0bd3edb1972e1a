import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { formatTrait } from "../../../rules/deadlands/core/traits.ts";
import { type Catalog, entriesOf, traitNeeded, translatedEntry } from "../../../rules/deadlands/heroes/wares.ts";
import type { Refusal } from "../../../rules/shared/refusal.ts";

/** What an Edge needs, in the reader's language. The item itself keeps the words that the rules read. */
export function needsLabel(needs: string, catalog: Catalog): string {
  const labels = entriesOf(needs).map((need) => {
    const trait = traitNeeded(need);
    return trait ? `${labelOf(trait.id)} ${formatTrait(trait.least)}` : translatedEntry(need, catalog);
  });
  return labels.join(", ");
}

/** A refusal, with any need that it quotes in the reader's language. */
export function withNeedLabel(refusal: Refusal, catalog: Catalog): Refusal {
  const { need } = refusal.details;
  if (need === undefined) return refusal;
  return { ...refusal, details: { ...refusal.details, need: needsLabel(String(need), catalog) } };
}
