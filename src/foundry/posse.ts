import { bodyOf, type CharacterActor, type Hero, isCharacter, isHero } from "./actors.ts";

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

function selectedActors(): CharacterActor[] {
  const tokens = canvas?.ready ? (canvas.tokens?.controlled ?? []) : [];
  return [...new Set(tokens.flatMap(({ actor }) => (isCharacter(actor) ? [actor] : [])))];
}

/** Whom the Marshal means: the selected heroes if there are any, and otherwise the living posse. */
export function calledActors(): CharacterActor[] {
  const selected = selectedActors().filter(isHero);
  return selected.length > 0
    ? selected
    : posse()
        .map(bodyOf)
        .filter((hero) => !hero.system.figures.dead);
}

/** Whom this user is acting for: their selected token, their character, or the only hero that they own. */
export function speakingActor(): CharacterActor | undefined {
  const { character, isGM } = game.user;
  const owned = isGM ? [] : heroes().filter((hero) => hero.isOwner);
  const selected = selectedActors().find((actor) => actor.isOwner);
  return selected ?? (isCharacter(character) ? character : owned.length === 1 ? owned[0] : undefined);
}
