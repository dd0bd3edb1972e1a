import { readTn } from "../../../rules/deadlands/core/target-numbers.ts";
import { isRefusal } from "../../../rules/shared/refusal.ts";

/** What follows "/hazard". */
export interface Cue {
  /** Its name or its uuid. Blank leaves the choice to the dialog. */
  hazard: string;
  yards?: string;
  tn?: string;
  /** A bare number: the yards of a hazard that goes by them, and else the TN. */
  figure?: string;
}

const YARDS = / (-?[\d.]+) ?(?:yards?|yds?)\b\.?/i;
const FEET = / (\d+) ?(?:feet|foot|ft)\b\.?/i;
const TN = / \(?(?:tn|vs\.?|against)[ :=]*(-?\d+|\p{L}+$)\)?/iu;
const FIGURE = / (-?[\d.]+)$/;

/** Reads "fall 10 yards", "drowning TN 7", "cold hard" or "smoke". */
export function readCue(typed: string): Cue {
  let rest = ` ${typed.replaceAll(",", " ")}`.trimEnd();
  rest = rest.replace(FEET, (_, feet: string) => ` ${Math.floor(Number(feet) / 3)} yards`);
  const take = (pattern: RegExp): string | undefined => {
    const found = pattern.exec(rest)?.[1];
    rest = rest.replace(pattern, "").trimEnd();
    return found;
  };
  const [yards, stated, figure] = [take(YARDS), take(TN), take(FIGURE)];
  const [, , ...later] = rest.split(" ");
  const tn = stated ?? (isRefusal(readTn(later.at(-1))) ? undefined : take(/ (\S+)$/));
  return { hazard: rest.trim(), ...(yards && { yards }), ...(tn && { tn }), ...(figure && { figure }) };
}
