import * as v from "valibot";
import { isOneOf } from "../../shared/basics.ts";
import { noDice, type Rolling } from "../../shared/dice.ts";
import { added, money, readAmount } from "../../shared/money.ts";
import { DECK, drawCards, type PlayingCard } from "../../shared/playing-cards.ts";
import type { Choice, InputOf, Outcome } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf } from "../../shared/typed.ts";
import { amendCheck, amending } from "../core/amending.ts";
import type { Amendment } from "../core/amendment.ts";
import { isVehicle } from "../core/carrying.ts";
import type { Character } from "../core/character.ts";
import { CheckSchema, chipChoices, resultOf, rollPool, spendOnCheck } from "../core/check.ts";
import { type Modifier, type Pool, poolFor } from "../core/pool.ts";
import { anyOpen, CHIP_ACTIONS, type ChipAction, ROLL_INPUTS, type RollInputs } from "../core/spending.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import { findCharacter, type Procedure, type Turn, type World } from "../core/world.ts";
import { barToDealing, cashAtHand } from "./holdings.ts";
import { type Debt, debtsOfHand, debtsOfHour, netOf } from "./winnings.ts";

export const MODES = ["hand", "hour"] as const;

const HUCKSTERS_EDGE: Modifier = { source: "huckster", value: 2 };

interface GambleSpec {
  /** In the order in which they roll. */
  actors: string[];
  /** The seat of whoever begins the game. */
  host: string;
  stake: unknown;
  mode: unknown;
}

const SeatSchema = v.object({
  check: CheckSchema,
  /** Every card that it has been dealt. Any that its roll no longer earns are out of play. */
  dealt: v.array(v.picklist(DECK)),
});
export type Seat = v.InferOutput<typeof SeatSchema>;

const GambleStateSchema = v.object({
  mode: v.picklist(MODES),
  stake: v.pipe(v.number(), v.minValue(0)),
  tn: v.number(),
  seats: v.array(SeatSchema),
  /** What changed hands, and by how much each payer fell `short`. Null until it is paid out. */
  paid: v.nullable(v.array(v.object({ from: v.number(), to: v.number(), amount: v.number(), short: v.number() }))),
});
export type GambleState = v.InferOutput<typeof GambleStateSchema>;

function cardsEarned({ check }: Seat, { mode, tn }: GambleState): number {
  const { success, raises } = resultOf(check, tn);
  return mode === "hand" && success ? 1 + raises : 0;
}

export function cardsOf(seat: Seat, state: GambleState): PlayingCard[] {
  return seat.dealt.slice(0, cardsEarned(seat, state));
}

/** A bust scores 0 at best for the hour, whatever its total. */
export function scoreOf({ check }: Seat, { tn }: GambleState): number {
  const { total, bust } = resultOf(check, tn);
  return bust || check.called === false ? Math.min(0, total) : total;
}

/** Who owes whom as the rolls stand, or once it is paid out, who paid whom. */
export function debtsIn(state: GambleState): Debt[] {
  const { paid, mode, seats, stake } = state;
  if (paid) return paid;
  const [hands, scores] = [seats.map((seat) => cardsOf(seat, state)), seats.map((seat) => scoreOf(seat, state))];
  return mode === "hand" ? debtsOfHand(hands, stake) : debtsOfHour(scores, stake);
}

/** Deals round the table until each seat has the cards that it has earned, or the deck runs out. */
function dealtUp(state: GambleState, world: World): GambleState {
  const seats = state.seats.map((seat) => ({ ...seat, dealt: [...seat.dealt] }));
  const isOwed = (seat: Seat): boolean => seat.dealt.length < cardsEarned(seat, state);
  const out = seats.flatMap(({ dealt }) => dealt);
  const rest = DECK.filter((card) => !out.includes(card));
  const deck = seats.some(isOwed) ? drawCards(rest, rest.length, world.luck) : [];
  while (deck.length > 0 && seats.some(isOwed))
    for (const { dealt } of seats.filter(isOwed)) dealt.push(...deck.splice(0, 1));
  return { ...state, seats };
}

function poolOf(player: Character, stake: number, world: World): Pool | Refusal {
  const { id, name, dead } = player;
  if (dead || isVehicle(player)) return refuse(dead ? "dead" : "cannotGamble", { name });
  if (cashAtHand(id, world) < stake) return refuse("cannotCoverStake", { name, amount: money(stake) });
  const pool = poolFor(player, { what: "gamblin" }, world);
  if (isRefusal(pool) || !world.arcana(id).backgrounds.includes("huckster")) return pool;
  return { ...pool, modifiers: [...pool.modifiers, HUCKSTERS_EDGE] };
}

