import { chipChoices, resultOf } from "../core/check.ts";
import { afterSpending, anyOpen } from "../core/spending.ts";
import type { Turn } from "../core/world.ts";
import type { Attempt } from "./state.ts";

/** Whether a roll has failed, and a chip that is still in hand could change it. */
export function mayBeSaved({ task, check }: Attempt, turn: Turn): boolean {
  return !resultOf(check, task.tn).success && anyOpen(chipChoices(check, task.tn, afterSpending(turn)));
}
