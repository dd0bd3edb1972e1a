import { type Die, MAX_DICE, type Rolling } from "../../shared/dice.ts";

/**
 * Dice for more rolls than anyone would watch. They are rolled unseen, a handful at a time, and dealt out in the order
 * in which they fell. An Ace takes the next face, so each roll has the odds that it would have by itself.
 */
export class Handfuls {
  /** The faces not yet dealt, by the size of the die. The next is the last. */
  readonly #left = new Map<number, number[]>();

  *#face(sides: number): Rolling<number> {
    for (;;) {
      const face = this.#left.get(sides)?.pop();
      if (face !== undefined) return face;
      const handful = yield { count: MAX_DICE, sides, read: "plain", unseen: true };
      this.#left.set(sides, handful.flat().reverse());
    }
  }

  /** Plays `rolling` with these dice. */
  *dealTo<T>(rolling: Rolling<T>): Rolling<T> {
    let next = rolling.next();
    while (!next.done) {
      const { count, sides, read } = next.value;
      const dice: Die[] = [];
      while (dice.length < count) {
        const die = [yield* this.#face(sides)];
        while (read !== "plain" && die.at(-1) === sides) die.push(yield* this.#face(sides));
        dice.push(die);
      }
      next = rolling.next(dice);
    }
    return next.value;
  }
}
