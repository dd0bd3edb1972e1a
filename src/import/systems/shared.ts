import { MAIMED, type Track } from "../../rules/deadlands/core/body.ts";
import { MAX_BONUS, MAX_LEVEL, readTrait, type TraitId } from "../../rules/deadlands/core/traits.ts";
import { isRefusal } from "../../rules/shared/refusal.ts";
import { cleanDamage } from "../damage.ts";
import { fit, type Imported, type ImportedItem, NUMBER_RANGES, type NumberName, note } from "../profile.ts";
import type { Fields } from "./fields.ts";

export const COUNT = [0, 9999] as const;
export const LEVEL = [0, MAX_LEVEL] as const;
export const BONUS = [-MAX_BONUS, MAX_BONUS] as const;

/** How one system's exports are recognised and read. */
export interface SystemReader {
  source: Imported["source"];
  /** `system` is the actor's game data. */
  recognises(system: Fields): boolean;
  /** Our kind of actor for each of its types that is a character. */
  kinds: Readonly<Record<string, Imported["kind"]>>;
  readActor(system: Fields, type: string): void;
  /** Null for an item that was used up or is not worth bringing, and undefined for a type that is not known. */
  readItem(system: Fields, type: string, name: string): Omit<ImportedItem, "name"> | null | undefined;
}

/** Dice that no Trait can have are reported, and the Trait is left out. */
export function setTrait(fields: Fields, id: TraitId, count: number | undefined, die: string, bonus = 0): void {
  const dice = `${count ?? "?"}${/^\d/.test(die) ? "d" : ""}${die}`;
  const trait = readTrait(dice);
  if (isRefusal(trait)) note(fields.profile, "notTrait", { where: fields.path, value: dice });
  else fields.profile.traits[id] = { ...trait, bonus: fit(fields.profile, fields.path, trait.bonus + bonus, BONUS) };
}

export function setNumber(fields: Fields, key: string, name: NumberName): void {
  const range = NUMBER_RANGES[name];
  const value = name === "cash" ? fields.amount(key, range) : fields.whole(key, range);
  if (value !== undefined) fields.profile.numbers[name] = value;
}

/** Reads a number that its system fills in for everyone. Left at that, it says nothing, and ours is figured. */
export function setUnlessDefault(fields: Fields, key: string, name: NumberName, initial: number): void {
  setNumber(fields, key, name);
  if (fields.profile.numbers[name] === initial) delete fields.profile.numbers[name];
}

/** Wounds to the three parts of the guts add up on one track. */
export function addWounds(fields: Fields, key: string, track: Track): void {
  const { profile } = fields;
  const total = (profile.wounds[track] ?? 0) + (fields.whole(key, COUNT) ?? 0);
  if (total > 0) profile.wounds[track] = fit(profile, fields.pathTo(key), total, [0, MAIMED]);
}

export function setModifier(fields: Fields, key: string | undefined): void {
  const value = fields.whole("modifier", BONUS);
  if (key && value) fields.profile.modifiers[key] = value;
}

/** `strength` is for the systems that leave it out of a hand weapon's damage. */
export function damageOf(fields: Fields, strength: boolean, bonus = 0): string | undefined {
  const text = fields.text("damage");
  if (!text) return strength ? "STR" : undefined;
  const added = bonus ? `${bonus > 0 ? "+" : ""}${bonus}` : "";
  const damage = cleanDamage(`${strength && !/str/i.test(text) ? "STR+" : ""}${text.replace(/^\+/, "")}${added}`);
  if (!damage) note(fields.profile, "notDamage", { where: fields.pathTo("damage"), value: text });
  return damage;
}

/** The text of those keys that have any. */
export function texts(fields: Fields, keys: string): Record<string, string> {
  return Object.fromEntries(keys.split(" ").flatMap((key) => (fields.text(key) ? [[key, fields.text(key)]] : [])));
}
