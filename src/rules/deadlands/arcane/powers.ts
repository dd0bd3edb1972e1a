import * as v from "valibot";
import { isOneOf, keyed } from "../../shared/basics.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { HappeningSchema, happeningsFrom, type Trigger } from "../core/happening.ts";
import { isIdle } from "../core/modifiers.ts";
import { HANDS } from "../core/poker-hands.ts";
import { TRAITS } from "../core/traits.ts";
import { firstFlaw } from "../happenings/flaws.ts";
import { EFFECTS, happeningsOf, hasOwnHappenings, holderOf, levelOf, type Owned } from "../happenings/items.ts";
import { USES } from "../happenings/menus.ts";

export const BACKGROUNDS = ["huckster", "blessed", "shaman", "madScientist"] as const;
export type Background = (typeof BACKGROUNDS)[number];

/** The type of item that holds each background's powers. */
export const POWER_TYPE = { huckster: "hex", blessed: "miracle", shaman: "favor", madScientist: "gizmo" } as const;
export type PowerType = (typeof POWER_TYPE)[Background];
export const POWER_TYPES: readonly string[] = Object.values(POWER_TYPE);

export const STAGES = ["idea", "designed", "built"] as const;
export type Stage = (typeof STAGES)[number];

export const SEVERITIES = ["minor", "major", "catastrophic"] as const;
export type Severity = (typeof SEVERITIES)[number];

const UsableSchema = v.object({
  id: v.string(),
  name: v.string(),
  speed: v.string(),
  duration: v.string(),
  range: v.string(),
  happenings: v.optional(v.array(HappeningSchema)),
});

const CommonSchema = v.object({
  ...UsableSchema.entries,
  effect: v.picklist(EFFECTS),
  /** Its hand, TN or cost is a step higher for each level of the target's worst wound. */
  byWound: v.optional(v.boolean()),
});

export const ABILITY_TYPES = [
  ...["ability", "knack", "blackMagic", "harrowedPower", "coup"],
  ...["edge", "hindrance", "weapon", "armor", "gear"],
] as const;

/** Any other item that can be used, such as a creature's ability, black magic or a knack. */
export const AbilitySchema = v.object({
  ...UsableSchema.entries,
  type: v.picklist(ABILITY_TYPES),
  /** The Trait or Aptitude that it takes. Blank for none. */
  roll: v.string(),
  tn: v.nullable(v.number()),
  level: v.number(),
});
export type Ability = v.InferOutput<typeof AbilitySchema>;

/** In every power, null is a field that nobody has filled in yet. */
export const HexSchema = v.object({
  ...CommonSchema.entries,
  type: v.literal("hex"),
  trait: v.nullable(v.picklist(TRAITS)),
  hand: v.nullable(v.picklist(HANDS)),
  /** A blank row has the result of the nearest row below it. */
  results: v.object(keyed(HANDS, () => v.string())),
});
export type Hex = v.InferOutput<typeof HexSchema>;

export const MiracleSchema = v.object({
  ...CommonSchema.entries,
  type: v.literal("miracle"),
  tn: v.nullable(v.number()),
  result: v.string(),
});
export type Miracle = v.InferOutput<typeof MiracleSchema>;

export const FavorSchema = v.object({
  ...CommonSchema.entries,
  type: v.literal("favor"),
  cost: v.nullable(v.number()),
  /** The key of the ritual that usually earns it, or blank. */
  ritual: v.string(),
  result: v.string(),
});
export type Favor = v.InferOutput<typeof FavorSchema>;

export const GizmoSchema = v.object({
  ...CommonSchema.entries,
  type: v.literal("gizmo"),
  hand: v.nullable(v.picklist(HANDS)),
  /** Null follows the hand. */
  constructionTn: v.nullable(v.number()),
  /** The concentration of science that bears on it. Blank means any. */
  science: v.string(),
  stage: v.picklist(STAGES),
  blueprintRaises: v.number(),
  reliability: v.nullable(v.number()),
  /** Whether it attacks with its weapon fields, in place of having an effect. */
  armed: v.boolean(),
  /** One that is not armed burns these as fuel, if it holds any. */
  shots: v.optional(v.object({ value: v.number(), max: v.number() })),
  result: v.string(),
  malfunctions: v.object(keyed(SEVERITIES, () => v.string())),
});
export type Gizmo = v.InferOutput<typeof GizmoSchema>;

