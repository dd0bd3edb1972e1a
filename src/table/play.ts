import { answers, type DiceRequest, type Die, type Rolling } from "../rules/shared/dice.ts";
import { type Authority, type Choice, type Input, Turn } from "../rules/shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../rules/shared/refusal.ts";
import { isOver } from "../rules/shared/stretches.ts";
import {
  type Card,
  effectId,
  isDismissed,
  type Pending,
  type Progress,
  type Reversal,
  stateOf,
  subjectOf,
} from "./card.ts";
import { startFollowOn } from "./follow-on.ts";
import type { Table } from "./store.ts";

/** A step that has been checked and is ready for its dice. The sender and the writer each play it through. */
export type Play = Rolling<Progress | Refusal>;

const UNPLAYED: Progress = { revision: 0, command: "", steps: [], pending: [], voided: false, news: [], stretch: null };

export function procedureFor({ game }: Table, type: string): Table["game"]["procedures"][string] | undefined {
  return Object.hasOwn(game.procedures, type) ? game.procedures[type] : undefined;
}

function barTo({ store }: Table, user: string, by: Authority, as?: string): Refusal | undefined {
  if (store.isMarshal(user)) return undefined;
  if (by === "marshal") return refuse("marshalOnly");
  if (by !== "anyone" && "marshalBecause" in by) return by.marshalBecause;
  const actor = by === "anyone" ? as : by.owner;
  return actor !== undefined && store.owns(user, actor) ? undefined : refuse("notOwner");
}

export function isClosed({ game, store }: Table, card: Card, world = store.world()): boolean {
  return isOver(game.stretches(world), card.stretch ?? 0, subjectOf(card));
}

/** Its author can edit a card into any shape, and that must not stop whatever looks through the log. */
export function unlessRuined<T>({ store }: Table, card: Card, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (store.isMarshal(card.author)) throw error;
    return undefined;
  }
}

/** Whoever looks through many cards passes the `world`, which is costly to put together for each. */
export function choicesOn(table: Table, card: Card, world = table.store.world()): Choice[] {
  const state = stateOf(card);
  if (card.voided || state === undefined || isDismissed(card)) return [];
  const choices = unlessRuined(table, card, () => procedureFor(table, card.type)?.prompt(state, world)) ?? [];
  return isClosed(table, card, world) ? choices.filter(({ lasting }) => lasting) : choices;
}

function isKeptFrom({ store }: Table, card: Card, user: string, choice?: Choice): boolean {
  return card.blind && !store.isMarshal(user) && !choice?.rolls;
}

/** The buttons that a user is shown. On a blind card they would give the result away, so a player can only roll. */
export function choicesFor(table: Table, card: Card, user: string): Choice[] {
  return choicesOn(table, card).filter((choice) => {
    const { by, barred } = choice;
    return !barred && !isKeptFrom(table, card, user, choice) && (by === "anyone" || !barTo(table, user, by));
  });
}

function* record(
  table: Table,
  card: Progress & { type: string },
  id: string,
  step: (turn: Turn<unknown, unknown, unknown>) => Rolling<unknown>,
): Play {
  const turn = new Turn<unknown, unknown, unknown>(table.store.world());
  const state = yield* step(turn);
  if (isRefusal(state)) return state;
  const unopenable = turn.effects
    .map((effect) => "open" in effect && startFollowOn(table, id, effect.open))
    .find(isRefusal);
  if (unopenable) return unopenable;
  const cause = table.game.cause(card.type, state);
  const pending = turn.effects.map((effect, index) => ({ id: effectId(id, index), cause, effect }));
  const reversals = pending.map(({ id, effect }): Reversal => {
    const { target } = effect;
    if ("open" in effect) return { target, close: id };
    return "create" in effect ? { target, remove: id, created: effect.create } : { target, revert: id };
  });
  return {
    revision: card.revision + 1,
    command: id,
    steps: [...card.steps, { id, state, reversals }],
    pending: [...card.pending, ...(pending satisfies Pending[])],
    voided: false,
    news: card.news,
    stretch: table.game.stretches(turn.world).current,
  };
}

export function* playOpening(table: Table, user: string, id: string, type: string, spec: unknown): Play {
  const procedure = procedureFor(table, type);
  if (!procedure) return refuse("notOffered");
  const bar = barTo(table, user, procedure.opener(spec, table.store.world()));
  return bar ?? (yield* record(table, { ...UNPLAYED, type }, id, (turn) => procedure.start(spec, turn)));
}

export function* playInput(table: Table, user: string, id: string, card: Card, input: Input): Play {
  const procedure = procedureFor(table, card.type);
  const choice = choicesOn(table, card).find(({ action }) => action === input.action);
  if (isKeptFrom(table, card, user, choice)) return refuse("blind");
  if (!procedure || !choice) return refuse(isDismissed(card) || isClosed(table, card) ? "closed" : "notOffered");
  const bar = barTo(table, user, choice.by, input.as) ?? choice.barred;
  const pressed = { ...input, byMarshal: table.store.isMarshal(user) };
  return bar ?? (yield* record(table, card, id, (turn) => procedure.step(stateOf(card), pressed, turn)));
}

/** Plays a step with dice that are rolled as it asks for them. */
export async function playRolling<T>(play: Rolling<T>, roll: (request: DiceRequest) => Promise<Die[]>): Promise<T> {
  let next = play.next();
  while (!next.done) next = play.next(await roll(next.value));
  return next.value;
}

/** Plays a step again with the sender's faces. If it now asks for other dice, the game has moved on meanwhile. */
export function replay(play: Play, dice: readonly unknown[]): Progress | Refusal {
  let next = play.next();
  for (const faces of dice) {
    if (next.done) return isRefusal(next.value) ? next.value : refuse("stale");
    if (!answers(next.value, faces)) return refuse("stale");
    next = play.next(faces);
  }
  return next.done ? next.value : refuse("stale");
}
