import * as v from "valibot";
import { sum } from "../../shared/basics.ts";
import { ThrowSchema } from "../../shared/dice.ts";
import { LOCATIONS, woundsFrom } from "../core/body.ts";
import { CheckSchema } from "../core/check.ts";
import { CHIP_VALUES, HELD } from "../core/chips.ts";
import { RiderSchema } from "../core/happening.ts";
import { CreditSchema } from "../core/qualities.ts";
import { OPTIONS, type Ruleset, rulesSchema } from "../core/ruleset.ts";
import { asRuled, HarmRulingSchema, RollRulingSchema } from "../core/rulings.ts";
import { DatedSchema } from "../core/spending.ts";
import { DamageRollSchema, DamageSchema } from "./damage.ts";
import { PartSchema } from "./spread.ts";

const AftereffectSchema = v.picklist([
  "stunned",
  "stunnedBriefly",
  "unconscious",
  "dropped",
  "knockedDown",
  "knockedBack",
  "maimed",
  "winded",
  "unfelt",
  "unharmed",
  "lingers",
  "incapacitated",
  "unstopped",
  "dead",
  "damaged",
  "wrecked",
]);
export type Aftereffect = v.InferOutput<typeof AftereffectSchema>;

/** It is dated while its Wind dice wait for a reroll. */
export const WoundStateSchema = v.object({
  ...DatedSchema.entries,
  actor: v.string(),
  /** What dealt it, as the card says. May be blank. */
  cause: v.string(),
  /** The attacker, if there was one. */
  by: v.nullable(v.string()),
  rules: rulesSchema("wounds", "knockdown"),
  brawling: v.boolean(),
  /** Whether it costs Wind and can stun. */
  felt: v.boolean(),
  /** The victim is immune to it. */
  harmless: v.optional(v.boolean()),
  /** Format 1 did not say. */
  supernatural: v.optional(v.boolean()),
  /** What it is made of. Where a card does not say, that is only whether it is supernatural. */
  tags: v.optional(v.array(v.string())),
  /** What an Immunity or a Weakness multiplies the damage by. */
  share: v.optional(v.number()),
  /** The victim is a vehicle, which loses a point of Durability to each so much damage, and takes no wounds. */
  divisor: v.optional(v.number()),
  /** The stages that the victim never goes through. */
  spared: v.optional(v.array(v.picklist(["wind", "vigor"]))),
  /** The victim's qualities that bear on it. */
  credits: v.optional(v.array(CreditSchema)),
  /** What else befalls the victim if it wounds. */
  riders: v.optional(v.array(RiderSchema)),
  /** The attacker regains the Wind that it costs. */
  feeds: v.optional(v.literal(true)),
  /** The Wind that it costs stays lost until the need, which is its `cause`, is met. */
  stays: v.optional(v.literal(true)),
  /** Armor does nothing against its dice. */
  pierces: v.optional(v.literal(true)),
  /** Any wound that it deals is harder to heal. */
  lingers: v.optional(v.literal(true)),
  /** The damage all comes off Wind, with no Vigor roll against it. */
  windOnly: v.boolean(),
  size: v.number(),
  /** Whether each wound is one level worse. */
  frail: v.boolean(),
  /** Damage that this card rolls itself, and its roll. */
  dice: v.nullable(v.object({ damage: DamageSchema, armored: v.boolean(), roll: v.nullable(DamageRollSchema) })),
  amount: v.number(),
  /** Null until it is rolled. */
  location: v.nullable(v.picklist(LOCATIONS)),
  /** Its wounds fall all over the body by this rule, from so many burst radii beyond the first. */
  spreads: v.optional(v.object({ rule: v.picklist(OPTIONS.blasts), beyond: v.number(), piercing: v.number() })),
  /** Where they fell, once that is rolled, and what was left of them as they landed. `location` is then the worst. */
  parts: v.optional(v.array(PartSchema)),
  landed: v.optional(v.array(PartSchema)),
  /** The chips spent to cancel wounds. */
  spent: v.array(v.picklist(HELD)),
  /** Where the track stood once the wounds had landed. */
  level: v.nullable(v.number()),
  wind: v.nullable(ThrowSchema),
  vigor: v.nullable(v.object({ check: CheckSchema, tn: v.number() })),
  /** The hours of unconsciousness. */
  hours: v.nullable(ThrowSchema),
  aftereffects: v.array(AftereffectSchema),
  /** Whether it runs to its end without stopping for chips, so that the Marshal needs one click. */
  brisk: v.boolean(),
  /** The Marshal's amendments to the harm, and to the Vigor roll. */
  ruled: v.optional(HarmRulingSchema),
  vigorRuled: v.optional(RollRulingSchema),
  /** An amendment has given the hit to this character, on a card of their own. */
  passedTo: v.optional(v.string()),
  phase: v.picklist(["waiting", "chips", "wind", "vigor", "done"]),
});
export type WoundState = v.InferOutput<typeof WoundStateSchema>;

/** The part of a hit's state that its landing fills in. */
export function beforeLanding(): Pick<WoundState, "spent" | "level" | "wind" | "vigor" | "hours" | "aftereffects"> {
  return { spent: [], level: null, wind: null, vigor: null, hours: null, aftereffects: [] };
}

export function isFrail({ minor }: { minor: boolean }, rules: Ruleset): boolean {
  return minor && rules.minorCharacters === "on";
}

/** The damage once any Immunity or Weakness has had its say. */
export function damageTaken({ amount, share = 1 }: Pick<WoundState, "amount" | "share">): number {
  return Math.floor(amount * share);
}

type Harm = Pick<WoundState, "amount" | "share" | "size" | "frail" | "ruled" | "passedTo" | "parts" | "divisor"> &
  Partial<Record<"brawling" | "windOnly" | "harmless", boolean>>;

/** The wounds that the damage comes to, before chips. */
export function woundsThreatened(harm: Harm): number {
  const { size, frail, brawling, windOnly, harmless, ruled, passedTo } = harm;
  if (passedTo || harm.divisor) return 0;
  if (harm.parts) return sum(harm.parts.map((part) => part.wounds));
  const wounds = brawling || windOnly || harmless ? 0 : woundsFrom(damageTaken(harm), size);
  return asRuled(frail && wounds > 0 ? wounds + 1 : wounds, ruled?.wounds);
}

/** What a vehicle loses to a hit. */
export function durabilityLost(harm: Harm): number {
  const { divisor, brawling, windOnly, passedTo } = harm;
  return divisor && !brawling && !windOnly && !passedTo ? Math.floor(damageTaken(harm) / divisor) : 0;
}

/** The wounds that the hit deals, after chips. */
export function woundsDealt(state: WoundState): number {
  return Math.max(0, woundsThreatened(state) - sum(state.spent.map((color) => CHIP_VALUES[color].wounds)));
}
