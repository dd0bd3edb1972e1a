import {
  type Location,
  locationAt,
  MAIMED,
  TRACKS,
  type Track,
  totalsWithin,
  type Wounds,
  worstWound,
} from "./body.ts";
import { DAY, HOUR, MINUTE } from "./clock.ts";
import { type Bearer, qualitiesOf, qualityOf } from "./qualities.ts";
import type { Ruleset } from "./ruleset.ts";

/** A character's stored injuries. Both models read and keep all of it, so a table can change models at any time. */
export interface Body {
  wounds: Wounds;
  /** The guts wounds that negative Wind has caused under deadly wounds. It counts as one wound to the guts. */
  bloodLoss: number;
}

/** What follows a hit's wounds: the Wind dice and the Vigor roll. */
export type Stage = "wind" | "vigor";

/** What the Vigor roll leads to. `dropped` is Wind falling to 0, with no Wind dice. */
type Shock = "unfazed" | "stunned" | "stunnedBriefly" | "unconscious" | "dropped";

/** What a body makes of its wounds, however they land. */
interface Flesh {
  isMortal(wounds: Wounds): boolean;
  /** Whether wounds that do not kill leave it unable to act. */
  incapacitates(wounds: Wounds): boolean;
  /** Whether a hit costs Wind and can stun. */
  feels(supernatural: boolean): boolean;
  /** Whether wounds bleed and a heart attack can kill. */
  hasPulse: boolean;
  /** The seconds of rest that restore one Wind, and those between natural healing rolls. */
  windSpan: number;
  healingSpan: number;
  eatsToHeal: boolean;
}

const LIVING_FLESH: Flesh = {
  isMortal: ({ head, guts }) => head >= MAIMED || guts >= MAIMED,
  incapacitates: () => false,
  feels: () => true,
  hasPulse: true,
  windSpan: MINUTE,
  healingSpan: 5 * DAY,
  eatsToHeal: false,
};

/** How wounds work. `woundModel` gives the one that the table plays, and `woundModelOf` one character's. */
export interface WoundModel extends Flesh {
  /** The Size that wounds are figured from. */
  size(written: number): number;
  pace(unhurt: number, wounds: Wounds): number;
  /** Where a track stands once a hit has dealt it `dealt` wounds. */
  stack(level: number, dealt: number): number;
  /** Adds the guts wounds that negative Wind causes. Alters `body`. */
  bleed(body: Body, count: number): void;
  /** The wound level that hinders an action which uses these limbs. */
  hindrance(wounds: Wounds, limbs: readonly Track[]): number;
  /** The level from which an arm cannot be used. */
  uselessArm: number;
  /** The level of leg wound from which a crutch or a crawl is worth naming. */
  lameLeg: number;
  stages: readonly Stage[];
  /** The TN of the Vigor roll after a hit that dealt a wound of this level. */
  shockTn(level: number, location: Location): number;
  shock(roll: { success: boolean; bust: boolean; raises: number }): Shock;
  /** The Wind lost to one brawling blow from which it stuns. */
  brawlingStuns: number;
  stunHalvesDefense: boolean;
  /** What a head-high advantage adds to the location roll. */
  headHigh: number;
  /** The locations that raises can move a location roll to. */
  reach(total: number, raises: number): Location[];
}

/** The stun TN of a wound level: 3 for Wind alone, up to 13 for Maimed. */
export function levelTn(level: number): number {
  return 3 + 2 * level;
}

/** The level of each track, with blood loss counted as a wound to the guts. */
export function levelsOf({ wounds, bloodLoss }: Body): Wounds {
  return { ...wounds, guts: Math.max(wounds.guts, bloodLoss) };
}

export function worstLeg({ leftLeg, rightLeg }: Wounds): number {
  return Math.max(leftLeg, rightLeg);
}

function stack(level: number, dealt: number): number {
  return Math.min(MAIMED, level + dealt);
}

/** The rulebook's wounds: they add up, and the worst track hinders everything. */
export const CLASSIC_WOUNDS: WoundModel = {
  ...LIVING_FLESH,
  size: (written) => written,
  pace: (unhurt) => unhurt,
  stack,
  bleed(body, count) {
    body.wounds.guts = stack(levelsOf(body).guts, count);
  },
  hindrance: worstWound,
  uselessArm: MAIMED,
  lameLeg: MAIMED,
  stages: ["wind", "vigor"],
  shockTn: levelTn,
  shock: ({ success, bust }) => (bust ? "unconscious" : success ? "unfazed" : "stunned"),
  brawlingStuns: Number.POSITIVE_INFINITY,
  stunHalvesDefense: false,
  headHigh: 4,
  reach: (total, raises) => [...new Set(totalsWithin(total, raises).map(locationAt))],
};

