import { cardMessages } from "./cards.ts";
import { type Guise, guiseOf } from "./guise.ts";
import { linkedTokensOn } from "./lookup.ts";
import { inTurn, writesFor } from "./relay/relay.ts";

/** A token's name that was only ever its actor's is no disguise, so it follows when the actor is renamed. */
export function followRenames(): void {
  Hooks.on("preUpdateActor", (actor, changed) => {
    const { name } = changed;
    if (typeof name !== "string" || name === actor.name || actor.isToken) return;
    const { hasProperty, setProperty } = foundry.utils;
    if (actor.prototypeToken.name === actor.name && !hasProperty(changed, "prototypeToken.name"))
      setProperty(changed, "prototypeToken.name", name);
    // The Marshal may well rename a stranger whose token is to stay one.
    if (!actor.hasPlayerOwner) return;
    for (const scene of game.scenes) {
      const tokens = linkedTokensOn(scene, actor).filter((token) => token.name === actor.name);

      const renamed = tokens.map(({ id }) => ({ _id: id, name }));
      if (renamed.length > 0) scene.updateEmbeddedDocuments("Token", renamed).catch(console.warn);
    }
  });
}

async function nameOnCards(actor: Actor.Implementation, token: TokenDocument.Implementation): Promise<void> {
  const isUnnamed = ({ id, hidden }: Guise): boolean => hidden && id === actor.uuid;
  const updates = cardMessages()
    .filter(({ system }) => system.cast.some(isUnnamed))
    .map(({ id, system }) => {
      const cast = system.cast.map((guise) => (isUnnamed(guise) ? guiseOf(actor, token) : guise));
      return { _id: id, system: { cast } };
    });
  if (updates.length > 0) await ChatMessage.implementation.updateDocuments(updates);
}

/** "Someone" gets a name on the cards already played, once their token is shown. */
export function nameTheShown(): void {
  Hooks.on("updateToken", async (token, changed) => {
    const { actor } = token;
    if (changed.hidden !== false || !actor || !(await writesFor())) return;
    await inTurn(() => nameOnCards(actor, token)).catch(console.warn);
  });
}
