import { type Rolling, throwDice, throwTotal } from "../../shared/dice.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import { inflict } from "../core/acting.ts";
import { MAIMED, TRACK_OF } from "../core/body.ts";
import { type Character, isWinded } from "../core/character.ts";
import { type Check, chipChoices, resultOf, rollCheck } from "../core/check.ts";
import { sears } from "../core/qualities.ts";
import { asRuled, checkAsRuled } from "../core/rulings.ts";
import { afterSpending, anyOpen, holdsLegend } from "../core/spending.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import type { Turn } from "../core/world.ts";
import { type Stage, woundModel, woundModelOf } from "../core/wound-models.ts";
import { stepsLost } from "./durability.ts";
import { asHurt, knockOut, rollStunCheck, stunBriefly } from "./shock.ts";
import { afterCancelling, gravestOf, type Part } from "./spread.ts";
import { shakeSaddle } from "./unseating.ts";
import { tagsOfHit } from "./victim.ts";
import {
  type Aftereffect,
  damageTaken,
  durabilityLost,
  type WoundState,
  woundsDealt,
  woundsThreatened,
} from "./wound-state.ts";

// What follows once a hit's wounds are settled. Each stage stops only if a chip could change it.

export type Next = Rolling<WoundState | Refusal>;

const BRAWLING_DAMAGE_PER_LEVEL = 5;
const KNOCKS_DOWN = 2;

function noting(state: WoundState, aftereffect: Aftereffect): WoundState {
  return { ...state, aftereffects: [...state.aftereffects, aftereffect] };
}

/** The Wind that a brawling blow costs: whatever the Vigor roll leaves of it. A bust stops nothing. */
export function brawlingLoss(state: Pick<WoundState, "amount" | "share" | "ruled">, check: Check): number {
  const amount = damageTaken(state);
  const { total, bust } = resultOf(check, DEFAULT_TN);
  const stopped = check.called ? amount : bust || check.called === false ? 0 : Math.max(0, total);
  return asRuled(Math.max(0, amount - stopped), state.ruled?.wind);
}

/** The Wind that any other hit costs. */
export function windLoss(state: WoundState): number {
  const { windOnly, felt, wind, ruled } = state;
  if (!felt || isSpared(state, "wind")) return 0;
  return asRuled(windOnly ? damageTaken(state) : wind ? throwTotal(wind) : 0, ruled?.wind);
}

function isSpared({ spared }: WoundState, stage: Stage): boolean {
  return spared?.includes(stage) === true;
}

/** What a Maimed location means for one whom it has not killed. */
function maiming({ location }: WoundState, hurt: Character, { world }: Turn): Aftereffect {
  const track = TRACK_OF[location ?? "upperGuts"];
  if (track !== "head" && track !== "guts") return "maimed";
  return woundModelOf(hurt, world.rules).incapacitates(hurt.wounds) ? "incapacitated" : "unstopped";
}

function openRiders({ riders = [], by, actor }: WoundState, turn: Turn): void {
  for (const rider of riders) turn.open(actor, "resist", { ...rider, actor, by });
}

function finishVehicle(state: WoundState, victim: Character, turn: Turn): WoundState {
  const done: WoundState = { ...state, phase: "done" };
  if (durabilityLost(state) === 0) return noting(done, "unharmed");
  turn.change(victim.id, { kind: "dent", by: durabilityLost(state) });
  const [before, { durability, dead }] = [victim.durability, asHurt(victim, turn)];
  if (dead) return noting(done, "wrecked");
  return before && durability && stepsLost(durability) > stepsLost(before) ? noting(done, "damaged") : done;
}

function finish(state: WoundState, victim: Character, turn: Turn): WoundState {
  const done = (state.divisor ? finishVehicle : finishBody)(state, victim, turn);
  shakeSaddle(asHurt(victim, turn), woundsDealt(state) > 0, turn);
  return done;
}

function finishBody(state: WoundState, victim: Character, turn: Turn): WoundState {
  if (state.harmless) return noting({ ...state, phase: "done" }, "unharmed");
  const hurt = asHurt(victim, turn);
  const level = state.brawling ? Math.floor(damageTaken(state) / BRAWLING_DAMAGE_PER_LEVEL) : woundsDealt(state);
  let done: WoundState = { ...state, phase: "done" };
  if (state.rules.knockdown === "on" && level >= KNOCKS_DOWN) {
    if (!hurt.dead) inflict(victim.id, "knockedDown", turn);
    done = noting(done, level > KNOCKS_DOWN ? "knockedBack" : "knockedDown");
  }
  if (hurt.dead) return noting(done, "dead");
  if (woundsDealt(state) > 0) openRiders(state, turn);
  if (state.lingers && woundsDealt(state) > 0) {
    inflict(victim.id, "lingering", turn);
    done = noting(done, "lingers");
  }
  if (!state.felt && state.amount > 0) done = noting(done, "unfelt");
  if (state.level === MAIMED && woundsDealt(state) > 0) done = noting(done, maiming(state, hurt, turn));
  return isWinded(hurt) && !done.aftereffects.includes("dropped") ? noting(done, "winded") : done;
}

/** A blast that strikes no location at all does nothing. */
function isHurtBy(state: WoundState): boolean {
  const isMissed = state.spreads?.rule === "locations" && state.parts?.length === 0;
  return !isMissed && damageTaken(state) + woundsDealt(state) > 0;
}

