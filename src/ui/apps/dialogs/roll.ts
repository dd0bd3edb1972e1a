import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { rollFor } from "../../../foundry/deadlands/play/core.ts";
import { liveWorld } from "../../../foundry/deadlands/state/world.ts";
import { orThrow, refusalText, t } from "../../../foundry/shared/text.ts";
import { trainingIn, traitOf } from "../../../rules/deadlands/core/aptitudes.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import { type PoolRequest, poolFor } from "../../../rules/deadlands/core/pool.ts";
import { DEFAULT_TN, NAMED_TNS, readTn } from "../../../rules/deadlands/core/target-numbers.ts";
import { isTrait, TRAITS } from "../../../rules/deadlands/core/traits.ts";
import { isRefusal } from "../../../rules/shared/refusal.ts";
import { aptitudeChoices, rollChoices } from "../roll-choices.ts";
import { dialogParts, FormWindow } from "./form-window.ts";
import { oddsView, poolView } from "./roll-preview.ts";
import { storeTick, tickViews } from "./roll-ticks.ts";

export class RollDialog extends FormWindow {
  static override DEFAULT_OPTIONS: typeof FormWindow.DEFAULT_OPTIONS = {
    classes: ["fg-roll-dialog"],
    window: { title: "FG.RollDialog.title", icon: "fa-solid fa-dice" },
    position: { width: 460 },
    actions: { tick: RollDialog.#onTick },
  };

  static override PARTS = dialogParts("roll");

  readonly #actor: Actor;
  readonly #suggested: string;
  readonly #against: string | undefined;
  #ticking: Promise<unknown> = Promise.resolve();

  constructor(actor: Actor, what: string, against?: string) {
    super();
    this.#actor = actor;
    const { aptitudes } = actor.system.character;
    // The other side of an opposed roll may have used an Aptitude of their own making.
    this.#suggested = !against || isTrait(what) || traitOf(what, aptitudes) ? what : TRAITS[0];
    this.#against = against;
  }

  #request({ aptitudes }: Character): PoolRequest & { mayBorrow: boolean } {
    const what = this.value("what") ?? this.#suggested;
    const { level, borrowed } = trainingIn(what, aptitudes);
    const mayBorrow = !isTrait(what) && (level === 0 || borrowed !== null);
    const trait = !isTrait(what) && this.value("trait");
    const related = mayBorrow && this.value("related");
    const modifier = this.value("modifier")?.trim() || 0;
    return { what, modifier, mayBorrow, ...(trait && { trait }), ...(related && { related }) };
  }

  protected override describe(): { submit: string; problem?: string } {
    const { character } = this.#actor.system;
    const { aptitudes } = character;
    const world = liveWorld();
    const { mayBorrow, ...request } = this.#request(character);
    const pool = poolFor(character, request, world);
    const tn = readTn(this.value("tn") ?? DEFAULT_TN);
    const refusal = [pool, tn].find(isRefusal);
    const learned = Object.keys(aptitudes).filter((key) => aptitudes[key]?.level);
    const view = {
      name: character.name,
      img: this.#actor.img,
      label: labelOf(request.what, aptitudes[request.what]?.name),
      suggested: this.#suggested,
      groups: this.#against && rollChoices(aptitudes, this.#suggested),
      firstTn: DEFAULT_TN,
      tns: Object.entries(NAMED_TNS).map(([id, value]) => ({ value, label: t(`Tn.${id}`), chosen: value === tn })),
      traits: !isTrait(request.what) && TRAITS.map((value) => ({ value, label: labelOf(value) })),
      related: mayBorrow && aptitudeChoices(learned, aptitudes),
      ticks: tickViews(this.#actor, request.what),
      pool: !isRefusal(pool) && poolView(pool),
      odds: oddsView(isRefusal(pool) || isRefusal(tn) ? undefined : { pool, tn }, world.rules),
    };
    return { ...view, submit: t("RollDialog.roll"), ...(refusal && { problem: refusalText(refusal) }) };
  }

  protected override async perform(): Promise<void> {
    const { mayBorrow: _, ...request } = this.#request(this.#actor.system.character);
    const tn = orThrow(readTn(this.value("tn")));
    await this.#ticking;
    await rollFor(this.#actor, request, { tn, ...(this.#against && { against: this.#against }) });
  }

  static #onTick(this: RollDialog, _event: PointerEvent, target: HTMLElement): void {
    this.#ticking = Promise.allSettled([this.#ticking, storeTick(this.#actor, target as HTMLInputElement)]);
  }
}
