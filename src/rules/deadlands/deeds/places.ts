import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readWhole } from "../../shared/typed.ts";
import { driftDue, isSameName, MAX_FEAR, newPlace, type Place, withLevel } from "../fear/places.ts";
import { ATLAS, type Turn } from "../world.ts";
import type { Line } from "./line.ts";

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
