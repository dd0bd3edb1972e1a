import * as v from "valibot";
import { type Rolling, revealing, rolledAbout } from "../../shared/dice.ts";
import type { Choice, Outcome } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { mover, readTargets } from "../core/acting.ts";
import { amending, barToAnyone } from "../core/amending.ts";
import type { Character } from "../core/character.ts";
import { resultOf } from "../core/check.ts";
import { type Area, offFrom, type Spot, SpotSchema, within } from "../core/ground.ts";
import { HARMS } from "../core/rulings.ts";
import { isChip, ROLL_INPUTS } from "../core/spending.ts";
import { BANK, charactersAmong, type Procedure, type Turn, type World } from "../core/world.ts";
import { sendRiders, setOffBy } from "../happenings/riders.ts";
import { formatDamage } from "../wounds/damage.ts";
import { holdHit, landHit } from "../wounds/in-order.ts";
import { openWound, RANDOM_LOCATION, type WoundSpec } from "../wounds/wound.ts";
import { type WoundState, WoundStateSchema } from "../wounds/wound-state.ts";
import { ATTACK_AMENDING, amendShot, shotBasis, shotTerms } from "./amendments.ts";
import { attack, beginAttack } from "./attack.ts";
import { mannerOf } from "./blows.ts";
import { DeviationSchema, fallenOff, offsetOf, radiiBeyond, ringsOf, rollDeviation } from "./burst.ts";
import { type AttackState, AttackStateSchema, tnOf } from "./hits.ts";
import { type AttackSpec, aimedAt } from "./plan.ts";

export interface BlastSpec extends AttackSpec {
  /** The point that it is thrown at. By default, it is thrown at the first target. */
  at?: Spot;
}

const CaughtSchema = v.object({
  actor: v.string(),
  yards: v.number(),
  /** Their token was hidden from the players. */
  unseen: v.optional(v.literal(true)),
  /** The Marshal has said that it catches them, wherever it comes down. */
  added: v.optional(v.literal(true)),
});
export type Caught = v.InferOutput<typeof CaughtSchema>;

const BlastStateSchema = v.object({
  actor: v.string(),
  /** The Action Card that it was made on, as `World.actingOn` names it. */
  action: v.nullable(v.string()),
  /** The throw. It is aimed at the ground, so no target's defense counts. */
  shot: AttackStateSchema,
  /** Those who were named. Any who has no token on its scene is taken to stand at the point that it was thrown at. */
  named: v.array(v.string()),
  from: v.nullable(SpotSchema),
  at: v.nullable(SpotSchema),
  /** It is rolled at the first miss, and kept though a chip may make the throw good. */
  deviation: v.nullable(DeviationSchema),
  centre: v.nullable(SpotSchema),
  caught: v.array(CaughtSchema),
  /** Those whom the Marshal has struck out. */
  spared: v.array(v.string()),
  /** The hits on the Marshal's characters, which land here. Anyone else gets a wound card. */
  wounds: v.array(WoundStateSchema),
  landed: v.boolean(),
});
export type BlastState = v.InferOutput<typeof BlastStateSchema>;

type Next = Rolling<BlastState | Refusal>;

/** Whether it has left the hand. Until then the card waits on a quick draw or a malfunction, or has ended with one. */
export function isInFlight({ shot }: BlastState): boolean {
  return shot.phase === "attack";
}

export function hasStrayed({ shot }: BlastState): boolean {
  return shot.check !== null && !resultOf(shot.check, tnOf(shot)).success;
}

/** The dice at a distance from the blast. Blank for an explosive that deals no damage. */
export function diceAt({ yards }: Caught, { shot }: BlastState): string {
  const damage = shot.damage && fallenOff(shot.damage, radiiBeyond(yards, shot.weapon.burstRadius ?? 1));
  return damage ? formatDamage(damage) : "";
}

export function victimsOf({ caught, spared }: BlastState): Caught[] {
  return caught.filter(({ actor }) => !spared.includes(actor));
}

export function areaOf(state: BlastState): Area | undefined {
  return state.centre ? { centre: state.centre, radii: ringsOf(state.shot) } : undefined;
}

function caughtAt(character: Character, yards: number): Caught {
  return { actor: character.id, yards, ...(character.unseen && { unseen: true }) };
}

