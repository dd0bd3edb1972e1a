import type { PoolRequest } from "../../../rules/deadlands/core/pool.ts";
import type { CardType, SpecOf } from "../../../rules/deadlands/procedures.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { quote } from "../../../rules/shared/typed.ts";
import { playOpening, replay } from "../../../table/play.ts";
import { type Address, type CardMessage, createMessages, marshalIds, messageData } from "../../shared/cards.ts";
import { chosenPrivacy } from "../../shared/generation.ts";
import { playerOf } from "../../shared/lookup.ts";
import { postCard, posted } from "../../shared/sender.ts";
import { orThrow, RefusedError } from "../../shared/text.ts";
import { actorAt, type CharacterActor, isCharacter } from "../state/actors.ts";
import { TABLE } from "../state/store.ts";

export function ownerIds(...actors: CharacterActor[]): string[] {
  return game.users
    .filter((user) => actors.some((actor) => actor.testUserPermission(user, "OWNER")))
    .map(({ id }) => id);
}

/** Checks an actor that a macro or a click has named. A token stands for its actor. */
export function inPlay(given: unknown): CharacterActor {
  const actor =
    typeof given === "object" && given !== null && !isCharacter(given) && "actor" in given ? given.actor : given;
  if (!isCharacter(actor)) throw new RefusedError(refuse("notActor", { value: quote(given) }));
  const found = actorAt(actor.uuid);
  if (!found) throw new RefusedError(actor.pack ? refuse("inCompendium", { name: actor.name }) : refuse("actorGone"));
  return found;
}

export function allInPlay(given: unknown): CharacterActor[] {
  if (!Array.isArray(given)) throw new RefusedError(refuse("notActors"));
  if (given.length === 0) throw new RefusedError(refuse("nobody"));
  return [...new Set(given.map(inPlay))];
}

/** Only its author or a Marshal can update a card, so a hero's card is its player's, whoever began it. */
function authorFor(actor: CharacterActor): string {
  return (game.user.isGM && playerOf(actor)?.id) || game.user.id;
}

/** For a card that everyone sees. */
export function toTable(actor?: CharacterActor): Address {
  return { actor: actor?.uuid ?? "", author: actor ? authorFor(actor) : game.user.id, whisper: [], blind: false };
}

export function toMarshals(): Address {
  return { ...toTable(), whisper: marshalIds() };
}

/** For a plain roll of the user's own, which follows the mode chosen under the chat box. */
function asRolled(actor: CharacterActor): Address {
  const privacy = chosenPrivacy();
  if (privacy === "public") return toTable(actor);
  const whisper = privacy === "self" ? [game.user.id] : marshalIds();
  return { actor: actor.uuid, author: game.user.id, whisper, blind: privacy === "blind" };
}

/** Any other card of the user's own may come to need the Marshal, so it is never for a player alone. */
export function asChosen(actor: CharacterActor): Address {
  const address = asRolled(actor);
  return address.whisper.length > 0 && !game.user.isGM ? { ...address, whisper: marshalIds() } : address;
}

/** For a card that these actors' owners must be able to answer, however private the user has chosen to be. */
export function toOwners(actor: CharacterActor, ...others: CharacterActor[]): Address {
  if (chosenPrivacy() === "public") return toTable(actor);
  return { ...toTable(actor), whisper: ownerIds(actor, ...others) };
}

/** For a roll that the Marshal calls for. If it is blind, its player is shown it only until they have rolled. */
export function asCalled(actor: CharacterActor): Address {
  return chosenPrivacy() === "blind" ? { ...toTable(actor), whisper: marshalIds(), blind: true } : toOwners(actor);
}

export function openCard<T extends CardType>(type: T, spec: SpecOf<T>, address: Address): Promise<CardMessage> {
  return postCard(type, spec, address);
}

/** Posts a waiting card for each actor, then the card with this `id` that gathers them, in one request. */
export async function openGathering<T extends CardType>(
  gathering: { id: string; type: CardType },
  type: T,
  members: readonly { actor: CharacterActor; spec: SpecOf<T> }[],
  addressOf: (actor: CharacterActor) => Address,
): Promise<CardMessage> {
  const waiting = (id: string, type: string, spec: unknown, address: Address): object => {
    const progress = orThrow(replay(playOpening(TABLE, game.user.id, id, type, spec), []));
    return messageData(id, type, progress, { rolls: [], address });
  };
  const cards = members.map(({ actor, spec }) => ({ spec, address: addressOf(actor), id: foundry.utils.randomID() }));

  // The foot counts those who have yet to pass, so it is for those who may read the members.
  const foot = { ...toTable(), whisper: [...new Set(cards.flatMap(({ address }) => address.whisper))] };
  await createMessages([
    ...cards.map(({ id, address, spec }) => waiting(id, type, spec, { ...address, group: gathering.id })),
    waiting(gathering.id, gathering.type, { members: cards.map(({ id }) => id) }, foot),
  ]);
  return posted(gathering.id);
}

export interface RollOptions {
  tn?: number | string;
  /** The id of the card whose roll this one opposes. */
  against?: string;
}

export async function rollFor(who: unknown, request: PoolRequest, options: RollOptions = {}): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard("roll", { actor: actor.uuid, request, ...options }, asRolled(actor));
}

export async function callRoll(who: unknown, request: PoolRequest, tn?: number | string): Promise<CardMessage> {
  const members = allInPlay(who).map((actor) => ({ actor, spec: { actor: actor.uuid, request, tn, called: true } }));
  return openGathering({ id: foundry.utils.randomID(), type: "call" }, "roll", members, asCalled);
}
