import * as v from "valibot";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readWhole, tidy } from "../../shared/typed.ts";
import { barToActing } from "../core/acting.ts";
import { splitKey } from "../core/aptitudes.ts";
import { FISTS, isHandWeapon, isThrowable, tagsOf, type Weapon } from "../core/arms.ts";
import { ARMS, gunArm, offArm, type Track } from "../core/body.ts";
import type { Character } from "../core/character.ts";
import { restrictedBy } from "../core/effects.ts";
import { RiderSchema } from "../core/happening.ts";
import { modifiersAgainst, PoolSchema, poolFor } from "../core/pool.ts";
import { qualitiesOf } from "../core/qualities.ts";
import { rulesSchema } from "../core/ruleset.ts";
import { isSupernatural } from "../core/tags.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import { charactersAmong, findCharacter, type World } from "../core/world.ts";
import { woundModel } from "../core/wound-models.ts";
import { ridersOf } from "../happenings/riders.ts";
import { atRange, type Damage, DamageSchema, readDamage } from "../wounds/damage.ts";
import { defenseOf } from "./defense.ts";
import { bulletsFor, rollsFor, roundsFor, tagsOfRound } from "./firing.ts";
import { type AttackOptions, AttackOptionsSchema, attackModifiers, type GivenOptions, readOptions } from "./options.ts";

export const BRAWLING_TN = 3;

export interface AttackSpec {
  actor: string;
  /** The id of one of the actor's weapons, or blank for bare hands. */
  weapon: string;
  /** The one aimed at, then any others whom an explosive's burst catches. */
  targets?: string[];
  options?: GivenOptions;
  /** How many shots or bursts this action has already fired. */
  fired?: number;
}

/** All that is settled about an attack before its dice. */
export const PlanSchema = v.object({
  actor: v.string(),
  targets: v.array(v.string()),
  weapon: v.object({
    id: v.string(),
    name: v.string(),
    aptitude: v.string(),
    armorPiercing: v.number(),
    burstRadius: v.nullable(v.number()),
    reliability: v.nullable(v.number()),
    supernatural: v.boolean(),
  }),
  /** Those of the weapon and of its round. Where a card has none, only `supernatural` counts. */
  tags: v.optional(v.array(v.string())),
  riders: v.optional(v.array(RiderSchema)),
  options: AttackOptionsSchema,
  rules: rulesSchema("wounds", "vamoosin", "brawls"),
  pool: PoolSchema,
  melee: v.boolean(),
  brawling: v.boolean(),
  damage: v.nullable(DamageSchema),
  bullets: v.number(),
  /** What each attack uses up: the weapon's load, the weapon itself, or loose ammunition. */
  spends: v.nullable(v.picklist(["shots", "quantity", "loose"])),
  /** The TN is `base` plus `added`, which is range and defense. */
  tn: v.object({ base: v.number(), added: v.number() }),
});
export type Plan = v.InferOutput<typeof PlanSchema>;

/** The arms that hold the weapon. A one-handed weapon goes to the off hand by itself when the gun arm is useless. */
function armsFor(
  attacker: Character,
  weapon: Weapon,
  options: AttackOptions,
  world: World,
): readonly Track[] | Refusal {
  if (weapon.hands === 0) return [];
  const isUseless = (arm: Track): boolean =>
    restrictedBy(attacker, arm) !== undefined ||
    (attacker.kind !== "creature" && attacker.wounds[arm] >= woundModel(world.rules).uselessArm);
  if (options.fire === "fan" && options.twoWeapons) return refuse("fanNeedsHand");
  const one = options.offHand || isUseless(gunArm(attacker)) ? offArm(attacker) : gunArm(attacker);
  const arms = weapon.hands > 1 || options.fire === "fan" ? ARMS : [one];
  const track = arms.find(isUseless);
  return track ? refuse("uselessArm", { name: attacker.name, track }) : arms;
}

function damageOf({ name, damage: text }: Weapon, { distance, pointBlank }: AttackOptions): Damage | null | Refusal {
  if (tidy(text) === "") return null;
  const damage = readDamage(text);
  return isRefusal(damage) ? { ...damage, about: name } : atRange(damage, pointBlank ? 0 : (distance ?? 1));
}

function spentBy(attacker: Character, weapon: Weapon, aptitude: string, world: World): Plan["spends"] {
  if (weapon.shots.max > 0) return "shots";
  if (!isHandWeapon(weapon) && roundsFor(weapon, world.arms(attacker.id)) !== null) return "loose";
  // A creature never runs out of whatever it throws.
  return splitKey(aptitude).base === "throwin" && attacker.kind !== "creature" ? "quantity" : null;
}

function tnFor(plan: Omit<Plan, "tn">, weapon: Weapon, world: World): Plan["tn"] {
  const { options, melee, brawling, targets } = plan;
  const base = melee && brawling && world.rules.brawls === "on" ? BRAWLING_TN : DEFAULT_TN;
  if (options.tn !== null) return { base, added: options.tn - base };
  const target = world.character(targets[0] ?? "");
  const measured = !melee && !options.pointBlank && weapon.rangeIncrement;
  const range = measured ? Math.floor((options.distance ?? 0) / measured) : 0;
  return { base, added: range + (target ? defenseOf(target, melee, options, world) : 0) };
}

