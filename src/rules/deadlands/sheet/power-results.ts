import { isRefusal } from "../../shared/refusal.ts";
import { HANDS, meets, type PokerHand } from "../arcane/hands.ts";
import type { Power } from "../arcane/powers.ts";
import { type Boon, readBoon, rowFor } from "../arcane/results.ts";

/** What a power does, from `hand` upward for a hex. */
export type Listed = Boon & { hand?: PokerHand };

function writtenResults(power: Power): { hand?: PokerHand; written: string }[] {
  if (power.type !== "hex") return power.type === "gizmo" && power.armed ? [] : [{ written: power.result }];
  return HANDS.filter((hand) => meets(hand, power.hand ?? "ace"))
    .map((hand) => ({ hand, written: rowFor(power, hand) }))
    .filter(({ written }, index, rows) => written !== rows[index - 1]?.written);
}

/** Each different result once. One that cannot be read as dice is given in its own words. */
export function listResults(power: Power): Listed[] {
  return writtenResults(power).flatMap(({ written, ...row }): Listed[] => {
    if (written.trim() === "") return [];
    const boon = readBoon(power.effect, written);
    return [{ ...row, ...(isRefusal(boon) ? { effect: "text", amount: written } : boon) }];
  });
}
