import { rollFor } from "../../../foundry/deadlands/play/core.ts";
import { callGuts, horrorOf, recover, tellTale } from "../../../foundry/deadlands/play/fear.ts";
import { doDeed } from "../../../foundry/deadlands/play/session.ts";
import { calledActors } from "../../../foundry/deadlands/state/actors.ts";
import type { ConditionKind } from "../../../rules/deadlands/core/effects.ts";
import type { Deed } from "../../../rules/deadlands/session/deed.ts";
import { openDamageDialog } from "../../apps/damage-dialog.ts";
import { openGutsDialog } from "../../apps/guts-dialog.ts";
import { openRollDialog } from "../../apps/roll-dialog.ts";
import type { Action } from "./action.ts";

export const PLAY_ACTIONS: Record<string, Action<Actor.Implementation>> = {
  roll: (actor, { data: { what = "" }, shift }) => (shift ? openRollDialog(actor, what) : rollFor(actor, { what })),

  tellTale: (actor) => tellTale(actor, {}),

  recover: (actor, { data }) => recover(actor, data.condition as ConditionKind),

  /** The control names the deed and its particulars. The rules check them all. */
  deed: (actor, { data: { deed, color, track, condition } }) =>
    doDeed({ deed, actor: actor.uuid, color, track, condition } as Deed),

  revive: (actor) => doDeed({ deed: "revive", actor: actor.uuid }),

  damage: (actor, { data: { location } }) => openDamageDialog([actor], location ? { location } : {}),

  callGuts: (actor, { shift }) => (shift ? openGutsDialog(horrorOf(actor)) : callGuts(calledActors(), horrorOf(actor))),
};
