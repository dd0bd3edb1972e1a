import { isRefusal, type Refusal, refuse } from "../rules/shared/refusal.ts";
import { type Card, hasTaken, isReversal, ofOneCommand, type Pending, type Progress, progressOf } from "./card.ts";
import {
  type Command,
  cardIdOf,
  DISMISS,
  isRuling,
  type Open,
  type Press,
  RELEASE,
  type Reply,
  UNDO,
} from "./command.ts";
import { dismiss } from "./dismiss.ts";
import { playInput, playOpening, replay } from "./play.ts";
import { newQueue, type Queue } from "./queue.ts";
import { settle } from "./settle.ts";
import { asSent, type Table } from "./store.ts";
import type { Approval } from "./trust.ts";
import { undoLastStep } from "./undo.ts";

function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function writeFailed(error: unknown): Refusal {
  return refuse("writeFailed", { cause: causeOf(error) });
}

function idsOf(pending: readonly Pending[]): Set<string> {
  return new Set(pending.map(({ id }) => id));
}

/** Whether the sender of a command may already have been told that it failed. */
export type IsLate = () => boolean;

/** Resolves once everyone has seen the dice of the step that has just been saved. */
export type Suspense = () => Promise<unknown>;

/** The reply to a copy of a command that came too late. It changes nothing, and a fresh copy may still land. */
export const LATE = refuse("noAnswer");

/** Enough for the copies of a refused command that are still on their way. */
const REFUSALS_KEPT = 200;

/**
 * Carries out commands one at a time. A step is saved on its card in one update, with its effects pending; the
 * effects then land one by one, each with a receipt. Whatever is interrupted, `finish` completes it.
 */
export class Writer {
  readonly #table: Table;
  readonly enqueue: Queue = newQueue();
  /** The cards whose effects a failed write may have left pending. */
  readonly #interrupted = new Set<string>();

  /** A copy of a refused command is refused too, even if play has since made it legal. */
  readonly #refused = new Map<string, Refusal>();

  constructor(table: Table) {
    this.#table = table;
  }

  /** `sender` must come from the transport, never from the command. Rejects only if a write fails. */
  handle(command: Command, sender: string, isLate: IsLate = () => false, suspense?: Suspense): Promise<Reply> {
    return this.enqueue(async () => {
      const key = `${sender} ${command.id}`;
      const earlier = this.#refused.get(key);
      if (earlier) return earlier;
      await this.#retry();
      try {
        const reply = await ("card" in command
          ? this.#press(command, sender, isLate, suspense)
          : this.#open(command, sender, isLate, suspense));
        if (isRefusal(reply) && reply !== LATE) this.#remember(key, reply);
        return reply;
      } catch (error) {
        this.#interrupted.add(cardIdOf(command));
        if (!this.#isSaved(command)) this.#remember(key, writeFailed(error));
        throw error;
      }
    });
  }

  /** As `handle`, for a sender who must be told the truth: a step that has been saved will land, so it is no failure. */
  async answer(command: Command, sender: string, isLate?: IsLate, suspense?: Suspense): Promise<Reply> {
    try {
      return await this.handle(command, sender, isLate, suspense);
    } catch (error) {
      const card = this.#isSaved(command) && this.#table.store.card(cardIdOf(command));
      return card ? { revision: card.revision, delayed: causeOf(error) } : writeFailed(error);
    }
  }

  #isSaved(command: Command): boolean {
    const card = this.#table.store.card(cardIdOf(command));
    return card !== undefined && hasTaken(card, command.id);
  }

  #remember(key: string, refusal: Refusal): void {
    this.#refused.set(key, refusal);
    const [oldest = ""] = this.#refused.keys();
    if (this.#refused.size > REFUSALS_KEPT) this.#refused.delete(oldest);
  }

  /** Lands what is still pending on a card: after a reload, or when the Marshal comes back. */
  finish(id: string): Promise<void> {
    return this.enqueue(() => this.#settle(id));
  }

  /** Until its spend lands, a chip could be spent again. A card that fails again must not hold up the others. */
  async #retry(): Promise<void> {
    for (const id of this.#interrupted) {
      const [retry] = await Promise.allSettled([this.#settle(id)]);
      if (retry.status === "fulfilled") this.#interrupted.delete(id);
    }
  }

  async #settle(id: string): Promise<void> {
    const card = this.#table.store.card(id);
    if (card) await settle(this.#table, card);
  }

  /** Lands the effects as they were worked out here. The saved copy is its author's to edit, even this soon. */
  async #settleStep(id: string, { pending }: Progress, approval: Approval, suspense?: Suspense): Promise<void> {
    const isPrice = ({ effect }: Pending): boolean => isReversal(effect) || this.#table.game.isPrice?.(effect) === true;
    if (suspense && !pending.every(isPrice)) await suspense();
    const card = this.#table.store.card(id);
    if (card) await settle(this.#table, { ...card, pending }, approval);
  }

  async #open(command: Open, sender: string, isLate: IsLate, suspense?: Suspense): Promise<Reply> {
    const { id, type, spec, dice, parts } = command;
    const { store } = this.#table;
    if (store.card(id)) {
      await this.#settle(id);
      return { revision: 1 };
    }
    const progress = isLate()
      ? LATE
      : replay(playOpening(asSent(this.#table, sender, parts), sender, id, type, spec), dice);
    if (isRefusal(progress)) return progress;
    await store.createCard(command, progress, sender);
    // This browser can be frozen or cut off in the middle of a write, which then arrives after the sender gave up.
    if (isLate()) return store.deleteCard(id, "").then(() => LATE);
    await this.#settleStep(
      id,
      progress,
      { user: sender, effects: idsOf(progress.pending), deliberate: true },
      suspense,
    );
    return { revision: 1 };
  }

  #advance(card: Card, { id, input, dice, parts }: Press, sender: string): Progress | Refusal {
    if (isRuling(input) && !this.#table.store.isMarshal(sender)) return refuse("marshalOnly");
    if (input.action === RELEASE) return { ...progressOf(card), revision: card.revision + 1, command: id };
    if (input.action === DISMISS) return dismiss(this.#table, card, id);
    // Play on top of an unfinished undo could change what it is about to restore.
    if (card.pending.some(({ effect }) => isReversal(effect))) return refuse("undoWaits");
    if (input.action === UNDO) return undoLastStep(this.#table, card, id);
    return replay(playInput(asSent(this.#table, sender, parts), sender, id, card, input), dice);
  }

  async #press(command: Press, sender: string, isLate: IsLate, suspense?: Suspense): Promise<Reply> {
    const { store } = this.#table;
    const settling = this.#settle(command.card);
    // Dismissing is the way out of an effect that cannot land.
    await (command.input.action === DISMISS ? Promise.allSettled([settling]) : settling);
    const card = store.card(command.card);
    if (!card) return refuse("cardGone");
    if (hasTaken(card, command.id)) return { revision: card.revision };
    if (isLate()) return LATE;
    if (card.revision !== command.revision) return refuse("stale");
    const progress = this.#advance(card, command, sender);
    if (isRefusal(progress)) return progress;
    await store.saveCard(card.id, progress, command.parts);
    if (isLate()) return store.saveCard(card.id, progressOf(card)).then(() => LATE);
    const deliberate = command.input.action === RELEASE;
    const isVouchedFor = ({ id }: Pending): boolean =>
      !command.unattended && (deliberate || ofOneCommand(id, command.id));
    const effects = idsOf(progress.pending.filter(isVouchedFor));
    await this.#settleStep(card.id, progress, { user: sender, effects, deliberate }, suspense);
    return { revision: progress.revision };
  }
}
