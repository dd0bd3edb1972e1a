import { OWN_ROLL, type Rolling, throwDice, throwTotal } from "../../shared/dice.ts";
import { type Choice, type InputOf, plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf } from "../../shared/typed.ts";
import { findPower } from "../arcane/arcana.ts";
import { malfunctionOf } from "../arcane/gizmo.ts";
import { flawIn } from "../arcane/powers.ts";
import { breakOff, liftEnding, mover, readTargets } from "../core/acting.ts";
import { splitKey, standardAptitude } from "../core/aptitudes.ts";
import type { Location } from "../core/body.ts";
import { LOCATIONS, offArm } from "../core/body.ts";
import type { Character } from "../core/character.ts";
import { type Check, checkOutcome, chipChoices, resultOf, rollCheck, rollPool, spendOnCheck } from "../core/check.ts";
import { asRuled } from "../core/rulings.ts";
import { afterSpending, anyOpen, holdsLegend, isChip, ROLL_INPUTS, rerollChoice, spendChip } from "../core/spending.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import { findCharacter, type Procedure, type Turn, type World } from "../core/world.ts";
import { damageTotal } from "../wounds/damage.ts";
import { ATTACK_AMENDING } from "./amendments.ts";
import { damageDealtBy, dealBlows, dealByHand, rollBlows, undealtBlows } from "./blows.ts";
import { fightsUnarmed } from "./defense.ts";
import { takeRounds } from "./firing.ts";
import {
  type AttackState,
  AttackStateSchema,
  hasMalfunctioned,
  isStopped,
  landingHits,
  mayLand,
  movedTo,
  reachOf,
  ridersSetOff,
  straysOf,
  tnOf,
  withLocations,
} from "./hits.ts";
import { type AttackSpec, findWeapon, planAttack } from "./plan.ts";
import { DEFENDER_INPUTS, defend, defenderChoices } from "./vamoose.ts";

type Next = Rolling<AttackState | Refusal>;

const INPUTS = {
  ...ROLL_INPUTS,
  ...DEFENDER_INPUTS,
  ...plain("retrieve"),
  move: (location: unknown): Location | Refusal => readOneOf(location, "location", LOCATIONS),
  deal: readTargets,
};
type AttackChoice = Choice<keyof typeof INPUTS>;

export const QUICK_DRAW_TN = DEFAULT_TN;

/** The concentration of an Aptitude that goes with a weapon: "quickDraw:pistol" for a pistol. */
export function concentrationFor(base: string, weaponAptitude: string): string {
  const { concentration } = splitKey(weaponAptitude);
  return concentration && standardAptitude(base)?.concentrations?.includes(concentration)
    ? `${base}:${concentration}`
    : base;
}

function* breakDown(state: AttackState, turn: Turn): Next {
  const gizmo = findPower(turn.world.arcana(state.actor), state.weapon.id, "gizmo");
  return {
    ...state,
    phase: "done",
    ...(!isRefusal(gizmo) && { breakdown: yield* malfunctionOf(gizmo, state.actor, turn) }),
  };
}

/** Rolls against any Reliability, and spends the shot if the weapon holds. A malfunction waits for a Legend chip. */
function* discharge(state: AttackState, attacker: Character, turn: Turn): Next {
  const { weapon, spends, bullets } = state;
  const malfunction = weapon.reliability === null ? null : throwTotal(yield* throwDice(1, 20, "plain", OWN_ROLL));
  const fired = { ...state, malfunction };
  if (hasMalfunctioned(fired)) {
    const mayReroll = attacker.kind === "hero" && holdsLegend(attacker, turn);
    return mayReroll ? { ...fired, phase: "reliability", at: turn.world.time } : yield* breakDown(fired, turn);
  }
  const carried = findWeapon(turn.world, attacker.id, weapon.id);
  if (spends && spends !== "loose") turn.change(weapon.id, { kind: spends, by: -bullets });
  else if (spends && !isRefusal(carried)) takeRounds(carried, turn.world.arms(attacker.id), bullets, turn);
  return yield* withLocations({ ...fired, dropped: spends === "quantity" && !weapon.burstRadius, phase: "attack" });
}

