import type { AnyProcedure, StepEffect } from "./procedure.ts";
import type { Refusal } from "./refusal.ts";
import type { Stretches } from "./stretches.ts";

/** One value of a record that an effect altered. A missing side means that the key was added or removed. */
export interface Edit {
  path: string[];
  before?: unknown;
  after?: unknown;
  /** Set where the two sides are only the part of a long array that changed: its index, and a digest of the new array. */
  splice?: { at: number; digest: number };
}

/** What the write path needs to know of a game. */
export interface Game<World, Change, Creation> {
  procedures: Readonly<Record<string, AnyProcedure<World, Change, Creation>>>;
  /**
   * Alters `record`, which is a copy of what is stored for `target`. An effect may land long after its step, so this
   * gives the lines that tell what really came of it, where the step could not know.
   */
  apply(target: string, record: object, changes: readonly Change[], world: World): object[];
  stretches(world: World): Stretches;

  /** Whether other effects depend on a record as they land, so that it is never written at the same time as they are. */
  landsAlone(target: string, world: World): boolean;
  /** The world as `apply` must see it while these edits to other records are on their way. */
  afterEdits?(world: World, edits: readonly Edit[]): World;
  /** Whether a step with these effects leaves every character but its subject as free to act as before. */
  keepsTo?(subject: string, effects: readonly StepEffect<Change, Creation>[]): boolean;
  /** Whether no sheet, card or token shows these changes. */
  isUnseen?(changes: readonly Change[]): boolean;

  /** Whose word is enough for an effect. Players can edit their own cards, so a card alone proves nothing. */
  whoseWord(effect: StepEffect<Change, Creation>): "anyone" | "owner" | "marshal";
  /** For an effect that has a price, whether the edits that its step has already made include that price. */
  isPaidFor?(effect: StepEffect<Change, Creation>, paid: () => Edit[]): boolean;
  /** Whether an effect is only what its step costs, and so gives away nothing of how the dice fell. */
  isPrice?(effect: StepEffect<Change, Creation>): boolean;
  /** Whether a path holds a count of things that move about. Undo moves them back, whatever else has moved since. */
  isCount(path: readonly string[]): boolean;
  /** Whether a path holds what can be paid or staked on a card, which goes back if the card is dismissed. */
  isStake(path: readonly string[]): boolean;
  /** A reason not to reverse these edits, beyond their having been overwritten. `state` is that of their card. */
  barsUndo(edits: readonly Edit[], world: World, state?: unknown): Refusal | undefined;
}
