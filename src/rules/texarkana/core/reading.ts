import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { fold, quote, readWhole, tidy } from "../../shared/typed.ts";

type Read<T> = { [K in keyof T]: Exclude<T[K], Refusal> };

/** The values that have been read, or the first refusal among them. */
export function allRead<T extends object>(values: T): Read<T> | Refusal {
  return Object.values(values).find(isRefusal) ?? (values as Read<T>);
}

export function readText(given: unknown): string {
  return typeof given === "string" ? tidy(given) : "";
}

export function isBlank(given: unknown): boolean {
  return given === undefined || given === null || (typeof given === "string" && tidy(given) === "");
}

export function readWholeOr(blank: number, given: unknown, field: string, min: number, max: number): number | Refusal {
  return isBlank(given) ? blank : readWhole(given, field, min, max);
}

/** Reads the name of something on a sheet, whatever its case. */
export function readOwn(given: unknown, names: readonly string[], owner: string): string | Refusal {
  const found = names.find((name) => name === given) ?? names.find((name) => fold(name) === fold(readText(given)));
  return found ?? refuse("notOnSheet", { name: owner, value: quote(given) });
}

/** What was typed on a card, by field. Each is read against the state of play. */
export type Fields = Record<string, unknown>;

/** A button's value may have come from a macro in any shape. */
export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? { ...value } : {};
}
