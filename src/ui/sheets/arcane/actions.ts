import { atone, cast, performRitual, powerFrom, protect } from "../../../foundry/deadlands/play/arcane.ts";
import { inPlay } from "../../../foundry/deadlands/play/core.ts";
import { doDeed } from "../../../foundry/deadlands/play/session.ts";
import { t } from "../../../foundry/shared/text.ts";
import { openAttackDialog } from "../../apps/attack-dialog.ts";
import { CastDialog } from "../../apps/dialogs/cast.ts";
import type { Action } from "../actions/action.ts";
import { withTarget } from "../actions/encounter.ts";

export const ARCANE_ACTIONS: Record<string, Action<Actor.Implementation>> = {
  cast(actor, { data: { item = "" }, shift }) {
    const power = powerFrom(inPlay(actor), item);
    const built = power.type === "gizmo" && power.stage === "built";
    if (shift && built && power.armed) return openAttackDialog(actor, item);
    return shift && !built ? new CastDialog(inPlay(actor), item).render({ force: true }) : cast(actor, item);
  },

  ritual: (actor, { data: { ritual = "" } }) => performRitual(actor, ritual),

  newDay: (actor) => doDeed({ deed: "newDay", actor: actor.uuid }),

  protect: (actor, { shift }) =>
    withTarget(shift, {
      title: t("Arcane.Protection.title"),
      hostile: true,
      actor,
      act: (target, modifier) => protect(actor, target, { modifier: modifier.trim() || 0 }),
    }),

  sin: (actor, { data: { sin = "" } }) => atone(actor, sin),
};
