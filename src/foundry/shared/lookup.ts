/**
 * The world actor, or the actor of an unlinked token, that has this uuid. A compendium's actors are left out: they
 * are only index entries until loaded, and play must not change them.
 */
export function anyActorAt(uuid: unknown): Actor.Implementation | undefined {
  if (typeof uuid !== "string") return undefined;
  const [kind, id = "", , token = ""] = uuid.split(".");
  const actor = kind === "Scene" ? game.scenes.get(id)?.tokens.get(token)?.actor : game.actors.get(id);
  return actor?.uuid === uuid ? actor : undefined;
}

/** The item with this uuid, if an actor in play carries it. */
export function anyItemAt(uuid: unknown): Item.Implementation | undefined {
  const [owner, id = ""] = String(uuid).split(".Item.");
  return anyActorAt(owner)?.items.get(id);
}

/** The player who runs an actor: one who is here before one who is not, and its assigned player before a co-owner. */
export function playerOf(actor: Actor.Implementation): User.Implementation | undefined {
  const rank = (user: User.Implementation): number => Number(user.active) * 2 + Number(user.character === actor);
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  return owners.sort((a, b) => rank(b) - rank(a))[0];
}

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
