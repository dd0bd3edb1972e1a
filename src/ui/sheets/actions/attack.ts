import { attackWith, recoverFromStun, reloadWeapon } from "../../../foundry/deadlands/play/attack.ts";
import { openAttackDialog, openReloadDialog } from "../../apps/attack-dialog.ts";
import type { Action } from "./action.ts";

export const ATTACK_ACTIONS: Record<string, Action<Actor.Implementation>> = {
  attack: (actor, { data: { item = "" }, shift }) => (shift ? openAttackDialog(actor, item) : attackWith(actor, item)),

  reload: (actor, { data: { item = "", method }, shift }) =>
    shift ? openReloadDialog(actor, item) : reloadWeapon(actor, item, { method }),

  recoverFromStun,
};
