import { readFileSync } from "node:fs";
import lang from "../../lang/en.json" with { type: "json" };
import { planActor } from "../../src/import/actor.ts";
import type { ItemData } from "../../src/import/items.ts";
import type { Imported } from "../../src/import/profile.ts";
import { readActors } from "../../src/import/read.ts";
import { Shelf } from "../../src/import/shelf.ts";
import { BOOK_NUMBERS } from "../../src/rules/deadlands/core/table-numbers.ts";
import { formatTrait } from "../../src/rules/deadlands/core/traits.ts";
import { isRefusal } from "../../src/rules/shared/refusal.ts";

export function fixture(name: string): string {
  return readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url), "utf8");
}

/** What was read, without the spans of the source, which differ with every change of layout. */
export function results(given: string | object) {
  const found = readActors(typeof given === "string" ? given : JSON.stringify(given));
  return found.map((result) => (isRefusal(result) ? result : { ...result, spans: undefined }));
}

/** The one actor in a text or an export. */
export function read(given: string | object): Imported {
  const [first, ...others] = results(given);
  if (!first || isRefusal(first) || others.length > 0) throw new Error(JSON.stringify([first, ...others]));
  return first;
}

export function dice({ traits }: Imported) {
  return Object.fromEntries(Object.entries(traits).map(([id, trait]) => [id, formatTrait(trait)]));
}

export function levels({ aptitudes }: Imported) {
  return Object.fromEntries(Object.entries(aptitudes).map(([key, { level }]) => [key, level]));
}

export function said({ notices }: Pick<Imported, "notices">): string[] {
  return notices.map(({ say, details }) => [say, ...Object.values(details)].join(" | "));
}

export const TRAITS_ONLY = "D:2d6, N:3d8, S:2d6, Q:2d10, V:3d8\nC:2d10, K:1d4, M:1d8, Sm:1d6, Sp:2d4\n";

/** Plans an actor against a compendium that holds `stock`. Words other than Edges' names are their keys, and prose is left as it is. */
export function planned(profile: Imported, stock: ItemData[] = [], { gritLimit } = BOOK_NUMBERS) {
  const shelf = new Shelf(stock);
  return planActor(profile, {
    stock: (item) => shelf.find(item),
    word: (key) => Reflect.get(lang.FG.Import.Background, key.replace("Background.", "")) ?? key,
    html: (prose) => prose.map(({ text }) => text).join(""),
    gritLimit,
  });
}
