import { clamp } from "../../shared/basics.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readWhole, tidy } from "../../shared/typed.ts";
import { DAY } from "../core/clock.ts";
import { ATLAS, type Line, type Turn } from "../core/world.ts";

export const MAX_FEAR = 6;
const MONTH = 30 * DAY;
const TALE_TNS = [3, 5, 7, 9, 11, 15] as const;

type FearCause = "marshal" | "rise" | "fall" | "tale" | "botchedTale";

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

function isSameName(a: string, b: string): boolean {
  return tidy(a).toLowerCase() === tidy(b).toLowerCase();
}

/** For a place that takes its name from a scene, which two scenes may share. */
export function freeName({ places }: Atlas, wanted: string): string {
  const isTaken = (name: string): boolean => Object.values(places).some((place) => isSameName(place.name, name));
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted} (${number})`;
  return name;
}

/** Changes the given parts of a place. A new `id` founds one, and needs a name. */
export interface EditPlaceDeed {
  deed: "editPlace";
  id: string;
  name?: string;
  level?: number | string;
  horror?: string;
  /** Setting this again after a tale means that a new horror has moved in, with a new tale to tell. */
  atLarge?: boolean;
  /** A scene that belongs to the place from now on. */
  scene?: string;
}

export type PlaceDeed =
  | EditPlaceDeed
  | { deed: "assignScene"; scene: string; sceneName: string; id: string | null }
  | { deed: "removePlace"; id: string }
  /** Takes or declines the drift that is due. */
  | { deed: "drift"; id: string; accept: boolean };

function placeLine(say: string, { name, level, horror }: Place, details: Line["details"] = {}): Line {
  return { say, details: { place: name, level, horror, ...details } };
}

/** One line for each thing that was done. */
function changesTold(before: Place | undefined, after: Place): Line[] {
  if (!before) return [placeLine("placeFounded", after)];
  const isNew = after.reign !== before.reign;
  return [
    after.name !== before.name && placeLine("placeRenamed", after, { before: before.name }),
    after.level !== before.level && placeLine("placeLevel", after, { before: before.level }),
    isNew && placeLine("newHorror", after),
    after.horror !== before.horror &&
      (after.horror || !isNew) &&
      placeLine(after.horror ? "horrorNamed" : "horrorUnnamed", after),
    after.atLarge !== before.atLarge && !isNew && placeLine(after.atLarge ? "horrorLoose" : "horrorBeaten", after),
  ].flatMap((line) => line || []);
}

function store(id: string, place: Place, turn: Turn): Line[] {
  turn.change(ATLAS, { kind: "place", id, place });
  const lines = changesTold(turn.world.atlas().places[id], place);
  return lines.length > 0 ? lines : [placeLine("place", place)];
}

function editPlace(deed: EditPlaceDeed, turn: Turn): Line[] | Refusal {
  const { time } = turn.world;
  const { places } = turn.world.atlas();
  const before = places[deed.id] ?? newPlace("", time);
  const name = (deed.name ?? before.name).trim();
  if (!name) return refuse("blank", { field: "placeName" });
  const twin = Object.entries(places).find(([id, other]) => id !== deed.id && isSameName(other.name, name));
  if (twin && name !== before.name) return refuse("placeNameTaken", { place: twin[1].name });
  const level = readWhole(deed.level === undefined ? before.level : deed.level, "fearLevel", 0, MAX_FEAR);
  if (isRefusal(level)) return level;
  const horror = (deed.horror ?? before.horror).trim();
  const atLarge = deed.atLarge ?? before.atLarge;
  const turned = atLarge !== before.atLarge;
  const place = {
    ...before,
    name,
    horror,
    atLarge,
    told: before.told && !atLarge,
    since: turned ? time : before.since,
    ...(turned && atLarge && (before.told || horror !== before.horror) && { reign: (before.reign ?? 0) + 1 }),
  };
  if (deed.scene) turn.change(ATLAS, { kind: "scene", scene: deed.scene, place: deed.id });
  return store(deed.id, withLevel(place, level, "marshal", time), turn);
}

export function doPlaceDeed(deed: PlaceDeed, turn: Turn): Line[] | Refusal {
  if (deed.deed === "editPlace") return editPlace(deed, turn);
  if (deed.deed === "assignScene" && deed.id === null) {
    turn.change(ATLAS, { kind: "scene", scene: deed.scene, place: null });
    return [{ say: "sceneNowhere", details: { scene: deed.sceneName } }];
  }
  const id = deed.id ?? "";
  const place = turn.world.atlas().places[id];
  if (!place) return refuse("placeGone");
  if (deed.deed === "assignScene") {
    turn.change(ATLAS, { kind: "scene", scene: deed.scene, place: id });
    return [{ say: "scenePlaced", details: { scene: deed.sceneName, place: place.name } }];
  }
  if (deed.deed === "removePlace") {
    turn.change(ATLAS, { kind: "place", id, place: null });
    return [{ say: "placeRemoved", details: { place: place.name } }];
  }
  const drift = driftDue(place, turn.world.time);
  if (!drift) return refuse("stale");
  if (deed.accept) return store(id, withLevel(place, drift.to, drift.cause, drift.due), turn);
  return store(id, { ...place, since: turn.world.time }, turn);
}

export type AtlasChange =
  { kind: "place"; id: string; place: Place | null } | { kind: "scene"; scene: string; place: string | null };

export function changeAtlas(atlas: Atlas, change: AtlasChange): void {
  if (change.kind === "scene") {
    if (change.place === null) delete atlas.scenes[change.scene];
    else atlas.scenes[change.scene] = change.place;
  } else if (change.place) atlas.places[change.id] = change.place;
  else {
    delete atlas.places[change.id];
    for (const [scene, place] of Object.entries(atlas.scenes)) if (place === change.id) delete atlas.scenes[scene];
  }
}

declare module "../core/world.ts" {
  interface World {
    atlas(): Atlas;
  }
  interface Changes {
    atlas: AtlasChange;
  }
}
