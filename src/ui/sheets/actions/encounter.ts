import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { testWills } from "../../../foundry/deadlands/play/fight.ts";
import { healNaturally, treat } from "../../../foundry/deadlands/play/healing.ts";
import { type CharacterActor, targetedActors } from "../../../foundry/deadlands/state/actors.ts";
import { t } from "../../../foundry/shared/text.ts";
import type { TargetQuestion } from "../../apps/dialogs/target.ts";
import type { Action } from "./action.ts";

/** Acts on the user's one target. With none, several, or the Shift key, it asks who is meant. */
export async function withTarget(shift: boolean, question: TargetQuestion): Promise<unknown> {
  const [target, ...others] = targetedActors();
  if (target && others.length === 0 && !shift) return question.act(target, "");
  const { TargetDialog } = await import("../../apps/dialogs/target.ts");
  return new TargetDialog(question).render({ force: true });
}

export const ENCOUNTER_ACTIONS: Record<string, Action<Actor.Implementation>> = {
  testWills: (actor, { data: { test = "" }, shift }) =>
    withTarget(shift, {
      title: labelOf(test),
      hostile: true,
      actor,
      act: (target: CharacterActor, modifier) => testWills(actor, target, test, { modifier: modifier.trim() || 0 }),
    }),

  treat: (actor, { shift }) =>
    withTarget(shift, { title: t("Healing.treat"), hostile: false, actor, act: (patient) => treat(actor, patient) }),

  healNaturally: (actor) => healNaturally(actor),
};
