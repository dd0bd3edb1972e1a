import * as v from "valibot";
import { isOneOf, keyed, keysOf } from "../../shared/basics.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { quote, readOneOf, readWhole, tidy } from "../../shared/typed.ts";
import type { Location } from "../core/body.ts";
import { COVERS } from "../core/carrying.ts";
import { LIGHTS } from "../core/ground.ts";
import { type NamedModifier, offsetsTo } from "../core/modifiers.ts";
import type { Modifier } from "../core/pool.ts";
import { readModifier, readTn } from "../core/target-numbers.ts";

export const CALLED_SHOTS = {
  guts: { location: "upperGuts", penalty: -2 },
  leftArm: { location: "leftArm", penalty: -4 },
  rightArm: { location: "rightArm", penalty: -4 },
  leftLeg: { location: "leftLeg", penalty: -4 },
  rightLeg: { location: "rightLeg", penalty: -4 },
  head: { location: "noggin", penalty: -6 },
  leftHand: { location: "leftArm", penalty: -6 },
  rightHand: { location: "rightArm", penalty: -6 },
  leftFoot: { location: "leftLeg", penalty: -6 },
  rightFoot: { location: "rightLeg", penalty: -6 },
  eye: { location: "noggin", penalty: -10 },
  heart: { location: "gizzards", penalty: -10 },
} as const satisfies Record<string, { location: Location; penalty: number }>;

/** The options that take one of a few names. The first of each is the default. */
export const NAMED_OPTIONS = {
  fire: ["normal", "hip", "fan"],
  called: ["none", ...keysOf(CALLED_SHOTS)],
  movement: ["still", "walking", "running"],
  light: LIGHTS,
  height: ["level", "waistAbove", "headAbove", "waistBelow", "headBelow"],
  cover: COVERS,
} as const;

const FLAGS = [
  ...["twoWeapons", "offHand", "mounted", "quickDraw", "thrown", "lethal", "pointBlank"],
  ...["concealed", "fastTarget", "unaware", "charging"],
] as const;

/** A card of format 1 has neither. */
const LATER_FLAGS = ["prone", "disarm"] as const;

/** The most actions of aiming that count. */
export const MOST_AIM = 3;

/** Planks. */
export const USUAL_COVER_ARMOR = 2;

/** The least, the default and the most. */
const COUNTS = {
  shots: [1, 1, 99],
  aim: [0, 0, MOST_AIM],
  size: [-6, 0, 6],
  coverArmor: [0, USUAL_COVER_ARMOR, 6],
} as const;

const FARTHEST = 99_999;

export type Flag = (typeof FLAGS | typeof LATER_FLAGS)[number];

/** All that can be said of an attack. `shots` counts bursts for an automatic, and bullets when fanning. */
export const AttackOptionsSchema = v.object({
  fire: v.picklist(NAMED_OPTIONS.fire),
  called: v.picklist(NAMED_OPTIONS.called),
  movement: v.picklist(NAMED_OPTIONS.movement),
  light: v.picklist(NAMED_OPTIONS.light),
  height: v.picklist(NAMED_OPTIONS.height),
  cover: v.picklist(NAMED_OPTIONS.cover),
  ...keyed(FLAGS, () => v.boolean()),
  ...keyed(LATER_FLAGS, () => v.optional(v.boolean())),
  ...keyed(keysOf(COUNTS), () => v.number()),
  modifier: v.number(),
  /** In yards. Null if nobody has measured it. */
  distance: v.nullable(v.number()),
  /** Replaces the figured TN. */
  tn: v.nullable(v.number()),
});
export type AttackOptions = v.InferOutput<typeof AttackOptionsSchema>;

export type GivenOptions = Partial<Record<keyof AttackOptions, unknown>>;

function readDistance(value: unknown): number | Refusal {
  const yards = /^(\d+(?:[.,]\d+)?) ?(?:yards?|yds?)?\.?$/i.exec(tidy(String(value)))?.[1]?.replace(",", ".");
  return Number(yards) <= FARTHEST ? Number(yards) : refuse("notDistance", { value: quote(value) });
}

export function readOptions(given: GivenOptions): AttackOptions | Refusal {
  const read: Record<string, unknown> = {};
  const take = (key: string, fallback: unknown, reader: (value: unknown) => unknown): void => {
    const value = given[key as keyof AttackOptions] ?? "";
    read[key] = typeof value === "string" && tidy(value) === "" ? fallback : reader(value);
  };
  for (const [key, names] of Object.entries(NAMED_OPTIONS))
    take(key, names[0], (value) => readOneOf<string>(value, key, names));
  for (const [key, [min, usual, max]] of Object.entries(COUNTS))
    take(key, usual, (value) => readWhole(value, key === "size" ? "targetSize" : key, min, max));
  for (const key of [...FLAGS, ...LATER_FLAGS])
    take(key, false, (value) =>
      typeof value === "boolean" ? value : refuse("notFlag", { name: key, value: quote(value) }),
    );
  take("modifier", 0, readModifier);
  take("distance", null, readDistance);
  take("tn", null, readTn);
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(read, key));
  if (unknown !== undefined) return refuse("notAttackOption", { value: quote(unknown) });
  return Object.values(read).find(isRefusal) ?? v.parse(AttackOptionsSchema, read);
}

const MOVEMENT = { still: 0, walking: -2, running: -4 };
const LIGHT = { day: 0, twilight: -4, moonlight: -6, blind: -8 };
export const PER_ACTION_AIMING = 2;
export const FAST_TARGET = -4;

interface Manner {
  melee: boolean;
  shotgun: boolean;
  /** How many shots or bursts this action has already fired. */
  fired: number;
  bursts: boolean;
}

/** Every modifier that the way of attacking brings, by its key under `FG.Attack.Reason`. */
export function attackModifiers(
  options: AttackOptions,
  { melee, shotgun, fired, bursts }: Manner,
  fromItems: readonly NamedModifier[],
): Modifier[] {
  const { called, movement, light, fire } = options;
  const when = (applies: boolean, value: number): number => (applies ? value : 0);
  const values: Record<string, number> = {
    aim: when(!melee && fired === 0, options.aim * PER_ACTION_AIMING),
    shotgun: when(shotgun, 2),
    called: called === "none" ? 0 : CALLED_SHOTS[called].penalty,
    [movement]: when(!melee || movement === "running", MOVEMENT[movement]),
    mounted: when(!melee && options.mounted, -2),
    fastTarget: when(!melee && options.fastTarget, FAST_TARGET),
    concealed: when(options.concealed, -4),
    [light]: LIGHT[light],
    size: options.size,
    twoWeapons: when(options.twoWeapons, -2),
    offHand: when(options.offHand, -4),
    hip: when(fire !== "normal", -2),
    fan: when(fire === "fan", -2),
    recoil: when(bursts && fired > 0, -2 * fired),
  };
  return Object.entries(values).flatMap(([reason, value]): Modifier[] => {
    const eased = reason === light ? "darkness" : isOneOf(["offHand", "twoWeapons", "mounted"], reason) && reason;
    const offsets = eased ? offsetsTo(value, fromItems, eased) : [];
    return value === 0 ? [] : [{ source: "attack", reason, value }, ...offsets];
  });
}
