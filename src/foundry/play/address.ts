import { refuse } from "../../rules/shared/refusal.ts";
import { quote } from "../../rules/shared/typed.ts";
import { actorAt, type CharacterActor, isCharacter } from "../actors.ts";
import { type Address, marshalIds } from "../cards.ts";
import { chosenPrivacy } from "../generation.ts";
import { playerOf } from "../lookup.ts";
import { RefusedError } from "../refusals.ts";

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
export function asRolled(actor: CharacterActor): Address {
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
  const owners = game.users.filter((user) => [actor, ...others].some((each) => each.testUserPermission(user, "OWNER")));
  return { ...toTable(actor), whisper: owners.map((user) => user.id) };
}

/** For a roll that the Marshal calls for. If it is blind, its player is shown it only until they have rolled. */
export function asCalled(actor: CharacterActor): Address {
  return chosenPrivacy() === "blind" ? { ...toTable(actor), whisper: marshalIds(), blind: true } : toOwners(actor);
}
