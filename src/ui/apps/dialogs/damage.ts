import { dealDamage } from "../../../foundry/deadlands/play/attack.ts";
import { ruleset } from "../../../foundry/deadlands/state/settings.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { LOCATIONS, TRACK_OF } from "../../../rules/deadlands/core/body.ts";
import { MAX_DAMAGE, readDamage } from "../../../rules/deadlands/wounds/damage.ts";
import { RANDOM_LOCATION } from "../../../rules/deadlands/wounds/wound.ts";
import { harmTo, isFrail, woundsThreatened } from "../../../rules/deadlands/wounds/wound-state.ts";
import { isRefusal, type Refusal, refuse } from "../../../rules/shared/refusal.ts";
import { readWhole } from "../../../rules/shared/typed.ts";
import { dialogParts, FormWindow } from "./form-window.ts";

function woundsLabel(count: number): string {
  return t(`Damage.${["windOnly", "wound"][count] ?? "wounds"}`, { count });
}

export class DamageDialog extends FormWindow {
  static override DEFAULT_OPTIONS: typeof FormWindow.DEFAULT_OPTIONS = {
    classes: ["fg-damage-dialog"],
    window: { title: "FG.Damage.title", icon: "fa-solid fa-burst" },
    position: { width: 420 },
  };

  static override PARTS = dialogParts("damage");

  /** By uuid, since two linked tokens share one actor. */
  readonly #victims: Map<string, Actor>;
  readonly #location: string;

  /** `location` may also name a wound track. */
  constructor(actors: readonly Actor[], location = "guts") {
    super();
    this.#victims = new Map(actors.map((actor) => [actor.uuid, actor]));
    this.#location = LOCATIONS.find((id) => id === location || TRACK_OF[id] === location) ?? "upperGuts";
  }

  #amount(): number | Refusal {
    return readWhole(this.value("amount"), "amount", 0, MAX_DAMAGE);
  }

  /** What was typed, if it is dice for each victim to roll. */
  #dice(): string | undefined {
    const typed = this.value("amount");
    const damage = readDamage(typed);
    return !isRefusal(damage) && damage.dice.length > 0 ? typed : undefined;
  }

  protected override describe(): { submit: string } {
    const amount = this.#amount();
    const view = {
      locations: LOCATIONS.map((value) => ({
        value,
        label: t(`Location.${value}`),
        checked: value === this.#location,
      })),
      random: RANDOM_LOCATION,
      harrowed: [...this.#victims.values()].some(
        ({ system }) => system.profile.harrowed.risen || system.profile.mundaneHarm !== "full",
      ),
      label: t(this.#dice() && this.value("armored") !== undefined ? "Damage.beforeArmor" : "Damage.amount"),
      rolled: this.#dice() !== undefined,
      victims: [...this.#victims.values()].map(({ img, system }) => {
        const { name, size } = system.character;
        const frail = isFrail(system.character, ruleset());
        const harmless = harmTo(system.profile, this.value("supernatural") !== undefined) === "none";
        const count =
          isRefusal(amount) || amount === 0 ? undefined : woundsThreatened({ amount, size, frail, harmless });
        const wounds = count === undefined ? "" : woundsLabel(count);
        return { img, name, size: t("Damage.size", { size }), wounds, hurt: Boolean(count) };
      }),
    };
    return { ...view, submit: t("Damage.deal") };
  }

  protected override async perform(): Promise<void> {
    if (this.#victims.size === 0) orThrow(refuse("noVictim"));
    const dice = this.#dice();
    const harm = dice ? { dice, armored: this.value("armored") !== undefined } : { amount: orThrow(this.#amount()) };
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
