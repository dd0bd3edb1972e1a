import { afterClosing, EVERYONE, firstStretch } from "../../shared/stretches.ts";
import { discard, draw, flip, handOf, reshuffle } from "./deck.ts";
import { type BodyRecord, keyOf, MAX_GRIT, type PcRecord, type TableRecord } from "./records.ts";
import type { CharacterChange, TableChange, World } from "./world.ts";

/** Both functions alter the record that they are given, which must be a copy. */
export function changeCharacter(record: BodyRecord | PcRecord, change: CharacterChange): void {
  const pc = "luck" in record ? record : undefined;
  switch (change.kind) {
    case "grit":
      record.grit.value = Math.max(0, Math.min(record.grit.value + change.by, pc ? MAX_GRIT : Infinity));
      break;
    case "coin":
    case "luck":
      if (pc) pc[change.kind] = Math.max(0, pc[change.kind] + change.by);
      break;
    case "harm":
      record.grit.value = Math.max(0, record.grit.value - change.blow.grit);
      record.injuries.push(...Array<string>(change.blow.injuries).fill(change.description));
      break;
    case "mend":
      if (pc?.treatedIn === change.session) break;
      record.injuries.splice(change.injury, 1);
      if (pc) pc.treatedIn = change.session;
      break;
    case "use":
      if (pc) pc.used = [...pc.used.filter(({ session }) => session === change.use.session), change.use];
      break;
  }
}

export function changeTable(table: TableRecord, change: TableChange, world: World): void {
  switch (change.kind) {
    case "spend": {
      const spent = discard(table, change.holder, change.cards);
      if (change.replace) draw(table, change.holder, spent, world);
      break;
    }
    case "draw":
      draw(table, change.holder, 1, world);
      break;
    case "deal":
      discard(table, change.holder, handOf(table, change.holder));
      draw(table, change.holder, change.count, world);
      table.seats[keyOf(change.holder)] = change.seat;
      break;
    case "flip":
      flip(table, change.card, world);
      break;
    case "reshuffle":
      reshuffle(table, world);
      break;
    case "woe":
      table.woe = Math.max(0, table.woe + change.by);
      break;
    case "grant":
      if (change.grant) table.grants[keyOf(change.to)] = change.grant;
      else delete table.grants[keyOf(change.to)];
      break;
    case "session":
      table.session = { number: change.number, open: change.open };
      table.grants = {};
      if (!change.open) {
        table.stretches = afterClosing(table.stretches ?? firstStretch(), EVERYONE, world.latestStretch());
      }
      break;
    case "page":
      table.ledger[change.page.session] = structuredClone(change.page);
      break;
    case "reward": {
      const row = table.ledger[change.session]?.rows[keyOf(change.to)];
      if (row) Object.assign(row, { reward: change.reward, [change.reward]: row[change.reward] + change.by });
      break;
    }
  }
}
