import { splitKey, trainingIn } from "../core/aptitudes.ts";
import { FISTS, isHandWeapon } from "../core/arms.ts";
import { type Character, isStunned, isWinded } from "../core/character.ts";
import { restrictedBy } from "../core/effects.ts";
import type { World } from "../core/world.ts";
import { woundModel } from "../core/wound-models.ts";
import type { AttackOptions } from "./options.ts";

const COMBAT_APTITUDES = ["shootin", "bow", "fightin", "throwin"];
const UNARMED = ["fightin:brawlin", "fightin:martialArts", "fightin:cinematic"];

/** What a character parries with. */
export interface Guard {
  aptitude: string;
  level: number;
  bonus: number;
}

/** A related Aptitude lends nothing to a defense. */
function levelIn({ aptitudes }: Character, key: string): number {
  const { level, borrowed } = trainingIn(key, aptitudes);
  return borrowed ? 0 : level;
}

function half(value: number): number {
  return Math.floor(value / 2);
}

export function fightsUnarmed(character: Character): boolean {
  return UNARMED.some((key) => levelIn(character, key) > 0);
}

export function isHelpless(character: Character): boolean {
  const out = restrictedBy(character, "defending") !== undefined;

  return out || character.dead || character.incapacitated || isWinded(character);
}

/** The weapon last attacked with, or for a character who has yet to attack, the best to hand. */
export function guardOf(character: Character, world: World): Guard {
  const { stance } = character;
  const { weapons } = world.arms(character.id);
  const isDisarmed = restrictedBy(character, "weapons") !== undefined;
  const carried = weapons.filter(
    (weapon) => isHandWeapon(weapon) && weapon.quantity > 0 && !(isDisarmed && weapon.hands > 0),
  );
  // A token or a copy inherits the stance of its original, whose weapons have other ids.
  const hasAttacked = stance.weapon === "" ? stance.aptitude !== "" : weapons.some(({ id }) => id === stance.weapon);
  const held = hasAttacked ? carried.filter(({ id }) => id === stance.weapon) : carried;
  const bare =
    hasAttacked && held.length > 0 ? [] : [...UNARMED, "fightin:wrasslin"].map((aptitude) => ({ ...FISTS, aptitude }));
  return [...held, ...bare]
    .map(({ aptitude, defensiveBonus }) => ({ aptitude, level: levelIn(character, aptitude), bonus: defensiveBonus }))
    .reduce((best, guard) => (guard.level + guard.bonus > best.level + best.bonus ? guard : best));
}

function passiveDefense(target: Character, charging: boolean): number {
  const { aptitude } = target.stance;
  const keys = COMBAT_APTITUDES.includes(splitKey(aptitude).base) ? [aptitude] : COMBAT_APTITUDES;
  const defense = half(Math.max(...keys.map((key) => levelIn(target, key))));
  return charging ? half(defense) : defense;
}

/** What the target adds to the TN. */
export function defenseOf(target: Character, melee: boolean, options: AttackOptions, world: World): number {
  if (options.unaware || isHelpless(target)) return 0;
  const offBalance = isStunned(target) && woundModel(world.rules).stunHalvesDefense;
  const skill = (level: number): number => (offBalance ? half(level) : level);
  if (!melee) return world.rules.passiveDefense === "on" ? skill(passiveDefense(target, options.charging)) : 0;
  const { level, bonus } = guardOf(target, world);
  return skill(level) + bonus;
}
