import type { Trade } from "../../src/rules/deadlands/trade/deals.ts";
import { unitsOf } from "../../src/rules/deadlands/trade/stacks.ts";
import { MARSHAL, type TestTable } from "./table.ts";

function ware(name: string, type: string, system: object) {
  return { name, type, img: "", system: { quantity: 1, endless: false, receipts: [], receiptSlots: {}, ...system } };
}

export const WARES = {
  rifle: ware("Winchester", "weapon", { price: 25, hands: 2, shots: { value: 15, max: 15 } }),
  shells: ware("Box of 20 shells", "gear", { price: 2, shots: { value: 20, max: 20 } }),
  cards: ware("Deck of cards", "gear", { price: 0.25 }),
  dynamite: ware("Dynamite", "weapon", { price: 3, hands: 1, shots: { value: 0, max: 0 } }),
  vest: ware("Boilerplate vest", "armor", { price: 60, worn: false }),
  bite: ware("Bite", "weapon", { price: 0, hands: 0 }),
};

/** Gives a character goods, whose id is "owner/key". */
export function carry(
  table: TestTable,
  owner: string,
  key: keyof typeof WARES,
  system: object = {},
  id: string = key,
): string {
  const item = structuredClone({ ...WARES[key], _id: id, system: { ...WARES[key].system, ...system } });
  const actor = table.documents.actors.get(owner);
  actor.owned = [...(actor.owned ?? []), item];
  table.documents.keepRecordOf(owner, { kind: "gainItem", item });
  return `${owner}/${id}`;
}

export function counter(open: string, terms: object = {}) {
  return { counter: { open, markup: 0, buysAt: 50, ...terms } };
}

/** It is made by the player of its `actor`, unless `by` names someone else. */
export function trade(table: TestTable, spec: Trade, by?: string) {
  const stem = `stem${String(table.documents.cards.size).padStart(8, "0")}`;
  return table.open("trade", { stem, ...spec }, [], by ? { by, author: by } : {});
}

export function tradeAsMarshal(table: TestTable, spec: Trade) {
  return trade(table, spec, MARSHAL);
}

export function cashOf(table: TestTable, ...ids: string[]): number[] {
  return ids.map((id) => table.documents.world().cash(id));
}

/** Each stack that a character carries, as its name and its rounds or its quantity. */
export function stacksOf(table: TestTable, id: string): [string, number][] {
  return table.documents
    .world()
    .goods(id)
    .map(({ item }) => [item.name, unitsOf(item)]);
}
