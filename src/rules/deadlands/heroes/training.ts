import { type Aptitudes, splitKey, standardAptitude } from "../core/aptitudes.ts";
import { type ItemModifier, modifiersToStat } from "../core/modifiers.ts";

/** What a further related concentration costs in creation points. */
export const CONCENTRATION_PRICE = 3;

const MECHANICAL = ["tinkerin", "madScience", "drivin", "science:engineering"];

/** The name that concentrations share when they are related, and so are paid for as one Aptitude. */
export function familyOf(key: string): string {
  return standardAptitude(key)?.unrelated ? key : splitKey(key).base;
}

/** The trained keys of the same family, this one included if it is trained. */
export function relativesOf(key: string, aptitudes: Aptitudes): string[] {
  return Object.keys(aptitudes).filter((other) => familyOf(other) === familyOf(key) && aptitudes[other]?.level);
}

/** What the price of an Aptitude is multiplied by. */
export function priceFactor(key: string, modifiers: readonly ItemModifier[]): number {
  if (!MECHANICAL.includes(familyOf(key))) return 1;
  return Math.max(1, ...modifiersToStat(modifiers, "mechanicalCost").map(({ value }) => value));
}
