import { answersTo, type Named, namesOf } from "../../shared/names.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { quote } from "../../shared/typed.ts";
import type { Happening } from "../core/happening.ts";
import { hazardId } from "../core/needs.ts";
import { readTn } from "../core/target-numbers.ts";
import { goesBy, PLAINLY, readYards, resolved } from "../happenings/amounts.ts";
import { firstFlaw } from "../happenings/flaws.ts";
import { happeningsOf, holderOf } from "../happenings/items.ts";
import { HAZARD } from "../happenings/menus.ts";

/** An item of the type "hazard", or one that the Marshal has made up for a call. */
export interface Hazard extends Named {
  happenings: unknown;
}

/** What the Marshal says of a hazard when setting it. A blank is as if it were left out. */
export interface Particulars {
  tn?: number | string;
  yards?: number | string;
}

export function partsOf({ happenings }: Hazard): Happening[] {
  return happeningsOf(HAZARD, { happenings });
}

export function takesYards(hazard: Hazard): boolean {
  return partsOf(hazard).some((part) => goesBy(part, "perYards"));
}

/** The TN of its first roll, as it is written. */
export function usualTn(hazard: Hazard): string | undefined {
  return partsOf(hazard).find(({ unless }) => unless === "roll")?.tn;
}

function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null && String(value).trim() !== "";
}

/** All that a hazard does, with its TN and its amounts worked out. */
export function workedOut(hazard: Hazard, given: Particulars): Happening[] | Refusal {
  const { name } = hazard;
  const parts = partsOf(hazard);
  const flaw = parts.length === 0 ? refuse("emptyHazard") : firstFlaw(parts, holderOf(HAZARD, {}));
  if (flaw) return { ...flaw, about: name };
  if (isGiven(given.tn) && usualTn(hazard) === undefined) return refuse("hazardHasNoRoll", { name });
  if (isGiven(given.yards) !== takesYards(hazard))
    return refuse(isGiven(given.yards) ? "hazardHasNoYards" : "hazardNeedsYards", { name });
  const tn = isGiven(given.tn) ? readTn(given.tn) : undefined;
  if (isRefusal(tn)) return tn;
  const yards = isGiven(given.yards) ? readYards(quote(given.yards)) : 0;
  if (isRefusal(yards)) return yards;
  const all = parts
    .map((part) => resolved(tn === undefined ? part : { ...part, tn: String(tn) }, { ...PLAINLY, yards }))
    .filter(({ consequences }) => consequences.length > 0);
  return all.length > 0 ? all : refuse("harmlessHazard", { name, count: yards });
}

/** The hazard that a name means, however it is cased or punctuated. */
export function hazardNamed<Known extends Hazard>(name: string, known: readonly Known[]): Known | Refusal {
  const found = known.find((hazard) => answersTo(hazard, name));
  if (found) return found;
  const kin = known.filter((hazard) => namesOf(hazard).some((own) => hazardId(own) === hazardId(name)));
  const names = (kin.length > 0 ? kin : known).map((hazard) => hazard.name).join(", ");
  return refuse("noSuchHazard", { value: quote(name), names });
}
