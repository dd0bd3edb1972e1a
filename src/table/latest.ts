import { type Refusal, refuse } from "../rules/shared/refusal.ts";
import { freshAmendment } from "./amend.ts";
import { type Card, isDismissed } from "./card.ts";
import { UNDO } from "./command.ts";
import { procedureFor } from "./play.ts";
import { isMarshal, type Sender } from "./sender.ts";
import { act } from "./sequences.ts";
import type { Table } from "./store.ts";
import { mayUndo } from "./undo.ts";

// One Undo for the whole table, which goes back through play from card to card.

/** A foot takes no steps of its own, and a follow-on's first step is part of the step that opened it. */
function hasOwnStep(table: Table, card: Card): boolean {
  if (card.voided || !mayUndo(card) || procedureFor(table, card.type)?.gathers) return false;
  const opener = card.steps.length === 1 && card.follows !== "" && table.store.card(card.follows);
  return !opener || opener.voided;
}

/** Nothing can follow a dismissal, so it is as old as its card's last change. Any other step with no time is older data. */
function timeOf(sender: Sender, card: Card): number {
  if (isDismissed(card)) return sender.changedAt(card.id);
  const at = card.steps.at(-1)?.at;
  return typeof at === "number" ? at : 0;
}

/** What was played again after an amendment is part of that amendment, on whichever card it was made. */
function amendedAbove(table: Table, card: Card, below: readonly string[] = []): Card | undefined {
  if (freshAmendment(card) >= 0) return card;
  const opener = below.includes(card.id) ? undefined : table.store.card(card.follows);
  return opener && amendedAbove(table, opener, [...below, card.id]);
}

/** The card in the log whose last step is the table's latest. Of steps that are equally late, the lowest in the log. */
export function latestCard(sender: Sender): Card | undefined {
  const { table } = sender;
  const cards = table.store.cards().filter((card) => hasOwnStep(table, card));
  const latest = cards.sort((a, b) => timeOf(sender, a) - timeOf(sender, b)).at(-1);
  return latest?.steps.at(-1)?.press?.redo ? (amendedAbove(table, latest) ?? latest) : latest;
}

/** Names a card's last step as it now stands. */
export function markOf({ id, revision }: Card): string {
  return `${id} ${revision}`;
}

/** Takes back the table's latest step, if it is still the one whose mark the Marshal has `seen`. */
export async function undoLatest(sender: Sender, seen: string): Promise<Refusal | undefined> {
  if (!isMarshal(sender)) return refuse("marshalOnly");
  const card = latestCard(sender);
  if (!card) return refuse("noStepToUndo");
  return markOf(card) === seen ? act(sender, card.id, { action: UNDO }) : refuse("stale");
}
