import {
  attackWith,
  reloadWeapon,
  shotsAt,
  targetsFor,
  weaponFrom,
  yardsTo,
} from "../../../foundry/deadlands/play/attack.ts";
import { inPlay } from "../../../foundry/deadlands/play/core.ts";
import { tussleWith } from "../../../foundry/deadlands/play/fight.ts";
import { aim } from "../../../foundry/deadlands/play/situation.ts";
import type { CharacterActor } from "../../../foundry/deadlands/state/actors.ts";
import { armsOf } from "../../../foundry/deadlands/state/items.ts";
import { ruleset } from "../../../foundry/deadlands/state/settings.ts";
import { liveWorld } from "../../../foundry/deadlands/state/world.ts";
import { guiseOf, shownName } from "../../../foundry/shared/guise.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import type { GivenOptions } from "../../../rules/deadlands/attack/options.ts";
import { planAttack } from "../../../rules/deadlands/attack/plan.ts";
import { pairOfGuns } from "../../../rules/deadlands/attack/shots.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { ask } from "../../shared/form-window.ts";
import type { ActorActions } from "../../shared/sheet-actions.ts";
import { withBurst } from "../core/aiming.ts";
import { askWithTicks, withTarget } from "../core/dialogs.ts";
import { subjectOf } from "../core/documents.ts";
import { attackDialogView, optionsIn, reloadDialogView } from "./views.ts";

/** One who cannot throw an explosive is told so before they are asked where. */
export async function attackNow(actor: CharacterActor, item: string, options: GivenOptions = {}): Promise<unknown> {
  const { id: weapon, burstRadius } = weaponFrom(actor, item);
  if (burstRadius) orThrow(planAttack({ actor: actor.uuid, weapon, options }, liveWorld()));
  return withBurst(actor, burstRadius, (point) => attackWith(actor, item, { ...options, ...point }));
}

export function openAttackDialog(actor: CharacterActor, item: string): Promise<unknown> {
  const weapon = weaponFrom(actor, item);
  return askWithTicks(actor, {
    title: t("Attack.title"),
    icon: "fa-solid fa-crosshairs",
    width: 540,
    classes: ["fg-attack-dialog"],
    templates: ["deadlands/attack/attack-dialog", "deadlands/attack/attack-fields", "deadlands/core/forecast"],
    view(answer) {
      const targets = targetsFor(actor, weapon);
      const shots = shotsAt(actor, weapon, targets, optionsIn(answer, weapon, ruleset()));
      const names = targets.map((target) => shownName(guiseOf(target.actor)));
      const aimed = { targets: names, target: targets[0]?.actor.uuid, yards: yardsTo(targets[0], actor) };
      return attackDialogView(subjectOf(actor), weapon, shots, aimed);
    },
    perform: (answer) => attackNow(actor, item, optionsIn(answer, weapon, ruleset())),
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
  attack: (actor, { data: { item = "" }, shift }) => (shift ? openAttackDialog : attackNow)(inPlay(actor), item),
  fireBoth(actor) {
    const [first, second] = orThrow(pairOfGuns(armsOf(actor).weapons) ?? refuse("noPairOfGuns", { name: actor.name }));
    return attackWith(actor, first.id, { second: second.id });
  },
  aim: (actor) => aim(actor),
  tussle: (actor, { data: { move = "" }, shift }) =>
    withTarget(shift, {
      title: t(`Tussle.${move}.name`),
      hostile: true,
      actor,
      act(target, typed) {
        const modifier = typed.trim() || 0;
        if (move === "disarm") return attackWith(actor, "fists", { target, modifier, disarm: true });
        return tussleWith(actor, target, move, { modifier });
      },
    }),
  reload: (actor, { data: { item = "", method }, shift }) =>
    shift ? openReloadDialog(inPlay(actor), item) : reloadWeapon(actor, item, { method }),
};