function* fire(state: AttackState, attacker: Character, turn: Turn): Next {
  const { actor, weapon, pool } = state;
  const check = yield* rollPool(actor, pool, turn.world);
  const fired = yield* discharge({ ...state, check }, attacker, turn);
  if (weapon.id !== "" && state.draw) liftEnding(attacker, "rearmed", turn);
  // It comes last, so that the bullet does not wait for a write that shows nowhere.
  if (attacker.stance.weapon !== weapon.id || attacker.stance.aptitude !== pool.what) {
    turn.change(actor, { kind: "stance", weapon: weapon.id, aptitude: pool.what });
  }
  return fired;
}

function* judgeDraw(state: AttackState, draw: Check | Refusal, attacker: Character, turn: Turn): Next {
  if (isRefusal(draw)) return draw;
  if (resultOf(draw, QUICK_DRAW_TN).success) return yield* fire({ ...state, draw }, attacker, turn);
  return { ...state, draw, phase: anyOpen(chipChoices(draw, QUICK_DRAW_TN, afterSpending(turn))) ? "draw" : "done" };
}

/** A chip that saves a draw fires the shot, which must still be possible. */
function barToFiring({ weapon, targets, options }: AttackState, { id }: Character, world: World): Refusal | undefined {
  const plan = planAttack({ actor: id, weapon: weapon.id, targets, options }, world);
  return isRefusal(plan) ? plan : undefined;
}

function attackerChoices(state: AttackState, attacker: Character, world: World): AttackChoice[] {
  const { phase, draw, check } = state;
  const by = { owner: attacker.id };
  const accept: AttackChoice = { action: "accept", by };
  if (phase === "draw" && draw) {
    const barred = barToFiring(state, attacker, world);
    return [...chipChoices(draw, QUICK_DRAW_TN, world).map((chip) => (barred ? { ...chip, barred } : chip)), accept];
  }
  if (phase === "reliability" && !hasMalfunctioned(state)) return [accept];
  if (phase === "reliability" || phase === "damage") return [rerollChoice(attacker, world, state), accept];
  const chips = phase === "attack" && check ? chipChoices(check, tnOf(state), world) : [];
  const lands = mayLand(state) && (damageDealtBy(state) !== null || ridersSetOff(state).length > 0);
  const hurts = phase === "attack" && (lands || straysOf(state) > 0);
  if (hurts) return reachOf(state).length > 1 ? [...chips, { action: "move", by }, accept] : [...chips, accept];
  return state.dropped ? [...chips, { action: "retrieve", by, owed: true, lasting: true }] : chips;
}

function* answerRoll(
  state: AttackState,
  input: Exclude<InputOf<typeof INPUTS>, { action: "deal" | "retrieve" }>,
  attacker: Character,
  turn: Turn,
): Next {
  if (input.action === "move") return movedTo(state, input.value);
  if (input.action === "accept" || !state.check) return yield* rollBlows(state, attacker, turn);
  if (isChip(input)) {
    const check = yield* spendOnCheck(state.check, input.action, turn);
    return isRefusal(check) ? check : yield* withLocations({ ...state, check });
  }
  const defended = yield* defend(state, input.action, input.value, turn);
  return isRefusal(defended) ? defended : yield* withLocations(defended);
}

