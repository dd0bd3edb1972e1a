import type { Rolling } from "./dice.ts";
import type { Edit } from "./game.ts";
import type { Refusal } from "./refusal.ts";

export interface Amended<State> {
  state: State;
  /** What the card is to show of the amendment. */
  said: object;
  /** All that has come of the card still holds, so nothing is taken back. */
  stands: boolean;
  /** What was played on this card is to be played again on the follow-on that the amendment opens. */
  passesOn?: true;
}

/**
 * How the Marshal overrules a card. Unless what came of it stands, the card is rewound to just after its roll, the rest
 * is taken back, and the same buttons are pressed again with the same dice.
 */
export interface Amending<State, Turn extends { world: unknown }> {
  /** What can be amended. Undefined while nothing can. */
  terms(state: State): object | undefined;
  amend(state: State, given: unknown, turn: Turn): Rolling<Amended<State> | Refusal>;
  /** The card with its roll and its chips, and nothing that came of them. Its "accept" must go on from there. */
  rewind(state: State): State;
  /** Its rolls depend on what came before them on the card, so `rewind` goes back to its start. */
  whole?: true;
  /** For a step that both changed the roll and settled it: whether an edit was the roll's price, and so stays. */
  keeps?(edit: Edit, state: State): boolean;
  /** Whether a step was the answer of somebody whom the amendment has taken off the card. */
  isMoot?(before: State, after: State, amended: State): boolean;
  /** Names what the card is asking, so that a press is repeated only in answer to the same question. */
  stage?(state: State): string;
  /** How much is at stake, and where. A player who faces more than before, or something else, chooses afresh. */
  gravity?(state: State): number;
  place?(state: State): string;
  /** Why the rewound card cannot be played again, in the world as it is once all that came of it has been taken back. */
  barToReplay?(state: State, world: Turn["world"]): Refusal | undefined;
}
