import { concentrationsOf, splitKey } from "../rules/deadlands/core/aptitudes.ts";
import { aptitudeFor, isNamedBy } from "./attack-aptitude.ts";
import { type Imported, type ImportedItem, note } from "./profile.ts";

// What a weapon needs to be rolled, beyond the figures that its source gives.

const USUAL_RANGE = { "shootin:rifle": 20, other: 10 };
const ELEMENTS: readonly [RegExp, string][] = [
  [/\b(fire|fiery|flames?|flaming)\b/i, "fire"],
  [/\b(acid|acidic)\b/i, "acid"],
  [/\b(frost|ice|icy|cold)\b/i, "cold"],
  [/\b(lightning|electric)/i, "electricity"],
];

/** The fields of a weapon that is in no compendium. */
export function ownWeapon(item: ImportedItem, name: string, profile: Imported): Record<string, unknown> {
  const { stats = {}, natural } = item;
  const { key, guessed } = stats.aptitude
    ? { key: String(stats.aptitude), guessed: false }
    : aptitudeFor(item, profile);
  const isShot = splitKey(key).base === "shootin";
  if (!stats.damage) note(profile, "noDamage", { name });
  if (guessed) note(profile, "Guess.aptitude", { name, aptitude: key });
  // With no tags of its own, whatever is shot counts as a bullet.
  const tags = ELEMENTS.flatMap(([words, tag]) => (words.test(name) ? tag : [])).join(", ");
  if (natural) return { damage: "", aptitude: key, hands: 0, ...((isShot || tags) && { tags }) };
  if (!isShot || stats.rangeIncrement || profile.source !== "statBlock") return { damage: "", aptitude: key };
  const rangeIncrement = key === "shootin:rifle" ? USUAL_RANGE[key] : USUAL_RANGE.other;
  note(profile, "Guess.range", { name, value: rangeIncrement });
  return { damage: "", aptitude: key, rangeIncrement };
}

/** Where a compendium's weapon differs from the one that the profile names: "shootin': Winchester", ".45 Derringer". */
export function asNamed(
  { name }: ImportedItem,
  entry: Record<string, unknown>,
  { aptitudes }: Imported,
): Record<string, unknown> {
  const usual = String(entry.aptitude);
  const isOwn = (key: string): boolean => splitKey(key).base === splitKey(usual).base && isNamedBy(key, name);
  const thrown = /^throwin/i.test(name) ? concentrationsOf("throwin", aptitudes)[0] : undefined;
  const aptitude = thrown ?? (Object.hasOwn(aptitudes, usual) ? undefined : Object.keys(aptitudes).find(isOwn));
  const calibre = /(?<=^| )\.\d\d(-\d\d)?\b/.exec(name)?.[0];
  return { ...(aptitude && { aptitude }), ...(calibre && !String(entry.calibre).startsWith(calibre) && { calibre }) };
}

/** More than this are stock in a crate. */
const MOST_GUNS = 12;

/** Each gun keeps count of its own shots, so two are two items. */
export function gunByGun<T extends { name: string; type: string; system: Record<string, unknown> }>(
  data: T,
  printed: string,
): T[] {
  const { quantity, aptitude } = data.system;
  const count = Number(quantity);
  if (data.type !== "weapon" || !String(aptitude).startsWith("shootin") || !(count > 1 && count <= MOST_GUNS))
    return [data];
  const name = data.name === printed ? printed.replace(/(?<=x)es$|(?<![sp])s$/, "") : data.name;
  return Array.from({ length: count }, () => ({ ...data, name, system: { ...data.system, quantity: 1 } }));
}
