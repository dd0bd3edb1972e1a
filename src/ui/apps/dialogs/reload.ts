import { reloadWeapon, weaponFrom } from "../../../foundry/deadlands/play/attack.ts";
import { inPlay } from "../../../foundry/deadlands/play/core.ts";
import { t } from "../../../foundry/shared/text.ts";
import { RELOADS } from "../../../rules/deadlands/attack/reload.ts";
import type { Weapon } from "../../../rules/deadlands/core/arms.ts";
import { dialogParts, FormWindow } from "./form-window.ts";

export class ReloadDialog extends FormWindow {
  static override DEFAULT_OPTIONS: typeof FormWindow.DEFAULT_OPTIONS = {
    window: { title: "FG.Reload.button", icon: "fa-solid fa-rotate" },
    position: { width: 380 },
  };

  static override PARTS = dialogParts("reload");

  readonly #actor: Actor;
  readonly #weapon: Weapon;

  constructor(actor: Actor, weapon: string) {
    super();
    this.#actor = actor;
    this.#weapon = weaponFrom(inPlay(actor), weapon);
  }

  protected override describe(): { submit: string } {
    const hasCylinder = this.#weapon.aptitude === "shootin:pistol";
    const methods = RELOADS.filter((method) => hasCylinder || !/cylinder/i.test(method));
    const view = {
      name: this.#weapon.name,
      methods: methods.map((value, index) => ({ value, label: t(`Reload.Method.${value}`), first: index === 0 })),
    };
    return { ...view, submit: t("Reload.button") };
  }

  protected override async perform(): Promise<void> {
    await reloadWeapon(this.#actor, this.#weapon.id, { method: this.value("method") });
  }
}
