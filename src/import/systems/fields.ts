import { MAIMED, type Track } from "../../rules/deadlands/core/body.ts";
import { MAX_BONUS, MAX_LEVEL, readTrait, type TraitId } from "../../rules/deadlands/core/traits.ts";
import { isRefusal } from "../../rules/shared/refusal.ts";
import { quote, tidy } from "../../rules/shared/typed.ts";
import { fit, type Imported, type ImportedItem, NUMBER_RANGES, type NumberName, note, type Prose } from "../profile.ts";
import { cleanDamage } from "../weapons.ts";

type Json = Record<string, unknown>;
type Range = readonly [number, number];

const DEEPEST = 8;
const ANY_NUMBER: Range = [-9999, 9999];
export const COUNT = [0, 9999] as const;
export const LEVEL = [0, MAX_LEVEL] as const;
export const BONUS = [-MAX_BONUS, MAX_BONUS] as const;

export function isRecord(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isBlank(value: unknown): boolean {
  return !value || value === "0";
}

/**
 * One object of an export. It remembers which keys have been read, so that `reportRest` can list the others and
 * no reader has to foresee them. A missing object reads as an empty one.
 */
export class Fields {
  readonly #data: Json;
  readonly #read = new Set<string>();
  readonly #children = new Map<string, Fields>();

  constructor(
    data: unknown,
    readonly profile: Imported,
    readonly path = "",
  ) {
    this.#data = typeof data === "object" && data !== null ? (data as Json) : {};
  }

  get keys(): string[] {
    return Object.keys(this.#data);
  }

  pathTo(key: string): string {
    return this.path ? `${this.path}.${key}` : key;
  }

  /** A value, without counting it as read. */
  peek(key: string): unknown {
    return Object.hasOwn(this.#data, key) ? this.#data[key] : undefined;
  }

  take(key: string): unknown {
    this.#read.add(key);
    return this.peek(key);
  }

  /** Marks keys, separated by spaces, that hold nothing worth bringing: bookkeeping and figured values. */
  ignore(keys: string): this {
    for (const key of keys.split(" ")) this.#read.add(key);
    return this;
  }

  /** Marks the keys that still hold what their system starts them with. One that somebody has changed is listed. */
  ignoreUntouched(initial: Readonly<Record<string, string | number | boolean>>): this {
    for (const [key, value] of Object.entries(initial))
      if (String(this.peek(key)).toLowerCase() === String(value).toLowerCase()) this.#read.add(key);
    return this;
  }

  at(key: string): Fields {
    const child = this.#children.get(key) ?? new Fields(this.peek(key), this.profile, this.pathTo(key));
    if (typeof this.peek(key) === "object") this.#children.set(key, child);
    return child;
  }

  /** The objects of a list. */
  each(key: string): Fields[] {
    const list = this.at(key);
    return list.keys.filter((index) => isRecord(list.peek(index))).map((index) => list.at(index));
  }

  text(key: string): string {
    const value = this.peek(key);
    return typeof value === "string" || typeof value === "number" ? String(this.take(key)).trim() : "";
  }

  prose(key: string, html: boolean): Prose[] {
    const text = this.text(key);
    return text ? [{ text, html }] : [];
  }

  /** A number or its text, with "$" allowed. Blank is undefined, and so is nonsense, which is reported. */
  amount(key: string, range = ANY_NUMBER): number | undefined {
    const value = this.take(key);
    const text = typeof value === "string" || typeof value === "number" ? tidy(String(value)) : undefined;
    if (text === "" || value === null || value === undefined) return undefined;
    const digits = text?.replace(/^\$ ?/, "").replace(/,(?=\d{3}(\D|$))/g, "") ?? "";
    if (/^[+-]?(\d{1,15}(\.\d*)?|\.\d+)$/.test(digits))
      return fit(this.profile, this.pathTo(key), Number(digits), range);
    note(this.profile, "notNumber", { where: this.pathTo(key), value: quote(value) });
    return undefined;
  }

  whole(key: string, range = ANY_NUMBER): number | undefined {
    const value = this.amount(key, range);
    if (value === undefined || Number.isInteger(value)) return value;
    note(this.profile, "notNumber", { where: this.pathTo(key), value });
    return undefined;
  }

  /** Dice that no Trait can have are reported, and the Trait is left out. */
  setTrait(id: TraitId, count: number | undefined, die: string, bonus = 0): void {
    const dice = `${count ?? "?"}${/^\d/.test(die) ? "d" : ""}${die}`;
    const trait = readTrait(dice);
    if (isRefusal(trait)) note(this.profile, "notTrait", { where: this.path, value: dice });
    else this.profile.traits[id] = { ...trait, bonus: fit(this.profile, this.path, trait.bonus + bonus, BONUS) };
  }

  setNumber(key: string, name: NumberName): void {
    const range = NUMBER_RANGES[name];
    const value = name === "cash" ? this.amount(key, range) : this.whole(key, range);
    if (value !== undefined) this.profile.numbers[name] = value;
  }

  /** Reads a number that its system fills in for everyone. Left at that, it says nothing, and ours is figured. */
  setUnlessDefault(key: string, name: NumberName, initial: number): void {
    this.setNumber(key, name);
    if (this.profile.numbers[name] === initial) delete this.profile.numbers[name];
  }

  /** Wounds to the three parts of the guts add up on one track. */
  addWounds(key: string, track: Track): void {
    const { profile } = this;
    const total = (profile.wounds[track] ?? 0) + (this.whole(key, COUNT) ?? 0);
    if (total > 0) profile.wounds[track] = fit(profile, this.pathTo(key), total, [0, MAIMED]);
  }

  setModifier(key: string | undefined): void {
    const value = this.whole("modifier", BONUS);
    if (key && value) this.profile.modifiers[key] = value;
  }

  /** `strength` is for the systems that leave it out of a hand weapon's damage. */
  damage(strength: boolean, bonus = 0): string | undefined {
    const text = this.text("damage");
    if (!text) return strength ? "STR" : undefined;
    const added = bonus ? `${bonus > 0 ? "+" : ""}${bonus}` : "";
    const damage = cleanDamage(`${strength && !/str/i.test(text) ? "STR+" : ""}${text.replace(/^\+/, "")}${added}`);
    if (!damage) note(this.profile, "notDamage", { where: this.pathTo("damage"), value: text });
    return damage;
  }

  /** The text of those keys that have any. */
  texts(keys: string): Record<string, string> {
    return Object.fromEntries(keys.split(" ").flatMap((key) => (this.text(key) ? [[key, this.text(key)]] : [])));
  }

  /** Lists every value that nothing has read, except the blank ones. */
  reportRest(depth = 0): void {
    for (const key of this.keys) {
      const value = this.peek(key);
      if (this.#read.has(key) || isBlank(value)) continue;
      if (typeof value === "object" && depth < DEEPEST) this.at(key).reportRest(depth + 1);
      else
        note(this.profile, "field", {
          where: this.pathTo(key),
          value: typeof value === "string" ? value : quote(value),
        });
    }
  }
}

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
