import { sum } from "../../shared/basics.ts";
import { MAX_DICE, type Rolling, revealing, rolledFor, throwDice, throwTotal } from "../../shared/dice.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { LOCATIONS, type Location, locationAt, rollLocation } from "../core/body.ts";
import type { Character } from "../core/character.ts";
import { modifiersToStat, offsetsTo } from "../core/modifiers.ts";
import { holdsLegend } from "../core/spending.ts";
import { charactersAmong, type Turn, type World } from "../core/world.ts";
import { retortsOf, sendRiders } from "../happenings/riders.ts";
import {
  type Damage,
  type DamageRoll,
  damageTotal,
  NO_PROTECTION,
  type Protection,
  protectionOf,
  revealedBy,
  rollDamage,
} from "../wounds/damage.ts";
import { extraDiceAt } from "../wounds/durability.ts";
import { openWound, type WoundSpec } from "../wounds/wound.ts";
import {
  type AttackState,
  type Blow,
  type Hit,
  isPunch,
  isStopped,
  landingHits,
  ridersSetOff,
  straysOf,
} from "./hits.ts";
import type { AttackOptions } from "./options.ts";

const PUNCH: Damage = { strength: true, byRange: false, dice: [], bonus: 0 };

const COVERED: Record<AttackOptions["cover"], readonly Location[]> = {
  none: [],
  legs: ["leftLeg", "rightLeg"],
  waist: ["leftLeg", "rightLeg", "lowerGuts", "gizzards"],
  neck: LOCATIONS.filter((location) => location !== "noggin"),
  all: LOCATIONS,
};

export function damageDealtBy(state: AttackState): Damage | null {
  return isPunch(state) ? PUNCH : state.damage;
}

/** What a wound card must know of how a blow was struck. A punch slipped in has none of the weapon's virtue. */
export function mannerOf(state: AttackState): Pick<WoundSpec, "brawling" | "supernatural" | "tags" | "riders"> {
  if (isPunch(state)) return { brawling: true };
  const { brawling, weapon, tags = [] } = state;
  const riders = state.riders?.filter(({ happening }) => happening.when === "wound") ?? [];
  return { brawling, supernatural: weapon.supernatural, tags, riders };
}

/** What comes of hitting these characters at all: the attack's riders for them, and their retorts for the attacker. */
function openRiders(victims: readonly (string | null)[], state: AttackState, turn: Turn): void {
  const { world } = turn;
  for (const victim of charactersAmong(
    world,
    victims.filter((id) => id !== null),
  )) {
    sendRiders(ridersSetOff(state), state.actor, victim, turn);
    if (state.melee) sendRiders(retortsOf(victim), victim.id, world.character(state.actor), turn);
  }
}

/** The d4s that an Edge adds for each point of the penalty that wounds put on this attack. */
function* rollRiled({ pool }: AttackState, { modifiers }: Character): Rolling<NonNullable<DamageRoll["riled"]>> {
  const wounds = pool.modifiers.find(({ source }) => source === "wounds")?.value ?? 0;
  const penalty = -wounds - sum(offsetsTo(wounds, modifiers, "wounded").map(({ value }) => value));
  const thrown = [];
  for (const { name, value } of modifiersToStat(modifiers, "riledDice")) {
    if (penalty * value > 0) thrown.push({ name, ...(yield* throwDice(Math.min(penalty * value, MAX_DICE), 4)) });
  }
  return thrown;
}

type Struck = Hit & Pick<Blow, "stray" | "coverDie">;

function isCovered({ location, stray }: Struck, { options }: AttackState): boolean {
  return !stray && COVERED[options.cover].includes(location);
}

function protectionFrom(hit: Struck, state: AttackState, world: World): Protection {
  const [{ target, location }, { options, weapon }] = [hit, state];
  const cover = isCovered(hit, state) ? options.coverArmor : 0;
  const { steps, light } = protectionOf(target ?? "", location, world);
  return { steps: Math.max(0, steps + cover - weapon.armorPiercing), light };
}

const NO_DAMAGE: DamageRoll = { strength: null, dice: [], bonus: 0, protection: NO_PROTECTION };

function* rollBlow(hit: Struck, damage: Damage, state: AttackState, attacker: Character, world: World): Rolling<Blow> {
  const covered = isCovered(hit, state);
  const die = covered && state.coverRoll && { coverDie: hit.coverDie ?? throwTotal(yield* throwDice(1, 6, "plain")) };
  const struck = { ...hit, covered, ...die, roll: NO_DAMAGE };
  if (isStopped(struck)) return struck;
  const protection = protectionFrom(hit, state, world);
  const extraDice = extraDiceAt(hit.location, world.character(hit.target ?? ""));
  const reveals = revealedBy(attacker.id, hit.target, protection);
  const { strength } = attacker.traits;
  const roll = yield* revealing(reveals, rollDamage(damage, { strength, extraDice, protection }));
  const riled = state.melee ? yield* revealing(reveals, rollRiled(state, attacker)) : [];
  return { ...struck, roll: { ...roll, ...(riled.length > 0 && { riled }) } };
}

