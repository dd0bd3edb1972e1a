import * as v from "valibot";
import { noDice } from "../../shared/dice.ts";
import { ONE_STEP } from "../../shared/procedure.ts";
import type { Procedure } from "./world.ts";

const GatheringStateSchema = v.object({
  /** The ids of the cards that it gathers, one for each character. */
  members: v.array(v.string()),
});
type GatheringState = v.InferOutput<typeof GatheringStateSchema>;

/**
 * The foot of a call or of a game session's end. It only lists its members: each has a card and an author of its
 * own, so players never contend for one document.
 */
export const gathering: Procedure<GatheringState, GatheringState> = {
  ...ONE_STEP,
  state: GatheringStateSchema,
  opener: () => "marshal",
  start: ({ members }) => noDice({ members }),
  gathers: ({ members }) => members,
};
