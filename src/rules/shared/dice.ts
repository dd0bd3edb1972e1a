import * as v from "valibot";
import { sum } from "./basics.ts";

/** The faces that one die showed: its Aces, then the face that ended the run. */
export type Die = number[];

export interface DiceRequest {
  count: number;
  sides: number;
  /** `best` and `sum` dice ace; `plain` dice are summed and do not. */
  read: "best" | "sum" | "plain";
  /** Nobody is to throw or see these dice, since they only pick a playing card or are too many to watch. */
  unseen?: true;
  /** The characters whose statistics the dice give away. An id that is no character's is the Marshal's secret. */
  reveals?: readonly string[];
  /** After an amendment, dice are used again only for the purpose that they were rolled for. */
  purpose?: string;
}

/** The purpose of dice that an amendment leaves on their card, as it does those of a pool. */
export const OWN_ROLL = "own roll";

/** Rules that need dice yield a request and are resumed with the faces, so they never roll anything themselves. */
export type Rolling<T> = Generator<DiceRequest, T, Die[]>;

/** Dice that are added up, kept with their size so that they can be shown or rolled again. */
export const ThrowSchema = v.object({ sides: v.number(), dice: v.array(v.array(v.number())) });
export type Throw = v.InferOutput<typeof ThrowSchema>;

export const MAX_DICE = 100;

export function* throwDice(
  count: number,
  sides: number,
  read: DiceRequest["read"] = "sum",
  purpose?: string,
): Rolling<Throw> {
  const request = { count: Math.min(count, MAX_DICE), sides, read, ...(purpose && { purpose }) };
  return { sides, dice: count > 0 ? yield request : [] };
}

type Marks = Pick<DiceRequest, "reveals" | "purpose" | "unseen">;

function* marked<T>(marks: (request: DiceRequest) => Marks, rolling: Rolling<T>): Rolling<T> {
  let next = rolling.next();
  while (!next.done) next = rolling.next(yield { ...next.value, ...marks(next.value) });
  return next.value;
}

/** Marks all of these dice as giving away the statistics of those characters. */
export function revealing<T>(reveals: readonly string[], rolling: Rolling<T>): Rolling<T> {
  return marked(() => ({ reveals }), rolling);
}

/** Marks all of these dice as not to be shown. */
export function unseen<T>(rolling: Rolling<T>): Rolling<T> {
  return marked(() => ({ unseen: true }), rolling);
}

/** Marks all of these dice as rolled for one purpose. */
export function rolledFor<T>(purpose: string, rolling: Rolling<T>): Rolling<T> {
  return marked(() => ({ purpose }), rolling);
}

/** Marks all of these dice as belonging to one of a card's several hits or victims, each still for its own purpose. */
export function rolledAbout<T>(subject: string, rolling: Rolling<T>): Rolling<T> {
  return marked(({ purpose = "" }) => ({ purpose: `${subject} ${purpose}` }), rolling);
}

export function throwTotal({ dice }: Throw): number {
  return sum(dice.flat());
}

/** Whether dice of the kind requested could have shown these faces. */
export function answers(request: DiceRequest, dice: unknown): dice is Die[] {
  const { count, sides, read } = request;
  const isDie = (die: unknown): boolean => {
    if (!Array.isArray(die) || !die.every((face) => Number.isInteger(face) && face >= 1 && face <= sides)) return false;
    if (read === "plain") return die.length === 1;
    return die.length > 0 && die.every((face, index) => (face === sides) === index < die.length - 1);
  };
  return Array.isArray(dice) && dice.length === count && dice.every(isDie);
}

/** The exact chance that one acing die totals `total` or more. */
export function chanceOfAtLeast(total: number, sides: number): number {
  if (total <= 1) return 1;
  const aces = Math.floor((total - 1) / sides);
  return (sides - (total - aces * sides) + 1) / sides ** (aces + 1);
}

/** What some rules come to if every die shows a one, for finding out whether they would refuse. */
export function withOnes<T>(rolling: Rolling<T>): T {
  let next = rolling.next();
  while (!next.done) next = rolling.next(Array.from({ length: next.value.count }, () => [1]));
  return next.value;
}

/** The result of a step that rolls nothing. */
export function* noDice<T>(result: T): Rolling<T> {
  yield* [];
  return result;
}
