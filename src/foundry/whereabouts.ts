import { playerOf } from "./actors.ts";

type MaybeScene = Scene.Implementation | null | undefined;

function viewedBy(user?: User.Implementation | null): MaybeScene {
  return user?.active ? game.scenes.get(user.viewedScene ?? "") : undefined;
}

/** The scenes where a character could be in play: first the one that whoever runs them is looking at. */
export function watchedScenes(actor: Actor.Implementation): Scene.Implementation[] {
  const marshals = viewedBy(game.users.activeGM);
  const own = actor.hasPlayerOwner ? viewedBy(playerOf(actor)) : marshals;
  return [...new Set([own, game.scenes.active, marshals])].flatMap((scene) => scene ?? []);
}

/** A linked actor can have tokens on many scenes, and several on one. The one that counts is in view, if it can be. */
export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  if (actor.token) return actor.token;
  for (const scene of watchedScenes(actor)) {
    const own = scene.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id);
    const token = own.find(({ object }) => object?.controlled) ?? own.find(({ hidden }) => !hidden) ?? own[0];
    if (token) return token;
  }
  return undefined;
}
