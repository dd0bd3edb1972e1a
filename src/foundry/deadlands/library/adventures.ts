import { deletion, keepMap } from "../../shared/generation.ts";
import { writesFor } from "../../shared/relay/relay.ts";
import { SYSTEM_ID } from "../../shared/system.ts";
import { doDeed } from "../play/session.ts";
import { isHero } from "../state/actors.ts";
import { atlasLedger } from "../state/settings.ts";

const founding = new Set<Scene.Implementation>();

/**
 * An Adventure cannot carry a setting, so its scenes name their place in a flag. The flag is used once, when the scene
 * is first shown, and whatever the Marshal does with the place afterwards stands.
 */
export async function foundPlace(scene: Scene.Implementation | null | undefined): Promise<void> {
  const place = scene?.flags[SYSTEM_ID]?.place;
  if (!scene?.id || !place || !game.user.isGM || founding.has(scene)) return;
  founding.add(scene);
  try {
    if (!(await writesFor())) return;
    const { places, scenes } = atlasLedger().record;
    const given = places[place.id] ? { id: place.id } : place;
    if (!scenes[scene.id]) await doDeed({ ...given, deed: "editPlace", scene: scene.id });
    await scene.update(deletion(`flags.${SYSTEM_ID}.place`));
  } finally {
    founding.delete(scene);
  }
}

export function keepMaps(scenes: readonly object[] = []): void {
  for (const scene of scenes) {
    const map = foundry.utils.getProperty(scene, `flags.${SYSTEM_ID}.map`);
    if (typeof map === "string") keepMap(scene, map);
  }
}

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
