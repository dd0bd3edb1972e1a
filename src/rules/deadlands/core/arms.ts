import { type Named, originalNameOf } from "../../shared/names.ts";
import { fold } from "../../shared/typed.ts";
import { splitKey } from "./aptitudes.ts";
import type { Track } from "./body.ts";

/** A single-action revolver can be fanned or fired from the hip, and an automatic fires bursts. */
export const MECHANISMS = ["ordinary", "singleAction", "automatic"] as const;
export type Mechanism = (typeof MECHANISMS)[number];

/** `wind` is brawling damage. A heavy club deals `either`, as its wielder chooses. */
export const HARMS = ["wounds", "wind", "either"] as const;
export type Harm = (typeof HARMS)[number];

/** A weapon as the rules see one. */
export interface Weapon {
  /** Blank for bare hands. */
  id: string;
  name: string;
  aptitude: string;
  /** Text for `readDamage`. Blank deals none. */
  damage: string;
  calibre: string;
  rangeIncrement: number | null;
  rateOfFire: number;
  shots: { value: number; max: number };
  quantity: number;
  defensiveBonus: number;
  mechanism: Mechanism;
  harm: Harm;
  /** 0 for a bite, a gaze or anything else that needs no arm. */
  hands: number;
  armorPiercing: number;
  /** In yards, for an explosive. */
  burstRadius: number | null;
  /** A d20 above this is a malfunction. */
  reliability: number | null;
  /** Its hits are not mundane harm. */
  supernatural: boolean;
}

export interface Armor {
  armor: number;
  lightArmor: number;
  covers: Record<Track, boolean>;
}

/** Boxes of loose rounds. `shots.max` fill one, `shots.value` are left in the open one, and `quantity` includes it. */
export interface Ammunition extends Pick<Weapon, "id" | "shots" | "quantity"> {
  /** A list with commas, of calibres, names of weapons, and kinds such as "pistol" or "bow". */
  fits: string;
}

/** A box's list, with the present name of each weapon that it names as it was before translation. */
export function fitsAmong(fits: string, weapons: readonly Named[]): string {
  const entries = fits.split(/[,;]/).map(fold);
  const translated = weapons.filter((weapon) => entries.includes(fold(originalNameOf(weapon))));
  // Folding takes out any comma of the name's own.
  return [fits, ...translated.map(({ name }) => fold(name))].join();
}

export function roundsIn({ shots, quantity }: Pick<Ammunition, "shots" | "quantity">): number {
  return quantity > 0 ? shots.value + (quantity - 1) * shots.max : 0;
}

/** A character's weapons and ammunition, and the armor that they are wearing. */
export interface Arms {
  weapons: Weapon[];
  ammunition: Ammunition[];
  armor: Armor[];
}

export const FISTS: Weapon = {
  id: "",
  name: "",
  aptitude: "fightin:brawlin",
  damage: "STR",
  calibre: "",
  rangeIncrement: null,
  rateOfFire: 1,
  shots: { value: 0, max: 0 },
  quantity: 1,
  defensiveBonus: 0,
  mechanism: "ordinary",
  harm: "wind",
  hands: 1,
  armorPiercing: 0,
  burstRadius: null,
  reliability: null,
  supernatural: false,
};

export function isHandWeapon({ aptitude, rangeIncrement }: Weapon): boolean {
  const { base } = splitKey(aptitude);
  return base === "fightin" || (rangeIncrement === null && !["shootin", "bow", "throwin"].includes(base));
}

/** Whether a hand weapon can also be thrown. */
export function isThrowable(weapon: Weapon): boolean {
  return isHandWeapon(weapon) && weapon.rangeIncrement !== null;
}

/** To a weapon, or to any other item that has a quantity. `rounds` are those in boxes of ammunition. */
export interface WeaponChange {
  kind: "shots" | "quantity" | "rounds";
  by: number;
}

/** Alters `record`, which must be a copy. */
export function changeWeapon(record: Pick<Weapon, "shots" | "quantity">, { kind, by }: WeaponChange): void {
  if (kind === "quantity") record.quantity = Math.max(0, record.quantity + by);
  else if (kind === "shots") record.shots.value = Math.min(record.shots.max, Math.max(0, record.shots.value + by));
  else if (record.shots.max > 0) {
    // With none left the next box stands full, so that raising the quantity is all that buying one takes.
    const rounds = Math.max(0, roundsIn(record) + by);
    record.quantity = Math.ceil(rounds / record.shots.max);
    record.shots.value = rounds - (record.quantity - 1) * record.shots.max;
  }
}
