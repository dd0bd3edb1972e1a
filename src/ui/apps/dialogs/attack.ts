import { attackAt, shotAt, targetsFor, weaponFrom, yardsTo } from "../../../foundry/deadlands/play/attack.ts";
import { inPlay } from "../../../foundry/deadlands/play/core.ts";
import type { CharacterActor } from "../../../foundry/deadlands/state/actors.ts";
import { liveWorld } from "../../../foundry/deadlands/state/world.ts";
import { guiseOf, shownName } from "../../../foundry/shared/guise.ts";
import { anyItemAt } from "../../../foundry/shared/lookup.ts";
import { systemPath } from "../../../foundry/shared/system.ts";
import { refusalText, t } from "../../../foundry/shared/text.ts";
import type { GivenOptions } from "../../../rules/deadlands/attack/options.ts";
import { planAttack } from "../../../rules/deadlands/attack/plan.ts";
import type { Weapon } from "../../../rules/deadlands/core/arms.ts";
import { isRefusal } from "../../../rules/shared/refusal.ts";
import type { Context, RenderOptions } from "../live-window.ts";
import { flagsFor, listsFor } from "./attack-fields.ts";
import { dialogParts, FormWindow } from "./form-window.ts";
import { oddsView, poolView } from "./roll-preview.ts";
import { storeTick, tickViews } from "./roll-ticks.ts";

export class AttackDialog extends FormWindow {
  static override DEFAULT_OPTIONS: typeof FormWindow.DEFAULT_OPTIONS = {
    classes: ["fg-attack-dialog"],
    window: { title: "FG.Attack.title", icon: "fa-solid fa-crosshairs" },
    position: { width: 540 },
    actions: { tick: AttackDialog.#onTick },
  };

  static override PARTS = dialogParts("attack");

  readonly #actor: CharacterActor;
  readonly #weapon: Weapon;
  #ticking: Promise<unknown> = Promise.resolve();
  #hook: number | undefined;

  constructor(actor: Actor, weapon: string) {
    super();
    this.#actor = inPlay(actor);
    this.#weapon = weaponFrom(this.#actor, weapon);
  }

  #options(): GivenOptions {
    const typed = [...listsFor(this.#weapon).map(({ name }) => name), "distance", "modifier", "tn"];
    const [fire, shots] = this.value("fire")?.split(" ") ?? [];
    return Object.fromEntries([
      ...typed.map((name) => [name, this.value(name)?.trim() || undefined]),
      ...flagsFor(this.#weapon, liveWorld().rules).map((name) => [name, this.value(name) !== undefined]),
      ...Object.entries({ fire, shots }),
    ]);
  }

  protected override describe(): { submit: string; problem?: string } {
    const actor = this.#actor;
    const weapon = this.#weapon;
    const world = liveWorld();
    const targets = targetsFor(actor, weapon);
    const plan = planAttack(shotAt(actor, weapon, targets, this.#options()), world);
    const roll = isRefusal(plan) ? undefined : { pool: plan.pool, tn: plan.tn.base + plan.tn.added };
    const names = targets.map((target) => shownName(guiseOf(target.actor))).join(", ");
    const view = {
      img: anyItemAt(weapon.id)?.img ?? systemPath("art/items/fists.svg"),
      weapon: weapon.name || t("Attack.fists"),
      aim: names ? t("Attack.at", { name: names }) : t("Attack.noTarget"),
      lists: listsFor(weapon),
      numbers: [
        ...(weapon.rangeIncrement
          ? [{ name: "distance", label: t("Attack.distance"), placeholder: yardsTo(targets[0], actor) }]
          : []),
        { name: "modifier", label: t("RollDialog.modifier"), placeholder: "0", focus: true },
        { name: "tn", label: t("RollDialog.tn"), placeholder: roll?.tn },
      ],
      flags: flagsFor(weapon, world.rules).map((name) => ({ name, label: t(`Attack.Flag.${name}`) })),
      ticks: tickViews(actor, roll?.pool.what ?? weapon.aptitude),
      pool: roll && poolView(roll.pool),
      tn: roll && t("Card.tn", { tn: roll.tn }),
      odds: oddsView(roll, world.rules),
    };
    return { ...view, submit: t("Attack.title"), ...(isRefusal(plan) && { problem: refusalText(plan) }) };
  }

  protected override async perform(): Promise<void> {
    await this.#ticking;
    await attackAt(this.#actor, this.#weapon, targetsFor(this.#actor, this.#weapon), this.#options());
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#hook = Hooks.on("targetToken", (user) => void (user.isSelf && this.render()));
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    if (this.#hook !== undefined) Hooks.off("targetToken", this.#hook);
  }

  static #onTick(this: AttackDialog, _event: PointerEvent, target: HTMLElement): void {
    this.#ticking = Promise.allSettled([this.#ticking, storeTick(this.#actor, target as HTMLInputElement)]);
  }
}
