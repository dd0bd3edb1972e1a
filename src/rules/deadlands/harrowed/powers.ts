import { type Refusal, refuse } from "../../shared/refusal.ts";
import { fold } from "../../shared/typed.ts";
import { type ItemData, type OwnedItem, POWER } from "../core/items.ts";
import type { TableNumbers } from "../core/table-numbers.ts";

export const MAX_POWER_LEVEL = 5;

/** A power or a level of one, as Bounty buys it. */
export interface PowerTerms {
  name: string;
  from: string;
  to: string;
  price: number;
  gained: ItemData;
  lost?: OwnedItem;
}

function atLevel(item: ItemData, level: number): ItemData {
  return { ...item, system: { ...item.system, level } };
}

export function newPowerTerms(item: ItemData, held: readonly ItemData[], numbers: TableNumbers): PowerTerms | Refusal {
  if (item?.type !== POWER) return refuse("notPower");
  const { name } = item;
  if (held.some((other) => other.type === POWER && fold(other.name) === fold(name)))
    return refuse("perkHeld", { name });
  return { name, from: "", to: "", price: numbers.harrowedPowerPrice, gained: atLevel(item, 1) };
}

export function powerLevelTerms(id: string, held: readonly OwnedItem[], numbers: TableNumbers): PowerTerms | Refusal {
  const lost = held.find(({ _id, type }) => _id === id && type === POWER);
  if (!lost) return refuse("wareGone");
  const from = lost.system.level ?? 1;
  if (from >= MAX_POWER_LEVEL) return refuse("topLevel");
  const to = from + 1;
  return {
    name: lost.name,
    from: String(from),
    to: String(to),
    price: numbers.harrowedLevelPrice * to,
    lost,
    gained: atLevel(lost, to),
  };
}
