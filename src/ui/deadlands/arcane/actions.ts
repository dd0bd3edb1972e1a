import {
  atone,
  type CastOptions,
  cast,
  isUnready,
  performRitual,
  powerFrom,
  protect,
} from "../../../foundry/deadlands/play/arcane.ts";
import { inPlay } from "../../../foundry/deadlands/play/core.ts";
import { breakFree } from "../../../foundry/deadlands/play/happenings.ts";
import { doDeed } from "../../../foundry/deadlands/play/session.ts";
import type { CharacterActor } from "../../../foundry/deadlands/state/actors.ts";
import { t } from "../../../foundry/shared/text.ts";
import { isAbility, type Usable } from "../../../rules/deadlands/arcane/powers.ts";
import { burstOf, goesByWound } from "../../../rules/deadlands/arcane/use.ts";
import { ask } from "../../shared/form-window.ts";
import type { ActorActions } from "../../shared/sheet-actions.ts";
import { attackNow, openAttackDialog } from "../attack/actions.ts";
import { withBurst } from "../core/aiming.ts";
import { withTarget } from "../core/dialogs.ts";
import { subjectOf } from "../core/documents.ts";
import { castDialogView, intentIn } from "./views.ts";

/** A gizmo that has yet to be built, and a power that is only being readied, are aimed at nothing. */
function castNow(actor: CharacterActor, power: Usable, options: CastOptions): Promise<unknown> {
  const isBuilt = power.type !== "gizmo" || power.stage === "built";
  if (power.type === "gizmo" && power.armed && isBuilt) return attackNow(actor, power.id);
  const yards = isBuilt && !isUnready(actor, power) ? burstOf(power) : undefined;
  return withBurst(actor, yards, (point) => cast(actor, power.id, { ...options, ...point }));
}

/** A power with a modifier or another ritual, and the chances that those give. */
function openCastDialog(actor: CharacterActor, power: Usable): Promise<unknown> {
  return ask({
    title: power.name,
    icon: "fa-solid fa-wand-sparkles",
    width: 400,
    classes: ["fg-cast-dialog"],
    templates: ["deadlands/arcane/cast-dialog"],
    view: (answer) => castDialogView(subjectOf(actor), power, answer),
    perform: (answer) => castNow(actor, power, intentIn(answer)),
  });
}

/** Whether the dialog has anything to ask: a modifier for its roll, or how much fuel to burn. */
function hasOptions(power: Usable): boolean {
  if (isAbility(power)) return power.roll !== "";
  return power.type !== "gizmo" || power.stage !== "built" || Boolean(power.shots?.max);
}

const DOES: ActorActions = {
  cast(actor, { data: { item = "", color }, shift }) {
    const power = powerFrom(inPlay(actor), item);
    if (shift && power.type === "gizmo" && power.stage === "built" && power.armed)
      return openAttackDialog(inPlay(actor), item);
    if (!goesByWound(power))
      return shift && hasOptions(power)
        ? openCastDialog(inPlay(actor), power)
        : castNow(inPlay(actor), power, { color });
    return withTarget(shift, {
      title: power.name,
      hostile: false,
      actor,
      act: (target, modifier) => cast(actor, item, { target, color, modifier: modifier.trim() || 0 }),
    });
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

/** Every control of the arcane tab has the action "arcane", and names what it does in `data-does`. */
export const ARCANE_ACTIONS: ActorActions = {
  arcane: (actor, click) => DOES[click.data.does ?? ""]?.(actor, click),
  breakFree: (actor, { data }) => breakFree(actor, data.condition),
};
