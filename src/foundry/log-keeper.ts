import { mustStay } from "../table/unfinished.ts";
import type { CardMessage } from "./cards.ts";
import { cardMessages, cardOf, createMessages, DISCARDING, isCardMessage, isGathering, messageAt } from "./cards.ts";
import { isOtherGame } from "./games.ts";
import type { Guise } from "./guise.ts";
import { guiseOf } from "./guise.ts";
import { TABLE_IN_PLAY, whenHosted } from "./host.ts";
import { finishPending, inTurn, writesCard, writesFor } from "./relay/relay.ts";

// Keeps the chat log true: unfinished business lives on its cards, and so do the names that the table has read.

/** Whether deleting this message would change the game. */
export async function isKept(message: ChatMessage.Implementation, options: object): Promise<boolean> {
  if (!isCardMessage(message) || DISCARDING in options) return false;
  const { table } = await whenHosted();
  // The other game's rules are not at hand to say what is finished.
  const card = table.store.card(message.id);
  return card ? mustStay(table, card) : isOtherGame(message.type) && message.system.pending.length > 0;
}

async function putBack(deleted: readonly CardMessage[]): Promise<void> {
  // A call's foot is needed only if its members are, so it comes after them.
  for (const message of deleted.toSorted((a, b) => Number(isGathering(a)) - Number(isGathering(b)))) {
    if (messageAt(message.id) || !mustStay(TABLE_IN_PLAY, cardOf(message))) continue;
    await createMessages([{ ...message.toObject(), sound: null }]);
    if (message.system.pending.length > 0) finishPending();
  }
}

/** A deletion can get past `isKept`: it may cross a step on the network, or come from outside our document class. */
export function restoreDeletedCards(): void {
  const deleted: CardMessage[] = [];
  Hooks.on("deleteChatMessage", async (message, options, userId) => {
    const isSanctioned = DISCARDING in options && game.users.get(userId)?.isGM;
    if (!isCardMessage(message) || isSanctioned || isOtherGame(message.type)) return;
    if (!(await writesCard(message))) return;
    deleted.push(message);
    await inTurn(() => putBack(deleted.splice(0))).catch(console.warn);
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
