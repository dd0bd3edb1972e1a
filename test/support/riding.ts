import type { Ride } from "../../src/rules/deadlands/core/carrying.ts";
import type { TestCard } from "./card.ts";
import type { Brief } from "./characters.ts";
import { MARSHAL, playerOf, type TestTable } from "./table.ts";

const RIDE: Ride = { seats: 2, cover: "legs", armor: 1, towed: false, master: "" };

/** The book's horse. With a `master`, that hero's player owns it. */
export function addHorse(table: TestTable, id: string, master = "", brief: Brief = {}): TestTable {
  const traits = { vigor: "2d10", spirit: "1d4" };
  const figures = { traits, aptitudes: { guts: 2 }, size: 10, pace: { base: 20, bonus: 0 } };
  table.creature(id, { ...figures, ride: { ...RIDE, master }, ...brief });
  if (master) table.documents.actors.get(id).owners = [playerOf(master)];
  return table;
}

/** Durability 40/8, with no Armor unless it is given some. */
export function addCoach(table: TestTable, id: string, ride: Partial<Ride> = {}, value = 40): TestTable {
  const figures = { pace: { base: 16, bonus: 0 }, durability: { value, max: 40, step: 8 } };
  return table.creature(id, { ...figures, ride: { ...RIDE, cover: "waist", armor: 0, ...ride } });
}

/** A hero's own player does it. */
export function mount(table: TestTable, actor: string, carrier: string): Promise<TestCard<"deed">> {
  return table.deed({ deed: "mount", actor, carrier }, table.documents.actors.get(actor).owners[0] ?? MARSHAL);
}
