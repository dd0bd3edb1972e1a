// Calendar modules move the clock every few seconds. So whatever is drawn notes how long it stays true.

let earliest = Number.POSITIVE_INFINITY;

/** Notes that what is being worked out would change at this time. By default, that is at any time. */
export function changesAt(time = Number.NEGATIVE_INFINITY): void {
  earliest = Math.min(earliest, time);
}

/** Does some work at once, and gives the time on the game's clock from which its result may be out of date. */
export function withDeadline<T>(work: () => T): { result: T; deadline: number } {
  earliest = Number.POSITIVE_INFINITY;
  return { result: work(), deadline: earliest };
}

export function hasCome(time: number, now: number): boolean {
  if (now < time) changesAt(time);
  return now >= time;
}
