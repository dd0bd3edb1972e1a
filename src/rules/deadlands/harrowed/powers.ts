import { type Refusal, refuse } from "../../shared/refusal.ts";
import { fold } from "../../shared/typed.ts";
import { type ItemData, type OwnedItem, POWER } from "../core/items.ts";

export const MAX_POWER_LEVEL = 5;

const NEW_POWER_PRICE = 10;
const PRICE_PER_LEVEL = 2;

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

export function newPowerTerms(item: ItemData, held: readonly ItemData[]): PowerTerms | Refusal {
  if (item?.type !== POWER) return refuse("notPower");
  const { name } = item;
  if (held.some((other) => other.type === POWER && fold(other.name) === fold(name)))
    return refuse("perkHeld", { name });
  return { name, from: "", to: "", price: NEW_POWER_PRICE, gained: atLevel(item, 1) };
}

export function powerLevelTerms(id: string, held: readonly OwnedItem[]): PowerTerms | Refusal {
  const lost = held.find(({ _id, type }) => _id === id && type === POWER);
  if (!lost) return refuse("wareGone");
  const from = lost.system.level ?? 1;
  if (from >= MAX_POWER_LEVEL) return refuse("topLevel");
  const to = from + 1;
  return {
    name: lost.name,
    from: String(from),
    to: String(to),
    price: PRICE_PER_LEVEL * to,
    lost,
    gained: atLevel(lost, to),
  };
}
