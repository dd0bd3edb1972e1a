import { isOneOf, keysOf } from "../../shared/basics.ts";
import { HELD } from "../core/chips.ts";
import { UNITS } from "../core/clock.ts";
import {
  CONSEQUENCES,
  type Consequence,
  type ConsequenceKind,
  DURATIONS,
  type Duration,
  type Happening,
  isArea,
  QUALITIES,
  type Resistance,
  SCALES,
  type Scale,
  type Trigger,
  WHOMS,
  type Whom,
} from "../core/happening.ts";
import { HANDS } from "../core/poker-hands.ts";
import { isTable } from "./amounts.ts";
import { KINDS } from "./kinds.ts";

// What each menu of a happening offers, given the item and the choices before it.

/** As much of an item as its happenings depend on. */
export interface Holder {
  type: string;
  /** Using it takes a Trait or Aptitude roll. */
  rolls: boolean;
  /** For a hex, the place among the hands of the lowest that works. */
  leastHand: number;
}

/** The types of item that do nothing until they are cast, with a roll. */
export const CAST = ["hex", "miracle", "favor", "blackMagic"];
const LEVELLED = [...CAST, "harrowedPower", "ability", "edge", "hindrance"];

/** The type of item that nobody owns or uses. The Marshal sets it on its victims, and each is its "self". */
export const HAZARD = "hazard";

/** The triggers that are a use of the item. */
export const USES: readonly Trigger[] = ["used", "sustained", ...HELD];

export function isTimed({ when }: Pick<Happening, "when">): boolean {
  return when === "round" || when === "hour" || when === "day";
}

function isRider({ when }: Pick<Happening, "when">): boolean {
  return when === "hit" || when === "wound" || when === "struck";
}

/** Whether it comes of its user's own card. */
function isOnCard({ when }: Pick<Happening, "when">): boolean {
  return when !== "sustained" && (USES.includes(when) || when === "failure");
}

export function triggersFor({ type, rolls }: Holder): Trigger[] {
  if (type === HAZARD) return ["used", "round", "hour", "day"];
  if (type === "knack") return [...HELD, "always"];
  const used: Trigger[] = ["used", "sustained", ...(rolls || type === "gizmo" ? (["failure"] as const) : [])];
  if (CAST.includes(type)) return used;
  if (type === "weapon") return ["hit", "wound", "always", "used"];
  return [...used, "always", "hit", "wound", "struck", "round", "hour", "day"];
}

export function whomsFor({ when }: Pick<Happening, "when">, { type }: Holder): readonly Whom[] {
  if (type === HAZARD) return ["self"];
  if (isRider({ when })) return ["target"];
  if (when === "round") return ["self", "near"];
  if (when === "always" || isTimed({ when })) return ["self"];
  if (when === "failure") return ["self", "target"];
  return when === "sustained" ? ["near", "around"] : WHOMS;
}

export function resistancesFor(happening: Happening, { rolls }: Holder): Resistance[] {
  if (happening.when === "always") return ["nothing"];
  if (happening.whom === "self") return ["nothing", "roll"];
  return ["nothing", "roll", "opposed", ...(rolls && happening.when === "used" ? (["miss"] as const) : [])];
}

export function durationsFor(happening: Happening, { type }: Holder): Duration[] {
  if (happening.when === "always") return ["instant"];
  const kept = ["concentration", "upkeep", "either"];
  if (happening.when === "sustained")
    return DURATIONS.filter((each) => !["instant", "action", "escape"].includes(each));
  return DURATIONS.filter((each) => (USES.includes(happening.when) && type !== HAZARD) || !kept.includes(each));
}

export function isCounted(lasts: Duration): lasts is keyof typeof UNITS {
  return isOneOf(keysOf(UNITS), lasts);
}

export function kindsFor(happening: Happening, { type }: Holder): ConsequenceKind[] {
  if (happening.when === "always") return [...QUALITIES.filter((kind) => kind !== "repelled"), "text"];
  const { unless, whom, when } = happening;
  const isDirect = isOnCard(happening) && (unless === "nothing" || unless === "miss");
  return CONSEQUENCES.filter((kind) => {
    const { chip, costsUser } = KINDS[kind];
    if (type === HAZARD && (kind === "drain" || kind === "repelled")) return false;
    if (costsUser) return isDirect && whom !== "self" && !isArea(happening);
    return chip ? !isTimed(happening) && when !== "sustained" : kind !== "attack";
  });
}

function scalesOf(happening: Happening, { type, rolls }: Holder): Scale[] {
  const isUse = USES.includes(happening.when) || happening.when === "failure";
  const isRolled = isUse && rolls && happening.when !== "failure";
  const offered: Record<Scale, boolean> = {
    fixed: true,
    hand: isRolled && type === "hex",
    perSuccess: isRolled,
    raises: isRolled,
    perRoll: isRolled,
    perLevel: LEVELLED.includes(type),
    level: LEVELLED.includes(type),
    perPoint: isUse && (type === "favor" || type === "gizmo"),
    perWound: isUse && type !== HAZARD,
    perShortfall: happening.unless === "roll",
    perYards: type === HAZARD,
  };
  return SCALES.filter((scale) => offered[scale]);
}

/** Words and choices from a menu cannot be multiplied, and an Immunity or a Weakness has one strength. */
export function scalesFor({ effect }: Consequence, happening: Happening, holder: Holder): Scale[] {
  const { amount: type, tags } = KINDS[effect];
  if (tags === "against") return ["fixed"];
  const multiplies = typeof type === "string" && type !== "words";
  return scalesOf(happening, holder).filter((scale) => scale === "fixed" || (type && (multiplies || isTable(scale))));
}

/** What a duration can be multiplied by. */
export function multiplesFor(happening: Happening, holder: Holder): Scale[] {
  return scalesOf(happening, holder).filter(
    (scale) => !isTable(scale) && !["perRoll", "perShortfall", "perYards"].includes(scale),
  );
}

const ROWS = { hand: HANDS.length, raises: 4, level: 5 };

/** The places of the rows that a table has. */
export function placesIn(scale: keyof typeof ROWS, { leastHand }: Holder): number[] {
  return Array.from({ length: ROWS[scale] }, (_, place) => place).slice(scale === "hand" ? leastHand : 0);
}

export function mayRepeat({ effect }: Consequence, happening: Happening): boolean {
  return KINDS[effect].repeats === true && !isTimed(happening) && !["sustained", "always"].includes(happening.when);
}

/** Whether a consequence is part of an effect, and does not land at once. */
export function isLasting(consequence: Consequence, happening: Happening): boolean {
  return KINDS[consequence.effect].lasts === true || (consequence.repeats && mayRepeat(consequence, happening));
}

/** A happening whose choices go together. One that an earlier choice has ruled out gives way to the first on its menu. */
export function agreeing(given: Happening, holder: Holder): Happening {
  const within = <T>(menu: readonly T[], chosen: T): T => (menu.includes(chosen) ? chosen : (menu[0] ?? chosen));
  const happening = { ...given, whom: within(whomsFor(given, holder), given.whom) };
  happening.unless = within(resistancesFor(happening, holder), given.unless);
  happening.lasts = within(durationsFor(happening, holder), given.lasts);
  return happening;
}
