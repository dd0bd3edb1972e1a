import { scratchId } from "../../../foundry/self-check/scratch.ts";
import { liveWorld, TEXARKANA_TABLE } from "../../../foundry/texarkana/world.ts";
import type { Input } from "../../../rules/shared/procedure.ts";
import { isRefusal } from "../../../rules/shared/refusal.ts";
import { newTable } from "../../../rules/texarkana/core/records.ts";
import type { World } from "../../../rules/texarkana/core/world.ts";
import { isTableTarget } from "../../../rules/texarkana/game.ts";
import type { Card, Receipt } from "../../../table/card.ts";
import type { Command } from "../../../table/command.ts";
import type { Store } from "../../../table/store.ts";
import { Writer } from "../../../table/writer.ts";
import { ensureTaken } from "../shared/cards.ts";
import { ensure } from "../shared/check.ts";

/**
 * A table for one character, whose deck and chat cards are kept in memory. Every hand comes out of the one deck, and
 * a saved test would tie up its playing card in a real hand. What lands on the character is saved as in real play.
 */
export class Rehearsal {
  readonly #ledger = { record: newTable(), receipts: [] as Receipt[] };
  readonly #cards = new Map<string, Card>();
  readonly #actor: string;
  readonly #writer: Writer;

  constructor(actor: string) {
    this.#actor = actor;
    this.#writer = new Writer({ game: TEXARKANA_TABLE.game, store: this.#store() });
  }

  get world(): World {
    return { ...liveWorld(), table: this.#ledger.record, posse: () => [this.#actor], committed: () => [] };
  }

  #store(): Store<unknown, unknown> {
    const real = TEXARKANA_TABLE.store;
    return {
      ...real,
      world: () => this.world,
      card: (id) => this.#cards.get(id),
      cards: () => [...this.#cards.values()],
      createCard: async ({ id, type }, progress, author) =>
        void this.#cards.set(id, { ...progress, id, type, author, blind: false, group: "", follows: "" }),
      saveCard: async (id, progress) => void this.#cards.set(id, { ...this.card(id), ...progress }),
      read: (target) => (isTableTarget(target) ? structuredClone(this.#ledger) : real.read(target)),
      write: async (target, stored, edits) =>
        isTableTarget(target) ? void Object.assign(this.#ledger, stored) : real.write(target, stored, edits),
    };
  }

  async #send(action: string, command: Command): Promise<void> {
    const reply = await this.#writer.handle(command, game.user.id);
    ensureTaken(action, isRefusal(reply) ? reply : undefined);
  }

  card(id: string): Card {
    const card = this.#cards.get(id);
    ensure(card, "The card was not kept.");
    return card;
  }

  /** Gives the id of the new card. */
  async open(type: string, spec: object): Promise<string> {
    const id = scratchId();
    await this.#send(type, { id, type, spec, dice: [] });
    return id;
  }

  press(card: string, input: Input): Promise<void> {
    return this.#send(input.action, { id: scratchId(), card, revision: this.card(card).revision, input, dice: [] });
  }
}