/** The draw and the roll to hit. An explosive `bursts`, and is thrown only on a blast's card. */
export function* beginAttack(spec: AttackSpec, bursts: boolean, turn: Turn): Next {
  const attacker = findCharacter(turn.world, spec.actor);
  if (isRefusal(attacker)) return attacker;
  const plan = planAttack(spec, turn.world);
  if (isRefusal(plan)) return plan;
  if (Boolean(plan.bursts) !== bursts) return refuse(bursts ? "noBurst" : "notOffered", { name: plan.weapon.name });
  const gizmo = findPower(turn.world.arcana(attacker.id), plan.weapon.id, "gizmo");
  const flaw = isRefusal(gizmo) ? undefined : flawIn(gizmo);
  if (flaw) return flaw;
  breakOff(attacker.id, turn);
  const state: AttackState = {
    ...plan,
    draw: null,
    check: null,
    malfunction: null,
    dodge: null,
    moved: null,
    locationDice: [],
    blows: [],
    dropped: false,
    phase: "draw",
    action: turn.world.actingOn(attacker.id),
    mayPunch: plan.rules.brawls === "on" && plan.melee && !plan.brawling && fightsUnarmed(attacker),
  };
  if (!plan.options.quickDraw) return yield* fire(state, attacker, turn);
  const what = concentrationFor("quickDraw", plan.weapon.aptitude);
  const limbs = plan.options.offHand ? [offArm(attacker)] : undefined;
  return yield* judgeDraw(state, yield* rollCheck(attacker, { what, limbs }, turn.world), attacker, turn);
}

/** One roll to hit, with the draw before it and the locations and damage after. Wounds get cards of their own. */
export const attack: Procedure<AttackSpec, AttackState, typeof INPUTS> = {
  state: AttackStateSchema,
  inputs: INPUTS,
  dice: "veiled",
  opener: mover,

  start: (spec, turn) => beginAttack(spec, false, turn),

  prompt(state, world) {
    const attacker = world.character(state.actor);
    const deal: AttackChoice[] = undealtBlows(state).length > 0 ? [{ action: "deal", by: "marshal", owed: true }] : [];
    if (!attacker) return deal;
    return [
      ...deal,
      ...attackerChoices(state, attacker, world),
      ...(state.phase === "attack" ? defenderChoices(state, world) : []),
    ];
  },

  *step(state, input, turn) {
    if (input.action === "deal") return yield* dealByHand(state, input.value, turn);
    const attacker = findCharacter(turn.world, state.actor);
    if (isRefusal(attacker)) return attacker;
    if (input.action === "retrieve") {
      turn.change(state.weapon.id, { kind: "quantity", by: 1 });
      return { ...state, dropped: false, phase: "done" };
    }
    if (state.phase === "attack") return yield* answerRoll(state, input, attacker, turn);
    if (state.phase === "draw" && state.draw) {
      // Only an amendment leaves a draw waiting that has succeeded.
      if (resultOf(state.draw, QUICK_DRAW_TN).success && !isChip(input))
        return barToFiring(state, attacker, turn.world) ?? (yield* fire(state, attacker, turn));
      if (!isChip(input)) return { ...state, phase: "done" };
      return yield* judgeDraw(state, yield* spendOnCheck(state.draw, input.action, turn), attacker, turn);
    }
    const misfired = state.phase === "reliability";
    if (misfired && !hasMalfunctioned(state)) return yield* discharge(state, attacker, turn);
    if (input.action === "accept") return misfired ? yield* breakDown(state, turn) : dealBlows(state, turn);
    spendChip(attacker, "legend", turn);
    return yield* (misfired ? discharge : rollBlows)(state, attacker, turn);
  },

  outcome(state) {
    const landed = state.blows.filter((blow) => !isStopped(blow) && !blow.stray);
    const blows = landed.map(({ location, roll }) => ({
      location,
      damage: asRuled(damageTotal(roll), state.ruled?.damage),
    }));
    const hits = state.blows.length > 0 ? blows : landingHits(state).map(({ location }) => ({ location }));
    const tn = tnOf(state);
    return { success: false, ...checkOutcome({ check: hasMalfunctioned(state) ? null : state.check, tn }), tn, hits };
  },
  amending: ATTACK_AMENDING,
  uses: ({ weapon, targets }) => ({ item: weapon.id, targets }),
  // A failed draw or a malfunction ends the action.
  goesOn: ({ phase }) => phase === "attack",
  // The Marshal has clicked once already for an attack that waited on a Legend chip, or had no victim.
  landsFollowOns: ({ phase }, action) => action === "deal" || (action === "accept" && phase === "damage"),
};
