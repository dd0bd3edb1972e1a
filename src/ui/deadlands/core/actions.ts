import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { rollFor } from "../../../foundry/deadlands/play/core.ts";
import { recover } from "../../../foundry/deadlands/play/fear.ts";
import { doDeed } from "../../../foundry/deadlands/play/session.ts";
import { deletion } from "../../../foundry/shared/generation.ts";
import { systemPath } from "../../../foundry/shared/system.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import type { ConditionKind } from "../../../rules/deadlands/core/effects.ts";
import type { Deed } from "../../../rules/deadlands/session/deed.ts";
import { type AptitudeDraft, aptitudePath, readNewAptitude } from "../../../rules/deadlands/sheets/aptitudes.ts";
import { keyed } from "../../../rules/shared/basics.ts";
import { type ActorActions, type Click, confirmDeletion, openSheet, store } from "../../shared/sheet-actions.ts";
import { openRollDialog } from "./dialogs.ts";
import { listedEffects } from "./documents.ts";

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

function effectAt(actor: Actor.Implementation, { data }: Click): ActiveEffect.Implementation | undefined {
  return listedEffects(actor).find(({ uuid }) => uuid === data.effect);
}

/** What a sheet's buttons do about rolls, conditions, chips, Aptitudes and Active Effects. */
export const CORE_ACTIONS: ActorActions = {
  roll: (actor, { data: { what = "" }, shift }) => (shift ? openRollDialog(actor, what) : rollFor(actor, { what })),

  recover: (actor, { data }) => recover(actor, data.condition as ConditionKind),

  /** The control names the deed and its particulars. The rules check them all. */
  deed: (actor, { data: { deed, color, track, condition, to, hindrance } }) =>
    doDeed({ deed, actor: actor.uuid, color, track, condition, to, hindrance } as Deed),

  revive: (actor) => doDeed({ deed: "revive", actor: actor.uuid }),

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

  async createEffect(actor) {
    const data = { name: t("Sheet.Effects.new"), img: systemPath("art/items/edge.svg") };
    await openSheet((await actor.createEmbeddedDocuments("ActiveEffect", [data]))?.[0]);
  },

  editEffect: (actor, click) => openSheet(effectAt(actor, click)),

  async toggleEffect(actor, click) {
    const effect = effectAt(actor, click);
    await effect?.update({ disabled: !effect.disabled });
  },

  async deleteEffect(actor, click) {
    if (await confirmDeletion(effectAt(actor, click)?.name ?? "")) await effectAt(actor, click)?.delete();
  },
};
