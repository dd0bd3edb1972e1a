import { placeOf, seatOf, seatsIn } from "../../../rules/deadlands/core/carrying.ts";
import { reachOf } from "../../../rules/deadlands/riding/mounting.ts";
import { tokenOf } from "../../shared/lookup.ts";
import { actorAt, type CharacterActor, everyCharacter, isCharacter, isHero, targetedActors } from "./actors.ts";
import { yardsBetween } from "./distance.ts";

// Riders and their carriers, as Foundry's documents.

export function isCarrier(actor: Actor.Implementation | null | undefined): boolean {
  return isCharacter(actor) && actor.system.profile.ride !== undefined && seatsIn(actor.system.character) > 0;
}

export function carrierUnder({ system }: CharacterActor): CharacterActor | undefined {
  return actorAt(seatOf(system.profile)?.from);
}

/** From the front seat back. */
export function actorsOn(carrier: string): CharacterActor[] {
  const riders = everyCharacter().filter(({ system }) => seatOf(system.profile)?.from === carrier);
  return riders.sort((a, b) => placeOf(a.system.profile) - placeOf(b.system.profile));
}

export function masterOf({ system }: CharacterActor): CharacterActor | undefined {
  return actorAt(system.profile.ride?.master);
}

/** The mounts and vehicles that belong to a hero. */
export function stableOf(hero: CharacterActor): CharacterActor[] {
  if (!isHero(hero)) return [];
  const { uuid } = hero.system.keeper;
  return game.actors.contents.flatMap((actor) =>
    isCharacter(actor) && actor.system.profile.ride?.master === uuid ? [actor] : [],
  );
}

/** The carriers that this user can see within a character's reach, nearest first. */
function carriersNear(rider: CharacterActor): CharacterActor[] {
  const from = tokenOf(rider);
  const near = (from?.parent?.tokens.contents ?? []).flatMap((token) => {
    const { actor, hidden } = token;
    if (!from || !isCharacter(actor) || !isCarrier(actor) || actor === rider || (hidden && !game.user.isGM)) return [];
    const yards = yardsBetween(from, token) ?? Number.POSITIVE_INFINITY;
    return yards <= reachOf(rider.system.character) ? { actor, yards } : [];
  });
  return near.sort((a, b) => a.yards - b.yards).map(({ actor }) => actor);
}

/** What a character might get on, the likeliest first: a target, their own, and then whatever stands by. */
export function carriersFor(rider: CharacterActor): CharacterActor[] {
  const near = carriersNear(rider);
  const isSpare = (carrier: CharacterActor): boolean =>
    carrier.type === "vehicle" || (!masterOf(carrier) && actorsOn(carrier.uuid).length === 0);
  const targeted = targetedActors().filter((actor) => actor !== rider && isCarrier(actor));
  return [...new Set([...targeted, ...stableOf(rider), ...near.filter(isSpare), ...near])];
}

/** These, each followed by the animals that face a horror with them: the one that they ride, and their own on the scene. */
export function withAnimals(actors: readonly CharacterActor[]): CharacterActor[] {
  const all = actors.flatMap((actor) => {
    const scene = tokenOf(actor)?.parent;
    const beside = stableOf(actor).filter((own) => scene && tokenOf(own)?.parent === scene);
    const animals = [carrierUnder(actor) ?? [], beside].flat();
    return [actor, ...animals.filter(({ type, system }) => type !== "vehicle" && !system.figures.dead)];
  });
  return [...new Set(all)];
}
