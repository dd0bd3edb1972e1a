import { BANK } from "../../src/rules/deadlands/core/world.ts";
import type { TestTable } from "../support/table.ts";

// These keep chips and cards as a table would, by moving each one. They know nothing of effects or receipts. A blind
// draw is told the luck that the writer had, and takes the same place in a pile that is kept in the same order.

export const HELD = ["white", "red", "blue", "legend"];
const COLORS = [...HELD, "black"];

/** One chip or card going from a holder to another. */
export type Move = [from: string, to: string, what: string];

/** "pot" is the pot, and "box" is out of the game. */
export class ChipLedger {
  readonly piles: Record<string, Record<string, number>>;

  constructor(heroes: string[]) {
    const empty = () => Object.fromEntries(COLORS.map((color) => [color, 0]));
    this.piles = Object.fromEntries([...heroes, BANK, "pot", "box"].map((holder) => [holder, empty()]));
  }

  move(...move: Move): Move {
    const [from, to, color] = move;
    this.piles[from][color] -= 1;
    this.piles[to][color] += 1;
    return move;
  }

  spend(holder: string, color: string): Move {
    return this.move(holder, color === "legend" ? "box" : "pot", color);
  }

  draw(holder: string, luck: number): Move[] {
    const chips = COLORS.filter((color) => holder !== BANK || color !== "legend").flatMap((color) =>
      Array<string>(this.piles.pot[color]).fill(color),
    );
    const color = chips[Math.floor(luck * chips.length)];
    return color ? [this.move("pot", color === "black" ? "box" : holder, color)] : [];
  }
}

/** One deck of playing cards. Each is in the "deck", in the "discards" or with a holder. */
export class CardLedger {
  readonly #places: Map<string, string>;
  #moves: Move[] = [];

  constructor(deck: readonly string[]) {
    this.#places = new Map(deck.map((card) => [card, "deck"]));
  }

  /** In the order of a new deck. */
  at(place: string): string[] {
    return [...this.#places].flatMap(([card, holder]) => (holder === place ? [card] : []));
  }

  move(card: string, to: string): void {
    this.#moves.push([this.#places.get(card), to, card]);
    this.#places.set(card, to);
  }

  moveAll(from: string, to: string): void {
    for (const card of this.at(from)) this.move(card, to);
  }

  draw(to: string, luck: number): string {
    if (this.at("deck").length === 0) this.moveAll("discards", "deck");
    const deck = this.at("deck");
    const card = deck[Math.floor(luck * deck.length)];
    this.move(card, to);
    return card;
  }

  /** Gives what takes back the moves since the last call. */
  mark(): () => void {
    const moves = this.#moves.splice(0).reverse();
    return () => {
      for (const [from, , card] of moves) this.#places.set(card, from);
    };
  }
}

/** The world moving on under a game of Deadlands. None of it moves a chip, but for the defaults that it takes. */
export const UPSETS: Record<string, (table: TestTable) => unknown> = {
  "the encounter ends": (table) => table.endEncounter(),
  "everyone is healed": ({ documents }) => {
    for (const id of documents.actors.keys()) {
      const record = documents.record(id);
      for (const track of Object.keys(record.wounds)) record.wounds[track] = 0;
      Object.assign(record, { slain: false, conditions: [], wind: { ...record.wind, value: null } });
    }
  },
  "the last character dies": ({ documents }) => {
    documents.record([...documents.actors.keys()].at(-1)).slain = true;
  },
  "the first character dies": ({ documents }) => {
    documents.record([...documents.actors.keys()][0]).slain = true;
  },
  "the clock goes back a year": ({ documents }) => {
    documents.time -= 365 * 86_400;
  },
  "five days pass": (table) => table.deed({ deed: "passTime", seconds: 5 * 86_400 }),
};
