import { fold } from "./typed.ts";

/** Anything that can be translated: a document, its data or its entry in a compendium's index. */
export interface Named {
  name: string;
  flags?: object;
}

/** Where Babele notes the name that it has translated. The note stays on every copy, with or without the module. */
export const ORIGINAL_NAME = "flags.babele.originalName";

function partOf(holder: unknown, key: string): unknown {
  return typeof holder === "object" && holder !== null ? Reflect.get(holder, key) : undefined;
}

/** The name that something had before it was translated, or else the one that it has. */
export function originalNameOf(thing: Named): string {
  const noted = ORIGINAL_NAME.split(".").reduce(partOf, thing);
  return typeof noted === "string" && noted !== "" ? noted : thing.name;
}

/** A name, with a note of the original if that is another. */
export function translatedFrom(originalName: string, name: string): Named {
  return originalName === name ? { name } : { name, flags: { babele: { originalName } } };
}

/** A translated thing answers to both of its names. Whatever looks for an item by name asks this. */
export function namesOf(thing: Named): string[] {
  return [...new Set([thing.name, originalNameOf(thing)])];
}

/** Whether a name, however it is cased or punctuated, is one of a thing's. */
export function answersTo(thing: Named, name: string): boolean {
  return namesOf(thing).some((own) => fold(own) === fold(name));
}

export function areNamesakes(a: Named, b: Named): boolean {
  return namesOf(a).some((name) => answersTo(b, name));
}
