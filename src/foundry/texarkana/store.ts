import { holderOf, TABLE, type World } from "../../rules/texarkana/core/world.ts";
import { isTableTarget, TEXARKANA } from "../../rules/texarkana/game.ts";
import type { Receipt } from "../../table/card.ts";
import type { Store, Table } from "../../table/store.ts";
import { CARD_STORE, writeEdits, writeLedger } from "../card-store.ts";
import { messageAt } from "../cards.ts";
import { SYSTEM_ID } from "../system.ts";
import { characterAt, dataOf } from "./actors.ts";
import { isForged, liveWorld } from "./world.ts";

const STORE: Store<World, never> = {
  ...CARD_STORE,
  world: liveWorld,
  owns: (user, target) => CARD_STORE.owns(user, holderOf(target) ?? target),

  card(id) {
    const message = messageAt(id);
    return message && !isForged(message) ? CARD_STORE.card(id) : undefined;
  },

  read(target) {
    if (isTableTarget(target)) return structuredClone(game.settings.get(SYSTEM_ID, TABLE));
    const actor = characterAt(target);
    if (!actor) return undefined;
    const { receipts, ...record } = dataOf<{ receipts: Receipt[] }>(actor);
    return { record, receipts };
  },

  async write(target, stored, edits) {
    const actor = characterAt(target);
    if (isTableTarget(target)) await writeLedger(TABLE, stored);
    else if (actor) await writeEdits(actor, stored.receipts, edits);
  },

  // No rule of this game creates a document.
  create: () => Promise.resolve(),
  remove: () => Promise.resolve(),
};

export const TEXARKANA_TABLE: Table = { game: TEXARKANA, store: STORE };
