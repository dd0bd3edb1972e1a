import * as v from "valibot";
import { answers, type DiceRequest, OWN_ROLL, type Rolling } from "../rules/shared/dice.ts";
import { type Card, openedBy, type Past, type Step, subjectOf, type Thrown } from "./card.ts";
import type { Table } from "./store.ts";

// The dice that an amendment has taken back are not rolled again. Whichever step next asks for them is given them.

const ThrownSchema = v.array(v.object({ key: v.string(), dice: v.array(v.array(v.number())) }));

/** A card's author can edit it into any shape. */
const PastSchema: v.GenericSchema = v.object({
  thrown: ThrownSchema,
  presses: v.array(v.object({ stage: v.string(), input: v.object({ action: v.string() }) })),
  heirs: v.array(v.lazy(() => PastSchema)),
});

/** What a card is playing again, and the steps that it has taken since. */
interface Legacy {
  past: Past;
  since: Step[];
}

/** By card: the past of the one that it replaces. Each character keeps their own, and the rest are taken in order. */
function pairedWith(cards: readonly Card[], pasts: readonly Past[]): Map<string, Past | undefined> {
  const left = [...pasts];
  const take = (place: number): Past | undefined => (place < 0 ? undefined : left.splice(place, 1)[0]);
  const own = cards.map((card) => take(left.findIndex(({ actor }) => actor === subjectOf(card))));
  return new Map(cards.map(({ id }, index) => [id, own[index] ?? take(0)]));
}

/** From a card's own last amendment, or else from that of the card which opened it in the place of another. */
export function legacyOf(table: Table, card: Card, below: readonly string[] = []): Legacy | undefined {
  const last = card.steps.findLastIndex(({ amendment }) => amendment?.past);
  const own = card.steps[last]?.amendment?.past;
  if (own) return v.is(PastSchema, own) ? { past: own, since: card.steps.slice(last) } : undefined;
  const opener = below.includes(card.id) ? undefined : table.store.card(card.follows);
  const legacy = opener && legacyOf(table, opener, [...below, card.id]);
  if (!legacy) return undefined;
  const alike = openedBy(legacy.since)
    .flatMap((id) => table.store.card(id) ?? [])
    .filter(({ type }) => type === card.type);
  const past = pairedWith(
    alike,
    legacy.past.heirs.filter(({ type }) => type === card.type),
  ).get(card.id);
  return past && { past, since: card.steps };
}

function keyOf({ read, sides, purpose = "" }: DiceRequest): string {
  return `${read} d${sides} ${purpose}`;
}

/** Whether a throw is of the kind that a card's own roll is made with. */
export function isOfOwnRoll({ key }: Thrown): boolean {
  return key.startsWith("best ") || key.endsWith(OWN_ROLL);
}

function takeFrom(spare: Thrown[], key: string): Thrown | undefined {
  const place = spare.findIndex((each) => each.key === key);
  return place < 0 ? undefined : spare.splice(place, 1)[0];
}

/** The dice that a card has yet to use again. */
export function spareDice({ past, since }: Legacy): Thrown[] {
  const spare = [...past.thrown];
  for (const { key } of since.flatMap(({ thrown }) => (v.is(ThrownSchema, thrown) ? thrown : []))) takeFrom(spare, key);
  return spare;
}

/** These throws, with whatever they left unused of some earlier ones. */
export function withUnused(thrown: readonly Thrown[], earlier: readonly Thrown[]): Thrown[] {
  const unused = [...earlier];
  const whole = thrown.map(({ key, dice }) => ({
    key,
    dice: [...dice, ...(takeFrom(unused, key)?.dice.slice(dice.length) ?? [])],
  }));
  return [...whole, ...unused];
}

/** Answers each request with spare dice as far as they go, asks only for the rest, and notes all of them in `thrown`. */
export function* reusing<T>(rolling: Rolling<T>, spare: Thrown[], thrown: Thrown[]): Rolling<T> {
  let next = rolling.next();
  while (!next.done) {
    const request = next.value;
    const key = keyOf(request);
    const old = takeFrom(spare, key)?.dice.slice(0, request.count) ?? [];
    const dice = answers({ ...request, count: old.length }, old) ? [...old] : [];
    if (dice.length < request.count) dice.push(...(yield { ...request, count: request.count - dice.length }));
    thrown.push({ key, dice });
    next = rolling.next(dice);
  }
  return next.value;
}
