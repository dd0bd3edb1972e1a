import { type Refusal, refuse } from "./refusal.ts";

/** The bound on numbers that the rules do not limit. It catches a slip of the hand. */
export const LARGE = 9999;

const LONGEST_QUOTE = 80;

/** Evens out what keyboards and PDFs make of the same text: dashes for minus signs, wide digits, odd spaces. */
export function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** The letters and digits of a name, for comparing names however they were cased or punctuated. */
export function fold(text: string): string {
  return tidy(text)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A bad value, as a message quotes it. */
export function quote(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value).slice(0, LONGEST_QUOTE);
  return Array.isArray(value) ? "[…]" : "{…}";
}

/** Reads a whole number from a number or from text. `field` is a key under `FG.Field`. */
export function readWhole(value: unknown, field: string, min: number, max: number): number | Refusal {
  const text = typeof value === "string" ? tidy(value).replace(/^([+-]) /, "$1") : value;
  if (text === "" || text === null || text === undefined) return refuse("blank", { field });
  const number = typeof text === "string" && /^[+-]?\d+$/.test(text) ? Number(text) : text;
  if (typeof number !== "number" || !Number.isInteger(number))
    return refuse("notWhole", { field, value: quote(value) });
  if (number < min || number > max) return refuse("outOfRange", { field, value: number, min, max });
  return number;
}

/** Reads one of a fixed set of names, whatever its case or punctuation. */
export function readOneOf<T extends string>(value: unknown, field: string, names: readonly T[]): T | Refusal {
  const found = typeof value === "string" ? names.find((name) => fold(name) === fold(value)) : undefined;
  return found ?? refuse("notOneOf", { field, value: quote(value), names: names.join(", ") });
}

export interface Holding {
  name: string;
  type: string;
}

/** The same for two items of one type whose names differ only in case, spacing or punctuation. */
export function likenessOf({ name, type }: Holding): string {
  return `${type} ${fold(name) || name}`;
}
