import { atone, cast, performRitual, powerFrom, protect } from "../../../foundry/deadlands/play/arcane.ts";
import { inPlay } from "../../../foundry/deadlands/play/core.ts";
import { doDeed } from "../../../foundry/deadlands/play/session.ts";
import type { CharacterActor } from "../../../foundry/deadlands/state/actors.ts";
import { t } from "../../../foundry/shared/text.ts";
import type { Power } from "../../../rules/deadlands/arcane/powers.ts";
import { dialogParts, FormWindow } from "../../shared/form-window.ts";
import type { ActorActions } from "../../shared/sheet-actions.ts";
import { openAttackDialog } from "../attack/actions.ts";
import { withTarget } from "../core/dialogs.ts";
import { subjectOf } from "../core/documents.ts";
import { castDialogView, intentIn } from "./views.ts";

/** A power with a modifier or another ritual, and the chances that those give. */
class CastDialog extends FormWindow {
  static override DEFAULT_OPTIONS: typeof FormWindow.DEFAULT_OPTIONS = {
    classes: ["fg-cast-dialog"],
    window: { icon: "fa-solid fa-wand-sparkles" },
    position: { width: 400 },
  };

  static override PARTS = dialogParts("deadlands/arcane/cast-dialog");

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

  protected override describe(): ReturnType<typeof castDialogView> {
    return castDialogView(subjectOf(this.#actor), this.#opened, this.value);
  }

  protected override async perform(): Promise<void> {
    await cast(this.#actor, this.#opened.id, intentIn(this.value));
  }
}

const DOES: ActorActions = {
  cast(actor, { data: { item = "" }, shift }) {
    const power = powerFrom(inPlay(actor), item);
    const built = power.type === "gizmo" && power.stage === "built";
    if (shift && built && power.armed) return openAttackDialog(actor, item);
    return shift && !built ? new CastDialog(inPlay(actor), item).render({ force: true }) : cast(actor, item);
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
export const ARCANE_ACTIONS: ActorActions = { arcane: (actor, click) => DOES[click.data.does ?? ""]?.(actor, click) };
