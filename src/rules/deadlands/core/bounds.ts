import { clamp, keyed } from "../../shared/basics.ts";
import { LARGE } from "../../shared/typed.ts";
import type { Aptitudes } from "./aptitudes.ts";
import { MAIMED, TRACKS } from "./body.ts";
import type { Profile } from "./character.ts";
import { MAX_GRIT } from "./table-numbers.ts";
import { MAX_BONUS, MAX_LEVEL, TRAIT_DICE, TRAITS, type Trait } from "./traits.ts";

// An Active Effect changes a number after Foundry has validated it, so the number can be anything.

/** Rounded down and held within a range. What is no number at all counts as 0. */
export function wholeWithin(value: unknown, min = -LARGE, max = LARGE): number {
  return clamp(Math.floor(Number(value)) || 0, min, max);
}

function unlessBlank(value: number | null, min?: number): number | null {
  return value === null ? null : wholeWithin(value, min);
}

function dieWithin(sides: number): number {
  return TRAIT_DICE.findLast((die) => die <= sides) ?? Math.min(...TRAIT_DICE);
}

/** At least one die, of a type that exists. Sides past 12 become the steps past d12: a d14 is d12+2. */
function boundedTrait({ level, sides, bonus }: Trait): Trait {
  const past = 2 * wholeWithin((sides - Math.max(...TRAIT_DICE)) / 2, 0);
  return {
    level: wholeWithin(level, 1, MAX_LEVEL),
    sides: dieWithin(sides),
    bonus: wholeWithin(wholeWithin(bonus) + past, -MAX_BONUS, MAX_BONUS),
  };
}

/** An effect on an Aptitude that the character lacks makes an entry with nothing but a level. */
function boundedAptitudes(aptitudes: Aptitudes): Aptitudes {
  return keyed(Object.keys(aptitudes), (key) => {
    const { level, trait = null, name = "" } = aptitudes[key] ?? {};
    return { level: wholeWithin(level, 0, MAX_LEVEL), trait, name };
  });
}

export type Numbers = Pick<
  Profile,
  "traits" | "aptitudes" | "concentration" | "grit" | "size" | "pace" | "wind" | "wounds" | "bloodLoss" | "harrowed"
>;

/** A character's numbers, each whole and within what the rules can play with. */
export function boundedNumbers(numbers: Numbers): Numbers {
  const { traits, aptitudes, concentration, grit, size, pace, wind, wounds, bloodLoss, harrowed } = numbers;
  const { dominion, spirit } = harrowed.manitou;
  return {
    traits: keyed(TRAITS, (id) => boundedTrait(traits[id])),
    aptitudes: boundedAptitudes(aptitudes),
    concentration: concentration === null ? null : dieWithin(concentration),
    grit: wholeWithin(grit, 0, MAX_GRIT),
    size: { base: wholeWithin(size.base, 1), bonus: wholeWithin(size.bonus) },
    pace: { base: unlessBlank(pace.base, 0), bonus: wholeWithin(pace.bonus) },
    wind: { value: unlessBlank(wind.value), base: unlessBlank(wind.base, 1), bonus: wholeWithin(wind.bonus) },
    wounds: keyed(TRACKS, (track) => wholeWithin(wounds[track], 0, MAIMED)),
    bloodLoss: wholeWithin(bloodLoss, 0, MAIMED),
    harrowed: { ...harrowed, manitou: { dominion: wholeWithin(dominion, 0), spirit: boundedTrait(spirit) } },
  };
}
