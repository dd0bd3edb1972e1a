import type { Almanac } from "../../../rules/deadlands/core/clock.ts";
import { ALMANAC } from "../../../rules/deadlands/core/world.ts";
import { type Ledger, ledgerFrom } from "../../shared/ledgers.ts";
import { SYSTEM_ID } from "../../shared/system.ts";

/** How long after its write a move of ours may still be heard of. */
const ECHO = 5000;

const ownMoves = new Set<{ seconds: number }>();

export function almanacLedger(): Ledger<Almanac> {
  return ledgerFrom(ALMANAC, game.settings.get(SYSTEM_ID, ALMANAC));
}

/** The offset as it will be, from the moment that the clock is set until the offset has been saved. */
let unsaved: { offset: number } | undefined;

function offset(): number {
  return unsaved?.offset ?? game.settings.get(SYSTEM_ID, "clockOffset");
}

/** Every stored time is on this clock: Foundry's, plus all that it has been set back by. */
export function now(): number {
  return game.time.worldTime + offset();
}

/**
 * Makes up at once for a move of Foundry's clock that was not time passing, so that work which is under way never reads
 * a time that is centuries out. `saving` is handed the write, and makes it if this tab is the one to.
 */
export async function ignoreMove(
  seconds: number,
  saving: (write: () => Promise<unknown>) => Promise<unknown>,
): Promise<void> {
  const mine = { offset: offset() - seconds };
  unsaved = mine;
  try {
    await saving(() => game.settings.set(SYSTEM_ID, "clockOffset", mine.offset));
  } finally {
    if (unsaved === mine) unsaved = undefined;
  }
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
