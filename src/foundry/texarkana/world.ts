import { firstStretch } from "../../rules/shared/stretches.ts";
import { committedOn } from "../../rules/texarkana/cardplay/state.ts";
import { test } from "../../rules/texarkana/cardplay/test.ts";
import { holderOf, type Sheet, TABLE, type World } from "../../rules/texarkana/core/world.ts";
import { isTableTarget, TEXARKANA } from "../../rules/texarkana/game.ts";
import { isLive } from "../../table/card.ts";
import type { Store, Table } from "../../table/store.ts";
import { CARD_STORE, writeEdits } from "../shared/card-store.ts";
import { cardOf, cardsOf, latestStretch } from "../shared/cards.ts";
import { guiseOf, publicName } from "../shared/guise.ts";
import { ledgerFrom } from "../shared/ledgers.ts";
import { readLedger, readRecord, writeLedger } from "../shared/records.ts";
import { SYSTEM_ID } from "../shared/system.ts";
import { characterAt, dataOf, isPc, itemsOf, nameOf, pcs } from "./actors.ts";

export function sheetOf(actor: Actor.Implementation): Sheet {
  if (!isPc(actor)) return { kind: "npc", name: publicName(guiseOf(actor)), record: dataOf(actor) };
  const name = nameOf(actor);
  return {
    kind: "pc",
    name,
    record: dataOf(actor),
    traits: itemsOf(actor, "texarkanaTrait").map((item) => item.name),
    invocations: itemsOf(actor, "texarkanaInvocation").map((item) => item.name),
    medicineBag: itemsOf(actor, "texarkanaGear").some(({ medicineBag, quantity }) => medicineBag && quantity > 0),
  };
}

/** The game as it stands in this browser. */
export function liveWorld(): World {
  const table = ledgerFrom(TABLE, game.settings.get(SYSTEM_ID, TABLE)).record;
  return {
    oneShot: game.settings.get(SYSTEM_ID, "texarkanaOneShot"),
    dealerPresent: Boolean(game.users.activeGM),
    table,
    sheet(id) {
      const actor = characterAt(id);
      return actor && sheetOf(actor);
    },
    posse: () => pcs().map(({ uuid }) => uuid),
    committed() {
      const live = cardsOf(test).filter(({ message }) => isLive(cardOf(message), table.stretches ?? firstStretch()));
      return live.flatMap(({ state }) => committedOn(state));
    },

    latestStretch,
    luck: () => CONFIG.Dice.randomUniform(),
  };
}

const STORE: Store<World, never> = {
  ...CARD_STORE,
  world: liveWorld,
  owns: (user, target) => CARD_STORE.owns(user, holderOf(target) ?? target),

  read(target) {
    if (isTableTarget(target)) return readLedger(TABLE);
    const actor = characterAt(target);
    return actor && readRecord(actor);
  },

  async write(target, stored, edits) {
    const actor = characterAt(target);
    if (isTableTarget(target)) await writeLedger(TABLE, stored);
    else if (actor) await writeEdits(actor, stored, edits);
  },

  // No rule of this game creates a document.
  create: () => Promise.resolve(),
  remove: () => Promise.resolve(),
};

export const TEXARKANA_TABLE: Table = { game: TEXARKANA, store: STORE };
