import { isRefusal, type Refusal, refuse } from "../rules/shared/refusal.ts";
import { advance, countApart, type Letter } from "./advance.ts";
import { hasTaken, isReversal, ofOneCommand, type Pending, type Progress, progressOf } from "./card.ts";
import { type Command, cardIdOf, DISMISS, type Open, type Press, RELEASE, type Reply } from "./command.ts";
import { playOpening, replay } from "./play.ts";
import { gathered, newQueue, type Queue } from "./queue.ts";
import { settle } from "./settle.ts";
import { asSent, type Table } from "./store.ts";
import type { Approval } from "./trust.ts";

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

interface Job extends Letter {
  /** It never rejects. */
  run(): Promise<void>;
}

/**
 * Carries out commands in the order of their coming, and those that cannot affect each other at the same time. A step
 * is saved on its card in one update, with its effects pending; the effects then land, each with a receipt. Whatever
 * is interrupted, `finish` completes it.
 */
export class Writer {
  readonly #table: Table;
  readonly enqueue: Queue = newQueue();
  readonly #take = gathered(this.enqueue, (jobs: Job[]) => this.#work(jobs));
  /** The cards whose effects a failed write may have left pending. */
  readonly #interrupted = new Set<string>();

  /** A copy of a refused command is refused too, even if play has since made it legal. */
  readonly #refused = new Map<string, Refusal>();

  constructor(table: Table) {
    this.#table = table;
  }

  /** `sender` must come from the transport, never from the command. Rejects only if a write fails. */
  handle(command: Command, sender: string, isLate: IsLate = () => false, suspense?: Suspense): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const run = (): Promise<void> => this.#carryOut(command, sender, isLate, suspense).then(resolve, reject);
      this.#take({ command, sender, run }).catch(reject);
    });
  }

  async #work(jobs: Job[]): Promise<void> {
    while (jobs.length > 0) {
      await this.#retry();
      await Promise.all(jobs.splice(0, countApart(this.#table, jobs)).map((job) => job.run()));
    }
  }

  async #carryOut(command: Command, sender: string, isLate: IsLate, suspense?: Suspense): Promise<Reply> {
    const key = `${sender} ${command.id}`;
    const earlier = this.#refused.get(key);
    if (earlier) return earlier;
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
    const progress = advance(this.#table, card, command, sender);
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
