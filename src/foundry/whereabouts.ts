import { playerOf } from "./lookup.ts";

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

export function linkedTokensOn(
  scene: Scene.Implementation,
  actor: Actor.Implementation,
): TokenDocument.Implementation[] {
  return scene.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id);
}

/** A linked actor can have tokens on many scenes. The one that counts is in view, if it can be. */
export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  return actor.token ?? watchedScenes(actor).flatMap((scene) => linkedTokensOn(scene, actor))[0];
}
