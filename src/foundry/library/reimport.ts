import { isHero } from "../actors.ts";

// Importing an adventure again replaces whole each of its documents that the world has. These amend what it will write.

function idAt(data: object, field = "_id"): string {
  return String(foundry.utils.getProperty(data, field));
}

function isPlayed(id: string): boolean {
  const actor = game.actors.get(id);
  return Boolean(actor?.hasPlayerOwner) || isHero(actor);
}

/** Takes out the heroes, and anyone else whom a player has been given. */
export function keepHeroes(actors: object[] = []): void {
  const cast = actors.filter((actor) => !isPlayed(idAt(actor)));
  actors.splice(0, actors.length, ...cast);
}

function isFighting(scene: Scene.Implementation, id: string): boolean {
  return game.combats.some(({ combatants }) =>
    combatants.some(({ sceneId, tokenId }) => sceneId === scene.id && tokenId === id),
  );
}

/**
 * Leaves each scene as the Marshal has it, with its Regions, walls and other tokens, and only puts the adventure's cast
 * back in their places. One who is in a fight stays as they are.
 */
export function keepScenes(scenes: object[] = []): void {
  for (const [index, data] of scenes.entries()) {
    const scene = game.scenes.get(idAt(data));
    if (!scene) continue;
    const stored = scene.toObject();
    const tokens: object[] = "tokens" in data && Array.isArray(data.tokens) ? data.tokens : [];
    const cast = tokens.filter((token) => !isPlayed(idAt(token, "actorId")) && !isFighting(scene, idAt(token)));
    const others = stored.tokens.filter(({ _id }) => !cast.some((member) => idAt(member) === _id));
    scenes[index] = { ...stored, tokens: [...others, ...cast] };
  }
}
