import * as v from "valibot";
import { keyed } from "../../shared/basics.ts";
import type { Rolling } from "../../shared/dice.ts";
import { type Choice, type InputOf, lasting, plain } from "../../shared/procedure.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { CHIP_ACTIONS } from "../core/spending.ts";
import { LineSchema, type Procedure, type World } from "../core/world.ts";
import { dealRound, joinRound } from "./deal.ts";
import { type Call, callIn, countIn, countName } from "./fight.ts";
import { collect } from "./hand.ts";
import { beginMove, liftFrom, type Move, ShownRollSchema } from "./move.ts";
import { barToPlay, finish, isPlay, makePlay, PLAYS, spendOnRoll } from "./plays.ts";

/** A move that ends an action says which card was up when it was clicked, so that two clicks never end two. */
function readSeen(value: unknown): { seen: unknown } | undefined {
  return v.is(v.object({ seen: v.unknown() }), value) ? value : undefined;
}

const INPUTS = {
  ...plain(...CHIP_ACTIONS, "rouse", "collect"),
  ...keyed(["accept", ...PLAYS], () => readSeen),
  /** The combatants to deal in. By default, all who have no seat. */
  join: (value: unknown): string[] | undefined => (Array.isArray(value) ? value.map(String) : undefined),
};
type Action = keyof typeof INPUTS;

function roundChoices(state: { fight: string; round: number }, world: World): Choice<Action>[] {
  const fight = world.encounter(state.fight)?.fight;
  if (fight?.round !== state.round) return [];
  const next: Action[] = callIn(fight) ? ["accept"] : [];
  const marshals: Action[] = [...next, "join", "rouse", "collect"];
  // A fight can go on past the end of a game session.
  return lasting([
    ...marshals.map((action): Choice<Action> => ({ action, by: "marshal" })),
    ...[...PLAYS, ...CHIP_ACTIONS].map((action): Choice<Action> => ({ action, by: "anyone" })),
  ]);
}

const RoundSpecSchema = v.object({
  fight: v.string(),
  /** The round to deal. */
  round: v.number(),
  /** The round is under way, and its card has been deleted from the chat log. This one carries on from there. */
  resume: v.optional(v.boolean()),
});
type RoundSpec = v.InferOutput<typeof RoundSpecSchema>;

/** A round takes dozens of steps, so each holds only its own news. The card shows that of them all. */
const RoundStateSchema = v.object({
  ...RoundSpecSchema.entries,
  rolls: v.optional(v.array(ShownRollSchema)),
  lines: v.optional(v.array(LineSchema)),
});
export type RoundState = v.InferOutput<typeof RoundStateSchema>;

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

function* join(move: Move, ids?: string[]): Rolling<Refusal | undefined> {
  const late = move.fighters.filter(({ id }) => !move.fight.seats[id] && (ids?.includes(id) ?? true));
  if (late.length === 0) return refuse("allDealt");
  yield* joinRound(move, late);
  return undefined;
}

function* act(move: Move, { action, as, value }: InputOf<typeof INPUTS>): Rolling<Refusal | undefined> {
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
export const round: Procedure<RoundSpec, RoundState, typeof INPUTS> = {
  state: RoundStateSchema,
  inputs: INPUTS,
  dice: "open",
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
  // Every round of a fight is kept until the fight ends, since the Marshal can step back through them.
  isPinned: ({ fight }, world) => world.encounter(fight) !== undefined,

  *step(state, input, turn) {
    const encounter = turn.world.encounter(state.fight);
    if (!encounter) return refuse("noFight");
    const isOvertaken = input.action !== "join" && input.value && input.value.seen !== countName(encounter.fight);
    if (isOvertaken) return refuse("stale");
    const move = beginMove(state.fight, encounter, turn);
    const [before, count] = [JSON.stringify(move.fight), countIn(move.fight)];
    const refusal = yield* act(move, input);
    if (refusal) return refusal;
    settle(move, count);
    return JSON.stringify(move.fight) === before ? refuse("stale") : save(move);
  },

  outcome: () => ({}),
  marshalsOwn: true,
};
