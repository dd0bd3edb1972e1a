import type { Character } from "./character.ts";
import { bestOf } from "./modifiers.ts";

export type Gait = "walking" | "running" | "tooFar";

/** A character may walk their Pace in yards in a round, shared among their actions, and run twice as far. */
export function gaitFor(yards: number, pace: number): Gait {
  return yards <= pace ? "walking" : yards <= 2 * pace ? "running" : "tooFar";
}

/** The Pace for one of Foundry's ways of moving. One who has no Pace of that kind goes by their usual one. */
export function paceWhen(action: string, { pace, modifiers }: Pick<Character, "pace" | "modifiers">): number {
  const own = action === "fly" ? bestOf(modifiers, "flight") : action === "burrow" && bestOf(modifiers, "burrowing");
  return own || pace;
}
