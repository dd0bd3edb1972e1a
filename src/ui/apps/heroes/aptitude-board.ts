import { concentrationLabel, labelOf } from "../../../foundry/deadlands/labels.ts";
import { orThrow } from "../../../foundry/shared/text.ts";
import { type Aptitude, type Aptitudes, splitKey, standardAptitude } from "../../../rules/deadlands/core/aptitudes.ts";
import type { Traits } from "../../../rules/deadlands/core/modifiers.ts";
import { formatTrait, TRAITS } from "../../../rules/deadlands/core/traits.ts";
import { listAptitudes, readNewAptitude } from "../../../rules/deadlands/sheets/aptitudes.ts";
import type { Gesture } from "./page.ts";

export interface BoardEntry {
  key: string;
  label: string;
  level: number;
}

/**
 * Every Aptitude under its Trait. One that is learned by concentration has a line for each that is known, and a line
 * that offers the rest. `controls` adds what the window puts beside each.
 */
export function aptitudeBoard(traits: Traits, aptitudes: Aptitudes, controls: (entry: BoardEntry) => object): object[] {
  const entry = (key: string): object => {
    const own = { key, label: labelOf(key, aptitudes[key]?.name), level: aptitudes[key]?.level ?? 0 };
    return { ...own, ...controls(own) };
  };
  const row = (key: string): object | [] => {
    const offered = splitKey(key).concentration === null ? standardAptitude(key)?.concentrations : undefined;
    if (aptitudes[key]?.level) return entry(key);
    if (!offered) return key.includes(":") ? [] : entry(key);
    const offers = offered
      .filter((name) => !aptitudes[`${key}:${name}`]?.level)
      .map((name) => ({ ...entry(`${key}:${name}`), short: concentrationLabel(name) }));
    return offers.length > 0 ? { key, label: labelOf(key), offers } : [];
  };
  return TRAITS.map((id) => ({
    label: labelOf(id),
    dice: formatTrait(traits[id]),
    rows: listAptitudes(id, aptitudes, "everything").flatMap(row),
  })).filter(({ rows }) => rows.length > 0);
}

/** Reads templates/partials/aptitude-adder.hbs. */
export function typedAptitude({ field }: Pick<Gesture, "field">, aptitudes: Aptitudes): Aptitude & { key: string } {
  const typed = { name: field("newAptitude"), trait: field("newTrait"), level: "1" };
  const [[path = "", aptitude] = []] = Object.entries(orThrow(readNewAptitude(typed, aptitudes)));
  return { ...(aptitude as Aptitude), key: path.slice(path.lastIndexOf(".") + 1) };
}
