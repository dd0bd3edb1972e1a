import * as v from "valibot";
import { answers, type DiceRequest, type Die, type Rolling } from "../rules/shared/dice.ts";
import {
  type AnyProcedure,
  type Authority,
  type Choice,
  type Input,
  type Opening,
  Turn,
} from "../rules/shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../rules/shared/refusal.ts";
import { isOver } from "../rules/shared/stretches.ts";
import {
  type Card,
  effectId,
  isDismissed,
  type Pending,
  type Progress,
  type Reversal,
  reversalOf,
  stateOf,
  subjectOf,
  type Thrown,
} from "./card.ts";
import { AMEND } from "./command.ts";
import { legacyOf, reusing, spareDice } from "./past.ts";
import type { Table } from "./store.ts";

/** A step that has been checked and is ready for its dice. The sender and the writer each play it through. */
export type Play = Rolling<Progress | Refusal>;

const UNPLAYED: Progress = { revision: 0, command: "", steps: [], pending: [], voided: false, news: [], stretch: null };

export function procedureFor({ game }: Pick<Table, "game">, type: string): AnyProcedure | undefined {
  return Object.hasOwn(game.procedures, type) ? game.procedures[type] : undefined;
}

/**
 * The procedure that plays a card, unless the card is damaged or forged. Its author can edit it into any shape, so
 * nothing reads its state but through this.
 */
export function procedureOf(table: Table, card: Card): AnyProcedure | undefined {
  const procedure = procedureFor(table, card.type);
  if (!procedure || (procedure.marshalsOwn && !table.store.isMarshal(card.author))) return undefined;
  return v.is(procedure.state, stateOf(card)) ? procedure : undefined;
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

/** Whoever looks through many cards passes the `world`, which is costly to put together for each. */
export function choicesOn(table: Table, card: Card, world = table.store.world()): Choice[] {
  if (card.voided || isDismissed(card)) return [];
  const choices = procedureOf(table, card)?.prompt(stateOf(card), world) ?? [];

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

/**
 * The first step of a card that another card opens. It may roll nothing and change nothing, so the new card does no
 * harm until someone entitled presses it.
 */
export function startFollowOn(table: Table, id: string, { type, spec }: Opening): Progress | Refusal {
  const procedure = procedureFor(table, type);
  if (!procedure || typeof spec !== "object" || spec === null) return refuse("notOffered");
  const { done, value } = record(table, procedure, { ...UNPLAYED, type }, id, (turn) =>
    procedure.start(spec, turn),
  ).next();
  return done && (isRefusal(value) || value.pending.length === 0) ? value : refuse("notOffered");
}

/** What a step is played with, besides its rules. */
interface Script {
  press?: Input;
  chosen?: boolean;
  spare?: Thrown[];
  /** Effects that land before the step's own. It is read once the step has been played. */
  first?: () => Reversal[];
}

export function* record(
  table: Table,
  procedure: AnyProcedure,
  card: Progress & { type: string },
  id: string,
  step: (turn: Turn<unknown, unknown, unknown>) => Rolling<unknown>,
  { press, chosen, spare = [], first }: Script = {},
): Play {
  const turn = new Turn<unknown, unknown, unknown>(table.store.world());
  const thrown: Thrown[] = [];
  const state = yield* reusing(step(turn), spare, thrown);
  if (isRefusal(state)) return state;
  const [misfit] = v.safeParse(procedure.state, state).issues ?? [];
  if (misfit) return refuse("unfitState", { path: v.getDotPath(misfit) ?? card.type });
  const unopenable = turn.effects
    .map((effect) => "open" in effect && startFollowOn(table, id, effect.open))
    .find(isRefusal);
  if (unopenable) return unopenable;
  const cause = first ? AMEND : (procedure.cause?.(state) ?? card.type);
  const effects = [...(first?.() ?? []), ...turn.effects];
  const pending = effects.map((effect, index): Pending => ({ id: effectId(id, index), cause, effect }));
  const played = procedure.amending?.terms(state)
    ? { thrown, ...(press && { press }), ...(chosen && { chosen }) }
    : press?.redo && { press };
  return {
    revision: card.revision + 1,
    command: id,
    steps: [...card.steps, { id, state, reversals: pending.map(reversalOf), at: table.store.now(), ...played }],
    pending: [...card.pending, ...pending],
    voided: false,
    news: card.news,
    stretch: table.game.stretches(turn.world).current,
  };
}

export function* playOpening(table: Table, user: string, id: string, type: string, spec: unknown): Play {
  const procedure = procedureFor(table, type);
  if (!procedure) return refuse("notOffered");
  const bar = barTo(table, user, procedure.opener(spec, table.store.world()));
  return bar ?? (yield* record(table, procedure, { ...UNPLAYED, type }, id, (turn) => procedure.start(spec, turn)));
}

export function* playInput(table: Table, user: string, id: string, card: Card, input: Input): Play {
  const procedure = procedureFor(table, card.type);
  const choices = choicesOn(table, card);
  const choice = choices.find(({ action }) => action === input.action);
  if (isKeptFrom(table, card, user, choice)) return refuse("blind");
  if (!procedure || !choice) return refuse(isDismissed(card) || isClosed(table, card) ? "closed" : "notOffered");
  const bar = barTo(table, user, choice.by, input.as) ?? choice.barred;
  const value = bar ?? procedure.inputs[input.action]?.(input.value);
  if (isRefusal(value)) return value;
  const { action, as } = input;
  const pressed = { action, value, as, byMarshal: table.store.isMarshal(user) };
  const isRedo = pressed.byMarshal && input.redo === true;
  const press: Input = {
    action,
    ...(value !== undefined && { value }),
    ...(as && { as }),
    ...(isRedo && { redo: true }),
  };
  const legacy = legacyOf(table, card);
  const chosen = choices.some((other) => other !== choice && !other.barred);
  const script = { press, chosen, spare: legacy && spareDice(legacy) };
  return yield* record(table, procedure, card, id, (turn) => procedure.step(stateOf(card), pressed, turn), script);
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

export function offers(table: Table, card: Card, action: string): boolean {
  return choicesOn(table, card).some((choice) => choice.action === action && !choice.barred);
}