function planWith(
  attacker: Character,
  weapon: Weapon,
  given: AttackOptions,
  spec: AttackSpec,
  world: World,
): Plan | Refusal {
  const fired = readWhole(spec.fired ?? 0, "shots", 0, given.shots);
  if (isRefusal(fired)) return fired;
  const limbs = armsFor(attacker, weapon, given, world);
  if (isRefusal(limbs)) return limbs;
  const offHand = given.offHand || (limbs.length === 1 && limbs[0] === offArm(attacker));
  const options = { ...given, offHand, quickDraw: given.quickDraw && fired === 0 };
  const damage = damageOf(weapon, options);
  if (isRefusal(damage)) return damage;
  const bullets = bulletsFor(weapon, options, fired);
  if (isRefusal(bullets)) return bullets;
  const thrown = options.thrown && isHandWeapon(weapon);
  if (thrown && !isThrowable(weapon)) return refuse("notThrowable", { name: weapon.name });
  const what = thrown ? "throwin:balanced" : weapon.aptitude;
  const pool = poolFor(attacker, { what, limbs, modifier: options.modifier }, world);
  if (isRefusal(pool)) return pool;
  const spends = spentBy(attacker, weapon, pool.what, world);
  if (spends === "loose" && roundsFor(weapon, world.arms(attacker.id)) === 0)
    return refuse("noAmmunition", { name: weapon.name });
  const melee = isHandWeapon(weapon) && !thrown;
  const manner = { melee, fired, shotgun: pool.what === "shootin:shotgun", bursts: weapon.mechanism === "automatic" };
  const { id, name, aptitude, armorPiercing, burstRadius, reliability } = weapon;
  const round = spends === "shots" || spends === "loose" ? tagsOfRound(weapon, world.arms(attacker.id)) : [];
  const tags = [...new Set([...tagsOf(weapon), ...round, ...(burstRadius ? ["area"] : [])])];
  const riders = ridersOf(attacker, weapon);
  const warded = modifiersAgainst(world.character(spec.targets?.[0] ?? ""));
  const { wounds, vamoosin, brawls } = world.rules;
  const plan = {
    actor: attacker.id,
    options,
    melee,
    damage,
    bullets,
    rules: { wounds, vamoosin, brawls },
    targets: [...new Set(spec.targets)].slice(0, burstRadius ? undefined : 1),
    weapon: { id, name, aptitude, armorPiercing, burstRadius, reliability, supernatural: isSupernatural(tags) },
    tags,
    ...(riders.length > 0 && { riders }),
    pool: {
      ...pool,
      modifiers: [...pool.modifiers, ...attackModifiers(options, manner, attacker.modifiers), ...warded],
    },
    brawling: weapon.harm === "wind" || (weapon.harm === "either" && !options.lethal),
    spends,
  };
  return { ...plan, tn: tnFor(plan, weapon, world) };
}

/** The same attack at another target, whose distance and defense give its TN unless that was set by hand. */
export function aimedAt<P extends Plan>(
  plan: P,
  target: string,
  distance: number | undefined,
  world: World,
): P | Refusal {
  const weapon = findWeapon(world, plan.actor, plan.weapon.id);
  if (isRefusal(weapon)) return weapon;
  const options = { ...plan.options, distance: distance ?? plan.options.distance };
  const damage = damageOf(weapon, options);
  if (isRefusal(damage)) return damage;
  const aimed = { ...plan, options, damage, targets: [...new Set([target, ...plan.targets.slice(1)])] };
  return { ...aimed, tn: tnFor(aimed, weapon, world) };
}

export function findWeapon(world: World, actor: string, id: string): Weapon | Refusal {
  return id === "" ? FISTS : (world.arms(actor).weapons.find((weapon) => weapon.id === id) ?? refuse("weaponGone"));
}

/** Checks an attack and figures it, spending nothing. The dialog's odds come from here too. */
export function planAttack(spec: AttackSpec, world: World): Plan | Refusal {
  const attacker = findCharacter(world, spec.actor);
  if (isRefusal(attacker)) return attacker;
  const weapon = findWeapon(world, attacker.id, spec.weapon);
  if (isRefusal(weapon)) return weapon;
  const options = readOptions(spec.options ?? {});
  if (isRefusal(options)) return options;
  const targets = new Set(spec.targets);
  if (charactersAmong(world, [...targets]).length < targets.size) return refuse("targetGone");
  if (weapon.quantity === 0) return refuse("noneLeft", { name: weapon.name });
  const ward = qualitiesOf(attacker, "repelled").find(({ source }) => targets.has(source.from ?? ""));
  if (ward) return refuse("repelled", { name: attacker.name, power: ward.source.name });
  return barToActing(attacker, world) ?? planWith(attacker, weapon, options, spec, world);
}

/** Someone who is attacked, with their distance in yards if it has been measured. */
interface Quarry {
  id: string;
  yards?: number;
}

/** A card for each roll of one action. The shots go round the targets in turn, but a burst catches them all. */
export function shotsOf(
  actor: string,
  weapon: Weapon,
  targets: readonly Quarry[],
  given: GivenOptions,
): AttackSpec[] | Refusal {
  const options = readOptions(given);
  if (isRefusal(options)) return options;
  return Array.from({ length: rollsFor(options) }, (_, fired) => {
    const aimed = weapon.burstRadius === null && targets.length > 0 ? targets.slice(fired % targets.length) : targets;
    const distance = given.distance ?? aimed[0]?.yards;
    return { actor, weapon: weapon.id, targets: aimed.map(({ id }) => id), options: { ...given, distance }, fired };
  });
}
