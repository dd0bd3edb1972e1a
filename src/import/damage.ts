import { formatDamage, readDamage } from "../rules/deadlands/wounds/damage.ts";
import { isRefusal } from "../rules/shared/refusal.ts";

/** Damage as a weapon stores it, or undefined if it cannot be rolled. */
export function cleanDamage(text: string): string | undefined {
  const damage = readDamage(text);
  return isRefusal(damage) ? undefined : formatDamage(damage);
}

const WEAPON_WORDS: [RegExp, string][] = [
  [/shotgun|scatter|barrel/i, "shootin:shotgun"],
  [/gatling/i, "shootin:automatics"],
  [/rifle|carbine|winchester|musket|sharps|spencer|henry/i, "shootin:rifle"],
  [/pistol|revolver|derringer|colt|peacemaker|six-?(gun|shooter)/i, "shootin:pistol"],
  [/\bbow\b/i, "bow"],
  [/knife|bowie|dagger/i, "fightin:knife"],
  [/sword|saber|sabre|rapier|cutlass/i, "fightin:sword"],
  [/whip/i, "fightin:whip"],
  [/lariat|lasso/i, "fightin:lariat"],
];

/** The Aptitude that a weapon's name points to, for the sources that do not say. */
export function aptitudeForWeapon(name: string): string | undefined {
  return WEAPON_WORDS.find(([words]) => words.test(name))?.[1];
}
