import * as v from "valibot";
import { noDice, type Rolling, revealing } from "../../shared/dice.ts";
import { type Choice, plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { quote, readOneOf, readWhole } from "../../shared/typed.ts";
import { amending, barToAnyone } from "../core/amending.ts";
import type { Amendment } from "../core/amendment.ts";
import { LOCATIONS, type Location, locationAt, rollLocation, TRACK_OF } from "../core/body.ts";
import type { Character } from "../core/character.ts";
import { chipChoices, spendOnCheck } from "../core/check.ts";
import { HELD, type HeldColor, isHeld } from "../core/chips.ts";
import { type Rider, RiderSchema } from "../core/happening.ts";
import { asRuled, type HarmRuling, HarmRulingSchema } from "../core/rulings.ts";
import {
  afterSpending,
  anyOpen,
  type ChipAction,
  holdsLegend,
  playChoice,
  ROLL_INPUTS,
  rerollChoice,
  spendChip,
} from "../core/spending.ts";
import { isSupernatural, readTags } from "../core/tags.ts";
import { BANK, findCharacter, type Procedure, type Turn, type World } from "../core/world.ts";
import { rewoundWound, withWoundRuling, woundBasis, woundTerms } from "./amendments.ts";
import {
  atRange,
  type DamageRoll,
  damageTotal,
  formatDamage,
  MAX_DAMAGE,
  NO_PROTECTION,
  type Protection,
  protectionOf,
  readDamage,
  revealedBy,
  rollDamage,
} from "./damage.ts";
import { extraDiceAt } from "./durability.ts";
import { spreadWounds, strikeLocations } from "./spread.ts";
import { judgeVigor, landWounds, type Next, rollWind, takeVigor, takeWind } from "./stages.ts";
import { asItWouldLand, bodyOf } from "./victim.ts";
import { beforeLanding, type WoundState, WoundStateSchema, woundsDealt, woundsThreatened } from "./wound-state.ts";

export const RANDOM_LOCATION = "random";

export interface WoundSpec {
  actor: string;
  /** Damage after armor. */
  amount?: number | string;
  /** Damage to roll, such as "3d6", in place of `amount`. */
  dice?: string;
  /** Whether `dice` are treated as a weapon's, with the location's extra dice and the victim's armor. */
  armored?: boolean;
  /** A hit location, or `RANDOM_LOCATION`. */
  location: string;
  brawling?: boolean;
  /** Adds the tag "magic". */
  supernatural?: boolean;
  tags?: string[];
  /** The victim's armor does not count against `armored` dice. */
  pierces?: boolean;
  /** For harm that is tagged "area": the burst radii beyond the first, and the levels of armor that it ignores. */
  beyond?: number;
  piercing?: number;
  /** The attacker regains the Wind that it costs. */
  feeds?: boolean;
  /** What else befalls the victim if it wounds. */
  riders?: Rider[];
  windOnly?: boolean;
  /** The Wind that it costs stays lost until the need, which is its `cause`, is met. */
  stays?: boolean;
  /** Any wound that it deals is harder to heal. */
  lingers?: boolean;
  cause?: string;
  /** The attacker. */
  by?: string;
  /** Nothing happens until the victim's side presses the card. */
  waits?: boolean;
  /** One of the Marshal's characters takes it without stopping for the Marshal's chips. */
  routine?: boolean;
  /** What the Marshal has ruled of it on the card that deals it. */
  ruled?: HarmRuling;
}

/** Opens a wound card as an effect of any step. */
export function openWound(turn: Turn, { ruled, ...spec }: Omit<WoundSpec, "waits">): void {
  turn.open(spec.actor, "wound", { ...spec, ...(ruled && { ruled }), waits: true });
}

export function cancelChoices(state: WoundState, victim: Character, world: World): Choice<HeldColor>[] {
  const bar = woundsDealt(state) > 0 ? undefined : refuse("noWoundToCancel");
  return HELD.map((color) => playChoice(victim, color, world, bar));
}

/** Waits only while there is a wound to cancel and a chip to cancel it with. */
function* offerChips(state: WoundState, victim: Character, turn: Turn): Next {
  const mayCancel = anyOpen(cancelChoices(state, victim, afterSpending(turn)));
  return mayCancel ? { ...state, phase: "chips" } : yield* landWounds(state, victim, turn);
}

/** One roll of the dice, with no extra for any location, whose wounds are then placed. */
function* strikeAllOver(state: WoundState, victim: Character, { world }: Turn): Rolling<WoundState> {
  const { dice, spreads, ruled, pierces } = state;
  if (!dice || !spreads) return state;
  const armorAt = (location: Location): Protection => {
    const { steps, light } = dice.armored && !pierces ? protectionOf(victim.id, location, world) : NO_PROTECTION;
    return { steps: Math.max(0, steps - spreads.piercing), light };
  };
  const rollThrough = (protection: Protection): Rolling<DamageRoll> =>
    revealing(revealedBy(null, victim.id, protection), rollDamage(dice.damage, { extraDice: 0, protection }));
  const amountOf = (rolled: DamageRoll): number => asRuled(damageTotal(rolled), ruled?.damage);
  const roll = yield* rollThrough(state.divisor ? armorAt("upperGuts") : NO_PROTECTION);
  const rolled = { ...state, dice: { ...dice, roll }, amount: amountOf(roll) };
  if (state.divisor) return rolled;
  function* woundsThrough(protection: Protection): Rolling<number> {
    const met = protection.steps > 0 ? yield* rollThrough(protection) : { ...roll, protection };
    return woundsThreatened({ ...rolled, amount: amountOf(met) });
  }
  const parts = yield* spreads.rule === "spread"
    ? spreadWounds(victim.id, woundsThreatened(rolled), armorAt)
    : strikeLocations(spreads.beyond, woundsThrough, armorAt);
  return { ...rolled, parts };
}

/** Rolls whatever the hit has yet to roll for itself, and goes on as far as no chip could change it. */
function* strike(state: WoundState, victim: Character, turn: Turn): Next {
  if (state.spreads)
    return yield* (state.brisk ? landWounds : offerChips)(yield* strikeAllOver(state, victim, turn), victim, turn);
  const location = state.location ?? locationAt(yield* rollLocation());
  const struck = { ...state, location };
  if (state.dice) {
    const { damage, armored } = state.dice;
    const protection = armored && !state.pierces ? protectionOf(victim.id, location, turn.world) : NO_PROTECTION;
    const rolling = rollDamage(damage, { extraDice: armored ? extraDiceAt(location, victim) : 0, protection });
    const roll = yield* revealing(revealedBy(null, victim.id, protection), rolling);
    Object.assign(struck, { dice: { ...state.dice, roll }, amount: asRuled(damageTotal(roll), state.ruled?.damage) });
  }
  if (state.windOnly) {
    const mayReroll = state.dice && !state.brisk && holdsLegend(victim, turn);
    return mayReroll ? { ...struck, phase: "wind", at: turn.world.time } : yield* takeWind(struck, victim, turn);
  }
  return yield* (state.brisk ? landWounds : offerChips)(struck, victim, turn);
}

function readHarm(spec: WoundSpec): Pick<WoundState, "amount" | "dice"> | Refusal {
  if (spec.dice === undefined) {
    const amount = readWhole(spec.amount, "amount", 0, MAX_DAMAGE);
    return isRefusal(amount) ? amount : { amount, dice: null };
  }
  const damage = readDamage(spec.dice);
  if (isRefusal(damage)) return damage;
  if (damage.strength) return refuse("nobodysStrength");
  return { amount: 0, dice: { damage: atRange(damage, 1), armored: spec.armored === true, roll: null } };
}

function readHit(spec: WoundSpec, victim: Character, world: World): WoundState | Refusal {
  const flag = (["armored", "brawling", "supernatural"] as const).find(
    (key) => typeof (spec[key] ?? false) !== "boolean",
  );
  if (flag) return refuse("notFlag", { name: flag, value: quote(spec[flag]) });
  const harm = readHarm(spec);
  if (isRefusal(harm)) return harm;
  const { location: struck, ...ruled }: HarmRuling = v.is(HarmRulingSchema, spec.ruled) ? spec.ruled : {};
  const location =
    struck ?? (spec.location === RANDOM_LOCATION ? null : readOneOf(spec.location, "location", LOCATIONS));
  if (isRefusal(location)) return location;
  const { rules } = world;
  const given = readTags(spec.tags);
  if (isRefusal(given)) return given;
  const tags = spec.supernatural && !isSupernatural(given) ? [...given, "magic"] : given;
  const riders = v.is(v.array(RiderSchema), spec.riders) ? spec.riders : [];
  const isAllOver = tags.includes("area") && harm.dice && !location && !spec.windOnly && !spec.brawling;
  const spreads = { rule: rules.blasts, beyond: Number(spec.beyond) || 0, piercing: Number(spec.piercing) || 0 };
  return {
    ...harm,
    ...(isAllOver && { spreads }),
    ...(!harm.dice && { amount: asRuled(harm.amount, ruled.damage) }),
    ...(Object.keys(ruled).length > 0 && { ruled }),
    location,
    actor: victim.id,
    supernatural: isSupernatural(tags),
    tags,
    ...(riders.length > 0 && { riders }),
    ...(spec.feeds === true && { feeds: true }),
    ...(spec.stays === true && { stays: true }),
    ...(spec.pierces === true && { pierces: true }),
    brawling: spec.brawling === true,
    ...beforeLanding(),
    windOnly: spec.windOnly === true,
    by: typeof spec.by === "string" ? spec.by : null,
    cause: typeof spec.cause === "string" ? spec.cause : "",
    rules: { wounds: rules.wounds, knockdown: rules.knockdown },
    ...bodyOf(victim, tags, world),
    ...(spec.lingers === true && { lingers: true }),

    brisk: (spec.waits === true || spec.routine === true) && victim.purse === BANK,
    phase: harm.dice || !location || spec.windOnly === true ? "waiting" : "chips",
  };
}

export function chipsOn(state: WoundState, victim: Character, world: World): Choice<ChipAction>[] {
  if (state.phase === "chips") return cancelChoices(state, victim, world);
  if (state.phase === "wind") return [rerollChoice(victim, world, state)];
  return state.vigor ? chipChoices(state.vigor.check, state.vigor.tn, world) : [];
}

/** A hit on somebody else gets a card of its own, so that their player can answer it. */
function amendWound(before: WoundState, amendment: Amendment, turn: Turn): WoundState {
  const state = withWoundRuling(before, amendment);
  const { target: actor } = amendment;
  if (!actor || actor === state.actor) return state;
  const { amount, dice, location, brawling, supernatural, windOnly, lingers, cause, by, tags, riders, feeds, pierces } =
    state;
  const harm = dice ? { dice: formatDamage(dice.damage), armored: dice.armored } : { amount };
  const ruled = dice ? state.ruled : state.ruled && { ...state.ruled, damage: [] };
  const manner = {
    brawling,
    supernatural,
    windOnly,
    lingers,
    cause,
    tags,
    riders,
    feeds,
    pierces,
    by: by ?? undefined,
    stays: state.stays,
    beyond: state.spreads?.beyond,
    piercing: state.spreads?.piercing,
  };
  openWound(turn, { ...harm, ...manner, actor, location: (!state.spreads && location) || RANDOM_LOCATION, ruled });
  return { ...state, passedTo: actor };
}

const INPUTS = { ...ROLL_INPUTS, ...plain("pause") };

/** Damage to one location: wounds by Size, chips to cancel them, then Wind and the Vigor roll. */
export const wound: Procedure<WoundSpec, WoundState, typeof INPUTS> = {
  state: WoundStateSchema,
  inputs: INPUTS,
  dice: "veiled",
  opener: ({ actor }) => ({ owner: actor }),

  *start(spec, turn) {
    const victim = findCharacter(turn.world, spec.actor);
    if (isRefusal(victim)) return victim;
    const state = readHit(spec, victim, turn.world);
    return isRefusal(state) || spec.waits === true ? state : yield* strike(state, victim, turn);
  },

  prompt(state, world) {
    const victim = world.character(state.actor);
    if (!victim || state.phase === "done") return [];
    const mayPause = state.brisk && HELD.some((color) => world.hand(BANK)[color] > 0);
    const pause: Choice<"pause">[] = mayPause ? [{ action: "pause", by: "marshal" }] : [];
    return [
      ...chipsOn(asItWouldLand(state, victim, world), victim, world),
      { action: "accept", by: { owner: victim.id } },
      ...pause,
    ];
  },

  *step(before, { action }, turn) {
    const victim = findCharacter(turn.world, before.actor);
    if (isRefusal(victim)) return victim;
    const state = asItWouldLand(action === "pause" ? { ...before, brisk: false } : before, victim, turn.world);
    if (state.phase === "waiting") return yield* strike(state, victim, turn);
    if (state.phase === "chips") {
      if (!isHeld(action)) return yield* landWounds(state, victim, turn);
      spendChip(victim, action, turn);
      return yield* offerChips({ ...state, spent: [...state.spent, action] }, victim, turn);
    }
    if (action === "accept" || action === "pause")
      return yield* (state.phase === "wind" ? takeWind : takeVigor)(state, victim, turn);
    if (state.phase === "vigor" && state.vigor) {
      const check = yield* spendOnCheck(state.vigor.check, action, turn);
      return isRefusal(check) ? check : yield* judgeVigor(state, check, state.vigor.tn, victim, turn);
    }
    spendChip(victim, "legend", turn);
    return yield* (state.windOnly ? strike : rollWind)(state, victim, turn);
  },

  outcome: (state) => ({ wounds: woundsDealt(state) }),
  amending: amending<WoundState>({
    terms: woundTerms,
    apply: (state, amendment, turn) => noDice(amendWound(state, amendment, turn)),
    rewind: rewoundWound,
    whole: true,
    passesOn: ({ passedTo }) => passedTo !== undefined,
    stage: ({ phase }) => phase,
    gravity: woundsThreatened,
    place: ({ location, spreads }) => (location && !spreads ? TRACK_OF[location] : ""),
    basis: woundBasis,
    barToReplay: barToAnyone,
  }),
  isHeldOut: true,
  isRoutine: ({ brisk }) => brisk,
};