const PERCENT_OF_PACE_PER_LEVEL = 33;
const CRITICAL = 4;

const LOCATION_TN: Record<Location, number> = {
  noggin: 2,
  gizzards: 1,
  upperGuts: 0,
  lowerGuts: 0,
  leftArm: -1,
  rightArm: -1,
  leftLeg: -1,
  rightLeg: -1,
};

const OTHER_SIDE: Partial<Record<Location, Location>> = {
  leftArm: "rightArm",
  rightArm: "leftArm",
  leftLeg: "rightLeg",
  rightLeg: "leftLeg",
};

/** A hit keeps its side while it moves along a limb. To change sides it must pass through the body. */
function reach(total: number, raises: number): Location[] {
  const start = locationAt(total);
  const inBody = totalsWithin(total, raises).filter((to) => !OTHER_SIDE[locationAt(to)]);
  const onward = inBody.flatMap((via) => totalsWithin(via, raises - Math.abs(via - total)).map(locationAt));
  return [...new Set([start, ...onward.flatMap((location) => [location, OTHER_SIDE[location] ?? location])])];
}

/** The house rule's wounds: each bites deeper, a location keeps its highest, and a limb hinders only its own work. */
const DEADLY_WOUNDS: WoundModel = {
  ...LIVING_FLESH,
  size: (written) => Math.max(1, written - 1),
  pace: (unhurt, wounds) =>
    Math.max(0, Math.floor((unhurt * (100 - PERCENT_OF_PACE_PER_LEVEL * worstLeg(wounds))) / 100)),
  stack: (level, dealt) => Math.min(MAIMED, Math.max(level, dealt)),
  bleed(body, count) {
    body.bloodLoss = Math.min(MAIMED, body.bloodLoss + count);
  },
  hindrance: (wounds, limbs) => Math.max(wounds.head, wounds.guts, ...limbs.map((limb) => wounds[limb])),
  uselessArm: CRITICAL,
  lameLeg: 1,
  stages: ["vigor", "wind"],
  shockTn: (level, location) => levelTn(level) + LOCATION_TN[location],
  shock: ({ success, raises }) => (success ? (raises > 0 ? "unfazed" : "stunnedBriefly") : "dropped"),
  brawlingStuns: 5,
  stunHalvesDefense: true,
  headHigh: 2,
  reach,
};

const LEVELS_IGNORED = 2;

/**
 * A dead body's wounds. They land as the table's own model has it, and ruin limbs as much, but hurt far less. Only a
 * Maimed `focus` ends it, and that need be no part of it.
 */
function undeadWounds(living: WoundModel, focus: string): WoundModel {
  return {
    ...living,
    hindrance: (wounds, limbs) => Math.max(0, living.hindrance(wounds, limbs) - LEVELS_IGNORED),
    bleed: () => undefined,
    isMortal: (wounds) => TRACKS.some((track) => track === focus && wounds[track] >= MAIMED),
    feels: (supernatural) => supernatural,
    hasPulse: false,
  };
}

function harrowedWounds(living: WoundModel): WoundModel {
  return {
    ...undeadWounds(living, "head"),
    incapacitates: ({ guts }) => guts >= MAIMED,
    windSpan: HOUR,
    healingSpan: DAY,
    eatsToHeal: true,
  };
}

const MODELS: Record<Ruleset["wounds"], WoundModel> = { classic: CLASSIC_WOUNDS, deadly: DEADLY_WOUNDS };

export function woundModel({ wounds }: Pick<Ruleset, "wounds">): WoundModel {
  return MODELS[wounds];
}

export function woundModelOf(
  character: Bearer & { harrowed: { risen: boolean } },
  rules: Pick<Ruleset, "wounds">,
): WoundModel {
  const living = woundModel(rules);
  const undead = qualityOf(character, "undead");
  const model = character.harrowed.risen ? harrowedWounds(living) : undead ? undeadWounds(living, undead.what) : living;
  const spans = qualitiesOf(character, "mends").map(({ amount }) => Math.max(1, Number(amount) || 1) * HOUR);
  return spans.length > 0 ? { ...model, healingSpan: Math.min(model.healingSpan, ...spans) } : model;
}
