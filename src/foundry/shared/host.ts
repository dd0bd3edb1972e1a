import type { Sender } from "../../table/sender.ts";
import type { Table } from "../../table/store.ts";
import type { CardMessage } from "./cards.ts";

/** What the relay and the API need of whichever game the world plays. */
export interface HostedGame extends Pick<Sender, "table" | "speaker" | "secret" | "keepSecret" | "waivesHits"> {
  /** Whether a user may not see a character's statistics, and so not the dice that give them away. */
  isVeiled(id: string, user: User.Implementation): boolean;
  /** Checks an actor that a macro has named. */
  inPlay(given: unknown): { uuid: string };
  /** Makes plain data of an amendment that names documents. */
  amendmentFor?(message: CardMessage, given: unknown): unknown;
  /** Runs once the world is ready and the relay has started. */
  startUpkeep(): void;
}

let current: HostedGame | undefined;

/** Called once, during `init`. */
export function host(hostedGame: HostedGame): void {
  current = hostedGame;
}

export function hosted(): HostedGame {
  if (!current) throw new Error("No game is hosted before the init hook.");
  return current;
}

export const TABLE_IN_PLAY: Table = {
  get game() {
    return hosted().table.game;
  },
  get store() {
    return hosted().table.store;
  },
};
