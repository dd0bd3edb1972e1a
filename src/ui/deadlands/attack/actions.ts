import {
  attackAt,
  attackWith,
  reloadWeapon,
  shotsAt,
  targetsFor,
  weaponFrom,
  yardsTo,
} from "../../../foundry/deadlands/play/attack.ts";
import { inPlay } from "../../../foundry/deadlands/play/core.ts";
import type { CharacterActor } from "../../../foundry/deadlands/state/actors.ts";
import { ruleset } from "../../../foundry/deadlands/state/settings.ts";
import { guiseOf, shownName } from "../../../foundry/shared/guise.ts";
import { t } from "../../../foundry/shared/text.ts";
import { ask } from "../../shared/form-window.ts";
import type { ActorActions } from "../../shared/sheet-actions.ts";
import { askWithTicks } from "../core/dialogs.ts";
import { subjectOf } from "../core/documents.ts";
import { attackDialogView, optionsIn, reloadDialogView } from "./views.ts";

export function openAttackDialog(actor: CharacterActor, item: string): Promise<unknown> {
  const weapon = weaponFrom(actor, item);
  return askWithTicks(actor, {
    title: t("Attack.title"),
    icon: "fa-solid fa-crosshairs",
    width: 540,
    classes: ["fg-attack-dialog"],
    templates: ["deadlands/attack/attack-dialog", "deadlands/core/forecast"],
    view(answer) {
      const targets = targetsFor(actor, weapon);
      const shots = shotsAt(actor, weapon, targets, optionsIn(answer, weapon, ruleset()));
      const names = targets.map((target) => shownName(guiseOf(target.actor)));
      return attackDialogView(subjectOf(actor), weapon, shots, { targets: names, yards: yardsTo(targets[0], actor) });
    },
    perform: (answer) => attackAt(actor, weapon, targetsFor(actor, weapon), optionsIn(answer, weapon, ruleset())),
  });
}

function openReloadDialog(actor: CharacterActor, item: string): Promise<unknown> {
  const weapon = weaponFrom(actor, item);
  return ask({
    title: t("Reload.button"),
    icon: "fa-solid fa-rotate",
    width: 380,
    templates: ["deadlands/attack/reload-dialog"],
    view: () => reloadDialogView(weapon),
    perform: (answer) => reloadWeapon(actor, weapon.id, { method: answer("method") }),
  });
}

export const ATTACK_ACTIONS: ActorActions = {
  attack: (actor, { data: { item = "" }, shift }) => (shift ? openAttackDialog : attackWith)(inPlay(actor), item),
  reload: (actor, { data: { item = "", method }, shift }) =>
    shift ? openReloadDialog(inPlay(actor), item) : reloadWeapon(actor, item, { method }),
};
