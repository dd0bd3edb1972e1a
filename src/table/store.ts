import type { Edit, Game } from "../rules/shared/game.ts";
import type { Card, Progress, Receipt } from "./card.ts";
import type { Open } from "./command.ts";

export interface Stored {
  /** A copy, which the caller may alter. */
  record: object;
  receipts: Receipt[];
}

/** A card that the card `follows` opens about `target`. */
interface FollowOn {
  id: string;
  type: string;
  target: string;
  follows: string;
}

export interface Sent {
  user: string;
  parts: unknown;
}

/**
 * Where cards and records are kept. Each write is one update to one document, and nothing more is assumed to be
 * atomic. A write that does not take must reject. Several can be under way at once, but never two to one record.
 */
export interface Store<World, Creation> {
  /** A step is played in the world as its sender had it, in whatever the `parts` of their command have noted. */
  world(sent?: Sent): World;
  now(): number;

  isMarshal(user: string): boolean;
  /** A Marshal owns everything. */
  owns(user: string, target: string): boolean;
  /** Whether some player owns a target. */
  isPlayers(target: string): boolean;
  /** Whether this client is allowed to write to a target. */
  mayWrite(target: string): boolean;

  card(id: string): Card | undefined;
  /** Every card of this game, oldest first. */
  cards(): Card[];
  /** A Marshal who writes an exchange is its author, whoever sent it. */
  createCard(command: Open, progress: Progress, sender: string): Promise<void>;
  saveCard(id: string, progress: Partial<Progress>, parts?: unknown): Promise<void>;
  /** Its author is the target's player, or this client's user if it has none. None is made before an earlier one is. */
  openFollowOn(card: FollowOn, progress: Progress): Promise<void>;
  /** Deletes a card, finished or not, if it is one that the card `follows` opened; with a blank, that a user did. */
  deleteCard(id: string, follows: string): Promise<void>;

  /** What to call a record or a card, to the Marshal. */
  nameOf(id: string): string;
  /** Undefined if the target has been deleted. */
  read(target: string): Stored | undefined;
  write(target: string, stored: Stored, edits: readonly Edit[]): Promise<void>;
  /** Both do nothing if it has been done already. For one target none takes effect before an earlier one has. */
  create(target: string, id: string, creation: Creation): Promise<void>;
  remove(target: string, id: string, creation: Creation): Promise<void>;

  /** Brings up to date whatever only follows from a record, such as a token's icons. */
  tidy?(target: string): Promise<void>;
  isTidy?(target: string): boolean;
}

/** A game together with the place where it is kept. */
export interface Table<World = unknown, Change = unknown, Creation = unknown> {
  game: Game<World, Change, Creation>;
  store: Store<World, Creation>;
}

/** The table on which a command's step is played, by its sender and again by the writer. */
export function asSent({ game, store }: Table, user: string, parts: unknown): Table {
  return { game, store: { ...store, world: () => store.world({ user, parts }) } };
}
