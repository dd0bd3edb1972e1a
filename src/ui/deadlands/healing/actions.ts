import { healNaturally, treat } from "../../../foundry/deadlands/play/healing.ts";
import { t } from "../../../foundry/shared/text.ts";
import type { ActorActions } from "../../shared/sheet-actions.ts";
import { withTarget } from "../core/dialogs.ts";

export const HEALING_ACTIONS: ActorActions = {
  treat: (actor, { shift }) =>
    withTarget(shift, { title: t("Healing.treat"), hostile: false, actor, act: (patient) => treat(actor, patient) }),

  healNaturally: (actor) => healNaturally(actor),
};
