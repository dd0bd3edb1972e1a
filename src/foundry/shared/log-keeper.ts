import { mustStay } from "../../table/unfinished.ts";
import {
  type CardMessage,
  cardOf,
  createMessages,
  DISCARDING,
  isCardMessage,
  isGathering,
  messageAt,
} from "./cards.ts";
import { hosted, TABLE_IN_PLAY } from "./host.ts";
import { finishPending, inTurn, writesCard } from "./relay/relay.ts";
import { isOtherGame } from "./system.ts";

// Unfinished business lives on its cards, so they stay in the chat log.

/** Whether deleting this message would change the game. */
export function isKept(message: ChatMessage.Implementation, options: object): boolean {
  if (!isCardMessage(message) || DISCARDING in options) return false;
  const { table } = hosted();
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
