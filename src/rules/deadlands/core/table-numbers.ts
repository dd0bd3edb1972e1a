import { clamp, keyed, keysOf } from "../../shared/basics.ts";
import { dollars } from "../../shared/readers.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { quote, readWhole, tidy } from "../../shared/typed.ts";
import type { HeldColor } from "./chips.ts";

/** The highest that a table can set its Grit limit, and so the most that a character can store. */
export const MAX_GRIT = 20;

const MAX_DRAW = 50;
const MAX_KEPT = 999;
const MAX_PASSING_PRICE = 5;
const MAX_PENALTY = 20;
const MAX_PRICE = 99;
const MAX_FALL_DICE = 10;
const MAX_RIDING_TN = 99;

type Read = (given: unknown, field: string) => number | Refusal;

function upTo(max: number): Read {
  return (given, field) => readWhole(given, field, 0, max);
}

/** Takes off a sign that people write beside a number. */
function without(sign: RegExp, given: unknown): unknown {
  return typeof given === "string" ? tidy(given).replace(sign, "") : given;
}

/** It is a penalty whether or not its minus sign is written. */
const penalty: Read = (given, field) => {
  const unsigned = typeof given === "number" ? Math.abs(given) : without(/^- ?(?=\d+$)/, given);
  const size = readWhole(unsigned, field, 0, MAX_PENALTY);
  return isRefusal(size) ? size : 0 - size;
};

const cash: Read = (given, field) => {
  const amount = dollars(field)(typeof given === "string" ? given : quote(given));
  return isRefusal(amount) ? amount : Number(amount);
};

const readRidingTn: Read = (given, field) => readWhole(given, field, 1, MAX_RIDING_TN);

const price = upTo(MAX_PRICE);

/** A price that is multiplied by a level, a die or points. */
const rate: Read = (given, field) => price(without(/^[x×] ?(?=\d+$)|(?<=^\d+) ?[x×]$/i, given), field);

/** The numbers that a table may change, each with the book's value and its reader. */
const NUMBERS = {
  heroDraw: { book: 3, read: upTo(MAX_DRAW) },
  marshalDraw: { book: 3, read: upTo(MAX_DRAW) },
  chipsKept: { book: 10, read: upTo(MAX_KEPT) },
  passingPrice: { book: 1, read: upTo(MAX_PASSING_PRICE) },
  whiteBounty: { book: 1, read: price },
  redBounty: { book: 2, read: price },
  blueBounty: { book: 3, read: price },
  legendBounty: { book: 5, read: price },
  unskilled: { book: -4, read: penalty },
  startingCash: { book: 250, read: cash },
  gritLimit: { book: 5, read: upTo(MAX_GRIT) },
  holdTn: { book: 5, read: readRidingTn },
  seatTn: { book: 5, read: readRidingTn },
  fallDice: { book: 1, read: upTo(MAX_FALL_DICE) },
  crashPace: { book: 5, read: (given, field) => readWhole(given, field, 1, MAX_KEPT) },
  aptitudePrice: { book: 1, read: rate },
  highAptitudePrice: { book: 2, read: rate },
  concentrationPrice: { book: 3, read: price },
  traitLevelPrice: { book: 2, read: rate },
  dieTypePrice: { book: 3, read: rate },
  edgePrice: { book: 3, read: rate },
  buyOffPrice: { book: 2, read: rate },
  powerPrice: { book: 5, read: price },
  harrowedPowerPrice: { book: 10, read: price },
  harrowedLevelPrice: { book: 2, read: rate },
} satisfies Record<string, { book: number; read: Read }>;

export type NumberId = keyof typeof NUMBERS;
export type TableNumbers = Readonly<Record<NumberId, number>>;

export const NUMBER_IDS = keysOf(NUMBERS);
export const BOOK_NUMBERS: TableNumbers = keyed(NUMBER_IDS, (id) => NUMBERS[id].book);

/** Reads one from a number, or from text as people type it. */
export function readNumber(id: NumberId, given: unknown): number | Refusal {
  return NUMBERS[id].read(given, `Number.${id}`);
}

function isByName(given: unknown): given is Record<string, unknown> {
  return typeof given === "object" && given !== null && !Array.isArray(given);
}

/** The numbers after some changes, or the first fault in those. A null is the book's number. */
export function withNumbers(numbers: TableNumbers, changes: unknown): TableNumbers | Refusal {
  const names = NUMBER_IDS.join(", ");
  if (!isByName(changes)) return refuse("notOption", { value: quote(changes), names });
  const stray = Object.keys(changes).find((key) => !Object.hasOwn(NUMBERS, key));
  if (stray !== undefined) return refuse("notOption", { value: quote(stray), names });
  const changed = { ...numbers };
  for (const id of NUMBER_IDS.filter((each) => changes[each] !== undefined)) {
    const value = readNumber(id, changes[id] ?? BOOK_NUMBERS[id]);
    if (isRefusal(value)) return value;
    changed[id] = value;
  }
  return changed;
}

/** Those that differ from the book's, which are all that a world stores. */
export function ownNumbers(numbers: TableNumbers): Partial<TableNumbers> {
  const own = NUMBER_IDS.filter((id) => numbers[id] !== BOOK_NUMBERS[id]);
  return keyed(own, (id) => numbers[id]);
}

/** The book stands in for any number that is missing from what was stored, or that cannot be read. */
export function numbersFrom(stored: unknown): TableNumbers {
  return keyed(NUMBER_IDS, (id) => {
    const value = readNumber(id, (isByName(stored) ? stored[id] : undefined) ?? BOOK_NUMBERS[id]);
    return isRefusal(value) ? BOOK_NUMBERS[id] : value;
  });
}

export function chipBounty(color: HeldColor, numbers: TableNumbers): number {
  return numbers[`${color}Bounty`];
}

/** The most Grit that a character can come to. One who is above a lowered limit keeps what they hold. */
export function mostGrit(held: number, { gritLimit }: TableNumbers): number {
  return Math.max(held, gritLimit);
}

/** The Grit of a character who holds some, and to whom play or an effect would give another amount. */
export function allowedGrit(wanted: number, held: number, numbers: TableNumbers): number {
  return clamp(wanted, 0, mostGrit(held, numbers));
}
