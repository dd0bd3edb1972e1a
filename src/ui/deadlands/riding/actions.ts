import { carrierMeant, dismount, mount } from "../../../foundry/deadlands/play/riding.ts";
import { giveMount } from "../../../foundry/deadlands/play/stable.ts";
import { actorAt, type CharacterActor, isCharacter, isVeiled } from "../../../foundry/deadlands/state/actors.ts";
import {
  actorsOn,
  carriersFor,
  carrierUnder,
  isCarrier,
  masterOf,
  stableOf,
} from "../../../foundry/deadlands/state/riding.ts";
import { guiseOf, shownName } from "../../../foundry/shared/guise.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { seatOf } from "../../../rules/deadlands/core/carrying.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { attempt } from "../../shared/notices.ts";
import { type ActorActions, openSheet } from "../../shared/sheet-actions.ts";
import type { Riding } from "./views.ts";

/** A corral would otherwise fill the sheet. */
const MOST_STRANGERS = 2;

function shown(actor: CharacterActor): Character {
  return { ...actor.system.character, name: shownName(guiseOf(actor)) };
}

/** Only a vehicle takes a horse, and nothing takes a vehicle. */
function listedFor(actor: CharacterActor): CharacterActor[] {
  const own = [carrierUnder(actor) ?? [], stableOf(actor)].flat();
  const mayTake = (carrier: CharacterActor): boolean =>
    actor.type !== "vehicle" && (carrier.type === "vehicle" || actor.type !== "creature");
  const others = carriersFor(actor).filter(
    (carrier) => !own.includes(carrier) && mayTake(carrier) && !carrier.system.figures.dead,
  );
  return [...new Set([...own, ...(actor.isOwner ? others.slice(0, MOST_STRANGERS) : [])])];
}

/** Null for an actor in a compendium. */
export function ridingOf(actor: Actor.Implementation): Riding | null {
  if (!isCharacter(actor) || actor.pack) return null;
  const ridersOf = (carrier: CharacterActor): Character[] => actorsOn(carrier.uuid).map(shown);
  return {
    character: actor.system.character,
    carriers: listedFor(actor).map((carrier) => ({
      character: shown(carrier),
      riders: ridersOf(carrier),
      veiled: isVeiled(carrier.uuid),
    })),
    riders: isCarrier(actor) ? ridersOf(actor) : [],
    master: masterOf(actor)?.name,
  };
}

export const RIDING_ACTIONS: ActorActions = {
  mount: (actor, { data }) => mount(actor, orThrow(actorAt(data.carrier) ?? refuse("mountGone"))),
  dismount: (actor, { data }) => dismount(data.rider ? orThrow(actorAt(data.rider) ?? refuse("actorGone")) : actor),
  takeMount: (actor) => giveMount(actor, null),
  openActor(_actor, { data }) {
    const other = orThrow(actorAt(data.uuid) ?? refuse("actorGone"));
    return openSheet(orThrow(other.testUserPermission(game.user, "LIMITED") ? other : refuse("mayNotLook")));
  },
};

/** An actor that is dropped on a carrier's sheet takes a seat. One that is dropped on anyone else's is a gift. */
export async function dropActor(target: Actor.Implementation, dropped: Actor.Implementation): Promise<null> {
  await attempt(() => (isCarrier(target) ? mount(dropped, target) : giveMount(dropped, target)));
  return null;
}

export interface HudButton {
  label: string;
  icon: string;
  press(): Promise<unknown>;
}

/** On a carrier's own HUD, it is for the other selected tokens, or else for its master. */
function seatingButton(carrier: CharacterActor, selected: readonly CharacterActor[]): HudButton | undefined {
  const others = selected.filter((actor) => actor !== carrier);
  const meant = others.length > 0 ? others : [masterOf(carrier) ?? []].flat();
  const riders = meant.filter((rider) => rider.isOwner && carrierUnder(rider) !== carrier);
  if (riders.length === 0) return undefined;
  return {
    label: t("Riding.Hud.seat", { names: riders.map((rider) => shown(rider).name).join(", ") }),
    icon: "fa-horse",
    async press() {
      for (const rider of riders) await mount(rider, carrier);
    },
  };
}

/** The one button of a token's HUD that gets on or off. */
export function ridingButton(actor: CharacterActor, selected: readonly CharacterActor[]): HudButton | undefined {
  if (seatOf(actor.system.profile)) {
    const carrier = carrierUnder(actor);
    const label = carrier ? t("Riding.Hud.off", { mount: shown(carrier).name }) : t("Riding.Mount.dismount");
    return { label, icon: "fa-person-walking", press: () => dismount(actor) };
  }
  if (isCarrier(actor)) return seatingButton(actor, selected);
  const carrier = carrierMeant(actor);
  if (!carrier) return undefined;
  const label = t(carrier.type === "vehicle" ? "Riding.Hud.board" : "Riding.Hud.mount", { mount: shown(carrier).name });
  return { label, icon: "fa-horse", press: () => mount(actor, carrier) };
}
