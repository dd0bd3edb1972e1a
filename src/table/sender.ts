import type { Input } from "../rules/shared/procedure.ts";
import type { Refusal } from "../rules/shared/refusal.ts";
import type { Card } from "./card.ts";
import { choicesOn } from "./play.ts";
import type { Table } from "./store.ts";

/** What a Marshal's browser keeps for a card and shows to nobody, such as the TN of a call. */
export interface Secret {
  value: object;
  /** It has been told once, and is not told again unasked. */
  revealed: boolean;
}

/** A press of one card's button. */
export interface Click {
  card: string;
  input: Input;
}

/** For each of several clicks, why it was refused, if it was. */
export type Answers = Promise<(Refusal | undefined)[]>;

/** One user's browser, as a sequence of commands needs it. */
export interface Sender {
  table: Table;
  user: string;
  /** The character that the user was given. */
  character(): string | undefined;
  /** The character that the user is acting for now. */
  speaker(): string | undefined;
  /** Rolls the dice of each click in turn, and then hands them all to the writer at once. */
  send(clicks: readonly Click[], unattended?: boolean): Answers;
  mayRead(card: string): boolean;
  /** When a card last changed, as a number that only grows. */
  changedAt(card: string): number;
  secret(card: string): Secret | undefined;
  keepSecret(card: string, secret: Secret): Promise<void>;
  /** Whether the Marshal has waived the click on routine hits, which then land as they arrive. */
  waivesHits(): boolean;
  /** The reveals under way, by call, so that the last roll and the Marshal's click do not both send one. */
  reveals: Map<string, Promise<Refusal | undefined>>;
}

export function isMarshal({ table, user }: Sender): boolean {
  return table.store.isMarshal(user);
}

/** A press with what its choice needs from this browser: who steps in, and any secret that it tells. */
export function clickOn(sender: Sender, card: Card, input: Input): Click {
  const choice = choicesOn(sender.table, card).find(({ action }) => action === input.action);
  const as = input.as ?? (choice?.by === "anyone" ? sender.speaker() : undefined);
  const given = typeof input.value === "object" ? input.value : undefined;
  const value = choice?.tellsSecret ? { ...sender.secret(card.id)?.value, ...given } : input.value;
  return { card: card.id, input: { ...input, value, as } };
}