/** A bullet that misses hits the first bystander for whom a d6 shows 1, or up to 2 for shot and bursts. */
function* rollStray(state: AttackState, world: World): Rolling<Struck | undefined> {
  const isScattered = state.pool.what === "shootin:shotgun" || (state.bullets > 1 && state.options.fire !== "fan");
  for (const { id, unseen } of charactersAmong(world, state.bystanders ?? [])) {
    const face = throwTotal(yield* revealing(unseen ? [id] : [], throwDice(1, 6, "plain")));
    if (face > (isScattered ? 2 : 1)) continue;
    const total = yield* rollLocation();
    return { target: id, location: locationAt(total), total, stray: true };
  }
  return undefined;
}

/** What the Marshal has ruled of the harm that each blow does. */
function harmsRuled({ ruled }: AttackState): WoundSpec["ruled"] {
  const { location: _, ...harms } = ruled ?? {};
  return Object.keys(harms).length > 0 ? harms : undefined;
}

export function opensWound(blow: Blow, state: AttackState): boolean {
  return !isStopped(blow) && (damageTotal(blow.roll) > 0 || harmsRuled(state) !== undefined);
}

function openWounds(blows: readonly Blow[], state: AttackState, turn: Turn): Blow[] {
  return blows.map((blow) => {
    const { target, location, roll } = blow;
    if (isStopped(blow)) return blow;
    if (target === null || !turn.world.character(target)) return { ...blow, undealt: true };
    const [amount, ruled] = [damageTotal(roll), harmsRuled(state)];
    if (opensWound(blow, state))
      openWound(turn, { actor: target, by: state.actor, amount, location, ruled, ...mannerOf(state) });
    return blow;
  });
}

/** Gives each blow to its victim on a wound card. One whose victim has gone stays on this card, to be dealt by hand. */
export function dealBlows(state: AttackState, turn: Turn): AttackState {
  const blows = openWounds(state.blows, state, turn);
  const struck = blows.length > 0 ? blows.filter((blow) => !isStopped(blow) && !blow.stray) : landingHits(state);
  openRiders(
    struck.map(({ target }) => target),
    state,
    turn,
  );
  return { ...state, blows, phase: "done" };
}

export function undealtBlows({ phase, blows }: AttackState): Blow[] {
  return phase === "done" ? blows.filter((blow) => !isStopped(blow) && (blow.undealt || blow.target === null)) : [];
}

/** Armor lowers the dice themselves, so they are rolled again for a victim who wears any. */
function* blowAgainst(victim: string, blow: Blow, state: AttackState, world: World): Rolling<Blow> {
  const { undealt: _, ...hit } = { ...blow, target: victim };
  const protection = protectionFrom(hit, state, world);
  const damage = damageDealtBy(state);
  if (!damage || protection.steps === blow.roll.protection.steps) return { ...hit, roll: { ...blow.roll, protection } };
  const rolling = rollDamage(damage, { extraDice: extraDiceAt(blow.location, world.character(victim)), protection });
  const { dice } = yield* revealing(revealedBy(state.actor, victim, protection), rolling);
  return { ...hit, roll: { ...blow.roll, dice, protection } };
}

/** Gives the blows that found no victim to each of those whom the Marshal names. */
export function* dealByHand(state: AttackState, named: string[], turn: Turn): Rolling<AttackState | Refusal> {
  const victims = charactersAmong(turn.world, named);
  if (victims.length === 0) return refuse("noVictim");
  const loose = undealtBlows(state);
  const dealt: Blow[] = [];
  for (const { id } of victims)
    for (const blow of loose) dealt.push(yield* rolledFor("armored", blowAgainst(id, blow, state, turn.world)));
  const kept = state.blows.filter((blow) => !loose.includes(blow));
  const blows = [...kept, ...openWounds(dealt, state, turn)];
  openRiders(named, state, turn);
  return { ...state, blows };
}

/** Rolls the damage of every hit. It waits only for a hero who could reroll it. */
export function* rollBlows(state: AttackState, attacker: Character, turn: Turn): Rolling<AttackState> {
  const damage = damageDealtBy(state);
  const blows: Blow[] = [];
  for (const [place, hit] of landingHits(state).entries()) {
    const again = { ...hit, coverDie: state.blows[place]?.coverDie };
    if (damage) blows.push(yield* rolledFor(`blow ${place}`, rollBlow(again, damage, state, attacker, turn.world)));
  }
  // A Legend chip rerolls the damage, and neither the cover roll nor where the strays went.
  const strays: Struck[] = state.blows.filter(({ stray }) => stray);
  for (let place = state.phase === "attack" ? straysOf(state) : 0; place > 0; place--)
    strays.push(...[(yield* rolledFor(`stray ${place}`, rollStray(state, turn.world))) ?? []].flat());
  for (const [place, hit] of strays.entries()) {
    if (damage) blows.push(yield* rolledFor(`stray blow ${place}`, rollBlow(hit, damage, state, attacker, turn.world)));
  }
  const mayReroll =
    blows.some((blow) => !isStopped(blow) && !blow.stray) && attacker.kind === "hero" && holdsLegend(attacker, turn);
  return mayReroll ? { ...state, blows, phase: "damage", at: turn.world.time } : dealBlows({ ...state, blows }, turn);
}

/** Rolls and deals an attack's damage, and waits for no reroll. One whose attacker has gone deals none. */
export function* settleShot(state: AttackState, turn: Turn): Rolling<AttackState> {
  const attacker = turn.world.character(state.actor);
  if (!attacker) return { ...state, phase: "done" };
  const rolled = yield* rollBlows(state, attacker, turn);
  return rolled.phase === "done" ? rolled : dealBlows(rolled, turn);
}
