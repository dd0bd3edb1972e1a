import { CONST } from "../constants.ts";
import * as fields from "../data/fields/index.ts";
import type { DataSchema } from "../data/fields/schema.ts";
import {
  flag,
  flags,
  foreign,
  idOnly,
  image,
  inert,
  name,
  number,
  optionalNumber,
  ownership,
  type SchemaHost,
  stats,
  text,
} from "./schema-parts.ts";

// Evidence: the Schema of each document in types client/documents, and PrototypeToken in common/data/data.d.mts.

const MEDIA = { categories: ["IMAGE", "VIDEO"], wildcard: true };
const TEXTURE_PLACEMENT = ["anchorX", "anchorY", "offsetX", "offsetY", "fit", "rotation", "alphaThreshold"];

function texture(initial: string | null): fields.DataField {
  const tint = new fields.ColorField({ initial: "#ffffff" });
  return new fields.SchemaField({
    src: image(initial, MEDIA),
    scaleX: number(1),
    scaleY: number(1),
    tint,
    ...inert(...TEXTURE_PLACEMENT),
  });
}

function bar(attribute: string | undefined): fields.DataField {
  return new fields.SchemaField({
    attribute: text({ required: true, nullable: true, blank: false, initial: attribute || null }),
  });
}

function appearance({ manifest }: SchemaHost): DataSchema {
  const display = { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) };
  const vision = inert("angle", "visionMode", "color", "attenuation", "brightness", "saturation", "contrast");
  return {
    name: text({ required: true }),
    displayName: number(CONST.TOKEN_DISPLAY_MODES.NONE, display),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    texture: texture(CONST.DEFAULT_TOKEN),
    lockRotation: flag(),
    rotation: number(0),
    alpha: number(1, { min: 0, max: 1 }),
    disposition: number(CONST.TOKEN_DISPOSITIONS.HOSTILE, { choices: Object.values(CONST.TOKEN_DISPOSITIONS) }),
    displayBars: number(CONST.TOKEN_DISPLAY_MODES.NONE, display),
    bar1: bar(manifest.primaryTokenAttribute),
    bar2: bar(manifest.secondaryTokenAttribute),
    sight: new fields.SchemaField({ enabled: flag(), range: optionalNumber({ initial: 0, min: 0 }), ...vision }),
    ...inert("light", "detectionModes", "occludable", "ring", "turnMarker", "movementAction"),
    flags: flags(),
  };
}

export function prototypeTokenSchema(host: SchemaHost): DataSchema {
  return { ...appearance(host), randomImg: flag(), appendNumber: flag(), prependAdjective: flag() };
}

export function tokenSchema(host: SchemaHost): DataSchema {
  return {
    ...appearance(host),
    actorId: idOnly(),
    delta: new fields.ObjectField(),
    x: number(0, { integer: true }),
    y: number(0, { integer: true }),
    elevation: number(0),
    sort: new fields.IntegerSortField(),
    hidden: flag(),
    locked: flag(),
    _movementHistory: new fields.ArrayField(new fields.ObjectField()),
    ...inert("shape", ...(host.generation === 14 ? ["level"] : [])),
  };
}

export function sceneSchema(host: SchemaHost): DataSchema {
  const { grid } = host.manifest;
  return {
    name: name(),
    active: flag(),
    navigation: flag(true),
    background: texture(null),
    backgroundColor: new fields.ColorField({ nullable: false, initial: "#999999" }),
    width: number(4000, { integer: true, positive: true }),
    height: number(3000, { integer: true, positive: true }),
    padding: number(0.25, { min: 0, max: 0.5 }),
    grid: new fields.SchemaField({
      type: number(grid.type, { choices: Object.values(CONST.GRID_TYPES) }),
      size: number(100, { integer: true, min: 20 }),
      distance: number(grid.distance, { positive: true }),
      units: text({ required: true, initial: grid.units }),
      ...inert("style", "thickness", "color", "alpha"),
    }),
    tokens: host.embedded("Token"),
    regions: host.embedded("Region"),
    templates: host.embedded("MeasuredTemplate"),
    ...inert("drawings", "lights", "notes", "sounds", "tiles", "walls"),
    ...inert("navName", "navOrder", "thumb", "initial", "tokenVision", "fog", "environment"),
    ...inert("journal", "journalEntryPage", ...(host.generation === 14 ? ["levels"] : [])),
    folder: foreign(host, "Folder"),
    sort: new fields.IntegerSortField(),
    ownership: ownership(),
    _stats: stats(),
  };
}

export function templateSchema(host: SchemaHost): DataSchema {
  return {
    author: foreign(host, "User"),
    t: text({ required: true, choices: ["circle"], initial: "circle" }),
    x: number(0, { integer: true }),
    y: number(0, { integer: true }),
    distance: number(0, { min: 0 }),
    borderColor: new fields.ColorField({ nullable: false, initial: "#000000" }),
    fillColor: new fields.ColorField({ nullable: false, initial: "#ffffff" }),
    hidden: flag(),
    ...inert("elevation", "sort", "direction", "angle", "width", "texture"),
  };
}

/** Evidence for v14's fields: RegionData in Foundry's API documentation, and foundryvtt#13270. */
export function regionSchema(host: SchemaHost): DataSchema {
  const size = { x: number(undefined), y: number(undefined), width: number(undefined), height: number(undefined) };
  return {
    name: name(),
    color: new fields.ColorField({ nullable: false, initial: "#aa3322" }),
    shapes: new fields.ArrayField(
      new fields.TypedSchemaField({
        rectangle: { ...size, rotation: number(0, { choices: [0] }), hole: flag() },
        circle: {
          x: number(undefined),
          y: number(undefined),
          radius: number(undefined, { positive: true }),
          hole: flag(),
        },
      }),
    ),
    elevation: new fields.SchemaField({ bottom: optionalNumber(), top: optionalNumber() }),
    behaviors: host.embedded("RegionBehavior"),
    visibility: number(CONST.REGION_VISIBILITY.LAYER, { choices: Object.values(CONST.REGION_VISIBILITY) }),
    locked: flag(),
    ...(host.generation === 14 && { ownership: ownership(), ...inert("levels") }),
  };
}
