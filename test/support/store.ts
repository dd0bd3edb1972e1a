import type { Creation, World } from "../../src/rules/deadlands/core/world.ts";
import { PROCEDURES } from "../../src/rules/deadlands/procedures.ts";
import { newQueue } from "../../src/table/queue.ts";
import type { Store } from "../../src/table/store.ts";
import { type Documents, viaJson } from "./documents.ts";

export const MARSHAL = "marshal";
export const SECOND_MARSHAL = "second marshal";

export interface Address {
  author?: string;
  blind?: boolean;
  group?: string;
}

export function isMarshal(user: string): boolean {
  return user === MARSHAL || user === SECOND_MARSHAL;
}

/** One user's view of the documents. Like the server, it rejects a write that the user has no right to make. */
export function storeFor(documents: Documents, client: string): Store<World, Creation> {
  const { cards, records, items } = documents;
  const owns = (user: string, target: string): boolean =>
    isMarshal(user) || (documents.actors.get(target.split("/")[0])?.owners.includes(user) ?? false);
  const write = async (allowed: boolean, what: string, update: () => void): Promise<void> => {
    if (!allowed) throw new Error(`${client} may not write ${what}.`);
    await documents.write(what, update);
  };
  const inOrder = newQueue({ halts: true });
  return {
    world: () => documents.world(),
    now: () => documents.writes,
    isMarshal,
    owns,
    isPlayers: (target) => (documents.actors.get(target.split("/")[0])?.owners.length ?? 0) > 0,
    mayWrite: (target) => owns(client, target),
    nameOf: (id) => cards.get(id)?.type ?? id,
    card: (id) => viaJson(cards.get(id)),
    cards: () => viaJson([...cards.values()]),
    read: (target) => viaJson(records.get(target)),

    createCard({ id, type, parts }, progress, sender) {
      const address = (parts ?? {}) as Address;
      const adopts = isMarshal(client) && PROCEDURES[type]?.isExchange;
      const author = adopts ? client : (isMarshal(sender) && address.author) || sender;
      return write(isMarshal(client) || author === client, `card ${id}`, () => {
        if (cards.has(id)) throw new Error(`The card ${id} exists already.`);
        cards.set(
          id,
          viaJson({
            ...progress,
            id,
            type,
            author,
            blind: address.blind === true,
            group: address.group ?? "",
            follows: "",
          }),
        );
      });
    },

    async saveCard(id, progress) {
      if (!cards.has(id)) return;
      await write(isMarshal(client) || cards.get(id)?.author === client, `card ${id}`, () => {
        const card = cards.get(id);
        if (card) cards.set(id, viaJson({ ...card, ...progress }));
      });
    },

    openFollowOn({ id, type, target, follows }, progress) {
      const author = (isMarshal(client) && documents.actors.get(target)?.owners[0]) || client;
      const card = viaJson({ ...progress, id, type, author, blind: false, group: "", follows });
      return inOrder(() => write(true, `card ${id}`, () => cards.set(id, card)));
    },

    deleteCard: (id) => write(isMarshal(client), `card ${id}`, () => cards.delete(id)),

    write: (target, stored) =>
      write(owns(client, target), target, () => records.has(target) && records.set(target, viaJson(stored))),

    create: (target, id, creation) =>
      inOrder(async () => {
        if (items.has(id)) return;
        await write(owns(client, target), `item of ${target}`, () => {
          items.set(id, viaJson({ target, creation }));
          documents.keepRecordOf(target, creation);
        });
      }),

    remove: (target, id, creation) =>
      inOrder(async () => {
        if (items.get(id)?.target !== target) return;
        await write(owns(client, target), `item of ${target}`, () => {
          items.delete(id);
          documents.keepRecordOf(target, creation, true);
        });
      }),
  };
}
