import type { Input } from "../rules/shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../rules/shared/refusal.ts";
import { playAmendment } from "./amendment.ts";
import { type Card, isReversal, type Progress, progressOf, subjectOf } from "./card.ts";
import { AMEND, type Command, DISMISS, isRuling, type Press, RELEASE, UNDO, WITHDRAW } from "./command.ts";
import { dismiss } from "./dismiss.ts";
import { type Play, playInput, replay } from "./play.ts";
import { withdraw } from "./retraction.ts";
import { asSent, type Table } from "./store.ts";
import { undoLastStep } from "./undo.ts";

// What a press would make of its card, worked out without a write.

export interface Letter {
  command: Command;
  sender: string;
}

/** A press that the card's rules play, and that may roll dice. */
export function playPress(table: Table, user: string, id: string, card: Card, input: Input): Play {
  return input.action === AMEND
    ? playAmendment(table, user, id, card, input.value)
    : playInput(table, user, id, card, input);
}

export function advance(
  table: Table,
  card: Card,
  { id, input, dice, parts }: Press,
  sender: string,
): Progress | Refusal {
  if (isRuling(input) && !table.store.isMarshal(sender)) return refuse("marshalOnly");
  if (input.action === RELEASE) return { ...progressOf(card), revision: card.revision + 1, command: id };
  if (input.action === DISMISS) return dismiss(table, card, id);
  // Play on top of an unfinished undo could change what it is about to restore.
  if (card.pending.some(({ effect }) => isReversal(effect))) return refuse("undoWaits");
  if (input.action === UNDO) return undoLastStep(table, card, id);
  if (input.action === WITHDRAW) return withdraw(table, card, id);
  return replay(playPress(asSent(table, sender, parts), sender, id, card, input), dice);
}

/** The character whose card a command presses, if it concerns nobody else. */
function soleSubject(table: Table, { command, sender }: Letter): string | undefined {
  const card = "card" in command && table.store.card(command.card);
  if (!card || card.pending.length > 0 || card.revision !== command.revision) return undefined;
  // These look at the cards before and after their own.
  if ([AMEND, WITHDRAW, UNDO].includes(command.input.action)) return undefined;
  const progress = advance(table, card, command, sender);
  if (isRefusal(progress)) return undefined;
  const effects = progress.pending.flatMap(({ effect }) => (isReversal(effect) ? [] : [effect]));
  const subject = subjectOf(card);
  return effects.length === progress.pending.length && table.game.keepsTo?.(subject, effects) ? subject : undefined;
}

/** How many commands from the head of a list can be carried out at the same time. It is at least one. */
export function countApart(table: Table, letters: readonly Letter[]): number {
  const subjects = new Set<string>();
  for (const letter of letters.length > 1 ? letters : []) {
    let subject: string | undefined;
    try {
      subject = soleSubject(table, letter);
    } catch {
      // It will fail again in its own turn, where its sender is told why.
    }
    if (!subject || subjects.has(subject)) break;
    subjects.add(subject);
  }
  return Math.max(1, subjects.size);
}
