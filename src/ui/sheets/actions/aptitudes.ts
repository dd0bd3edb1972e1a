import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { deletion } from "../../../foundry/shared/generation.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { type AptitudeDraft, aptitudePath, readNewAptitude } from "../../../rules/deadlands/sheets/aptitudes.ts";
import { keyed } from "../../../rules/shared/basics.ts";
import { store } from "../form/store.ts";
import type { Action } from "./action.ts";

const BLANK_DRAFT: AptitudeDraft = { name: "", level: "1", trait: "" };
const DRAFT_FIELDS = Object.keys(BLANK_DRAFT) as (keyof AptitudeDraft)[];

function draftInput(root: HTMLElement, field: keyof AptitudeDraft): HTMLInputElement | null {
  return root.querySelector(`[data-draft="${field}"]`);
}

function startDraft(root: HTMLElement, name: string): void {
  for (const field of DRAFT_FIELDS) {
    const input = draftInput(root, field);
    if (input) input.value = { ...BLANK_DRAFT, name }[field];
  }
  draftInput(root, "name")?.focus();
}

export const APTITUDE_ACTIONS: Record<string, Action<Actor.Implementation>> = {
  async addAptitude(actor, { root }) {
    const draft = keyed(DRAFT_FIELDS, (field) => draftInput(root, field)?.value ?? "");
    const writes = orThrow(readNewAptitude(draft, actor.system.character.aptitudes));
    startDraft(root, "");
    await store(actor, writes);
  },

  startConcentration: (_actor, { root, data }) =>
    startDraft(root, t("WithConcentration", { aptitude: labelOf(data.key ?? ""), concentration: "" })),

  /** A key that is deleted from an unlinked token comes back from its base actor, so there the level goes to 0. */
  removeAptitude(actor, { data }) {
    const path = aptitudePath(data.key ?? "");
    return store(actor, actor.isToken ? { [`${path}.level`]: 0 } : deletion(path));
  },
};