/** Works out where it comes down and whom it reaches, as the throw now stands. */
function* comingDown(before: BlastState, world: World): Rolling<BlastState> {
  if (!isInFlight(before)) return { ...before, centre: null, caught: [] };
  const { shot, from, at, named } = before;
  const deviation = before.deviation ?? (hasStrayed(before) ? yield* rollDeviation(shot) : null);
  const strayed = hasStrayed(before) ? deviation : null;
  const ground = at && world.ground(at.scene);
  const off = strayed && offsetOf(strayed);
  const centre = at && ground && off ? offFrom(from ?? at, at, off.beyond, off.right, ground) : at;
  const reach = ringsOf(shot).at(-1) ?? 0;
  const unplaced = named.filter((id) => !ground?.standing.some((each) => each.id === id));
  const all = [
    ...unplaced.map((id) => ({ id, yards: strayed?.yards ?? 0 })),
    ...within(centre ?? undefined, reach, world),
  ];
  const byHand = before.caught.filter(({ added }) => added);
  const reached = all.flatMap(({ id, yards }) => {
    const character = byHand.some(({ actor }) => actor === id) ? undefined : world.character(id);
    return character && !character.dead && yards <= reach ? caughtAt(character, yards) : [];
  });
  return { ...before, deviation, centre, caught: [...byHand, ...reached] };
}

function woundFor(caught: Caught, state: BlastState): WoundSpec {
  const { shot } = state;
  const { location: _, ...ruled } = shot.ruled ?? {};
  return {
    ...mannerOf(shot),
    actor: caught.actor,
    ...(caught.actor === shot.actor ? { cause: shot.weapon.name } : { by: shot.actor }),
    dice: diceAt(caught, state),
    armored: true,
    location: RANDOM_LOCATION,
    beyond: radiiBeyond(caught.yards, shot.weapon.burstRadius ?? 1),
    piercing: shot.weapon.armorPiercing,
    ...(Object.keys(ruled).length > 0 && { ruled }),
  };
}

/** Dice that everyone saw would tell of a token that is hidden. */
function landOn({ actor, unseen }: Caught, held: WoundState, turn: Turn): Rolling<WoundState | Refusal> {
  const landing = rolledAbout(actor, landHit(held, turn));
  return unseen ? revealing([actor], landing) : landing;
}

function* explode(state: BlastState, turn: Turn): Next {
  const { shot } = state;
  const wounds = [];
  for (const caught of victimsOf(state)) {
    const victim = turn.world.character(caught.actor);
    if (!victim || victim.dead) continue;
    const spec = woundFor(caught, state);
    const isMarshals = victim.purse === BANK && victim.unowned !== false;
    if (spec.dice && !isMarshals) openWound(turn, spec);
    const held = spec.dice && isMarshals && (yield* holdHit(spec, turn));
    const wound = held && !isRefusal(held) ? yield* landOn(caught, held, turn) : held;
    if (isRefusal(wound)) return wound;
    if (wound) wounds.push(wound);
    if (spec.beyond === 0) sendRiders(setOffBy(shot.riders ?? [], 0), shot.actor, victim, turn);
  }
  return { ...state, wounds, landed: true };
}

function thrownAt(state: BlastState, target: string, distance: number | undefined, world: World): BlastState | Refusal {
  const shot = aimedAt(state.shot, target, distance, world);
  const at = world.spotOf(target) ?? null;
  return isRefusal(shot) ? shot : { ...state, shot, at, named: [...new Set([target, ...state.named.slice(1)])] };
}

const INPUTS = { ...ROLL_INPUTS, spare: readTargets, deal: readTargets };

/** Tokens may have moved since the throw, so it catches the same ones unless it comes down somewhere else. */
function* throwAgain(before: BlastState, shot: AttackState | Refusal, world: World): Next {
  if (isRefusal(shot)) return shot;
  const state = { ...before, shot };
  const isSame = isInFlight(state) === isInFlight(before) && hasStrayed(state) === hasStrayed(before);
  return isSame ? state : yield* comingDown(state, world);
}

