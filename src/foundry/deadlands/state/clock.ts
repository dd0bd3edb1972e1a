import type { Almanac } from "../../../rules/deadlands/core/clock.ts";
import { ALMANAC } from "../../../rules/deadlands/core/world.ts";
import { SYSTEM_ID } from "../../shared/system.ts";
import type { Ledger } from "./settings.ts";

/** How long after its write a move of ours may still be heard of. */
const ECHO = 5000;

const ownMoves = new Set<{ seconds: number }>();

export function almanacLedger(): Ledger<Almanac> {
  return game.settings.get(SYSTEM_ID, ALMANAC);
}

/** Every stored time is on this clock: Foundry's, plus all that it has been set back by. */
export function now(): number {
  return game.time.worldTime + game.settings.get(SYSTEM_ID, "clockOffset");
}

/** Makes up for a move of Foundry's clock that was not time passing. */
export async function ignoreMove(seconds: number): Promise<void> {
  await game.settings.set(SYSTEM_ID, "clockOffset", game.settings.get(SYSTEM_ID, "clockOffset") - seconds);
}

/** For a write that moves the clock as one effect of a step or its undo, which has seen to all that follows. */
export async function movingClock(seconds: number, write: () => Promise<unknown>): Promise<void> {
  const move = { seconds };
  if (seconds !== 0) ownMoves.add(move);
  try {
    await write();
  } finally {
    setTimeout(() => ownMoves.delete(move), ECHO);
  }
}

/** Whether a move that has just been heard of was made by `movingClock` in this tab. It is true once for each. */
export function claimMove(seconds: number): boolean {
  const move = [...ownMoves].find((own) => own.seconds === seconds);
  return move !== undefined && ownMoves.delete(move);
}
