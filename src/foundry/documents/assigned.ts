import { isOtherGame, SYSTEM_ID } from "../shared/system.ts";

const SHELVED = `flags.${SYSTEM_ID}.shelvedCharacter`;
const PLAYED = ["hero", "texarkanaPc"];

function isHidden({ type }: Actor.Implementation): boolean {
  return Object.hasOwn(game.system.documentTypes.Actor ?? {}, type) && isOtherGame(type);
}

/** The user's character from the last time that this game was played, or else the only one of its own that they have. */
function characterFor(user: User.Implementation): { shelved?: Actor.Implementation; only?: Actor.Implementation } {
  const owned = game.actors.filter((actor) => !isHidden(actor) && actor.testUserPermission(user, "OWNER"));
  const played = user.isGM ? [] : owned.filter(({ type }) => PLAYED.includes(type));
  return {
    shelved: owned.find(({ id }) => id === foundry.utils.getProperty(user, SHELVED)),
    only: played.length === 1 ? played[0] : undefined,
  };
}

/**
 * Foundry gives a user one character, and a world has two games. The other game's is shelved until its turn comes.
 * A Marshal does this for everyone, and a player for themselves; both come to the same result.
 */
export async function assignCharacters(): Promise<void> {
  for (const user of game.users.filter(({ isSelf }) => isSelf || game.user.isGM)) {
    const { character } = user;
    const { shelved, only } = characterFor(user);
    if (character ? !isHidden(character) : !shelved) continue;
    const flags = { [SYSTEM_ID]: { shelvedCharacter: character?.id ?? null } };
    await user.update({ character: (shelved ?? only)?.id ?? null, flags });
  }
}
