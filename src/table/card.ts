import type { Die } from "../rules/shared/dice.ts";
import type { Edit } from "../rules/shared/game.ts";
import type { Input, StepEffect } from "../rules/shared/procedure.ts";
import type { Stretches } from "../rules/shared/stretches.ts";
import { isOver } from "../rules/shared/stretches.ts";
import { diff } from "./edits.ts";

/**
 * Takes back an earlier effect: `revert` by its receipt, `remove` and `close` by deleting the document or card that it
 * made, and `refund` by giving back all that the card has taken from the target. An amendment must itself be undone, so
 * it uses `retract`, which leaves a receipt of its own, and `restore` makes again what it has removed.
 */
export type Reversal =
  | { target: string; revert: string }
  | { target: string; remove: string; created: unknown }
  | { target: string; close: string }
  | { target: string; refund: true }
  | { target: string; retract: Retraction[] }
  | { target: string; restore: string; created: unknown };

/** A receipt whose edits are to be taken back, but for those at the places `kept`. */
export interface Retraction {
  receipt: string;
  kept: number[];
}

/** One throw of dice. Its `key` says what kind they were, and what for. */
export interface Thrown {
  key: string;
  dice: Die[];
}

/** What had been played on a card before an amendment took it back. */
export interface Past {
  type: string;
  actor: string;
  thrown: Thrown[];
  presses: { stage: string; input: Input; chosen: boolean }[];
  /** It goes back to its start and had been played to its end, so it is again, even where it now asks something new. */
  done: boolean;
  gravity: number;
  place: string;
  /** The same of its follow-ons, for the cards that take their places. */
  heirs: Past[];
}

export interface Amendment {
  said: object;
  /** The ids of the steps that it took back, and of the cards that were withdrawn for it. */
  tookBack: string[];
  withdrew: string[];
  past?: Past;
}

/** An effect that is saved on a card and has yet to land. Its id is also that of its receipt or new document. */
export interface Pending<Change = unknown, Creation = unknown> {
  id: string;
  cause: string;
  effect: StepEffect<Change, Creation> | Reversal;
}

export interface Step {
  /** The id of the command that made it. */
  id: string;
  state: unknown;
  /** What would take back each of its effects. */
  reversals: Reversal[];
  /** Set on the step that dismisses a card: the effects that were still waiting, and now never land. */
  dropped?: Pending[];
  /** When it was taken, in milliseconds. A dismissal has none, nor has a step of older data. */
  at?: number;
  /** On a card that can be amended, the press that made the step and the dice that it threw. */
  press?: Input;
  thrown?: Thrown[];
  /** The card offered something else besides. */
  chosen?: true;
  amendment?: Amendment;
  /** It takes back the whole card, for an amendment of the one that opened it. */
  withdraws?: true;
}

/** What an effect really did, as the game told it when it landed. */
export interface News {
  effect: string;
  lines: object[];
}

/** All that one card update saves. The last step holds the current state. */
export interface Progress {
  revision: number;
  /** The id of the last command that was carried out. */
  command: string;
  steps: Step[];
  pending: Pending[];
  /** The first step has been undone, or the card withdrawn. It is kept only so that the card can show what it was. */
  voided: boolean;
  news: News[];
  /** The stretch of play in which it last took a step. Null on a card of format 1, which counts as the first. */
  stretch: number | null;
}

export interface Card extends Progress {
  id: string;
  type: string;
  /** The id of the one player who can edit the card, or of a Marshal. */
  author: string;
  blind: boolean;
  /** The id of the card that gathers this one with others; blank if it stands alone. */
  group: string;
  /** The id of the card that opened this one; blank if a user did. */
  follows: string;
}

/** Saved with a change, in the same update, so that the change is never made twice and can be undone. */
export interface Receipt {
  id: string;
  /** The card whose effect it was. No other card can undo it. */
  card: string;
  /** When it was written, in milliseconds, for logs. */
  at: number;
  cause: string;
  edits: Edit[];
  /** An unlinked token shows its actor's receipts as its own, so each names its record. Format 1 did not. */
  target?: string;
  lines?: object[];
}

/** Whether a receipt was written for another record, which this one only shows. */
export function isInherited(receipt: Receipt, target: string): boolean {
  return (receipt.target ?? target) !== target;
}

/** A receipt of older data, which has both sides of each array whole, as it would be written now. */
export function shortened(receipt: Receipt): Receipt {
  const edits = receipt.edits.flatMap((edit) => (edit.splice ? edit : diff(edit.before, edit.after, edit.path)));
  return { ...receipt, edits };
}

/** Whether a write took: its receipt is among those saved, and so is the emptying of one that it undid. */
export function holdsReceipts(saved: readonly Receipt[], sent: readonly Receipt[]): boolean {
  const isUndone = (id: string): boolean => sent.some((receipt) => receipt.id === id && receipt.edits.length === 0);
  const last = sent.at(-1);
  const hasLast = !last || saved.some(({ id }) => id === last.id);
  return hasLast && !saved.some(({ id, edits }) => edits.length > 0 && isUndone(id));
}

