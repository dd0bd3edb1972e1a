import { type Figure, kilobytes } from "./figure.ts";
import { type Cost, click, Lockstep } from "./lockstep/network.ts";
import { clearStage, loadDice } from "./moves.ts";
import type { Bench, Seat } from "./seat.ts";

/** A scene of play whose clicks are counted. */
export type Play = (table: Lockstep) => Promise<Figure[]>;

/** Stops the benchmark if a scene did not do what its figure would claim. */
export function ensure(holds: boolean, otherwise: string): void {
  if (!holds) throw new Error(otherwise);
}

export function totalOf(clicks: readonly Cost[], of: keyof Cost): number {
  return clicks.reduce((sum, cost) => sum + cost[of], 0);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function tripsFigure(measure: string, clicks: readonly Cost[], most: number): Figure {
  const [trips, pause] = [totalOf(clicks, "trips"), totalOf(clicks, "pause")];
  const parts = clicks.length > 1 ? ` (${clicks.map((each) => each.trips).join(" + ")})` : "";
  const waits = pause > 0 ? ` and ${pause} ms of timers` : "";
  const result = `${plural(trips, "trip")}${parts}${waits}, ${kilobytes(totalOf(clicks, "bytes"))}`;
  return { measure, result, goal: `at most ${plural(most, "trip")}`, met: trips <= most };
}

/** Counts scenes of play in a seat's world, each from a cleared stage. */
export function countPlays(seat: Seat, bench: Bench, plays: readonly Play[]): Promise<Figure[][]> {
  return Lockstep.at(seat, bench, async (table) => {
    await loadDice(table);
    const figures: Figure[][] = [];
    for (const play of plays) {
      await table.prepare(click("Marshal", clearStage));
      figures.push(await play(table));
    }
    return figures;
  });
}
