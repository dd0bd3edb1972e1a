import { isOneOf } from "../../shared/basics.ts";
import { type Rolling, rolledAbout } from "../../shared/dice.ts";
import { Turn as AnyTurn, type Choice } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { amendShot } from "../attack/amendments.ts";
import { attack } from "../attack/attack.ts";
import { type AttackState, movedTo } from "../attack/hits.ts";
import { isWoundSpec } from "../attack/taking-hits.ts";
import { inflict } from "../core/acting.ts";
import type { Arms } from "../core/arms.ts";
import type { Character } from "../core/character.ts";
import type { Contest } from "../core/contest.ts";
import { afterSpending, anyOpen, CHIP_ACTIONS, type ChipAction, FORCE_REROLL, onRoll } from "../core/spending.ts";
import type { Turn, World } from "../core/world.ts";
import { woundModelOf } from "../core/wound-models.ts";
import { holdHit, nextIn, pressHit } from "../wounds/in-order.ts";
import { chipsOn, type WoundSpec } from "../wounds/wound.ts";
import type { WoundState } from "../wounds/wound-state.ts";
import type { ChipChoice } from "./contests.ts";
import { asDistracted, isDistracted, unnerved } from "./draw.ts";
import { armed, isSlow } from "./guns.ts";
import { type DuelState, ENDS, type End, type Firing, lineOf, orderOf, otherEnd, withFiring } from "./state.ts";

// The first shots, which are played through the procedures of an attack and of a wound.

type Next = Rolling<DuelState | Refusal>;
type Answer = "accept" | ChipAction | typeof FORCE_REROLL;
type ShotChoice = ChipChoice | Choice<"move">;

/** The shot or the wound that is being settled, and the duellist whose roll that is. */
type Moment = { firing: Firing; end: End } & ({ shot: AttackState } | { wound: WoundState });

function nextToFire({ draw, firings }: DuelState): End | undefined {
  return draw ? orderOf(draw).ends.find((end) => !firings.some((firing) => firing.end === end)) : undefined;
}

/** After equal draws no wound lands until both have fired. */
export function momentOf(state: DuelState): Moment | undefined {
  const aiming = state.firings.find(({ shot }) => shot && shot.phase !== "done");
  if (aiming?.shot) return { firing: aiming, end: aiming.end, shot: aiming.shot };
  if (state.draw && orderOf(state.draw).together && nextToFire(state)) return undefined;
  return state.firings.flatMap((firing) =>
    firing.wounds.flatMap((wound) => (wound.phase === "done" ? [] : { firing, end: otherEnd(firing.end), wound })),
  )[0];
}

/** Nobody can vamoose, having no cards, and no chip cancels a wound. */
export function choicesAt(moment: Moment, world: World): ShotChoice[] {
  if ("wound" in moment) {
    const { wound, end } = moment;
    const victim = world.character(wound.actor);
    return victim && wound.phase !== "chips" ? onRoll(end, chipsOn(wound, victim, world)) : [];
  }
  return attack.prompt(moment.shot, world).flatMap(({ action, ...choice }): ShotChoice[] => {
    if (isOneOf(CHIP_ACTIONS, action)) return onRoll(moment.end, [{ ...choice, action }]);
    return action === "move" || action === FORCE_REROLL ? [{ ...choice, action }] : [];
  });
}

/** The world as the shot sees it: with its shooter's nerves, and any slow gun as one that can be fired from the hip. */
function sightedBy(state: DuelState, end: End, world: World): World {
  function character(id: string): Character | undefined {
    const found = world.character(id);
    if (!found || id !== state[end].actor) return found;
    const incapacitated = woundModelOf(found, world.rules).incapacitates(found.wounds);
    return { ...(isDistracted(state, end) ? unnerved(found) : found), incapacitated };
  }
  function arms(id: string): Arms {
    const { weapons, ...rest } = world.arms(id);
    return { ...rest, weapons: weapons.map((each) => (isSlow(each) ? { ...each, mechanism: "singleAction" } : each)) };
  }
  return { ...world, character, arms };
}

