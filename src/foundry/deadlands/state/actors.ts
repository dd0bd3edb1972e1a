import { anyActorAt, watchedScenes } from "../../shared/lookup.ts";
import type { HeroModel } from "../models/actors.ts";
import { CharacterModel } from "../models/character.ts";

/** An actor of one of our own types. A module can add others, which the rules leave alone. */
export type CharacterActor = Actor.Implementation & { system: CharacterModel };
export type Hero = Actor.Implementation & { system: HeroModel };

export function isCharacter(actor: unknown): actor is CharacterActor {
  return actor instanceof Actor && (actor.system as unknown) instanceof CharacterModel;
}

export function isHero(actor: unknown): actor is Hero {
  return isCharacter(actor) && actor.type === "hero";
}

export function actorAt(uuid: unknown): CharacterActor | undefined {
  const actor = anyActorAt(uuid);
  return isCharacter(actor) ? actor : undefined;
}

/** Whether a user may not see a character's statistics, and so not the dice and modifiers that give them away. */
export function isVeiled(id: string, user: User.Implementation = game.user): boolean {
  const actor = actorAt(id);
  return !user.isGM && !(actor?.testUserPermission(user, "OBSERVER") || isHero(actor));
}

/** The actors of unlinked tokens on every scene, and then the world's. */
export function everyCharacter(): CharacterActor[] {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...unlinked.map((token) => token.actor), ...game.actors.contents].flatMap((actor) =>
    isCharacter(actor) ? [actor] : [],
  );
}

/** Where a hero's wounds and frights are: on their token in view if it is not linked, and else on the actor. */
export function bodyOf<Hero extends Actor.Implementation>(hero: Hero): Hero | CharacterActor {
  const token = watchedScenes(hero).flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === hero.id))[0];
  return isCharacter(token?.actor) ? token.actor : hero;
}

export function targetedActors(): CharacterActor[] {
  return [...game.user.targets].flatMap(({ actor }) => (isCharacter(actor) ? [actor] : []));
}

export function heroes(): Hero[] {
  return game.actors.contents.flatMap((actor) => (isHero(actor) ? [actor] : []));
}

/** The name of the first player to own a hero, whoever is online. */
function seatOf(hero: Hero): string {
  const owners = game.users.filter((user) => !user.isGM && hero.testUserPermission(user, "OWNER"));
  return owners.map(({ name }) => name).sort()[0] ?? "";
}

/** The heroes that players own, living or dead, by player and then by name. A world keeps them in no fixed order. */
export function posse(): Hero[] {
  const keyOf = (hero: Hero): string => `${seatOf(hero)} ${hero.name} ${hero.id}`;
  const owned = heroes().filter((hero) => hero.hasPlayerOwner);
  return owned.sort((a, b) => keyOf(a).localeCompare(keyOf(b), undefined, { numeric: true }));
}

export function selectedActors(): CharacterActor[] {
  const tokens = canvas?.ready ? (canvas.tokens?.controlled ?? []) : [];
  return [...new Set(tokens.flatMap(({ actor }) => (isCharacter(actor) ? [actor] : [])))];
}

export function livingPosse(): CharacterActor[] {
  return posse().flatMap((hero) => (bodyOf(hero).system.figures.dead ? [] : [bodyOf(hero)]));
}

/** Whom the Marshal means: the selected heroes if there are any, and otherwise the living posse. */
export function calledActors(): CharacterActor[] {
  const selected = selectedActors().filter(isHero);
  return selected.length > 0 ? selected : livingPosse();
}

/** Whom this user is acting for: their selected token, their character, or the only hero that they own. */
export function speakingActor(): CharacterActor | undefined {
  const { character, isGM } = game.user;
  const owned = isGM ? [] : heroes().filter((hero) => hero.isOwner);
  const selected = selectedActors().find((actor) => actor.isOwner);
  return selected ?? (isCharacter(character) ? character : owned.length === 1 ? owned[0] : undefined);
}
