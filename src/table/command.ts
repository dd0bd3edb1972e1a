import type { Die } from "../rules/shared/dice.ts";
import type { Input } from "../rules/shared/procedure.ts";
import type { Refusal } from "../rules/shared/refusal.ts";

interface Sent {
  /** Sixteen letters and digits. A command that is sent again keeps its id, and is carried out once. */
  id: string;
  /** The faces of each throw that the step asks for, in order. */
  dice: Die[][];
  /** Passed on to the store as it is: whatever else belongs on the card, such as who may see it. */
  parts?: unknown;
}

/** Starts a card, whose id will be the command's. */
export interface Open extends Sent {
  type: string;
  spec: unknown;
}

export interface Press extends Sent {
  card: string;
  /** The revision that the sender was looking at. */
  revision: number;
  input: Input;
  /** Sent by a Marshal's browser on its own, so it does not count as the Marshal's click. */
  unattended?: boolean;
}

export type Command = Open | Press;

/** `delayed` says why a step that has been saved has yet to take effect. */
export type Reply = { revision: number; delayed?: string } | Refusal;

/** Inputs that every card takes, from the Marshal alone. `RELEASE` applies effects that wait for approval. */
export const UNDO = "undo";
export const RELEASE = "release";
export const DISMISS = "dismiss";
export const WITHDRAW = "withdraw";
/** This one is the Marshal's too, but it is played by the card's rules, and may roll dice. */
export const AMEND = "amend";

export function isRuling({ action }: Input): boolean {
  return action === UNDO || action === RELEASE || action === DISMISS || action === WITHDRAW;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Checks the shape of what came over the socket. */
export function isCommand(value: unknown): value is Command {
  if (!isObject(value) || typeof value.id !== "string" || !/^[A-Za-z0-9]{16}$/.test(value.id)) return false;
  if (!Array.isArray(value.dice)) return false;
  if (!("card" in value)) return typeof value.type === "string" && isObject(value.spec);
  return typeof value.card === "string" && isObject(value.input) && typeof value.input.action === "string";
}

export function cardIdOf(command: Command): string {
  return "card" in command ? command.card : command.id;
}
