import { type Named, originalNameOf } from "../../shared/names.ts";
import { fold } from "../../shared/typed.ts";
import { splitKey } from "./aptitudes.ts";
import type { Track } from "./body.ts";
import type { Happening } from "./happening.ts";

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
  /** It has the tag "magic". */
  supernatural: boolean;
  /** Null for those that go with its Aptitude. */
  tags: string[] | null;
  /** The tags of each round in it that has any, with commas. These are fired first, from the last. */
  special: string[];
  /** Its own, with their amounts worked out. */
  happenings: readonly Happening[];
  /** Its name before it was translated. */
  originalName?: string;
}

const BLADES = ["knife", "spear", "sword", "tomahawk", "balanced"];

/** What a weapon's own harm is made of, whatever it is loaded with. */
export function tagsOf({
  tags,
  supernatural,
  aptitude,
  calibre,
}: Pick<Weapon, "tags" | "supernatural" | "aptitude" | "calibre">): string[] {
  const { base, concentration } = splitKey(aptitude);
  const shot = concentration === "flamethrower" ? "fire" : "bullet";
  const usual = base === "shootin" || calibre ? [shot] : BLADES.includes(concentration ?? "") ? ["blade"] : [];
  return [...new Set([...(tags ?? usual), ...(supernatural ? ["magic"] : [])])];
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
  tags: string[];
  /** Its owner wants it loaded before any other. */
  preferred: boolean;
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
  tags: null,
  special: [],
  happenings: [],
};

export function isHandWeapon({ aptitude, rangeIncrement }: Weapon): boolean {
  const { base } = splitKey(aptitude);
  return base === "fightin" || (rangeIncrement === null && !["shootin", "bow", "throwin"].includes(base));
}

export function isGun({ aptitude }: Weapon): boolean {
  return splitKey(aptitude).base === "shootin";
}

/** Whether a hand weapon can also be thrown. */
export function isThrowable(weapon: Weapon): boolean {
  return isHandWeapon(weapon) && weapon.rangeIncrement !== null;
}

/** Whether it can be fired or thrown. */
export function canShoot(weapon: Weapon): boolean {
  return !isHandWeapon(weapon) || isThrowable(weapon);
}

/** To a weapon, or to any other item that has a quantity. `rounds` are those in boxes of ammunition. */
export interface WeaponChange {
  kind: "shots" | "quantity" | "rounds";
  by: number;
  /** Those of the shots that it loads. */
  tags?: string[];
}

/** The sheet can lower a weapon's shots, which leaves this list alone. */
export function specialRounds({ special, shots }: Pick<Weapon, "special" | "shots">): string[] {
  return special.slice(Math.max(0, special.length - shots.value));
}

function changeShots(record: Pick<Weapon, "shots" | "special">, { by, tags = [] }: WeaponChange): void {
  const held = specialRounds(record);
  const added = tags.length > 0 ? Array<string>(Math.max(0, by)).fill(tags.join()) : [];
  record.special = by < 0 ? held.slice(0, by) : [...held, ...added];
  record.shots.value = Math.min(record.shots.max, Math.max(0, record.shots.value + by));
}

/** Alters `record`, which must be a copy. */
export function changeWeapon(record: Pick<Weapon, "shots" | "quantity" | "special">, change: WeaponChange): void {
  const { kind, by } = change;
  if (kind === "quantity") record.quantity = Math.max(0, record.quantity + by);
  else if (kind === "shots") changeShots(record, change);
  else if (record.shots.max > 0) {
    // With none left the next box stands full, so that raising the quantity is all that buying one takes.
    const rounds = Math.max(0, roundsIn(record) + by);
    record.quantity = Math.ceil(rounds / record.shots.max);
    record.shots.value = rounds - (record.quantity - 1) * record.shots.max;
  }
}

/** A weapon that takes no ammunition is always loaded. */
export function isLoaded({ shots }: Weapon): boolean {
  return shots.max === 0 || shots.value > 0;
}
