import { labelOf } from "../../foundry/deadlands/labels.ts";
import { APTITUDES, type Aptitudes, traitOf } from "../../rules/deadlands/core/aptitudes.ts";
import { TRAITS } from "../../rules/deadlands/core/traits.ts";

export interface Choice {
  value: string;
  label: string;
}

export function aptitudeChoices(keys: readonly string[], known: Aptitudes): Choice[] {
  return keys
    .map((value) => ({ value, label: labelOf(value, known[value]?.name) }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

/** Each Trait with its Aptitudes, standard or among the `known`. `extra` is listed even if it is neither. */
export function rollChoices(known: Aptitudes, extra: string): { label: string; choices: Choice[] }[] {
  const standard = Object.keys(APTITUDES).filter((key) => !APTITUDES[key]?.arcane);
  const keys = [...new Set([...standard, ...Object.keys(known), extra])];
  return TRAITS.map((trait) => {
    const own = keys.filter((key) => traitOf(key, known) === trait);
    const label = labelOf(trait);
    return { label, choices: [{ value: trait, label }, ...aptitudeChoices(own, known)] };
  });
}
