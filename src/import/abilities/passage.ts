import type { WrittenHappening } from "../../rules/deadlands/core/happening.ts";

/** Something that a reading had to supply or bend. Each is a key under `FG.Import.Notice.Guess`. */
export type Guess =
  | "always"
  | "attack"
  | "centre"
  | "duration"
  | "escape"
  | "focus"
  | "harm"
  | "interval"
  | "radius"
  | "result"
  | "roll"
  | "swarm"
  | "trigger";

/** What some words do. `modifiers` are by target. */
export interface Meaning {
  happenings?: WrittenHappening[];
  modifiers?: Record<string, number>;
}

export interface Match {
  at: number;
  text: string;
  parts: Partial<Record<string, string>>;
}

/** Words that change nothing by themselves. No word that denies, limits or offers a choice may be among them. */
const IDLE = `the a an it its it's he she her his him they their them this these that is are be has have can and also of
  creature critter beast thing monster abomination take suffer`;

const LONGEST_OWNER = 60;

const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

export const NUMBER = String.raw`(?:\d{1,3}|${NUMBER_WORDS.join("|")}|an?)`;
export const DICE = String.raw`(?:\d{0,2}d\d{1,2}(?: ?[+-] ?\d{1,2})?)`;
export const EACH = "(?:each|every|per|an?)";
export const CANNOT = "(?:cannot|can't|can not|can never|never|does not|doesn't|do not|don't|will not|won't)";

/** A number in figures or words as figures, and dice as they are rolled. */
export function figure(written = "1"): string {
  const plain = written.toLowerCase().replaceAll(" ", "");
  return /^an?$/.test(plain) ? "1" : String(NUMBER_WORDS.indexOf(plain) + 1 || plain.replace(/^d/, "1d"));
}

function stemsIn(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\d][\p{L}\d']*/gu) ?? []).map((word) => word.replace(/'?s?'?$/, "") || word);
}

/**
 * An ability's words, which readers cross out as they understand them. Whatever stands at the end was not understood,
 * so no reader has to foresee the conditions and exceptions that a writer may add.
 */
export class Passage {
  readonly guesses = new Set<Guess>();
  readonly #idle: Set<string>;
  readonly #owner: RegExp;
  #standing: string;

  /** `owner` is the name by which the text may call its creature. */
  constructor(
    readonly text: string,
    owner: string,
  ) {
    this.#standing = text;
    this.#idle = new Set(stemsIn(IDLE));
    // The "Night" of a Night Stalker is idle in its name, and not in "at night".
    const words = stemsIn(owner.slice(0, LONGEST_OWNER)).map((word) => `${word}'?s?'?`);
    const last = words.pop() ?? "it";
    this.#owner = new RegExp(
      `(?<=^|\\. |\\b(?:the|an?) )${words.map((word) => `(?:${word} )?`).join("")}${last}(?!\\p{L})`,
      "giu",
    );
  }

  /** Crosses out the first run of whole words that fits a pattern, and that `accepts`. */
  take(pattern: string, accepts: (match: Match) => boolean = () => true): Match | undefined {
    for (const found of this.#standing.matchAll(new RegExp(String.raw`(?<![\w'])(?:${pattern})(?!\w)`, "gi"))) {
      const match = { at: found.index, text: found[0], parts: found.groups ?? {} };
      if (match.text === "" || !accepts(match)) continue;
      const end = match.at + match.text.length;
      this.#standing = this.#standing.slice(0, match.at) + "~".repeat(match.text.length) + this.#standing.slice(end);
      return match;
    }
    return undefined;
  }

  takeAll(pattern: string, accepts?: (match: Match) => boolean): Match[] {
    const all: Match[] = [];
    for (let next = this.take(pattern, accepts); next; next = this.take(pattern, accepts)) all.push(next);
    return all;
  }

  /** Lets these words stand, as they only join up what has been read. */
  allow(words: string): void {
    for (const stem of stemsIn(words)) this.#idle.add(stem);
  }

  /** Records that a part of the reading cannot be relied on. */
  doubt(what: Guess): void {
    this.guesses.add(what);
  }

  /** Records a guess, and gives what was guessed. */
  guess<T>(what: Guess, value: T): T {
    this.doubt(what);
    return value;
  }

  /** Which sentence a place is in. */
  sentenceAt(at: number): number {
    return this.text.slice(0, at).split(/[.;!?] /).length;
  }

  /** The sentences that still hold a word that may matter. */
  get leftOver(): string[] {
    const standing = this.#standing.replace(this.#owner, ({ length }) => "~".repeat(length));
    return [...this.text.matchAll(/\S.*?(?:[.;!?](?= )|$)/g)]
      .filter(({ 0: { length }, index }) =>
        stemsIn(standing.slice(index, index + length)).some((stem) => !this.#idle.has(stem)),
      )
      .map(([sentence]) => sentence);
  }
}
