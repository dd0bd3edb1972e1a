import type { DiceRequest, Die } from "../../src/rules/shared/dice.ts";

/** Uniform numbers in [0, 1) that repeat for a seed (mulberry32). */
export function seeded(seed: number): () => number {
  let state = seed >>> 0;
  return () => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Every face in the order thrown, each die taking its Aces before the next is rolled; seeded random faces; or a source of them. */
export type Faces = readonly number[] | "random" | ((request: DiceRequest) => number);

/** Rolls one step's dice. A script must hold exactly the faces that the step asks for. */
export class Cup {
  readonly thrown: Die[][] = [];
  readonly #script: number[] | undefined;
  readonly #source: (request: DiceRequest) => number;

  constructor(faces: Faces, luck: () => number) {
    this.#script = Array.isArray(faces) ? [...faces] : undefined;
    this.#source = typeof faces === "function" ? faces : ({ sides }) => 1 + Math.floor(luck() * sides);
  }

  #face(request: DiceRequest): number {
    const { count, sides } = request;
    const face = this.#script ? this.#script.shift() : this.#source(request);
    if (face === undefined) throw new Error(`The script has too few faces for ${count}d${sides}.`);
    if (face > sides) throw new Error(`A d${sides} cannot show ${face}.`);
    return face;
  }

  roll(request: DiceRequest): Die[] {
    const dice = Array.from({ length: request.count }, () => {
      const die = [this.#face(request)];
      while (request.read !== "plain" && die.at(-1) === request.sides) die.push(this.#face(request));
      return die;
    });
    this.thrown.push(dice);
    return dice;
  }

  assertEmpty(): void {
    if (this.#script?.length) throw new Error(`The step did not roll the faces ${this.#script.join(", ")}.`);
  }
}

/** Faces on which `count` acing d6 add up to `total`. */
export function d6Totalling(count: number, total: number): number[] {
  if (total < count) throw new Error(`${count}d6 cannot total ${total}.`);
  const aces = Math.max(0, Math.ceil((total - 5 * count) / 6));
  let spare = total - 6 * aces - count;
  if (spare < 0) throw new Error(`${count}d6 cannot total ${total}.`);
  const last = Array.from({ length: count }, () => {
    const extra = Math.min(4, spare);
    spare -= extra;
    return 1 + extra;
  });
  return [...Array<number>(aces).fill(6), ...last];
}
