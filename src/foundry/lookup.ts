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
