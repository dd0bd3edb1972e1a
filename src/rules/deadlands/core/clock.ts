import { afterClosing, firstStretch, type Stretches } from "../../shared/stretches.ts";
import type { AlmanacChange, World } from "./world.ts";

export const ROUND = 5;
export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** The seconds in each of the units that a duration is counted in. */
export const UNITS = { rounds: ROUND, minutes: MINUTE, hours: HOUR, days: DAY };
export const MOST_UNITS = 999;

/** How far play has got. */
export interface Almanac {
  stretches: Stretches;
  /** The seconds that the Marshal has passed from the screen. The clock moves with it, forward or back. */
  elapsed: number;
}

export function newAlmanac(): Almanac {
  return { stretches: firstStretch(), elapsed: 0 };
}

/** Alters `almanac`, which must be a copy. */
export function changeAlmanac(almanac: Almanac, change: AlmanacChange, world: World): void {
  if (change.kind === "elapse") {
    almanac.elapsed += change.seconds;
    return;
  }
  const stretches = afterClosing(almanac.stretches, change.reach, world.latestStretch());
  almanac.stretches = { ...stretches, apart: stretches.apart.filter(({ actor }) => world.character(actor)) };
}

/** A move this short is taken for one of many, from a calendar whose clock is running. */
export function isTick(seconds: number): boolean {
  return seconds < 5 * MINUTE;
}

/** No campaign skips so long, so a jump of the clock by more than this is a calendar being set. */
const LONGEST_WAIT = 50 * 365 * DAY;

/** Whether a move of the world's clock is time passing. Any other leaves every age and every time left as it was. */
export function isTimePassing(seconds: number): boolean {
  return seconds >= 0 && seconds <= LONGEST_WAIT;
}
