import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { FISTS, isGun, isHandWeapon, isLoaded, type Weapon } from "../core/arms.ts";
import type { Character } from "../core/character.ts";
import { restrictedBy } from "../core/effects.ts";
import type { World } from "../core/world.ts";
import { rollsFor } from "./firing.ts";
import { type GivenOptions, readOptions } from "./options.ts";
import { type AttackSpec, planAttack } from "./plan.ts";

// The rolls that make up one action, and the weapons for it.

/** In yards. */
export const ARMS_REACH = 3;

/** Someone who is attacked, with their distance in yards if it has been measured. */
interface Quarry {
  id: string;
  yards?: number;
}

/** A card for each roll of one action. The shots go round the targets in turn, but a blast catches them all. */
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

function isOneHanded({ id, hands, burstRadius, quantity }: Weapon): boolean {
  return id !== "" && hands === 1 && burstRadius === null && quantity > 0;
}

/** A gun in each hand. The second is fired at the second target, if there is one. Neither is fired unless both can be. */
export function shotsOfBoth(
  actor: string,
  [first, second]: readonly [Weapon, Weapon],
  targets: readonly Quarry[],
  given: GivenOptions,
  world: World,
): AttackSpec[] | Refusal {
  const odd = [first, second].find((weapon) => !isOneHanded(weapon));
  if (odd || first.id === second.id) return refuse(odd ? "notOneHanded" : "sameWeapon", { name: (odd ?? first).name });
  const others = [...targets.slice(1), ...targets.slice(0, 1)];
  const hands = [
    shotsOf(actor, first, targets, { ...given, twoWeapons: true }),
    shotsOf(actor, second, others, { ...given, twoWeapons: true, offHand: true, aim: 0, quickDraw: false }),
  ];
  const specs = hands.flatMap((each) => (isRefusal(each) ? [] : each));
  return hands.find(isRefusal) ?? specs.map((spec) => planAttack(spec, world)).find(isRefusal) ?? specs;
}

/** The two loaded guns that one click would fire, if there are two. */
export function pairOfGuns(weapons: readonly Weapon[]): [Weapon, Weapon] | undefined {
  const [first, second] = weapons.filter((weapon) => isOneHanded(weapon) && isGun(weapon) && isLoaded(weapon));
  return first && second && [first, second];
}

/**
 * The weapon that a character attacks with when none is named: the one last used if it can reach, or else any that
 * can, or else a gun that is empty. It is never an explosive.
 */
export function weaponToHand(character: Character, world: World, yards?: number): Weapon {
  const isDisarmed = restrictedBy(character, "weapons") !== undefined;
  const isClose = yards !== undefined && yards <= ARMS_REACH;
  const rank = (weapon: Weapon): number => {
    const isOfUse = isHandWeapon(weapon) ? isClose : isLoaded(weapon);
    const isLast = weapon.id === character.stance.weapon;
    return 8 * Number(isOfUse) + 4 * Number(isOfUse && isLast) + 2 * Number(!isHandWeapon(weapon)) + Number(isLast);
  };
  const carried = world.arms(character.id).weapons;
  const usable = carried.filter(
    ({ quantity, burstRadius, hands }) => quantity > 0 && !burstRadius && !(isDisarmed && hands > 0),
  );
  return usable.toSorted((a, b) => rank(b) - rank(a))[0] ?? FISTS;
}