/** How many receipts a record keeps, and so how far back undo reaches. Those of unfinished cards are kept besides. */
export const RECEIPTS_KEPT = 40;

export function stateOf({ steps }: Progress): unknown {
  return steps.at(-1)?.state;
}

export function progressOf({ revision, command, steps, pending, voided, news, stretch }: Progress): Progress {
  return { revision, command, steps, pending, voided, news, stretch };
}

/** The id of the character that a card is about, or blank. */
export function subjectOf(card: Progress): string {
  const state = stateOf(card);
  return typeof state === "object" && state !== null && "actor" in state ? String(state.actor) : "";
}

export function isDismissed({ steps }: Progress): boolean {
  return steps.at(-1)?.dropped !== undefined;
}

export function isWithdrawn({ steps }: Progress): boolean {
  return steps.at(-1)?.withdraws === true;
}

/** What a card's effects were found to do, less those that an amendment has taken back. */
export function standingNews({ steps, news }: Progress): News[] {
  const takenBack = steps.flatMap(({ amendment }) => amendment?.tookBack ?? []);
  return news.filter(({ effect }) => !takenBack.some((step) => ofOneCommand(step, effect)));
}

/** Whether nothing has put a card out of play: not an undo, a dismissal or the end of its stretch. */
export function isLive(card: Progress, stretches: Stretches): boolean {
  return !card.voided && !isDismissed(card) && !isOver(stretches, card.stretch ?? 0, subjectOf(card));
}

/** Whether a command has been carried out on a card. */
export function hasTaken({ command, steps }: Progress, id: string): boolean {
  return command === id || steps.some((step) => step.id === id);
}

const COMMAND_PART = 13;

/** Whether two ids of commands or effects come from one command. */
export function ofOneCommand(a: string, b: string): boolean {
  return a.slice(0, COMMAND_PART) === b.slice(0, COMMAND_PART);
}

export function isReversal(effect: Pending["effect"]): effect is Reversal {
  return ["revert", "remove", "close", "refund", "retract", "restore"].some((kind) => kind in effect);
}

export function movesItem(effect: Pending["effect"]): boolean {
  return "create" in effect || "remove" in effect || "restore" in effect;
}

export function reversalOf({ id, effect }: Pending): Reversal {
  const { target } = effect;
  if ("open" in effect) return { target, close: id };
  if ("remove" in effect) return { target, restore: effect.remove, created: effect.created };
  return "create" in effect ? { target, remove: id, created: effect.create } : { target, revert: id };
}

/** The ids of the cards that some steps have opened. */
export function openedBy(steps: readonly Step[]): string[] {
  return steps.flatMap(({ reversals }) => reversals.flatMap((each) => ("close" in each ? [each.close] : [])));
}

/** Sixteen letters and digits, like the command's own id, so that it can name a Foundry document. */
export function effectId(command: string, index: number): string {
  return command.slice(0, COMMAND_PART) + index.toString(36).padStart(3, "0");
}

/** The changes that have yet to land, by their target. A player can edit a card, so not all need be well formed. */
export function changesAwaiting<Change>(
  pending: readonly Pending[],
  receiptsOn: (target: string) => readonly Receipt[],
): Map<string, Change[]> {
  const byTarget = new Map<string, Change[]>();
  for (const { id, effect } of pending) {
    if (typeof effect !== "object" || !effect || !("changes" in effect) || !Array.isArray(effect.changes)) continue;
    if (receiptsOn(effect.target).some((receipt) => receipt.id === id)) continue;
    const changes = effect.changes.filter((change): change is Change => typeof change === "object" && change !== null);
    byTarget.set(effect.target, [...(byTarget.get(effect.target) ?? []), ...changes]);
  }
  return byTarget;
}

function wellFormed(pending: readonly Pending[]): Pending["effect"][] {
  return pending.flatMap(({ effect }) => (typeof effect === "object" && effect ? [effect] : []));
}

export function targetsBeingUndone(pending: readonly Pending[]): string[] {
  return wellFormed(pending).flatMap((effect) => (isReversal(effect) ? [effect.target] : []));
}

export function creationsAwaiting(pending: readonly Pending[], target: string): unknown[] {
  return wellFormed(pending).flatMap((effect) =>
    effect.target === target && "create" in effect ? [effect.create] : [],
  );
}

/** A follow-on card goes when its step is undone, but only while nothing has come of it. */
export function isUntouched({ steps, pending }: Card): boolean {
  return steps.filter(({ dropped }) => !dropped).length <= 1 && pending.length === 0;
}

/** A card's type together with its state. */
export type Played<States, T extends keyof States = keyof States> = { type: T; state: States[T] };
