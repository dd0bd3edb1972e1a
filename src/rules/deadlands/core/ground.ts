import * as v from "valibot";
import type { World } from "./world.ts";

// Where things are on a scene. Areas and lines of fire are true circles and straight lines, whatever the grid.

export const LIGHTS = ["day", "twilight", "moonlight", "blind"] as const;
export type Light = (typeof LIGHTS)[number];

/** A point on a scene, in its pixels. `height` is in yards. */
export const SpotSchema = v.object({
  scene: v.string(),
  x: v.pipe(v.number(), v.finite()),
  y: v.pipe(v.number(), v.finite()),
  height: v.number(),
});
export type Spot = v.InferOutput<typeof SpotSchema>;

/** A character's token, by its centre. `radius` is in yards. */
export interface Standing extends Spot {
  id: string;
  radius: number;
}

export interface Ground {
  pixelsPerYard: number;
  standing: Standing[];
}

/** Circles round one spot, in yards from the smallest up. */
export const AreaSchema = v.object({ centre: SpotSchema, radii: v.array(v.number()) });
export type Area = v.InferOutput<typeof AreaSchema>;

export interface Within {
  id: string;
  yards: number;
}

/** In yards, to a tenth, as a ruler would show it. */
export function yardsFrom(a: Spot, b: Spot, { pixelsPerYard }: Ground): number {
  return Math.round(10 * Math.hypot(Math.hypot(b.x - a.x, b.y - a.y) / pixelsPerYard, b.height - a.height)) / 10;
}

function nearestFirst(all: Within[]): Within[] {
  const sorted = all.sort((a, b) => a.yards - b.yards);
  return sorted.filter(({ id }, place) => sorted.findIndex((each) => each.id === id) === place);
}

/** The characters whose centres are within so many yards of a spot, nearest first. */
export function within(centre: Spot | undefined, reach: number, world: World): Within[] {
  const ground = centre && world.ground(centre.scene);
  if (!ground) return [];
  const all = ground.standing.map((each) => ({ id: each.id, yards: yardsFrom(centre, each, ground) }));
  return nearestFirst(all).filter(({ yards }) => yards <= reach);
}

/** The way from one spot to another, as a step of one pixel. With no distance between them, it is up the scene. */
function headingOf(from: Spot, to: Spot): { x: number; y: number } {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return length === 0 ? { x: 0, y: -1 } : { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** The spot that lies so many yards beyond `to`, and to the right of it, as seen from `from`. */
export function offFrom(from: Spot, to: Spot, beyond: number, right: number, { pixelsPerYard }: Ground): Spot {
  const { x, y } = headingOf(from, to);
  return {
    ...to,
    x: Math.round(to.x + pixelsPerYard * (beyond * x - right * y)),
    y: Math.round(to.y + pixelsPerYard * (beyond * y + right * x)),
  };
}

/** In yards. A bullet is followed only as far as whoever stands right behind its target, since walls are not known. */
const BESIDE_THE_PATH = 1;
const PAST_THE_TARGET = 2;

/** Those who stand within a yard of the path of a shot, nearest to the shooter first. */
export function inLineOfFire(shooter: string, target: string, world: World): string[] {
  const [from, to] = [world.spotOf(shooter), world.spotOf(target)];
  const ground = from && to?.scene === from.scene && world.ground(from.scene);
  if (!ground || !to) return [];
  const { x, y } = headingOf(from, to);
  const end = Math.hypot(to.x - from.x, to.y - from.y) / ground.pixelsPerYard + PAST_THE_TARGET;
  const beside = ground.standing.flatMap((each) => {
    const [east, south] = [(each.x - from.x) / ground.pixelsPerYard, (each.y - from.y) / ground.pixelsPerYard];
    const [along, aside] = [east * x + south * y, Math.abs(south * x - east * y)];
    const isInLine = along > 0 && along <= end && aside <= Math.max(BESIDE_THE_PATH, each.radius);
    return isInLine && each.id !== shooter && each.id !== target ? { id: each.id, yards: along } : [];
  });
  return nearestFirst(beside).map(({ id }) => id);
}
