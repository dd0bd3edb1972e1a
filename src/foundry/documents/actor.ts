import type { Wounds } from "../../rules/deadlands/core/body.ts";
import { reopened } from "../../rules/deadlands/core/care.ts";
import { statusesOf } from "../../rules/deadlands/core/character.ts";
import { type Hand, HELD, returnsToPot } from "../../rules/deadlands/core/chips.ts";
import { allowedGrit } from "../../rules/deadlands/core/table-numbers.ts";
import type { Draft } from "../../rules/deadlands/heroes/draft.ts";
import type { Deed } from "../../rules/deadlands/session/deed.ts";
import { keyed } from "../../rules/shared/basics.ts";
import { doDeed } from "../deadlands/play/session.ts";
import { isCharacter, isHero } from "../deadlands/state/actors.ts";
import { now } from "../deadlands/state/clock.ts";
import { keepTheDeal } from "../deadlands/state/heroes.ts";
import { tableNumbers } from "../deadlands/state/settings.ts";
import { DEAD, STATUSES } from "../deadlands/state/statuses.ts";
import { liveWorld } from "../deadlands/state/world.ts";
import { prototypeTokenOf } from "../shared/guise.ts";
import { noReceipts } from "../shared/records.ts";
import { SYSTEM_ID, systemPath } from "../shared/system.ts";
import { RefusedError, t } from "../shared/text.ts";
import { characterOf } from "../texarkana/actors.ts";
import { completeEntries } from "./entries.ts";

interface Changed {
  system?: {
    wounds?: Partial<Wounds>;
    care?: object;
    chips?: Partial<Hand>;
    grit?: unknown;
    wind?: { value?: number | null };
    draft?: Partial<Draft>;
  };
}

export class FearAndGritActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const type = String(data?.type);
    if (!(type in CONFIG.Actor.dataModels) || type.includes(".")) return super.getDefaultArtwork(data);
    const img = systemPath(`art/tokens/${type}.svg`);
    return { img, texture: { src: img } };
  }

  /** An unlinked token of a Texarkana player character stands for the actor, so what its sheet adds must go there. */
  override get sheet(): Actor["sheet"] {
    const character = characterOf(this);
    return character === this ? super.sheet : character.sheet;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!isCharacter(this)) return undefined;
    const side = this.type === "hero" ? "FRIENDLY" : this.type === "creature" ? "HOSTILE" : "NEUTRAL";
    const prototypeToken = prototypeTokenOf(data, this.type === "vehicle" ? "durability" : "wind", side);
    // A copy or an import starts empty-handed. Otherwise it would take chips from the pot, or mint Legend ones.
    const system = { ...noReceipts(this), ...(isHero(this) && { chips: keyed(HELD, () => 0) }) };
    this.updateSource({ prototypeToken, system } as Actor.UpdateData);
    return undefined;
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const { system } = changed as Changed;
    if (!system || !isCharacter(this) || SYSTEM_ID in options) return undefined;
    for (const path of ["aptitudes", "arcane.rituals"]) completeEntries(this, changed, path);
    if (Number(system.wind?.value ?? Number.NaN) >= this.system.figures.wind.max)
      system.wind = { ...system.wind, value: null };
    const grit = Number(system.grit ?? Number.NaN);
    if (grit > 0) system.grit = allowedGrit(grit, this.system._source.grit ?? 0, tableNumbers());
    if (system.draft && !user.isGM) keepTheDeal(system.draft, this);
    const care = reopened(this.system.profile.wounds, system.wounds ?? {}, now());
    if (Object.keys(care).length > 0) system.care ??= care;
    if (system.chips && isHero(this)) keepToThePot(system.chips, this.system.chips, user.isGM);
    return undefined;
  }

  /** Foundry stops a bar at 0, but Wind goes on below it. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (attribute !== "wind" || !isCharacter(this)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const wind = Math.trunc(value) + (isDelta ? this.system.figures.wind.value : 0);
    return this.update({ system: { wind: { value: wind } } } as Actor.UpdateData);
  }

  /** Setting one of our statuses is a ruling, so it is a step that changes the data, which the icon follows. */
  override async toggleStatusEffect(
    id: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    if (!STATUSES.includes(id) || !isCharacter(this)) return super.toggleStatusEffect(id, options);
    const { character, slain } = this.system;
    const isOn = id === DEAD ? character.dead : statusesOf(character).includes(id);
    const active = options.active ?? !isOn;
    const actor = this.uuid;
    const ruling: Deed =
      id === DEAD ? { deed: active ? "markDead" : "revive", actor } : { deed: "setStatus", actor, status: id, active };
    try {
      if (active !== (id === DEAD ? slain : isOn)) await doDeed(ruling);
      return active;
    } catch (error) {
      // Foundry's HUD shows nothing of a rejection.
      if (!(error instanceof RefusedError)) throw error;
      ui.notifications.warn(foundry.utils.escapeHTML(error.message));
      return undefined;
    }
  }
}

/** A hand that is edited directly, or by an import, may only grow by the Marshal's hand and by what the pot holds. */
function keepToThePot(wanted: Partial<Hand>, held: Hand, byMarshal: boolean): void {
  const pot = liveWorld().pot();
  for (const color of HELD) {
    const available = returnsToPot(color) ? pot[color] : Number.POSITIVE_INFINITY;
    const most = held[color] + (byMarshal ? available : 0);
    if (!(Number(wanted[color]) > most)) continue;
    wanted[color] = most;
    ui.notifications.warn(t(byMarshal ? "Refusal.potEmpty" : "Refusal.marshalGivesChips", { color }));
  }
}
