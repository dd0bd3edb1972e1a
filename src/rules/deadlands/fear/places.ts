import { clamp } from "../../shared/arithmetic.ts";
import { tidy } from "../../shared/typed.ts";
import { DAY } from "./conditions.ts";

export const MAX_FEAR = 6;
const MONTH = 30 * DAY;
const TALE_TNS = [3, 5, 7, 9, 11, 15] as const;

export type FearCause = "marshal" | "rise" | "fall" | "tale" | "botchedTale";

export interface Place {
  name: string;
  level: number;
  /** The evil behind the fear; may be blank. */
  horror: string;
  /** While the horror is at large the level drifts up, and otherwise down. */
  atLarge: boolean;
  /** Whether this horror's tale has had its effect. */
  told: boolean;
  /** Counts the horrors that have moved in after the first, which may each be renamed. */
  reign?: number;
  /** The world time from which drift is counted. */
  since: number;
  history: { time: number; from: number; to: number; cause: FearCause }[];
}

/** Every named place, and the place that each scene belongs to. */
export interface Atlas {
  places: Record<string, Place>;
  scenes: Record<string, string>;
}

export function newPlace(name: string, time: number): Place {
  return { name, level: 0, horror: "", atLarge: true, told: false, since: time, history: [] };
}

export function withLevel(place: Place, level: number, cause: FearCause, time: number): Place {
  const to = clamp(level, 0, MAX_FEAR);
  if (to === place.level) return place;
  return { ...place, level: to, since: time, history: [...place.history, { time, from: place.level, to, cause }] };
}

export function placeOf(atlas: Atlas, scene: string): { id: string; place: Place } | undefined {
  const id = atlas.scenes[scene];
  const place = id === undefined ? undefined : atlas.places[id];
  return id !== undefined && place ? { id, place } : undefined;
}

/** The highest applies, among the scene's place and whatever raises it locally. */
export function fearLevel(atlas: Atlas, scene: string, local: readonly number[]): number {
  return clamp(Math.max(placeOf(atlas, scene)?.place.level ?? 0, ...local), 0, MAX_FEAR);
}

/** The TN to tell a tale, or undefined at level 0, where there is nothing to roll. */
export function taleTn(level: number): number | undefined {
  return TALE_TNS[level - 1];
}

export interface Drift {
  cause: "rise" | "fall";
  /** When it fell due. The next drift counts from here, so a long absence offers each step in turn. */
  due: number;
  to: number;
}

/** The change that the Marshal should be offered by now, if any. */
export function driftDue(place: Place, time: number): Drift | undefined {
  const drift: Drift = place.atLarge
    ? { cause: "rise", due: place.since + MONTH, to: place.level + 1 }
    : { cause: "fall", due: place.since + 2 * MONTH, to: place.level - 1 };
  const peaceful = place.level === 0 && place.horror === "";
  return !peaceful && time >= drift.due && drift.to >= 0 && drift.to <= MAX_FEAR ? drift : undefined;
}

export function isSameName(a: string, b: string): boolean {
  return tidy(a).toLowerCase() === tidy(b).toLowerCase();
}

/** For a place that takes its name from a scene, which two scenes may share. */
export function freeName({ places }: Atlas, wanted: string): string {
  const isTaken = (name: string): boolean => Object.values(places).some((place) => isSameName(place.name, name));
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted} (${number})`;
  return name;
}