function* after(stage: Stage | null, state: WoundState, victim: Character, turn: Turn): Next {
  // The Vigor roll of a brawl is against losing Wind.
  const stages = (state.brawling ? (["vigor"] as const) : woundModel(state.rules).stages).filter(
    (each): each is Stage => !isSpared(state, state.brawling ? "wind" : each),
  );
  const next =
    isHurtBy(state) && state.felt && !state.windOnly ? stages[stage ? stages.indexOf(stage) + 1 : 0] : undefined;
  if (!next) return finish(state, victim, turn);
  return yield* (next === "wind" ? rollWind : rollVigor)(state, victim, turn);
}

export function takeWind(state: WoundState, victim: Character, turn: Turn): Next {
  const loss = windLoss(state);
  if (loss) turn.change(victim.id, { kind: "wind", by: -loss, ...(state.stays && { need: state.cause }) });
  if (loss && state.feeds && state.by) turn.change(state.by, { kind: "restore", wind: loss });
  return after("wind", state, victim, turn);
}

export function* rollWind(state: WoundState, victim: Character, turn: Turn): Next {
  const rolled = { ...state, wind: yield* throwDice(Math.max(1, woundsDealt(state)), 6, "sum", "wind") };
  if (!state.brisk && holdsLegend(victim, turn)) return { ...rolled, phase: "wind", at: turn.world.time };
  return yield* takeWind(rolled, victim, turn);
}

function takeBrawling(state: WoundState, check: Check, victim: Character, turn: Turn): WoundState {
  const loss = brawlingLoss(state, check);
  if (loss > 0) turn.change(victim.id, { kind: "wind", by: -loss });
  if (loss < woundModel(state.rules).brawlingStuns || isSpared(state, "vigor")) return finish(state, victim, turn);
  stunBriefly(victim.id, state.by, turn);
  return finish(noting(state, "stunnedBriefly"), victim, turn);
}

export function* takeVigor(state: WoundState, victim: Character, turn: Turn): Next {
  const { vigor } = state;
  if (victim.dead) return finish(state, victim, turn);
  if (vigor && state.brawling) return takeBrawling(state, vigor.check, victim, turn);
  const rolled = vigor ? woundModel(state.rules).shock(resultOf(vigor.check, vigor.tn)) : "unfazed";
  const shock = rolled === "dropped" && isSpared(state, "wind") ? "stunnedBriefly" : rolled;
  if (shock === "unfazed") return yield* after("vigor", state, victim, turn);
  const shocked = noting(state, shock);
  if (shock === "dropped") {
    if (victim.wind.value > 0) turn.change(victim.id, { kind: "wind", by: -victim.wind.value });
    return finish(shocked, victim, turn);
  }
  if (shock === "unconscious") shocked.hours = yield* knockOut(victim.id, turn);
  else if (shock === "stunnedBriefly") stunBriefly(victim.id, state.by, turn);
  else inflict(victim.id, shock, turn);
  return yield* after("vigor", shocked, victim, turn);
}

/** Called whenever the Vigor roll has just been made or changed. */
export function* judgeVigor(state: WoundState, check: Check, tn: number, victim: Character, turn: Turn): Next {
  const rolled = { ...state, vigor: { check, tn } };
  const couldBeBetter = state.brawling
    ? brawlingLoss(state, check) > 0
    : woundModel(state.rules).shock(resultOf(check, tn)) !== "unfazed";
  const waits = couldBeBetter && !state.brisk && anyOpen(chipChoices(check, tn, afterSpending(turn)));
  return waits ? { ...rolled, phase: "vigor" } : yield* takeVigor(rolled, victim, turn);
}

function* rollVigor(state: WoundState, victim: Character, turn: Turn): Next {
  const hurt = asHurt(victim, turn);
  if (hurt.dead) return yield* after("vigor", state, victim, turn);
  const { world } = turn;
  const check = yield* state.brawling ? rollCheck(hurt, { what: "vigor" }, world) : rollStunCheck(hurt, world);
  if (isRefusal(check)) return check;
  const level = Math.min(MAIMED, woundsDealt(state));
  const tn = state.brawling ? DEFAULT_TN : woundModel(state.rules).shockTn(level, state.location ?? "upperGuts");
  const { vigorRuled } = state;
  return yield* judgeVigor(state, checkAsRuled(check, vigorRuled), vigorRuled?.tn ?? tn, victim, turn);
}

/** The wounds of a hit as they would land now, by location. */
export function partsOf(state: WoundState, victim: Character): Part[] {
  const wounds = woundsDealt(state);
  if (!state.parts) return [{ location: state.location ?? "upperGuts", wounds, stopped: 0 }];
  return state.landed ?? afterCancelling(state.parts, woundsThreatened(state) - wounds, victim);
}

export function landWounds(before: WoundState, victim: Character, turn: Turn): Next {
  const parts = partsOf(before, victim);
  const searing = sears(victim, tagsOfHit(before)) && { sears: true as const };
  for (const { location, wounds } of parts)
    if (wounds > 0) turn.change(victim.id, { kind: "hit", track: TRACK_OF[location], wounds, ...searing });
  const state = before.parts
    ? { ...before, landed: parts, location: gravestOf(parts, victim)?.location ?? null }
    : before;
  const level = asHurt(victim, turn).wounds[TRACK_OF[state.location ?? "upperGuts"]];
  return after(null, { ...state, level }, victim, turn);
}
