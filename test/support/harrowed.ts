import { unharrowed } from "../../src/rules/deadlands/core/harrowing.ts";
import type { Brief } from "./characters.ts";

/** A Harrowed with Spirit 2d8, whose manitou has Spirit 2d6 and this much of their eight points of Dominion. */
export function harrowed(brief: Brief = {}, dominion = 4): Brief {
  const manitou = { dominion, spirit: { level: 2, sides: 6, bonus: 0 } };
  return {
    harrowed: { ...unharrowed(), risen: true, gainedGrit: true, manitou },
    ...brief,
    traits: { spirit: "2d8", ...brief.traits },
  };
}

/** Luck that draws from the bottom of a fresh deck, where the jokers are, or from the top, where the deuces are. */
export const JOKERS = () => 0.999;
export const DEUCES = () => 0;
