import type { Rolling } from "../../shared/dice.ts";
import { type Choice, type Input, lasting } from "../../shared/procedure.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { HELD } from "../core/chips.ts";
import type { Line, Procedure, World } from "../core/world.ts";
import { dealRound, joinRound } from "./deal.ts";
import { type Call, callIn, countIn, countName, type Fight } from "./fight.ts";
import { collect } from "./hand.ts";
import { beginMove, liftFrom, type Move, type ShownRoll } from "./move.ts";
import { barToPlay, finish, isPlay, makePlay, PLAYS, spendOnRoll } from "./plays.ts";

export function roundChoices(state: { fight: string; round: number }, world: World): Choice[] {
  const fight = world.encounter(state.fight)?.fight;
  if (fight?.round !== state.round) return [];
  const marshals = [...(callIn(fight) ? ["accept"] : []), "join", "rouse", "collect"];
  // A fight can go on past the end of a game session.
  return lasting([
    ...marshals.map((action): Choice => ({ action, by: "marshal" })),
    ...[...PLAYS, ...HELD, "reroll"].map((action): Choice => ({ action, by: "anyone" })),
  ]);
}

/** Every round of a fight is kept until the fight ends, since the Marshal can step back through them. */
export function isUnderWay(state: { fight: string }, world: World): boolean {
  return world.encounter(state.fight) !== undefined;
}

export interface RoundSpec {
  fight: string;
  /** The round to deal. */
  round: number;
  /** The round is under way, and its card has been deleted from the chat log. This one carries on from there. */
  resume?: boolean;
}

/** A round takes dozens of steps, so each holds only its own news. The card shows that of them all. */
export interface RoundState extends RoundSpec {
  rolls?: ShownRoll[];
  lines?: Line[];
}

/** `before` is where the count stood, so that a card which was up already does not come up a second time. */
function settle(move: Move, before: Call | null, isDeal = false): void {
  collect(move, isDeal);
  const call = countIn(move.fight);
  const fresh = call?.seats.filter((id) => call.card !== before?.card || !before.seats.includes(id));
  liftFrom(move, fresh ?? [], "nextCard");
}

function save({ id, fight, turn, rolls, lines }: Move): RoundState {
  turn.change(id, { kind: "fight", fight: { ...fight, revision: fight.revision + 1 } });
  return { fight: id, round: fight.round, ...(rolls.length > 0 && { rolls }), ...(lines.length > 0 && { lines }) };
}

function* join(move: Move, ids: unknown): Rolling<Refusal | undefined> {
  const late = move.fighters.filter(({ id }) => !move.fight.seats[id] && (!Array.isArray(ids) || ids.includes(id)));
  if (late.length === 0) return refuse("allDealt");
  yield* joinRound(move, late);
  return undefined;
}

/** A move that ends an action says which card was up when it was clicked, so that two clicks never end two. */
function isOvertaken({ value }: Input, fight: Fight): boolean {
  return typeof value === "object" && value !== null && "seen" in value && value.seen !== countName(fight);
}

function* act(move: Move, { action, as, value }: Input): Rolling<Refusal | undefined> {
  if (action === "join") return yield* join(move, value);
  if (action === "accept") finish(move);
  if (action === "accept" || action === "collect") return undefined;
  const fighter = move.fighters.find(({ actor }) => actor === as);
  const seat = move.fight.seats[fighter?.id ?? ""];
  if (!fighter || !seat) return refuse("notDealtIn");
  if (action === "rouse") seat.surprised = false;
  else if (!isPlay(action)) return yield* spendOnRoll(action, move, fighter, seat);
  else {
    const bar = barToPlay(action, move.fight, fighter);
    if (bar) return bar;
    makePlay(action, move, fighter, seat);
  }
  return undefined;
}

/** One round of a fight, from the deal to the last card. The tracker's buttons are its steps. */
export const round: Procedure<RoundSpec, RoundState> = {
  opener: () => "marshal",

  *start(spec, turn) {
    const encounter = turn.world.encounter(spec.fight);
    if (!encounter) return refuse("noFight");
    if (spec.round !== encounter.fight.round + (spec.resume ? 0 : 1)) return refuse("stale");
    if (spec.resume) return { fight: spec.fight, round: spec.round, resume: true };
    const move = beginMove(spec.fight, encounter, turn);
    if (move.fighters.length === 0) return refuse("noCombatants");
    yield* dealRound(move);
    settle(move, null, true);
    return save(move);
  },

  prompt: roundChoices,
  isPinned: isUnderWay,

  *step(state, input, turn) {
    const encounter = turn.world.encounter(state.fight);
    if (!encounter) return refuse("noFight");
    if (isOvertaken(input, encounter.fight)) return refuse("stale");
    const move = beginMove(state.fight, encounter, turn);
    const [before, count] = [JSON.stringify(move.fight), countIn(move.fight)];
    const refusal = yield* act(move, input);
    if (refusal) return refusal;
    settle(move, count);
    return JSON.stringify(move.fight) === before ? refuse("stale") : save(move);
  },
};
