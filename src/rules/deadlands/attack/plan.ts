import * as v from "valibot";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readWhole, tidy } from "../../shared/typed.ts";
import { barToActing } from "../core/acting.ts";
import { splitKey } from "../core/aptitudes.ts";
import { FISTS, isHandWeapon, isThrowable, tagsOf, type Weapon } from "../core/arms.ts";
import { ARMS, gunArm, offArm, type Track } from "../core/body.ts";
import { seatOf } from "../core/carrying.ts";
import { type Character, isOutOfFight } from "../core/character.ts";
import { restrictedBy } from "../core/effects.ts";
import { inLineOfFire } from "../core/ground.ts";
import { consequenceFrom, happeningFrom, type Rider, RiderSchema } from "../core/happening.ts";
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
import { bulletsFor, roundsFor, tagsOfRound } from "./firing.ts";
import {
  type AttackOptions,
  AttackOptionsSchema,
  attackModifiers,
  type GivenOptions,
  readOptions,
  USUAL_COVER_ARMOR,
} from "./options.ts";
import { inSituation, type Situation, situationOf, situationOfTarget } from "./situation.ts";

export const BRAWLING_TN = 3;

export interface AttackSpec {
  actor: string;
  /** The id of one of the actor's weapons, or blank for bare hands. */
  weapon: string;
  /** Only the first is aimed at. */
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
  /** It is the throw of a blast, and so strikes nobody itself. In format 1 an explosive struck all its targets. */
  bursts: v.optional(v.literal(true)),
  /** A die decides whether cover stops it. */
  coverRoll: v.optional(v.literal(true)),
  /** Those whom a bullet that misses may hit, nearest first. */
  bystanders: v.optional(v.array(v.string())),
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
  if (weapon.id !== "" && restrictedBy(attacker, "weapons") && !options.quickDraw)
    return refuse("disarmed", { name: attacker.name });
  const isUseless = (arm: Track): boolean =>
    restrictedBy(attacker, arm) !== undefined ||
    (attacker.kind !== "creature" && attacker.wounds[arm] >= woundModel(world.rules).uselessArm);
  if (options.fire === "fan" && options.twoWeapons) return refuse("fanNeedsHand");
  const one = options.offHand || isUseless(gunArm(attacker)) ? offArm(attacker) : gunArm(attacker);
  const arms = weapon.hands > 1 || options.fire === "fan" ? ARMS : [one];
  const track = arms.find(isUseless);
  return track ? refuse("uselessArm", { name: attacker.name, track }) : arms;
}

function damageOf({ name, damage: text }: Weapon, options: AttackOptions): Damage | null | Refusal {
  const { distance, pointBlank, disarm } = options;
  if (tidy(text) === "" || disarm) return null;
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
  const target = plan.bursts ? undefined : world.character(targets[0] ?? "");
  const measured = !melee && !options.pointBlank && weapon.rangeIncrement;
  const range = measured ? Math.floor((options.distance ?? 0) / measured) : 0;
  return { base, added: range + (target ? defenseOf(target, melee, options, world) : 0) };
}

/** Disarming is a called shot to the hand, which does this in place of any harm. */
const DISARMING: Rider = {
  name: "",
  happening: happeningFrom({ when: "hit", consequences: [consequenceFrom({ effect: "condition", what: "disarmed" })] }),
};

function handOf(target: Character | undefined): AttackOptions["called"] {
  return target?.leftHanded ? "leftHand" : "rightHand";
}

/** Who stands in the way of a bullet or an arrow, at a table that plays strays. */
function bystandersOf({ actor, targets, melee, bursts }: Omit<Plan, "tn">, world: World): Pick<Plan, "bystanders"> {
  const isAtRisk = world.rules.strays === "on" && !melee && !bursts;
  const inLine = isAtRisk ? charactersAmong(world, inLineOfFire(actor, targets[0] ?? "", world)) : [];
  const shooter = world.character(actor);
  const under = shooter && seatOf(shooter)?.from;
  const bystanders = inLine.filter((each) => !isOutOfFight(each) && each.id !== under).map(({ id }) => id);
  return bystanders.length > 0 ? { bystanders } : {};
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
  const target = world.character(spec.targets?.[0] ?? "");
  const called = given.disarm ? handOf(target) : given.called;
  const options = { ...given, offHand, called, quickDraw: given.quickDraw && fired === 0 };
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
  const riders = options.disarm ? [DISARMING] : ridersOf(attacker, weapon);
  const warded = modifiersAgainst(target);
  const { wounds, vamoosin, brawls } = world.rules;
  const plan: Omit<Plan, "tn"> = {
    actor: attacker.id,
    options,
    melee,
    damage,
    bullets,
    rules: { wounds, vamoosin, brawls },
    targets: target ? [target.id] : [],
    ...(burstRadius && { bursts: true }),
    ...(world.rules.coverRoll === "on" && !melee && { coverRoll: true }),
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
  return { ...plan, ...bystandersOf(plan, world), tn: tnFor(plan, weapon, world) };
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
  const [was, is] = [plan.targets[0] ?? "", target].map((id) =>
    situationOfTarget(world.character(plan.actor), world.character(id), plan.melee, world),
  );
  // Cover that was declared in the dialog is kept, and what was read from the old target is not.
  const isDeclared = was?.cover !== plan.options.cover;
  const { cover, coverArmor } = plan.options;
  const situation = {
    ...(was?.coverArmor && { coverArmor: USUAL_COVER_ARMOR }),
    ...is,
    ...(isDeclared && { cover, coverArmor }),
  };
  const options = { ...plan.options, ...situation, distance: distance ?? plan.options.distance };
  const damage = damageOf(weapon, options);
  if (isRefusal(damage)) return damage;
  const aimed = {
    ...plan,
    options,
    damage,
    targets: plan.bursts ? [] : [...new Set([target, ...plan.targets.slice(1)])],
  };
  return { ...aimed, bystanders: bystandersOf(aimed, world).bystanders, tn: tnFor(aimed, weapon, world) };
}

export function findWeapon(world: World, actor: string, id: string): Weapon | Refusal {
  return id === "" ? FISTS : (world.arms(actor).weapons.find((weapon) => weapon.id === id) ?? refuse("weaponGone"));
}

export function situationFor(spec: AttackSpec, attacker: Character, weapon: Weapon, world: World): Situation {
  const isThrown = spec.options?.thrown === true;
  const target = weapon.burstRadius ? undefined : world.character(spec.targets?.[0] ?? "");
  return situationOf(attacker, target, isHandWeapon(weapon) && !isThrown, world);
}

/** Checks an attack and figures it, spending nothing. The dialog's odds come from here too. */
export function planAttack(spec: AttackSpec, world: World): Plan | Refusal {
  const attacker = findCharacter(world, spec.actor);
  if (isRefusal(attacker)) return attacker;
  const weapon = findWeapon(world, attacker.id, spec.weapon);
  if (isRefusal(weapon)) return weapon;
  const options = readOptions(inSituation(spec.options ?? {}, situationFor(spec, attacker, weapon, world)));
  if (isRefusal(options)) return options;
  const targets = new Set(spec.targets);
  if (charactersAmong(world, [...targets]).length < targets.size) return refuse("targetGone");
  if (weapon.quantity === 0) return refuse("noneLeft", { name: weapon.name });
  const ward = qualitiesOf(attacker, "repelled").find(({ source }) => targets.has(source.from ?? ""));
  if (ward) return refuse("repelled", { name: attacker.name, power: ward.source.name });
  return barToActing(attacker, world) ?? planWith(attacker, weapon, options, spec, world);
}
