import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { LARGE, quote, readOneOf, readWhole, tidy } from "./typed.ts";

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

/** Reads dollars as people type them: "12", "$1,200.50", ".25". */
export function dollars(field: string): Reader {
  return (typed) => {
    const text = tidy(String(typed)).replace(/^\$ ?/, "");
    if (text === "") return refuse("blank", { field });
    const isMoney = /^(?=.*\d)(\d{0,9}|\d{1,3}(,\d{3}){1,2})(\.\d{0,2})?$/.test(text);
    return isMoney ? Number(text.replaceAll(",", "")) : refuse("notMoney", { field, value: quote(typed) });
  };
}

export function writing(path: string, value: unknown): Writes | Refusal {
  return isRefusal(value) ? value : { [path]: value };
}

export function readWith(readers: Record<string, Reader>, path: string, typed: Typed): Writes | Refusal {
  const reader = Object.hasOwn(readers, path) ? readers[path] : undefined;
  return reader ? writing(path, reader(typed)) : refuse("notOffered");
}
