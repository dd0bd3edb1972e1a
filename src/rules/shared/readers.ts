import { readDollars } from "./money.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { LARGE, readOneOf, readWhole, tidy } from "./typed.ts";

/** What a field of a sheet holds: text, or the state of a tick box. */
export type Typed = string | boolean;

/** The values to store, by their dotted path in the document. */
export type Writes = Record<string, unknown>;

export type Reader = (typed: Typed) => unknown;

export const freeText: Reader = (typed) => String(typed).trim();

export const tick: Reader = (typed) => typed === true;

export function someText(field: string): Reader {
  return (typed) => (tidy(String(typed)) === "" ? refuse("blank", { field }) : freeText(typed));
}

export function whole(field: string, min: number, max = LARGE): Reader {
  return (typed) => readWhole(typed, field, min, max);
}

export function oneOf(field: string, names: readonly string[]): Reader {
  return (typed) => readOneOf(typed, field, names);
}

export function orBlank(reader: Reader, blank: unknown = null): Reader {
  return (typed) => (tidy(String(typed)) === "" ? blank : reader(typed));
}

export function dollars(field: string): Reader {
  return (typed) => readDollars(typed, field);
}

export function writing(path: string, value: unknown): Writes | Refusal {
  return isRefusal(value) ? value : { [path]: value };
}

export function readWith(readers: Record<string, Reader>, path: string, typed: Typed): Writes | Refusal {
  const reader = Object.hasOwn(readers, path) ? readers[path] : undefined;
  return reader ? writing(path, reader(typed)) : refuse("notOffered");
}
