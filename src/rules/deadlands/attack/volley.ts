import * as v from "valibot";
import { groupBy } from "../../shared/basics.ts";
import { type Rolling, rolledAbout } from "../../shared/dice.ts";
import { plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { fold } from "../../shared/typed.ts";
import { barToActing, hasActed } from "../core/acting.ts";
import { amending } from "../core/amending.ts";
import { FISTS, isHandWeapon, isLoaded, type Weapon } from "../core/arms.ts";
import { type Character, isOutOfFight } from "../core/character.ts";
import { CheckSchema } from "../core/check.ts";
import { hasCondition } from "../core/effects.ts";
import { charactersAmong, type Procedure, type Turn, type World } from "../core/world.ts";
import { nextIn } from "../wounds/in-order.ts";
import { recovery } from "../wounds/shock.ts";
import { ATTACK_AMENDING } from "./amendments.ts";
import { attack } from "./attack.ts";
import { settleShot } from "./blows.ts";
import { type AttackState, hasMalfunctioned, mayLand, straysOf } from "./hits.ts";
import { amendShots, barToReplayingShots, basisOfShots, LineSchema, ShotSchema, termsOfShots } from "./lines.ts";
import { reload } from "./reload.ts";
import { ARMS_REACH, weaponToHand } from "./shots.ts";

export interface VolleySpec {
  attackers: string[];
  targets: string[];
  /** The name of a weapon that they carry. By default, each takes the one to hand. */
  weapon?: string;
  /** The card that was up, as `World.countFor` names it. With it, nobody who has acted on that card acts again. */
  count?: string;
}

/** What one of them did instead of attacking. `why` is the key of a refusal. */
const AsideSchema = v.object({
  ...LineSchema.entries,
  actor: v.string(),
  did: v.picklist(["recovers", "reloads", "nothing"]),
  recovery: v.optional(v.object({ check: CheckSchema, tn: v.number() })),
  why: v.optional(v.custom<Refusal>(isRefusal)),
});
export type Aside = v.InferOutput<typeof AsideSchema>;

const VolleyStateSchema = v.object({
  /** The first of them. */
  actor: v.string(),
  shots: v.array(ShotSchema),
  asides: v.array(AsideSchema),
  /** The hits have gone to their victims. Only an amendment leaves them waiting. */
  dealt: v.boolean(),
});
export type VolleyState = v.InferOutput<typeof VolleyStateSchema>;

/** Each target in turn is given the nearest attacker who has none, so that the shares differ by one at most. */
export function sharedOut(attackers: readonly string[], targets: readonly string[], world: World): Map<string, string> {
  const shares = new Map<string, string>();
  for (let left = [...attackers]; left.length > 0 && targets.length > 0; left = left.filter((id) => !shares.has(id))) {
    const due = targets.filter((target) => countOf(shares, target) === Math.floor(shares.size / targets.length));
    const pairs = due.flatMap((target) => left.map((id) => ({ id, target, yards: world.yardsApart(id, target) ?? 0 })));
    const { id, target } = pairs.reduce((best, pair) => (pair.yards < best.yards ? pair : best));
    shares.set(id, target);
  }
  return shares;
}

function countOf(shares: ReadonlyMap<string, string>, target: string): number {
  return [...shares.values()].filter((each) => each === target).length;
}

function nearestTo(
  { id }: Character,
  targets: readonly string[],
  world: World,
): { id: string; yards: number } | undefined {
  const measured = targets.flatMap((target) => {
    const yards = world.yardsApart(id, target);
    return yards === undefined ? [] : { id: target, yards };
  });
  return measured.sort((a, b) => a.yards - b.yards)[0];
}

function weaponFor(attacker: Character, { weapon: named, targets }: VolleySpec, world: World): Weapon | Refusal {
  if (named === undefined) return weaponToHand(attacker, world, nearestTo(attacker, targets, world)?.yards);
  const found = world.arms(attacker.id).weapons.find(({ name }) => fold(name) === fold(named));
  if (found?.burstRadius) return refuse("oneBlastAtATime", { name: found.name });
  return found ?? (fold(named) === "fists" ? FISTS : refuse("notWeapon", { name: attacker.name, value: named }));
}

/** What a character is to do. A blow goes to whoever is nearest, if the scene says who that is. */
type Order = { did: "recovers" } | { did: "reloads" | "attacks"; weapon: Weapon; target?: string } | Refusal;

function orderFor(attacker: Character, spec: VolleySpec, world: World): Order {
  const { name, conditions } = attacker;
  if (spec.count !== undefined && hasActed(attacker, world)) return refuse("actionSpent", { name });
  if (hasCondition(conditions, "stunned") && !isOutOfFight(attacker)) return { did: "recovers" };
  const weapon = barToActing(attacker, world) ?? weaponFor(attacker, spec, world);
  if (isRefusal(weapon)) return weapon;
  if (!isLoaded(weapon)) return { did: "reloads", weapon };
  const nearest = isHandWeapon(weapon) ? nearestTo(attacker, spec.targets, world) : undefined;
  if (nearest && nearest.yards > ARMS_REACH) return refuse("nobodyInReach", { name });
  return { did: "attacks", weapon, target: nearest?.id };
}

const ACCEPT = { action: "accept", value: undefined, byMarshal: true } as const;

function* recover(actor: string, turn: Turn): Rolling<Aside["recovery"] | Refusal> {
  const rolled = yield* recovery.start({ actor }, turn);
  const state = isRefusal(rolled) || rolled.settled ? rolled : yield* recovery.step(rolled, ACCEPT, turn);
  return isRefusal(state) ? state : { check: state.check, tn: state.tn };
}

/** A malfunction does not wait for a Legend chip. */
function* fire(actor: string, weapon: Weapon, target: string, turn: Turn): Rolling<AttackState | Refusal> {
  const options = { distance: turn.world.yardsApart(actor, target) };
  const shot = yield* attack.start({ actor, weapon: weapon.id, targets: [target], options }, turn);
  if (isRefusal(shot) || !hasMalfunctioned(shot) || shot.phase === "done") return shot;
  return yield* attack.step(shot, ACCEPT, turn);
}

function* obey(
  order: Order,
  actor: string,
  target: string,
  turn: Turn,
): Rolling<AttackState | Pick<Aside, "did" | "recovery"> | Refusal> {
  if (isRefusal(order)) return order;
  if (order.did === "attacks") return yield* fire(actor, order.weapon, order.target ?? target, turn);
  if (order.did === "recovers") {
    const rolled = yield* recover(actor, turn);
    return isRefusal(rolled) ? rolled : { did: order.did, recovery: rolled };
  }
  const loaded = yield* reload.start({ actor, weapon: order.weapon.id }, turn);
  return isRefusal(loaded) ? loaded : { did: order.did };
}

/** Gives each victim one card with all their hits. The bullets that miss are followed here. */
function* dealOut(state: VolleyState, turn: Turn): Rolling<VolleyState> {
  const hits = state.shots.filter(({ shot }) => mayLand(shot));
  for (const [actor, shots] of groupBy(hits, ({ shot }) => shot.targets[0] ?? ""))
    if (turn.world.character(actor)) turn.open(actor, "hits", { actor, shots });
  const shots = [];
  for (const each of state.shots) {
    const { line, shot } = each;
    const isStray = !mayLand(shot) && straysOf(shot) > 0;
    shots.push({ ...each, shot: isStray ? yield* rolledAbout(`${line}`, settleShot(shot, turn)) : shot });
  }
  return { ...state, shots, dealt: true };
}

const INPUTS = plain("accept");

/** Several characters attack on one card, each by the rules of a card of their own. */
export const volley: Procedure<VolleySpec, VolleyState, typeof INPUTS> = {
  state: VolleyStateSchema,
  inputs: INPUTS,
  dice: "veiled",
  opener: () => "marshal",

  *start(given, turn) {
    const { world } = turn;
    const attackers = charactersAmong(world, given.attackers);
    const [first] = attackers;
    if (!first) return refuse("nobody");
    if (given.count !== undefined && given.count !== world.countFor(first.id)) return refuse("stale");
    const foes = charactersAmong(world, given.targets).filter(({ id }) => !given.attackers.includes(id));
    const spec = { ...given, targets: foes.map(({ id }) => id) };
    if (foes.length === 0) return refuse("nobodyToFireAt");
    const orders = attackers.map((each) => ({ actor: each.id, order: orderFor(each, spec, world) }));
    const free = orders.filter(({ order }) => "weapon" in order && order.did === "attacks" && !order.target);
    const shares = sharedOut(
      free.map(({ actor }) => actor),
      spec.targets,
      world,
    );
    const state: VolleyState = { actor: first.id, shots: [], asides: [], dealt: false };
    for (const [place, { actor, order }] of orders.entries()) {
      const line = { line: place + 1, ...(world.character(actor)?.unseen && { unseen: true as const }) };
      const done = yield* nextIn(turn, (part) => obey(order, actor, shares.get(actor) ?? "", part));
      if (isRefusal(done)) state.asides.push({ ...line, actor, did: "nothing", why: done });
      else if ("did" in done) state.asides.push({ ...line, actor, ...done });
      else state.shots.push({ ...line, shot: done });
    }
    const isIdle = state.shots.length === 0 && state.asides.every(({ why }) => why);
    return (isIdle && state.asides[0]?.why) || (yield* dealOut(state, turn));
  },

  prompt: ({ dealt }) => (dealt ? [] : [{ action: "accept", by: "marshal" }]),
  step: (state, _, turn) => dealOut(state, turn),

  outcome: ({ shots }) => ({
    success: shots.some(({ shot }) => mayLand(shot)),
    attacks: shots.map(({ line, shot }) => ({
      line,
      actor: shot.actor,
      target: shot.targets[0],
      ...attack.outcome(shot),
    })),
  }),

  amending: amending<VolleyState>({
    terms: ({ shots }) => termsOfShots(shots, true),
    *apply(state, amendment, turn) {
      const shots = yield* amendShots(state.shots, amendment, turn);
      return isRefusal(shots) ? shots : { ...state, shots };
    },
    // A hit carries its roll to its victim's card, where a vamoose is made against it.
    basis: (state) => [
      basisOfShots(state),
      state.shots.flatMap(({ shot }) => (mayLand(shot) ? [shot.check, shot.tn] : [])),
    ],
    rewind: (state) => ({
      ...state,
      shots: state.shots.map(({ shot, ...line }) => ({
        ...line,
        shot: hasMalfunctioned(shot) ? shot : ATTACK_AMENDING.rewind(shot),
      })),
      dealt: false,
    }),
    // The bullets, the recoveries and the reloads are the same however the shots are judged.
    keeps: () => true,
    barToReplay: barToReplayingShots,
  }),
  marshalsOwn: true,
};
