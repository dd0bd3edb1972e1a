import { noDice } from "../../shared/dice.ts";
import { refuse } from "../../shared/refusal.ts";
import type { Procedure } from "./world.ts";

export interface GatheringState {
  /** The ids of the cards that it gathers, one for each character. */
  members: string[];
}

/**
 * The foot of a call or of a game session's end. It only lists its members: each has a card and an author of its
 * own, so players never contend for one document.
 */
export const gathering: Procedure<GatheringState, GatheringState> = {
  opener: () => "marshal",
  start: ({ members }) => noDice({ members }),
  prompt: () => [],
  gathers: ({ members }) => members,
  step: () => noDice(refuse("notOffered")),
};
