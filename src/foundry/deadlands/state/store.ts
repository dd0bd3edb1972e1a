import { ALMANAC, ATLAS, BANK, type Creation, type World } from "../../../rules/deadlands/core/world.ts";
import { DEADLANDS } from "../../../rules/deadlands/game.ts";
import type { Edit } from "../../../rules/shared/game.ts";
import type { Store, Stored, Table } from "../../../table/store.ts";
import { CARD_STORE, writeEdits } from "../../shared/card-store.ts";
import { anyItemAt } from "../../shared/lookup.ts";
import { readLedger, readRecord, writeLedger } from "../../shared/records.ts";
import { actorAt, type CharacterActor } from "./actors.ts";
import { almanacLedger, movingClock } from "./clock.ts";
import { combatAt, readFight, writeFight } from "./fight.ts";
import { moveItem } from "./heroes.ts";
import { markItem } from "./items.ts";
import { showStatuses } from "./statuses.ts";
import { liveWorld } from "./world.ts";

function isLedger(target: string): target is typeof BANK | typeof ATLAS | typeof ALMANAC {
  return target === BANK || target === ATLAS || target === ALMANAC;
}

function read(target: string): Stored | undefined {
  if (isLedger(target)) return readLedger(target);
  const combat = combatAt(target);
  if (combat) return readFight(combat);
  const subject = actorAt(target) ?? anyItemAt(target);
  return subject && readRecord(subject);
}

/** The receipt comes first, so that a reload between the two can never move the clock twice. */
async function writeAlmanac(stored: Stored): Promise<void> {
  const before = almanacLedger().record.elapsed;
  await writeLedger(ALMANAC, stored);
  const seconds = almanacLedger().record.elapsed - before;
  if (seconds !== 0) await movingClock(seconds, () => game.time.advance(seconds));
}

async function writeActor(actor: CharacterActor, stored: Stored, edits: readonly Edit[]): Promise<void> {
  await writeEdits(actor, stored, edits);
  const now = actorAt(actor.uuid);
  if (now) await showStatuses(now);
}

const STORE: Store<World, Creation> = {
  world: liveWorld,
  ...CARD_STORE,
  read,

  async write(target, stored, edits) {
    const actor = actorAt(target);
    const item = anyItemAt(target);
    const combat = combatAt(target);
    if (target === ALMANAC) await writeAlmanac(stored);
    else if (isLedger(target)) await writeLedger(target, stored);
    else if (combat) await writeFight(combat, stored);
    else if (actor) await writeActor(actor, stored, edits);
    else if (item) await writeEdits(item, stored, edits);
  },

  async create(target, id, creation) {
    const actor = actorAt(target);
    if (!actor || actor.items.has(id)) return;
    if (creation.kind === "gainItem" || creation.kind === "loseItem") return moveItem(actor, creation, "do");
    await actor.createEmbeddedDocuments("Item", [{ ...markItem(creation), _id: id } as Item.CreateData], {
      keepId: true,
    });
  },

  async remove(target, id, creation) {
    const actor = actorAt(target);
    if (actor && (creation.kind === "gainItem" || creation.kind === "loseItem"))
      await moveItem(actor, creation, "undo");
    else await actor?.items.get(id)?.delete();
  },
};

export const TABLE: Table = { game: DEADLANDS, store: STORE };
