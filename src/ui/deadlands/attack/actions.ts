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
import type { Weapon } from "../../../rules/deadlands/core/arms.ts";
import { dialogParts, FormWindow } from "../../shared/form-window.ts";
import type { ActorActions } from "../../shared/sheet-actions.ts";
import type { Context, RenderOptions } from "../../shared/windows.ts";
import { TickingDialog } from "../core/dialogs.ts";
import { subjectOf } from "../core/documents.ts";
import { attackDialogView, optionsIn, reloadDialogView } from "./views.ts";

class AttackDialog extends TickingDialog {
  static override DEFAULT_OPTIONS: typeof FormWindow.DEFAULT_OPTIONS = {
    classes: ["fg-attack-dialog"],
    window: { title: "FG.Attack.title", icon: "fa-solid fa-crosshairs" },
    position: { width: 540 },
  };

  static override PARTS = dialogParts("deadlands/attack/attack-dialog", "deadlands/core/forecast");

  protected override readonly actor: CharacterActor;
  readonly #weapon: Weapon;
  #hook: number | undefined;

  constructor(actor: Actor, weapon: string) {
    super();
    this.actor = inPlay(actor);
    this.#weapon = weaponFrom(this.actor, weapon);
  }

  protected override describe(): ReturnType<typeof attackDialogView> {
    const [actor, weapon] = [this.actor, this.#weapon];
    const targets = targetsFor(actor, weapon);
    const shots = shotsAt(actor, weapon, targets, optionsIn(this.value, weapon, ruleset()));
    const names = targets.map((target) => shownName(guiseOf(target.actor)));
    return attackDialogView(subjectOf(actor), weapon, shots, { targets: names, yards: yardsTo(targets[0], actor) });
  }

  protected override async perform(): Promise<void> {
    const [actor, weapon] = [this.actor, this.#weapon];
    await this.ticking;
    await attackAt(actor, weapon, targetsFor(actor, weapon), optionsIn(this.value, weapon, ruleset()));
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#hook = Hooks.on("targetToken", (user) => void (user.isSelf && this.render()));
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    if (this.#hook !== undefined) Hooks.off("targetToken", this.#hook);
  }
}

class ReloadDialog extends FormWindow {
  static override DEFAULT_OPTIONS: typeof FormWindow.DEFAULT_OPTIONS = {
    window: { title: "FG.Reload.button", icon: "fa-solid fa-rotate" },
    position: { width: 380 },
  };

  static override PARTS = dialogParts("deadlands/attack/reload-dialog");

  readonly #actor: Actor;
  readonly #weapon: Weapon;

  constructor(actor: Actor, weapon: string) {
    super();
    this.#actor = actor;
    this.#weapon = weaponFrom(inPlay(actor), weapon);
  }

  protected override describe(): ReturnType<typeof reloadDialogView> {
    return reloadDialogView(this.#weapon);
  }

  protected override async perform(): Promise<void> {
    await reloadWeapon(this.#actor, this.#weapon.id, { method: this.value("method") });
  }
}

export async function openAttackDialog(actor: Actor, weapon: string): Promise<void> {
  await new AttackDialog(actor, weapon).render({ force: true });
}

export const ATTACK_ACTIONS: ActorActions = {
  attack: (actor, { data: { item = "" }, shift }) => (shift ? openAttackDialog(actor, item) : attackWith(actor, item)),

  reload: (actor, { data: { item = "", method }, shift }) =>
    shift ? new ReloadDialog(actor, item).render({ force: true }) : reloadWeapon(actor, item, { method }),
};