function* pullTrigger(state: DuelState, end: End, turn: Turn): Rolling<AttackState | Refusal> {
  const [{ actor }, { actor: target }] = [state[end], state[otherEnd(end)]];
  const sighted: Turn = new AnyTurn(sightedBy(state, end, turn.world));
  const ready = armed(state[end], sighted.world);
  if (isRefusal(ready)) return ready;
  const distance = state.distance ?? turn.world.yardsApart(actor, target);
  const options = { fire: isSlow(ready.gun) ? "hip" : "normal", aim: 0, distance };
  let shot = yield* attack.start({ actor, weapon: ready.gun.id, targets: [target], options }, sighted);
  if (isRefusal(shot)) return shot;
  turn.effects.push(...sighted.effects);
  if (shot.check && isDistracted(state, end))
    shot = { ...shot, check: { ...shot.check, pool: asDistracted(shot.check.pool) } };
  for (const ruling of state.rulings)
    if (ruling.line === lineOf(end) && !isRefusal(shot)) shot = yield* amendShot(shot, ruling, turn);
  return shot;
}

/** A duellist who can no longer fire does not, and the card says why. */
function* fire(state: DuelState, end: End, turn: Turn): Rolling<DuelState> {
  const shot = yield* rolledAbout(
    end,
    nextIn(turn, (part) => pullTrigger(state, end, part)),
  );
  const firing = isRefusal(shot) ? { end, shot: null, why: shot, wounds: [] } : { end, shot, wounds: [] };
  return { ...state, firings: [...state.firings, firing] };
}

/** The wound cards that it would open for the other duellist are kept on this one. */
function* answerShot(state: DuelState, firing: Firing, before: AttackState, action: Answer, turn: Turn): Next {
  const specs: WoundSpec[] = [];
  const keeps = (target: string, type: string, spec: unknown): boolean =>
    target === state[otherEnd(firing.end)].actor && isWoundSpec(type, spec) && specs.push(spec) > 0;
  const play = (part: Turn): Rolling<AttackState | Refusal> =>
    attack.step(before, { action, value: undefined, byMarshal: false }, part);
  if (!turn.world.character(before.actor)) return withFiring(state, firing, { shot: { ...before, phase: "done" } });
  const shot = yield* rolledAbout(firing.end, nextIn(turn, play, keeps));
  if (isRefusal(shot)) return shot;
  const wounds: WoundState[] = [];
  for (const spec of specs) {
    const wound = yield* holdHit(spec, turn);
    if (isRefusal(wound)) return wound;
    // The Marshal is asked about a stun check only while a shot hangs on it.
    wounds.push({ ...wound, brisk: wound.brisk && !nextToFire(state) });
  }
  return withFiring(state, firing, { shot, wounds });
}

function* answerAt(state: DuelState, moment: Moment, action: Answer, turn: Turn): Next {
  const { firing, end } = moment;
  if ("shot" in moment) return yield* answerShot(state, firing, moment.shot, action, turn);
  if (action === FORCE_REROLL) return refuse("notOffered");
  const { wound: before } = moment;
  if (!turn.world.character(before.actor))
    return withFiring(state, firing, { wounds: firing.wounds.filter(({ phase }) => phase === "done") });
  const wound = yield* rolledAbout(`${end} ${firing.wounds.indexOf(before)}`, pressHit(before, action, turn));
  if (isRefusal(wound)) return wound;
  return withFiring(state, firing, { wounds: firing.wounds.map((each) => (each === before ? wound : each)) });
}

/** Goes on until somebody has something to decide, or the shooting is over. */
function* proceed(state: DuelState | Refusal, turn: Turn): Next {
  if (isRefusal(state)) return state;
  const moment = momentOf(state);
  if (moment && anyOpen(choicesAt(moment, afterSpending(turn)))) return state;
  if (moment) return yield* proceed(yield* answerAt(state, moment, "accept", turn), turn);
  const end = nextToFire(state);
  return end ? yield* proceed(yield* fire(state, end, turn), turn) : { ...state, phase: "done" };
}

/** The draw stands. Whoever has gone bust on it drops their gun. */
export function openFire(state: DuelState, draw: Contest, turn: Turn): Next {
  for (const end of ENDS) if (!orderOf(draw).ends.includes(end)) inflict(state[end].actor, "disarmed", turn);
  return proceed({ ...state, phase: "shots" }, turn);
}

export function* answer(state: DuelState, action: Answer, turn: Turn): Next {
  const moment = momentOf(state);
  return yield* proceed(moment ? yield* answerAt(state, moment, action, turn) : state, turn);
}

export function moveHit(state: DuelState, location: string): DuelState | Refusal {
  const moment = momentOf(state);
  if (!moment || !("shot" in moment)) return refuse("notOffered");
  const shot = movedTo(moment.shot, location);
  return isRefusal(shot) ? shot : withFiring(state, moment.firing, { shot });
}
