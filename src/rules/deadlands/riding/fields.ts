import { oneOf, orBlank, type Reader, type Typed, tick, type Writes, whole } from "../../shared/readers.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { LARGE, quote, readWhole, tidy } from "../../shared/typed.ts";
import { COVERS, type Durability, MOST_ARMOR, MOST_SEATS } from "../core/carrying.ts";

// What is typed on the sheet of a mount or a vehicle.

export const RIDE_READERS: Record<string, Reader> = {
  "system.ride.seats": orBlank(whole("seats", 0, MOST_SEATS)),
  "system.ride.cover": oneOf("cover", COVERS),
  "system.ride.armor": whole("armor", 0, MOST_ARMOR),
  "system.ride.towed": tick,
};

/** A rating reads total/step, as in "40/8". A new total keeps the damage that has been taken. */
function readRating(typed: Typed, was: Durability): Writes | Refusal {
  const [, total, each] = /^(\d+) ?(?:\/ ?(\d+))?$/.exec(tidy(String(typed))) ?? [];
  if (!total) return refuse("notDurability", { value: quote(typed) });
  const max = readWhole(total, "durability", 1, LARGE);
  if (isRefusal(max)) return max;
  const step = readWhole(each ?? Math.min(was.step, max), "durabilityStep", 1, max);
  if (isRefusal(step)) return step;
  const value = was.value > 0 ? Math.max(1, max - Math.max(0, was.max - was.value)) : 0;
  return { "system.durability.max": max, "system.durability.step": step, "system.durability.value": value };
}

export function readDurabilityField(path: string, typed: Typed, durability: Durability): Writes | Refusal {
  if (path !== "system.durability.value") return readRating(typed, durability);
  const value = readWhole(typed, "durability", 0, durability.max);
  return isRefusal(value) ? value : { [path]: value };
}
