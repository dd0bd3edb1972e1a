import { createHash } from "node:crypto";
import { CONST } from "../../preview/common/constants.ts";
import { type Data, getProperty, isPlainObject } from "../../preview/common/utils/index.ts";
import type { Models } from "../models.ts";
import type { Manifest } from "../project.ts";
import type { PackDocument } from "./database.ts";
import { checkAttacksNamed, wholeHappenings } from "./happenings.ts";
import { expandSystem } from "./shorthand.ts";

export interface PackContext {
  manifest: Manifest;
  models: Models;
  /** The paths of the pictures that the system ships. */
  art: ReadonlySet<string>;
}

interface Source {
  name: string;
  type: string;
  /** A name from the art catalog. By default, the type's picture. */
  art?: string;
  sort?: number;
  system?: unknown;
  items?: unknown[];
}

const SHARED_KEYS = ["name", "type", "art", "system"];
export const SORT_STEP = 100_000;

/** Worlds link to pack entries by id, so the same words must give the same id for ever. */
export function stableId(words: string): string {
  return createHash("sha256").update(words).digest("hex").slice(0, 16);
}

export function readSource<Read = Source>(source: unknown, keys: string[]): Read {
  if (!isPlainObject(source) || typeof source.name !== "string" || !source.name.trim()) {
    throw new Error("an entry has no name");
  }
  const unknown = Object.keys(source).find((key) => !keys.includes(key));
  if (unknown) throw new Error(`${source.name} has the key "${unknown}", which is not one of ${keys.join(", ")}`);
  return source as Read;
}

/** Foundry would drop or clamp a bad value in silence; here it fails the build. */
function systemData({ type, system = {} }: Source, models: Models["Actor"]): Data {
  const model = Object.hasOwn(models, type) ? models[type] : undefined;
  if (!model) throw new Error(`the type "${type}" is not one of ${Object.keys(models).join(", ")}`);
  const notice = (path: string, loss: string): never => {
    throw new Error(`system.${path} ${loss}`);
  };
  const written = expandSystem(system);
  const data = new model(written, { notice }).toObject();
  if (!("happenings" in data)) return data;
  return { ...data, happenings: wholeHappenings(type, { ...data, happenings: written.happenings ?? [] }) };
}

/** The path of a picture such as "items/rope". */
export function pictureOf(name: string, { manifest, art }: PackContext): string {
  if (!art.has(`art/${name}.svg`)) throw new Error(`art/${name}.svg is not in the art catalog`);
  return `systems/${manifest.id}/art/${name}.svg`;
}

/** The fields of anything that is listed in a sidebar directory. */
export function listedFields(manifest: Manifest): { _stats: Data } & Data {
  return {
    folder: null,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    flags: {},
    // A newer stamp fails to load on the oldest Foundry that we support, and none at all starts legacy migrations.
    _stats: { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: manifest.version },
  };
}

function commonFields(source: Source, documentName: keyof Models, context: PackContext) {
  try {
    const system = systemData(source, context.models[documentName]);
    const img = pictureOf(`${documentName === "Actor" ? "tokens" : "items"}/${source.art ?? source.type}`, context);
    return { name: source.name, type: source.type, img, system, effects: [], ...listedFields(context.manifest) };
  } catch (error) {
    throw new Error(`${source.name}: ${(error as Error).message}`, { cause: error });
  }
}

/** A square is two yards, which holds a person of Size 6. */
function squaresFor(size: number): number {
  if (size <= 3) return 0.5;
  return size < 10 ? 1 : 2;
}

function prototypeToken(actor: { name: string; type: string; img: string; system: Data }, manifest: Manifest): Data {
  const isHero = actor.type === "hero";
  const squares = squaresFor(Number(getProperty(actor.system, "size.base")));
  const isVehicle = actor.type === "vehicle";
  // A vehicle has a square for each seat.
  const side = isVehicle ? Math.ceil(Math.sqrt(Number(getProperty(actor.system, "ride.seats")))) : squares;
  const { FRIENDLY, NEUTRAL, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { HOVER, OWNER_HOVER, OWNER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  return {
    name: actor.name,
    texture: { src: actor.img },
    width: side,
    height: side,
    lockRotation: true,
    actorLink: isHero,
    appendNumber: !isHero,
    disposition: isHero ? FRIENDLY : isVehicle ? NEUTRAL : HOSTILE,
    // A creature's name would give away its Terror.
    displayName: isHero ? HOVER : OWNER_HOVER,
    displayBars: isHero ? ALWAYS : OWNER,
    bar1: { attribute: isVehicle ? "durability" : manifest.primaryTokenAttribute },
    sight: { enabled: isHero },
  };
}

/** A whole, valid Actor in v13's shape. `slug` is the source's place, such as "heroes/scout", and fixes its id. */
export function actorDocument(slug: string, parsed: unknown, context: PackContext): PackDocument {
  const source = readSource(parsed, [...SHARED_KEYS, "sort", "items"]);
  const { sort = 0, items: itemSources = [] } = source;
  if (!Number.isInteger(sort)) throw new Error(`sort must be a whole number, but is ${JSON.stringify(sort)}`);
  if (!Array.isArray(itemSources)) throw new Error("items must be a list");
  const _id = stableId(slug);
  const actor = commonFields(source, "Actor", context);
  const items = itemSources.map((entry, index) => {
    const item = commonFields(readSource(entry, SHARED_KEYS), "Item", context);
    const itemId = stableId(`${slug}/${item.name}`);
    return { _id: itemId, _key: `!actors.items!${_id}.${itemId}`, ...item, sort: (index + 1) * SORT_STEP };
  });
  const twin = items.find((item, index) => items.findIndex(({ name }) => name === item.name) < index);
  if (twin) throw new Error(`two items are named ${twin.name}; use one, with a quantity`);
  checkAttacksNamed(items);
  const token = prototypeToken(actor, context.manifest);
  return { _id, _key: `!actors!${_id}`, ...actor, sort: sort * SORT_STEP, prototypeToken: token, items };
}

/** One entry of an Item pack. Its id comes from the pack's name and its own, so it may move between files. */
export function itemDocument(pack: string, parsed: unknown, context: PackContext): PackDocument {
  const item = commonFields(readSource(parsed, SHARED_KEYS), "Item", context);
  const _id = stableId(`${pack}/${item.name}`);
  return { _id, _key: `!items!${_id}`, ...item, sort: 0 };
}
