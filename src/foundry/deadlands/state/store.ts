import { ALMANAC, ATLAS, BANK, type Creation, type World } from "../../../rules/deadlands/core/world.ts";
import { DEADLANDS } from "../../../rules/deadlands/game.ts";
import type { Store, Stored, Table } from "../../../table/store.ts";
import { CARD_STORE, writeEdits } from "../../shared/card-store.ts";
import { anyItemAt } from "../../shared/lookup.ts";
import { readLedger, readRecord, writeLedger } from "../../shared/records.ts";
import { actorAt } from "./actors.ts";
import { almanacLedger, movingClock } from "./clock.ts";
import { combatAt, readFight, writeFight } from "./fight.ts";
import { markItem } from "./items.ts";
import { lineFor } from "./lines.ts";
import { showStatuses, wrongStatuses } from "./statuses.ts";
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

async function moveItem(target: string, id: string, creation: Creation, way: "do" | "undo"): Promise<void> {
  const actor = actorAt(target);
  if (!actor) return;
  const isMove = creation.kind === "gainItem" || creation.kind === "loseItem";
  const item = isMove ? creation.item : { ...markItem(creation), _id: id };
  const isGained = (creation.kind !== "loseItem") === (way === "do");
  await (isGained ? lineFor(actor).gain(item) : lineFor(actor).lose(item._id));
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
    else if (actor) await lineFor(actor).enqueue(() => writeEdits(actor, stored, edits));
    else if (item) await lineFor(item.actor ?? item).enqueue(() => writeEdits(item, stored, edits));
  },

  create: (target, id, creation) => moveItem(target, id, creation, "do"),
  remove: (target, id, creation) => moveItem(target, id, creation, "undo"),

  async tidy(target) {
    const actor = actorAt(target);
    if (actor) await showStatuses(actor);
  },

  isTidy(target) {
    const actor = actorAt(target);
    return !actor || wrongStatuses(actor).length === 0;
  },
};

export const TABLE: Table = { game: DEADLANDS, store: STORE };
