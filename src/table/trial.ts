import { isRefusal, type Refusal } from "../rules/shared/refusal.ts";
import { type Card, isReversal, type Progress } from "./card.ts";
import type { Stored, Table } from "./store.ts";

/** A table on which steps can be tried, since its records and cards are copies. */
export class Trial implements Table {
  readonly game: Table["game"];
  readonly store: Table["store"];
  #records = new Map<string, Stored | undefined>();
  readonly #cards = new Map<string, Card>();

  constructor({ game, store }: Table) {
    // Whatever reverts a record that it has read leaves it so for the next to read.
    const read = (target: string): Stored | undefined => {
      if (!this.#records.has(target)) this.#records.set(target, store.read(target));
      return this.#records.get(target);
    };
    this.game = game;
    this.store = { ...store, read, card: (id) => this.#cards.get(id) ?? store.card(id) };
  }

  /** Keeps what a step makes of a card, or if it is refused, puts the records back as they were. */
  step(card: Card, take: (table: Table, card: Card) => Progress | Refusal): Refusal | undefined {
    const before = structuredClone(this.#records);
    const progress = take(this, card);
    if (isRefusal(progress)) this.#records = before;
    else
      this.#cards.set(card.id, {
        ...card,
        ...progress,
        pending: progress.pending.filter(({ effect }) => !isReversal(effect)),
      });
    return isRefusal(progress) ? progress : undefined;
  }

  /**
   * Takes a step on each card that `next` names, for as long as it names any, in an order in which none is refused.
   * Cards that have changed one record must be taken back last first, and only their receipts know which that was.
   */
  inSomeOrder(next: () => Card[], take: (table: Table, card: Card) => Progress | Refusal): string[] | Refusal {
    const order: string[] = [];
    for (let cards = next(); cards.length > 0; cards = next()) {
      const refusals: Refusal[] = [];
      const taken = cards.find((card) => {
        const refusal = this.step(card, take);
        return refusal ? void refusals.push(refusal) : true;
      });
      if (!taken) return refusals[0] ?? order;
      order.push(taken.id);
    }
    return order;
  }
}
