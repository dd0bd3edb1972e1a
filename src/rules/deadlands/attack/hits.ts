import * as v from "valibot";
import type { Rolling } from "../../shared/dice.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { MalfunctionSchema } from "../arcane/gizmo.ts";
import { LOCATIONS, type Location, locationAt, onTheChart, rollLocation } from "../core/body.ts";
import { CheckSchema, type Result, resultOf } from "../core/check.ts";
import type { Rider } from "../core/happening.ts";
import { HarmRulingSchema } from "../core/rulings.ts";
import { DatedSchema } from "../core/spending.ts";
import { woundModel } from "../core/wound-models.ts";
import { setOffBy } from "../happenings/riders.ts";
import { DamageRollSchema } from "../wounds/damage.ts";
import { CALLED_SHOTS } from "./options.ts";
import { BRAWLING_TN, PlanSchema } from "./plan.ts";

const CLOSE_QUARTERS = 2;
const WAIST_HIGH = 2;

/** One bullet or blow that lands. `target` is null for an attack on nobody in particular. */
const HitSchema = v.object({
  target: v.nullable(v.string()),
  location: v.picklist(LOCATIONS),
  /** The d20 with its modifiers, or null for a called shot. */
  total: v.nullable(v.number()),
});
export type Hit = v.InferOutput<typeof HitSchema>;

const BlowSchema = v.object({
  ...HitSchema.entries,
  roll: DamageRollSchema,
  covered: v.boolean(),
  /** The die of the cover roll. An odd one has stopped it. */
  coverDie: v.optional(v.number()),
  /** It was meant for somebody else. */
  stray: v.optional(v.literal(true)),
  /** It had no victim to go to. */
  undealt: v.optional(v.literal(true)),
});
export type Blow = v.InferOutput<typeof BlowSchema>;

/** It is dated while its damage or its Reliability die waits for a reroll. */
export const AttackStateSchema = v.object({
  ...PlanSchema.entries,
  ...DatedSchema.entries,
  /** The Action Card that it was made on, as `World.actingOn` names it. */
  action: v.nullable(v.string()),
  /** Whether a near miss may land as a punch. */
  mayPunch: v.boolean(),
  draw: v.nullable(CheckSchema),
  check: v.nullable(CheckSchema),
  /** The d20 against the weapon's Reliability. */
  malfunction: v.nullable(v.number()),
  /** How badly a gizmo has malfunctioned. */
  breakdown: v.optional(MalfunctionSchema),
  dodge: v.nullable(CheckSchema),
  /** A d20 for each hit that the roll has had so far. */
  locationDice: v.array(v.number()),
  /** Where raises have moved the hit. */
  moved: v.nullable(v.picklist(LOCATIONS)),
  /** The Marshal's amendments to the harm. The location is that of the first hit. */
  ruled: v.optional(HarmRulingSchema),
  blows: v.array(BlowSchema),
  /** A thrown weapon is lying where it fell. */
  dropped: v.boolean(),
  phase: v.picklist(["draw", "reliability", "attack", "damage", "done"]),
});
export type AttackState = v.InferOutput<typeof AttackStateSchema>;

/** The TN once the defender has vamoosed, from the attack's own base or another. */
export function tnOf({ tn, dodge, rules }: AttackState, base = tn.base): number {
  const roll = dodge && resultOf(dodge, base);
  if (!roll) return base + tn.added;
  if (rules.vamoosin === "replacesBase") return (roll.bust ? base - 1 : Math.max(base, roll.total)) + tn.added;
  return roll.bust ? base + tn.added : Math.max(base + tn.added, roll.total);
}

export function hasMalfunctioned({ malfunction, weapon }: AttackState): boolean {
  return malfunction !== null && weapon.reliability !== null && malfunction > weapon.reliability;
}

export function isPunch(state: AttackState): boolean {
  const { check, mayPunch } = state;
  if (!check || !mayPunch || resultOf(check, tnOf(state)).success) return false;
  return resultOf(check, tnOf(state, BRAWLING_TN)).success;
}

/** The roll against the TN that counts, or null if the attack never came off. */
function resultFor(state: AttackState): Result | null {
  if (!state.check || hasMalfunctioned(state)) return null;
  return resultOf(state.check, isPunch(state) ? tnOf(state, BRAWLING_TN) : tnOf(state));
}

