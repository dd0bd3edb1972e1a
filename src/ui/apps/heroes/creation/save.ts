import { orThrow } from "../../../../foundry/shared/text.ts";
import type { Draft } from "../../../../rules/deadlands/heroes/draft.ts";
import type { Refusal } from "../../../../rules/shared/refusal.ts";
import { diff } from "../../../../table/edits.ts";
import type { Desk } from "../page.ts";

/** Stores only what differs, so that the Marshal's waiver and a player's choice cannot overwrite each other. */
export async function saveDraft({ actor, papers }: Desk, next: Partial<Draft> | Refusal): Promise<void> {
  const edits = diff(papers.draft, { ...papers.draft, ...orThrow(next) }, ["system", "draft"]);
  if (edits.length > 0) await actor.update(Object.fromEntries(edits.map(({ path, after }) => [path.join("."), after])));
}
