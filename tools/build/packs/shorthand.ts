import { splitKey, standardAptitude } from "../../../src/rules/deadlands/core/aptitudes.ts";
import { DIE_TARGETS, GENERAL_TARGETS } from "../../../src/rules/deadlands/core/modifiers.ts";
import { isTrait, readTrait } from "../../../src/rules/deadlands/core/traits.ts";
import { isRefusal } from "../../../src/rules/shared/refusal.ts";
import { type Data, escapeHTML, isPlainObject } from "../../preview/common/utils/index.ts";

// Pack sources may write a few fields of `system` briefly. Names that the models take as free text are checked here.

function mapValues(value: unknown, expand: (entry: unknown, key: string) => unknown): Data {
  if (!isPlainObject(value)) throw new Error(`expected names with values, but found ${JSON.stringify(value)}`);
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, expand(entry, key)]));
}

function isStandard(key: string): boolean {
  const { concentration } = splitKey(key);
  const standard = standardAptitude(key);
  return concentration === null ? standard !== undefined : (standard?.concentrations ?? []).includes(concentration);
}

export function isRollable(key: string): boolean {
  return isTrait(key) || isStandard(key);
}

export function isModifiable(target: string): boolean {
  return GENERAL_TARGETS.includes(target) || DIE_TARGETS.includes(target) || isRollable(target);
}

function trait(dice: unknown, key: string): unknown {
  const read = readTrait(dice);
  if (isRefusal(read)) throw new Error(`${key} is ${JSON.stringify(dice)}, which is not a Trait such as 3d8 or 2d12+2`);
  return read;
}

function aptitude(level: unknown, key: string): unknown {
  if (isPlainObject(level)) return level;
  if (!isStandard(key)) throw new Error(`${key} is not a standard Aptitude, so write it as { level, name, trait }`);
  return { level };
}

function weaponAptitude(key: unknown): unknown {
  if (!isStandard(String(key))) throw new Error(`${key} is not a standard Aptitude`);
  return key;
}

function modifiers(list: unknown): Data {
  if (!Array.isArray(list)) throw new Error("expected a list");
  const entries = list.map((modifier: Data, index) => {
    const target = String(modifier.target);
    if (!isModifiable(target)) throw new Error(`${target} is not something that a modifier can change`);
    return [`modifier${index + 1}`, { always: modifier.when === undefined, ...modifier }];
  });
  return Object.fromEntries(entries);
}

export function paragraphs(text: unknown): string {
  if (typeof text !== "string") throw new Error("expected text");
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.map((line) => `<p>${escapeHTML(line)}</p>`).join("");
}

const SHORTHANDS: Record<string, (value: unknown) => unknown> = {
  traits: (value) => mapValues(value, trait),
  aptitudes: (value) => mapValues(value, aptitude),
  aptitude: weaponAptitude,
  shots: (max) => ({ value: max, max }),
  modifiers,
  notes: paragraphs,
  description: paragraphs,
};

/** A source's `system` in the shape that the data models store. */
export function expandSystem(system: unknown): Data {
  return mapValues(system, (value, key) => {
    try {
      return SHORTHANDS[key] ? SHORTHANDS[key](value) : value;
    } catch (error) {
      throw new Error(`system.${key}: ${(error as Error).message}`, { cause: error });
    }
  });
}