/** Whom each hit lands on: one for the success and each raise while the bullets last, then all in a burst of format 1. */
function victims(state: AttackState): (string | null)[] {
  const result = resultFor(state);
  if (!result?.success || state.bursts) return [];
  const [aimedAt = null, ...caught] = state.targets;
  return [...Array<string | null>(Math.min(state.bullets, 1 + result.raises)).fill(aimedAt), ...caught];
}

function locationModifier({ melee, options, rules }: AttackState): number {
  const { headHigh } = woundModel(rules);
  const height = {
    level: 0,
    waistAbove: WAIST_HIGH,
    waistBelow: -WAIST_HIGH,
    headAbove: headHigh,
    headBelow: -headHigh,
  };
  return (melee || options.pointBlank || options.distance === 0 ? CLOSE_QUARTERS : 0) + height[options.height];
}

function rolledHits(state: AttackState): Hit[] {
  const { called } = state.options;
  const dice = [...state.locationDice];
  return victims(state).map((target, index) => {
    if (index === 0 && called !== "none") return { target, location: CALLED_SHOTS[called].location, total: null };
    const total = onTheChart((dice.shift() ?? 1) + locationModifier(state));
    return { target, location: locationAt(total), total };
  });
}

/** The locations that raises can move a lone bullet or blow to, its own included. A burst spends them on bullets. */
export function reachOf(state: AttackState): Location[] {
  const total = rolledHits(state)[0]?.total;
  if (!total || state.bullets > 1 || state.ruled?.location) return [];
  return woundModel(state.rules).reach(total, resultFor(state)?.raises ?? 0);
}

export function movedTo(state: AttackState, location: string | undefined): AttackState | Refusal {
  const moved = reachOf(state).find((each) => each === location);
  return moved ? { ...state, moved } : refuse("outOfReach");
}

export function hitsOf(state: AttackState): Hit[] {
  const moved = state.ruled?.location ?? reachOf(state).find((location) => location === state.moved);
  return rolledHits(state).map((hit, index) => (moved && index === 0 ? { ...hit, location: moved } : hit));
}

const SEEN_WHEN_PRONE: readonly Location[] = ["leftArm", "rightArm", "upperGuts", "noggin"];

/** Whether a hit goes over a target who is lying flat. A called shot, and one that the Marshal has placed, never does. */
export function passesOver({ total, location }: Hit, { options, melee, ruled }: AttackState): boolean {
  const isFlat = options.prone === true && !melee && !options.pointBlank;
  return isFlat && total !== null && location !== ruled?.location && !SEEN_WHEN_PRONE.includes(location);
}

export function landingHits(state: AttackState): Hit[] {
  return hitsOf(state).filter((hit) => !passesOver(hit, state));
}

/** Whether anything lands, or could if raises moved it. */
export function mayLand(state: AttackState): boolean {
  const [first] = hitsOf(state);
  const isWithinReach = first && reachOf(state).some((location) => !passesOver({ ...first, location }, state));
  return landingHits(state).length > 0 || isWithinReach === true;
}

export function isStopped({ coverDie = 0 }: Blow): boolean {
  return coverDie % 2 === 1;
}

/** How many bullets fly on to where somebody else is standing. */
export function straysOf(state: AttackState): number {
  return state.bystanders?.length && state.damage && resultFor(state) ? state.bullets - landingHits(state).length : 0;
}

/** What the hit brings with it, whether or not it wounds. A punch slipped in has none of the weapon's virtue. */
export function ridersSetOff(state: AttackState): Rider[] {
  const result = resultFor(state);
  return result?.success && !isPunch(state) && (state.bursts || landingHits(state).length > 0)
    ? setOffBy(state.riders ?? [], result.raises)
    : [];
}

/** Rolls a location for each hit that has none yet. */
export function* withLocations(state: AttackState): Rolling<AttackState> {
  const wanted = rolledHits(state).filter(({ total }) => total !== null).length;
  const locationDice = [...state.locationDice];
  while (locationDice.length < wanted) locationDice.push(yield* rollLocation());
  return { ...state, locationDice };
}
