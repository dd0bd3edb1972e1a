import type { ConditionKind } from "../../rules/deadlands/core/effects.ts";
import { excuseFrom } from "../../rules/deadlands/fear/guts.ts";
import { type Horror, readHorror } from "../../rules/deadlands/fear/terror.ts";
import { refuse } from "../../rules/shared/refusal.ts";
import { isSame } from "../../table/edits.ts";
import { offers } from "../../table/play.ts";
import { type CardMessage, cardMessages, playedOn } from "../cards.ts";
import { guiseOf } from "../guise.ts";
import { CreatureModel } from "../models/actors.ts";
import { orThrow, RefusedError } from "../refusals.ts";
import { actOn } from "../texarkana/play.ts";
import { keepSecret } from "../texarkana/secrets.ts";
import { t } from "../text.ts";
import { liveWorld } from "../world.ts";
import { allInPlay, asCalled, asChosen, inPlay } from "./address.ts";
import { openCard, openGathering } from "./open.ts";

/** A horror as a form or a macro gives it. */
export interface GivenHorror {
  tn: number | string;
  sight?: string;
  event?: string;
  creature?: string;
}

/** What a guts check against a creature is made against. Its numbered tokens are all one kind. */
export function horrorOf(actor: Actor.Implementation): Horror {
  const { system } = actor;
  if (!(system instanceof CreatureModel) || system.terror === null) {
    throw new RefusedError(refuse("noTerror", { name: actor.name }));
  }
  const kind = (actor.token?.baseActor ?? actor).name;
  const { name, hidden } = guiseOf(actor);
  // The event is what the players read, so it is neither the Marshal's own word for the kind nor a disguise's truth.
  const event = hidden ? t("Card.Guts.unseen") : name.replace(/ \(?\d+\)?$/, "");
  return orThrow(readHorror({ tn: system.terror, sight: system.sight, creature: system.breed || kind, event }));
}

export async function gutsFor(who: unknown, horror: GivenHorror): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard("guts", { actor: actor.uuid, mode: "open", horror }, asChosen(actor));
}

/** A player's answer to a button in a handout. Its TN is the Marshal's to reveal, and one button earns one check. */
export async function faceHorror(who: unknown, horror: Horror): Promise<unknown> {
  const actor = inPlay(who);
  const own = cardMessages().filter((message) => message.system.actor === actor.uuid && message.type === "guts");
  const hidden = own.filter((message) => {
    const { type, state } = playedOn(message);
    if (type !== "guts" || state.horror) return false;
    return offers(message, "reveal") || (isSame(state.sealed, horror) && offers(message, "accept"));
  });
  const called = hidden.find((message) => offers(message, "reveal") && offers(message, "accept"));
  if (called) return orThrow(await actOn(called, { action: "accept" }));
  if (hidden.length > 0) throw new RefusedError(refuse("awaitingReveal"));
  return openCard("guts", { actor: actor.uuid, mode: "sealed", horror }, asChosen(actor));
}

export async function recover(who: unknown, condition: ConditionKind): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard("guts", { actor: actor.uuid, mode: "recovery", condition }, asChosen(actor));
}

export async function callGuts(who: unknown, given: GivenHorror): Promise<CardMessage> {
  if (!game.user.isGM) throw new RefusedError(refuse("marshalOnly"));
  const horror = orThrow(readHorror(given));
  const world = liveWorld();
  const members = allInPlay(who).map((actor) => {
    const excuse = excuseFrom(actor.system.character, horror.creature, world);
    return { actor, spec: { actor: actor.uuid, mode: "called" as const, excuse } };
  });
  const id = foundry.utils.randomID();
  await keepSecret(id, horror);
  return openGathering({ id, type: "call" }, "guts", members);
}

export async function tellTale(who: unknown, { called = false } = {}): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard("tale", { actor: actor.uuid, called }, called ? asCalled(actor) : asChosen(actor));
}
