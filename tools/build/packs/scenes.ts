import { keyed } from "../../../src/rules/shared/basics.ts";
import { SQUARE } from "../../art/maps/pen.ts";
import { MAPS } from "../../art/maps/short-count.ts";
import { CONST } from "../../preview/common/constants.ts";
import type { Data } from "../../preview/common/utils/index.ts";
import type { PackDocument } from "./database.ts";
import { listedFields, type PackContext, pictureOf, readSource, SORT_STEP, stableId } from "./documents.ts";
import { linker } from "./links.ts";

interface SceneSource {
  name: string;
  map: string;
  sort: number;
  /** A link to the journal page that runs the scene. */
  page: string;
  place?: { name: string; level: number; horror: string };
  tokens: Data[];
}

interface TokenSource {
  name: string;
  at: [column: number, row: number];
  hidden?: boolean;
  neutral?: boolean;
  /** Its name is what anyone can see of it, and is shown to all. */
  labelled?: boolean;
}

/** v14's server migrates a pack's raw data, so a scene has every collection that one saved by v13 would. */
const PLACEABLES = ["drawings", "lights", "notes", "regions", "sounds", "templates", "tiles", "walls"];

function tokenData(_id: string, given: Data, actor: PackDocument, map: { columns: number; rows: number }): Data {
  const keys = ["actor", "name", "at", "hidden", "neutral", "labelled"];
  const { name, at, hidden = false, neutral, labelled } = readSource<TokenSource>({ name: actor.name, ...given }, keys);
  const [column, row] = at;
  if (!(column >= 0 && column < map.columns && row >= 0 && row < map.rows)) throw new Error(`${name} is off the map`);
  const { appendNumber: _, ...prototype } = actor.prototypeToken as Data;
  return {
    ...prototype,
    _id,
    name,
    actorId: actor._id,
    x: column * SQUARE,
    y: row * SQUARE,
    hidden,
    ...(neutral && { disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL }),
    ...(labelled && { displayName: CONST.TOKEN_DISPLAY_MODES.ALWAYS }),
    ...(!prototype.actorLink && { delta: { _id, name, system: {}, items: [], effects: [], flags: {} } }),
  };
}

/** A scene of the adventure at `home`, in v13's shape. It has no walls, so everyone sees the whole map. */
export function sceneDocument(
  slug: string,
  parsed: unknown,
  context: PackContext,
  home: string,
  cast: PackDocument[],
): PackDocument {
  const { manifest } = context;
  const source = readSource<SceneSource>(parsed, ["name", "map", "sort", "page", "place", "tokens"]);
  const map = MAPS[source.map];
  if (!map) throw new Error(`there is no map named "${source.map}"`);
  const src = pictureOf(`maps/${source.map}`, context);
  const [, journal, , journalEntryPage] = linker(manifest, home)(source.page).split(".");
  const tokens = source.tokens.map((token, index) => {
    const actor = cast.find(({ _id }) => _id === stableId(`${home}/actors/${token.actor}`));
    if (!actor) throw new Error(`"${token.actor}" is not in the adventure's cast`);
    return tokenData(stableId(`${slug}/${index}`), token, actor, map);
  });
  const place = source.place && { ...source.place, id: stableId(`${home}/${source.place.name}`) };
  const _id = stableId(slug);
  return {
    _id,
    _key: `!scenes!${_id}`,
    name: source.name,
    tokens,
    journal,
    journalEntryPage,
    ...keyed(PLACEABLES, () => []),
    background: { src },
    thumb: src,
    backgroundColor: map.margin,
    width: map.columns * SQUARE,
    height: map.rows * SQUARE,
    padding: 0,
    grid: { ...manifest.grid, size: SQUARE, alpha: 0.12 },
    tokenVision: false,
    fog: { exploration: false },
    navigation: true,
    navOrder: source.sort,
    ...listedFields(manifest),
    sort: source.sort * SORT_STEP,
    flags: { [manifest.id]: { map: src, ...(place && { place }) } },
  };
}
