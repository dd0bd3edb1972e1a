import type * as v from "valibot";
import type { World } from "../../../rules/deadlands/core/world.ts";
import type { Horror } from "../../../rules/deadlands/fear/terror.ts";
import type { PROCEDURES } from "../../../rules/deadlands/procedures.ts";
import type { CardLook, CardReading, Click, Maybe, StatesOf } from "../../shared/cards/view.ts";

export type CardStates = StatesOf<typeof PROCEDURES>;

/** A Deadlands card as one user reads it. `card-adapter.ts` makes one from a chat message. */
export interface Reading extends CardReading<World> {
  /** The character that the card is about, or blank. */
  actor: string;
  /** That character's picture, unless they are hidden from the reader. */
  portrait?: string;
  isUnseen: boolean;
  isInGroup: boolean;
  /** False for a blind or private card, of which a player is shown at most the button that rolls. */
  isReadable: boolean;
  /** What a call is against, if this is the Marshal's browser that made it. */
  secret?: Horror;
  /** The name by which the reader may know a character on this card. */
  nameOf(actor: string): string;
  portraitOf(actor: string): string | undefined;
  /** Whether the reader may not see a character's statistics. */
  isVeiled(actor: string): boolean;
  /** The character that an effect is aimed at, and the name of their item if it is aimed at that. */
  holderOf(target: string): { actor: string; item?: string } | undefined;
  /** Another card, unless it has been deleted. */
  cardAt(id: string): Reading | undefined;
  /** The card's state, if it is a card of this procedure's. */
  stateAs<State>(procedure: { state: v.GenericSchema<unknown, State> }): State | undefined;
}

/** What a button can ask of Foundry, so that a card's own file need not import it. */
export interface DeadlandsClick extends Click {
  /** The character that the user speaks as. It throws a RefusedError if there is none. */
  speaker(): { uuid: string; name: string };
  targets(): string[];
  /** The characters whose tokens the user has selected. */
  selected(): string[];
  /** Opens the speaker's roll dialog, for a roll that opposes this card's. */
  askOpposedRoll(what: string): Promise<unknown>;
  /** Asks whom the character of this card means. */
  askTarget(title: string, hostile: boolean, act: (target: string) => Promise<unknown>): Promise<unknown>;
  /** Opens the window of stores and spoils at this character's counter. */
  visit(keeper: string): Promise<unknown>;
  gamble(actors: string[], terms: { stake: number; mode: string }): Promise<unknown>;
  /** Makes a mount of the gear that stands for one, for the character of this card. */
  leadOut(): Promise<unknown>;
  beginDuel(a: string, b: string, mode: string): Promise<unknown>;
  /** Takes the two of a duel into an ordinary fight. */
  fightOn(duellists: string[]): Promise<unknown>;
  awardPosse(prize: { grit: number } | { bounty: string }): Promise<unknown>;
}

export interface Look<T extends keyof CardStates> extends CardLook<CardStates[T], Reading, DeadlandsClick> {
  /** Its effects can reach characters who are hidden, so a reader is told only which of their own still wait. */
  hidesTargets?: true;
  /** The label of End the action, where that is offered before the card is finished. It takes the reader's default first. */
  endsWhileWaiting?(state: CardStates[T], reading: Reading): Maybe<string>;
}