function* sitDown(spec: GambleSpec, { world }: Turn): Rolling<GambleState | Refusal> {
  const [stake, mode] = [readAmount(spec.stake, "stake"), readOneOf(spec.mode, "mode", MODES)];
  if (isRefusal(stake)) return stake;
  if (isRefusal(mode)) return mode;
  const actors = [...new Set(spec.actors)];
  if (actors.length < 2) return refuse("tooFewSeats");
  const pools = [];
  for (const actor of actors) {
    const player = findCharacter(world, actor);
    const pool = isRefusal(player) ? player : poolOf(player, stake, world);
    if (isRefusal(pool)) return pool;
    pools.push({ actor, pool });
  }
  const seats: Seat[] = [];
  for (const { actor, pool } of pools) seats.push({ check: yield* rollPool(actor, pool, world), dealt: [] });
  return dealtUp({ mode, stake, tn: DEFAULT_TN, seats, paid: null }, world);
}

export function chipsAt({ check }: Seat, { tn, paid }: GambleState, world: World): Choice<ChipAction>[] {
  return paid ? [] : chipChoices(check, tn, world);
}

function* spend(
  state: GambleState,
  action: ChipAction,
  { as, byMarshal }: InputOf<RollInputs>,
  turn: Turn,
): Rolling<GambleState | Refusal> {
  const seat = state.seats.find(({ check }) => check.actor === as);
  const choice = seat && chipsAt(seat, state, turn.world).find((each) => each.action === action);
  if (!seat || !choice) return refuse(seat ? "notOffered" : "notSeated");
  if (choice.by === "marshal" && !byMarshal) return refuse("marshalOnly");
  const check = choice.barred ?? (yield* spendOnCheck(seat.check, action, turn));
  if (isRefusal(check)) return check;
  return dealtUp(
    { ...state, seats: state.seats.map((each) => (each === seat ? { ...seat, check } : each)) },
    turn.world,
  );
}

/** Nobody pays more than they have, and nothing is paid to or by a seat that has been deleted. */
function payOut(state: GambleState, turn: Turn): GambleState | Refusal {
  const { world } = turn;
  const bar = barToDealing(
    state.seats.map(({ check }) => check.actor),
    world,
  );
  if (bar) return bar;
  const actorAt = (seat: number): string => state.seats[seat]?.check.actor ?? "";
  const paid = debtsIn(state).flatMap((debt) => {
    if (!world.character(actorAt(debt.from)) || !world.character(actorAt(debt.to))) return [];
    const amount = Math.min(debt.amount, cashAtHand(actorAt(debt.from), world));
    return [{ ...debt, amount, short: added(debt.amount, -amount) }];
  });
  const nets = state.seats.map((_, seat) => ({ actor: actorAt(seat), by: netOf(paid, seat) }));
  for (const { actor, by } of nets) if (by < 0) turn.change(actor, { kind: "cash", by });
  for (const { actor, by } of nets) if (by > 0) turn.change(actor, { kind: "paid", by });
  return { ...state, paid };
}

function amended(state: GambleState, amendment: Amendment, { world }: Turn): GambleState {
  const seats = state.seats.map((seat, place) =>
    place + 1 === amendment.line ? { ...seat, check: amendCheck(seat.check, amendment) } : seat,
  );
  return dealtUp({ ...state, seats, tn: amendment.tn ?? state.tn }, world);
}

function outcome(state: GambleState): Outcome {
  const seats = state.seats.map((seat, place) => ({
    actor: seat.check.actor,
    total: resultOf(seat.check, state.tn).total,
    cards: cardsOf(seat, state),
    winnings: netOf(debtsIn(state), place),
  }));
  return { seats, paid: state.paid !== null };
}

/** A hand or an hour of gamblin'. Each seat may spend chips on its roll until the Marshal pays out. */
export const gamble: Procedure<GambleSpec, GambleState, RollInputs> = {
  state: GambleStateSchema,
  inputs: ROLL_INPUTS,
  dice: "veiled",
  opener: ({ actors, host }) => (actors.includes(host) ? { owner: host } : "marshal"),
  start: sitDown,

  prompt(state, world) {
    if (state.paid) return [];
    const chips = state.seats.flatMap((seat) => chipsAt(seat, state, world));
    const choices = CHIP_ACTIONS.flatMap((action): Choice<ChipAction>[] => {
      const alike = chips.filter((choice) => choice.action === action);
      return anyOpen(alike) ? [{ action, by: "anyone" }] : [{ action, by: "anyone", barred: refuse("noChipHelps") }];
    });
    return [{ action: "accept", by: "marshal" }, ...choices];
  },

  step: (state, input, turn) =>
    input.action === "accept" ? noDice(payOut(state, turn)) : spend(state, input.action, input, turn),

  outcome,
  isExchange: true,
  isStillMeant({ action, as }, before, now) {
    const rollIn = ({ seats }: GambleState): string =>
      JSON.stringify(seats.find(({ check }) => check.actor === as)?.check);
    return isOneOf(CHIP_ACTIONS, action) && as !== undefined && rollIn(before) === rollIn(now);
  },
  amending: amending<GambleState>({
    terms: ({ mode, tn, seats }) => ({
      ...(mode === "hand" && { tn }),
      lines: seats.map(({ check }, place) => ({ line: place + 1, terms: { check } })),
    }),
    apply: (state, amendment, turn) => noDice(amended(state, amendment, turn)),
    rewind: (state) => ({ ...state, paid: null }),
    basis: (state) => debtsIn({ ...state, paid: null }),
  }),
};
