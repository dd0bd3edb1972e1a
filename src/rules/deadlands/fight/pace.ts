export type Gait = "walking" | "running" | "tooFar";

/** A character may walk their Pace in yards in a round, shared among their actions, and run twice as far. */
export function gaitFor(yards: number, pace: number): Gait {
  return yards <= pace ? "walking" : yards <= 2 * pace ? "running" : "tooFar";
}