/** An explosive, from the throw to everyone whom it reaches. It lands on the Marshal's word, who knows where the walls are. */
export const blast: Procedure<BlastSpec, BlastState, typeof INPUTS> = {
  state: BlastStateSchema,
  inputs: INPUTS,
  dice: "veiled",
  opener: mover,

  *start({ at: point, targets = [], ...spec }, turn) {
    const { world } = turn;
    if (point && !(v.is(SpotSchema, point) && world.ground(point.scene))) return refuse("noSceneForPoint");
    if (charactersAmong(world, targets).length < new Set(targets).size) return refuse("targetGone");
    const shot = yield* beginAttack(spec, true, turn);
    if (isRefusal(shot)) return shot;
    const [at = null, from] = [point ?? world.spotOf(targets[0] ?? ""), world.spotOf(shot.actor)];
    const unlanded = { deviation: null, centre: null, caught: [], spared: [], wounds: [], landed: false };
    const aim = { named: [...new Set(targets)], at, from: from?.scene === at?.scene ? (from ?? null) : null };
    return yield* comingDown({ actor: shot.actor, action: shot.action, shot, ...aim, ...unlanded }, world);
  },

  prompt(state, world) {
    if (state.landed) return [];
    const throwers = attack
      .prompt(state.shot, world)
      .filter((choice): choice is Choice<keyof typeof ROLL_INPUTS> => choice.action in ROLL_INPUTS);
    if (!isInFlight(state)) return throwers;
    const marshals: Choice<"accept" | "spare" | "deal">[] = [{ action: "accept", by: "marshal" }];
    if (state.caught.length > 0) marshals.push({ action: "spare", by: "marshal" });
    // With no place on a scene, it reaches nobody who has not been named.
    if (!state.centre) marshals.push({ action: "deal", by: "marshal" });
    return [...throwers.filter(isChip), ...marshals];
  },

  *step(state, input, turn) {
    const { world } = turn;
    if (input.action === "spare") {
      const meant = input.value.filter((id) => state.caught.some(({ actor }) => actor === id));
      const kept = state.spared.filter((id) => !meant.includes(id));
      const spared = [...kept, ...meant.filter((id) => !state.spared.includes(id))];
      return meant.length > 0 ? { ...state, spared } : refuse("notCaught");
    }
    if (input.action === "deal") {
      const added = charactersAmong(world, input.value).filter(
        ({ id }) => !state.caught.some(({ actor }) => actor === id),
      );
      const caught = [...added.map((each): Caught => ({ ...caughtAt(each, 0), added: true })), ...state.caught];
      return added.length > 0 ? yield* explode({ ...state, caught }, turn) : refuse("noVictim");
    }
    if (input.action === "accept" && isInFlight(state)) return yield* explode(state, turn);
    return yield* throwAgain(state, yield* attack.step(state.shot, input, turn), world);
  },

  outcome(state, isMarshal): Outcome {
    const { hits: _, ...thrown } = attack.outcome(state.shot);
    const seen = victimsOf(state).filter(({ unseen }) => isMarshal || !unseen);
    const victims = seen.map((caught) => ({ actor: caught.actor, dice: diceAt(caught, state) }));
    const centre = state.centre && { at: { x: state.centre.x, y: state.centre.y } };
    return { ...thrown, ...centre, ...(state.landed && { victims }) };
  },

  amending: amending<BlastState>({
    terms(state) {
      const { location: _, ...terms } = shotTerms(state.shot) ?? {};
      return isInFlight(state) ? { ...terms, target: state.named[0] ?? null, harms: HARMS } : shotTerms(state.shot);
    },
    *apply(before, { target, distance, ...amendment }, turn) {
      const state = target ? thrownAt(before, target, distance, turn.world) : before;
      if (isRefusal(state)) return state;
      const shot = yield* amendShot(state.shot, amendment, turn);
      if (!target || isRefusal(shot)) return yield* throwAgain(state, shot, turn.world);
      return yield* comingDown({ ...state, shot }, turn.world);
    },
    basis: ({ shot, caught }) => [shotBasis(shot), caught],
    rewind: (state) => ({ ...state, shot: ATTACK_AMENDING.rewind(state.shot), wounds: [], landed: false }),
    stage: ({ shot }) => shot.phase,
    barToReplay: barToAnyone,
  }),
  uses: ({ shot, named }) => ({ item: shot.weapon.id, targets: named }),
  goesOn: isInFlight,
};
