import * as v from "valibot";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import { readOneOf } from "../../shared/typed.ts";
import { type Faced, isSameCreature } from "../core/character.ts";
import { HOUR } from "../core/clock.ts";
import { readTn } from "../core/target-numbers.ts";

export const TERROR_TABLE = [
  { tn: 3, dice: 1 },
  { tn: 5, dice: 2 },
  { tn: 7, dice: 3 },
  { tn: 9, dice: 4 },
  { tn: 11, dice: 5 },
  { tn: 13, dice: 6 },
] as const;

/** A bust at this TN or above costs a point of Grit. */
export const GRIT_LOSS_TN = 9;

export const SIGHTS = ["terrible", "grotesque"] as const;
export type Sight = (typeof SIGHTS)[number];

/** What a guts check is made against. All of it is secret until the Marshal reveals it. */
export const HorrorSchema = v.object({
  tn: v.number(),
  sight: v.picklist(SIGHTS),
  /** What a phobia is named for; blank if the Marshal gave no name. */
  event: v.string(),
  /** The kind of creature, for one check per encounter; blank if it is not a creature. */
  creature: v.string(),
});
export type Horror = v.InferOutput<typeof HorrorSchema>;

const SEVERAL_HOURS = 3 * HOUR;

export function scartDice(tn: number): number {
  return (TERROR_TABLE.findLast((row) => row.tn <= tn) ?? TERROR_TABLE[0]).dice;
}

/** Whether a meeting is part of one that was already checked: the same kind, the same place, not hours later. */
export function hasFaced(faced: readonly Faced[], now: Faced): boolean {
  return faced.some(
    ({ creature, scene, time }) =>
      isSameCreature(creature, now.creature) && scene === now.scene && Math.abs(now.time - time) < SEVERAL_HOURS,
  );
}

/** Reads a horror from a macro, a form or another client. Only the TN is required. */
export function readHorror(value: unknown): Horror | Refusal {
  const given: Partial<Record<keyof Horror, unknown>> = typeof value === "object" && value !== null ? value : {};
  const tn = readTn(given.tn);
  if (isRefusal(tn)) return tn;
  const sight = readOneOf(given.sight ?? "terrible", "sight", SIGHTS);
  if (isRefusal(sight)) return sight;
  const creature = String(given.creature ?? "").trim();
  return { tn, sight, creature, event: String(given.event ?? "").trim() || creature };
}
