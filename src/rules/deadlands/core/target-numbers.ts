import type { Refusal } from "../../shared/refusal.ts";
import { fold, LARGE, readWhole, tidy } from "../../shared/typed.ts";

export const NAMED_TNS = { foolproof: 3, fair: 5, onerous: 7, hard: 9, incredible: 11, astounding: 13 } as const;
export const DEFAULT_TN = NAMED_TNS.fair;
export const RAISE = 5;

/** Reads a TN as people write it: "9", "TN 9", "Hard", "Hard (9)". */
export function readTn(value: unknown): number | Refusal {
  if (typeof value !== "string") return readWhole(value, "tn", -LARGE, LARGE);
  const named = Object.entries(NAMED_TNS).find(([name, tn]) => [name, name + tn].includes(fold(value)));
  return named?.[1] ?? readWhole(tidy(value).replace(/^tn:? ?(?=[+-]?\d)/i, ""), "tn", -LARGE, LARGE);
}

export function readModifier(value: unknown): number | Refusal {
  return readWhole(value, "modifier", -LARGE, LARGE);
}
