import type { Edit } from "../../rules/shared/game.ts";
import { stateOf } from "../../table/card.ts";
import { procedureFor } from "../../table/play.ts";
import { gathered, newQueue } from "../../table/queue.ts";
import type { Store, Stored } from "../../table/store.ts";
import {
  type Address,
  type CardMessage,
  cardMessages,
  cardOf,
  createMessages,
  discardCard,
  type MessageParts,
  messageAt,
  messageData,
} from "./cards.ts";
import { castOf, guiseOf, guiseOn, readCast } from "./guise.ts";
import { TABLE_IN_PLAY } from "./host.ts";
import { anyActorAt, anyItemAt, playerOf } from "./lookup.ts";
import { expectWritten, recordUpdate, type Subject } from "./records.ts";
import { SYSTEM_ID } from "./system.ts";
import { t } from "./text.ts";

function isMarshal(user: string): boolean {
  return game.users.get(user)?.isGM ?? false;
}

function owns(id: string, target: string): boolean {
  const user = game.users.get(id);
  return (
    !!user && (user.isGM || ((anyActorAt(target) ?? anyItemAt(target))?.testUserPermission(user, "OWNER") ?? false))
  );
}

/** Saves a change to an actor's or an item's data and its receipt in one update. */
export async function writeEdits(subject: Subject, stored: Stored, edits: readonly Edit[]): Promise<void> {
  await (subject as Actor.Implementation).update(recordUpdate(subject, stored, edits), {
    [SYSTEM_ID]: { settling: true },
  } as Actor.Database.UpdateOperation);
  expectWritten(subject, stored);
}

/** The parts of a message come from another browser, so nothing in them is taken for granted. */
function opened(parts: unknown, sender: string): Required<MessageParts> {
  const { rolls, address, cast } = (parts ?? {}) as { rolls?: unknown; cast?: unknown; address?: Partial<Address> };
  const actor = address?.actor ?? "";
  return {
    rolls: Array.isArray(rolls) ? rolls.map(String) : [],
    cast: readCast(cast),
    address: {
      actor: owns(sender, actor) ? actor : "",
      author: (isMarshal(sender) && address?.author) || sender,
      whisper: Array.isArray(address?.whisper) ? address.whisper.filter((id) => game.users.has(id)) : [],
      blind: address?.blind === true,
    },
  };
}

/** The other game's cards are not seen, so their pending effects keep. Nor is a player's copy of a Marshal's own. */
function isPlayable({ type, author }: CardMessage): boolean {
  const procedure = procedureFor(TABLE_IN_PLAY, type);
  return procedure !== undefined && (!procedure.marshalsOwn || author?.isGM === true);
}

/** Those of one wave go in one request, which keeps them in order. */
const postFollowOn = gathered(newQueue(), createMessages);

/** The half of a store that both games share. */
export const CARD_STORE: Omit<Store<unknown, unknown>, "world" | "read" | "write" | "create" | "remove"> = {
  now: () => Date.now(),
  isMarshal,
  owns,
  isPlayers: (target) => game.users.some((user) => !user.isGM && owns(user.id, target)),
  mayWrite: (target) => owns(game.user.id, target),

  nameOf(id) {
    const [actor, message] = [anyActorAt(id), messageAt(id)];
    if (message) return game.i18n.localize(`TYPES.ChatMessage.${message.type}`);
    return actor ? guiseOf(actor).name : (anyItemAt(id)?.name ?? t("Card.Pending.table"));
  },

  card(id) {
    const message = messageAt(id);
    return message && isPlayable(message) ? cardOf(message) : undefined;
  },
  cards: () => cardMessages().filter(isPlayable).map(cardOf),

  createCard({ id, type, parts }, progress, sender) {
    const sent = opened(parts, sender);
    if (game.user.isGM && procedureFor(TABLE_IN_PLAY, type)?.isExchange) sent.address.author = game.user.id;
    return createMessages([messageData(id, type, progress, sent)]);
  },

  async openFollowOn({ id, type, target, follows }, progress) {
    const actor = anyActorAt(target);
    const author = (game.user.isGM && actor && playerOf(actor)?.id) || game.user.id;
    // It is as private as the card before it, but those who must answer it have to see it.
    const opener = messageAt(follows);
    const before = opener?.whisper.map(String) ?? [];
    const owners = game.users.filter((user) => owns(user.id, target)).map((user) => user.id);
    const inherited = before.length > 0 ? [...new Set([...before, ...owners])] : [];
    // A card about a hidden token would tell the players that somebody is there, as when an area catches a lurker.
    const whisper = actor && guiseOf(actor).hidden ? owners : inherited;
    const address = {
      actor: actor?.uuid ?? "",
      author,
      whisper,
      blind: opener?.blind === true && !owns(author, target),
      follows,
    };
    const cast = castOf([target, stateOf(progress)]).map(
      (guise) => guiseOn(opener?.system.cast ?? [], guise.id) ?? guise,
    );
    await postFollowOn(messageData(id, type, progress, { rolls: [], address, cast }));
  },

  async deleteCard(id, follows) {
    const message = messageAt(id);
    if (message?.system.follows === follows) await discardCard(message);
  },

  async saveCard(id, progress, parts) {
    const message = messageAt(id);
    if (!message) return;
    const { rolls, cast: sent } = opened(parts, "");
    const thrown = rolls.length > 0 && { rolls: [...message._source.rolls, ...rolls] };
    const known = message.system.cast;
    const cast = castOf(
      [progress.steps?.at(-1)?.state, progress.news],
      [...known, ...sent.filter((guise) => !known.some(({ id }) => id === guise.id))],
    );
    await message.update({
      system: { ...progress, ...(cast.length > known.length && { cast }) },
      ...thrown,
    } as ChatMessage.UpdateData);
    const saved = progress.revision === undefined || message.system.revision >= progress.revision;
    if (!saved) throw new Error("Foundry did not update the chat card.");
  },
};
