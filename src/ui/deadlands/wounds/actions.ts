import { dealDamage, recoverFromStun } from "../../../foundry/deadlands/play/attack.ts";
import { ruleset } from "../../../foundry/deadlands/state/settings.ts";
import { orThrow } from "../../../foundry/shared/text.ts";
import { LOCATIONS, type Location, TRACK_OF } from "../../../rules/deadlands/core/body.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { dialogParts, FormWindow } from "../../shared/form-window.ts";
import type { ActorActions } from "../../shared/sheet-actions.ts";
import { subjectOf } from "../core/documents.ts";
import { amountIn, damageDialogView, diceIn } from "./views.ts";

class DamageDialog extends FormWindow {
  static override DEFAULT_OPTIONS: typeof FormWindow.DEFAULT_OPTIONS = {
    classes: ["fg-damage-dialog"],
    window: { title: "FG.Damage.title", icon: "fa-solid fa-burst" },
    position: { width: 420 },
  };

  static override PARTS = dialogParts("deadlands/wounds/damage-dialog");

  /** By uuid, since two linked tokens share one actor. */
  readonly #victims: Map<string, Actor>;
  readonly #location: Location;

  /** `location` may also name a wound track. */
  constructor(actors: readonly Actor[], location = "guts") {
    super();
    this.#victims = new Map(actors.map((actor) => [actor.uuid, actor]));
    this.#location = LOCATIONS.find((id) => id === location || TRACK_OF[id] === location) ?? "upperGuts";
  }

  protected override describe(): ReturnType<typeof damageDialogView> {
    const victims = [...this.#victims.values()].map((actor) => subjectOf(actor));
    return damageDialogView(victims, this.#location, ruleset(), this.value);
  }

  protected override async perform(): Promise<void> {
    if (this.#victims.size === 0) orThrow(refuse("noVictim"));
    const dice = diceIn(this.value);
    const armored = this.value("armored") !== undefined;
    const harm = dice ? { dice, armored } : { amount: orThrow(amountIn(this.value)) };
    const location = this.value("location") ?? this.#location;
    const supernatural = this.value("supernatural") !== undefined;
    const brisk = this.#victims.size > 1;
    for (const [uuid, actor] of this.#victims) {
      await dealDamage(actor, { ...harm, location, brisk, supernatural });
      // If a later victim is refused, a second try must not hit this one again.
      this.#victims.delete(uuid);
    }
  }
}

export async function openDamageDialog(actors: readonly Actor[], location?: string): Promise<void> {
  await new DamageDialog(actors, location).render({ force: true });
}

export const WOUND_ACTIONS: ActorActions = {
  damage: (actor, { data }) => openDamageDialog([actor], data.location),
  recoverFromStun,
};
