import { concentrationLabel } from "../../../foundry/deadlands/labels.ts";
import { cast, powerFrom } from "../../../foundry/deadlands/play/arcane.ts";
import type { CharacterActor } from "../../../foundry/deadlands/state/actors.ts";
import { arcanaOf } from "../../../foundry/deadlands/state/items.ts";
import { liveWorld } from "../../../foundry/deadlands/state/world.ts";
import { refusalText, t } from "../../../foundry/shared/text.ts";
import { ritualsOf } from "../../../rules/deadlands/arcane/favor.ts";
import { flawIn, type Power } from "../../../rules/deadlands/arcane/powers.ts";
import { prospectsOf } from "../../../rules/deadlands/arcane/prospects.ts";
import { readModifier } from "../../../rules/deadlands/core/target-numbers.ts";
import { isRefusal } from "../../../rules/shared/refusal.ts";
import { forecastOf, stepOf } from "../../powers.ts";
import { dialogParts, FormWindow } from "./form-window.ts";
import { poolView } from "./roll-preview.ts";

/** A power with a modifier or another ritual, and the chances that those give. */
export class CastDialog extends FormWindow {
  static override DEFAULT_OPTIONS: typeof FormWindow.DEFAULT_OPTIONS = {
    classes: ["fg-cast-dialog"],
    window: { icon: "fa-solid fa-wand-sparkles" },
    position: { width: 400 },
  };

  static override PARTS = dialogParts("cast");

  readonly #actor: CharacterActor;
  readonly #opened: Power;

  constructor(actor: CharacterActor, item: string) {
    super();
    this.#actor = actor;
    this.#opened = powerFrom(actor, item);
  }

  override get title(): string {
    return this.#opened.name;
  }

  #intent(): { modifier: string | number; ritual?: string } {
    return { modifier: this.value("modifier")?.trim() || 0, ritual: this.value("ritual") || undefined };
  }

  protected override describe(): { submit: string; problem?: string } {
    const { img, system } = this.#actor;
    const { character } = system;
    const power = arcanaOf(this.#actor).powers.find(({ id }) => id === this.#opened.id) ?? this.#opened;
    const intent = this.#intent();
    const problem = [flawIn(power), readModifier(intent.modifier)].find(isRefusal);
    const prospects = problem ? null : prospectsOf(power, character, liveWorld(), intent);
    const rituals = power.type === "favor" ? ritualsOf(character) : [];
    const view = {
      ...{ img, name: character.name, label: power.name },
      pool: prospects?.pool && poolView(prospects.pool),
      forecast: prospects && forecastOf(power, prospects),
      rituals: rituals.map((value) => ({
        value,
        label: concentrationLabel(value, character.aptitudes[`ritual:${value}`]?.name),
      })),
    };
    return { ...view, submit: t(`Arcane.Step.${stepOf(power)}`), problem: problem && refusalText(problem) };
  }

  protected override async perform(): Promise<void> {
    await cast(this.#actor, this.#opened.id, this.#intent());
  }
}