export type Power = Hex | Miracle | Favor | Gizmo;
export type Usable = Power | Ability;

export function isAbility(item: Usable): item is Ability {
  return isOneOf(ABILITY_TYPES, item.type);
}

/** An item as something to use, if it can be. Black magic is cast with faith, whatever is written on it. */
export function abilityOf(
  id: string,
  { name, type, system }: Owned & { system: Partial<Pick<Ability, "speed" | "duration" | "range" | "tn">> },
): Ability | undefined {
  const isBlack = type === "blackMagic";
  if (!isOneOf(ABILITY_TYPES, type) || system.coup || isIdle(system) || !(isBlack || hasOwnHappenings(system)))
    return undefined;
  const { speed = "", duration = "", range = "", roll = "", tn = null } = system;
  const happenings = happeningsFrom(system.happenings);
  const ability = {
    id,
    name,
    type,
    speed,
    duration,
    range,
    happenings,
    roll: isBlack ? "faith" : roll,
    tn,
    level: levelOf(system),
  };
  return isBlack || usesOf(ability).length > 0 ? ability : undefined;
}

/** The triggers by which an item can be used: "used", or for a knack the colors of its chips. */
export function usesOf(item: Usable): Trigger[] {
  const triggers = happeningsOf(item.type, item).map(({ when }): Trigger => (when === "sustained" ? "used" : when));
  return USES.filter((use) => triggers.includes(use));
}

/** The background that a name such as "Arcane Background: Mad Scientist" speaks of. */
export function backgroundNamed(name: string): Background | undefined {
  const patterns: Record<Background, RegExp> = {
    huckster: /huckster/i,
    blessed: /blessed/i,
    shaman: /shaman/i,
    madScientist: /mad[\s_-]*scien/i,
  };
  return BACKGROUNDS.find((background) => patterns[background].test(name));
}

function blanksOf(power: Power): Record<string, boolean> {
  switch (power.type) {
    case "hex":
      return { trait: power.trait === null, hand: power.hand === null };
    case "miracle":
      return { tn: power.tn === null };
    case "favor":
      return { cost: power.cost === null };
    case "gizmo": {
      const { stage, hand, constructionTn, reliability } = power;
      const needsHand = stage === "idea" || (stage === "designed" && constructionTn === null);
      return { hand: needsHand && hand === null, reliability: stage === "built" && reliability === null };
    }
  }
}

/** Why an item's happenings cannot be played as they are written. `blanks` are its other fields that are not filled in. */
export function flawInUse(item: Usable, blanks: readonly string[] = []): Refusal | undefined {
  const { name, type } = item;
  const flaw = firstFlaw(happeningsOf(type, item), holderOf(type, item));
  const missing = [...blanks, ...(flaw?.refused === "blank" ? [flaw.details.field] : [])];
  if (missing.length > 0) return refuse("powerLacks", { name, fields: missing.join() });
  return flaw && { ...flaw, about: name };
}

/** Why a power cannot take its next step as it is written. Words alone may be left to the Marshal's book. */
export function flawIn(power: Power): Refusal | undefined {
  const blanks = Object.entries(blanksOf(power)).flatMap(([field, isBlank]) => (isBlank ? field : []));
  const isUnbuilt = power.type === "gizmo" && power.stage !== "built";
  return flawInUse(isUnbuilt ? { ...power, happenings: [], effect: "text" } : power, blanks);
}

const STEP_OF_TN = 2;

/** A power as it stands against a wound of this level. */
export function againstWound<P extends Power>(power: P, level: number): P {
  if (!power.byWound) return power;
  if (power.type === "hex")
    return { ...power, hand: HANDS[HANDS.indexOf(power.hand ?? "ace") + level] ?? "royalFlush" };
  if (power.type === "miracle") return { ...power, tn: (power.tn ?? 0) + STEP_OF_TN * level };
  return power.type === "favor" ? { ...power, cost: (power.cost ?? 0) + level } : power;
}
