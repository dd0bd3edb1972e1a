import type { ConditionKind } from "../../../rules/deadlands/core/effects.ts";
import { calledGuts, guts } from "../../../rules/deadlands/fear/guts.ts";
import { type Horror, readHorror } from "../../../rules/deadlands/fear/terror.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { revealIfRolled } from "../../../table/calls.ts";
import { isSame } from "../../../table/edits.ts";
import { offers } from "../../../table/play.ts";
import type { Secret } from "../../../table/sender.ts";
import { type CardMessage, cardOf, cardsOf, messageAt } from "../../shared/cards.ts";
import { guiseOf } from "../../shared/guise.ts";
import { actOn, SENDER } from "../../shared/sender.ts";
import { SYSTEM_ID } from "../../shared/system.ts";
import { orThrow, RefusedError, t } from "../../shared/text.ts";
import { CreatureModel } from "../models/actors.ts";
import { withAnimals } from "../state/riding.ts";
import type { Secrets } from "../state/settings.ts";
import { TABLE } from "../state/store.ts";
import { liveWorld } from "../state/world.ts";
import { allInPlay, asCalled, asChosen, inPlay, openCard, openGathering } from "./core.ts";

/** A horror as a form or a macro gives it. */
interface GivenHorror {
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
  const offering = (message: CardMessage, action: string): boolean => offers(TABLE, cardOf(message), action);
  const hidden = cardsOf(guts).filter(
    ({ message, state }) =>
      state.actor === actor.uuid &&
      !state.horror &&
      (offering(message, "reveal") || (isSame(state.sealed, horror) && offering(message, "accept"))),
  );
  const called = hidden.find(({ message }) => offering(message, "reveal") && offering(message, "accept"));
  if (called) return orThrow(await actOn(called.message, { action: "accept" }));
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
  const members = withAnimals(allInPlay(who)).map((actor) => ({
    actor,
    spec: calledGuts(actor.system.character, horror, world),
  }));
  const id = foundry.utils.randomID();
  await keepHorror(id, { value: horror, revealed: false });
  return openGathering({ id, type: "call" }, "guts", members, asCalled);
}

export async function tellTale(who: unknown, { called = false } = {}): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard("tale", { actor: actor.uuid, called }, called ? asCalled(actor) : asChosen(actor));
}

function secrets(): Secrets {
  return game.settings.get(SYSTEM_ID, "secrets");
}

/** What a call is against, if it was made in this browser. */
export function horrorKept(call: string): (Secret & { value: Horror }) | undefined {
  const kept = game.user.isGM ? secrets()[call] : undefined;
  return kept && { value: kept.horror, revealed: kept.revealed };
}

export async function keepHorror(call: string, { value, revealed }: Secret): Promise<void> {
  const kept = { world: game.world.id, horror: orThrow(readHorror(value)), revealed };
  await game.settings.set(SYSTEM_ID, "secrets", { ...secrets(), [call]: kept });
}

/** After a reload: reveals what was rolled meanwhile, and forgets the secrets of cards that are gone. */
export async function resumeCalls(): Promise<void> {
  if (!game.user.isGM) return;
  const all = Object.entries(secrets());
  const kept = all.filter(([id, { world }]) => world !== game.world.id || messageAt(id));
  if (kept.length < all.length) await game.settings.set(SYSTEM_ID, "secrets", Object.fromEntries(kept));
  for (const [id] of kept) await revealIfRolled(SENDER, id);
}
