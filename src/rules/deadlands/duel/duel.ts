import { isOneOf, keyed, sum } from "../../shared/basics.ts";
import type { Rolling } from "../../shared/dice.ts";
import { type Choice, type Outcome, plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf } from "../../shared/typed.ts";
import { attack } from "../attack/attack.ts";
import { readOptions } from "../attack/options.ts";
import { mover } from "../core/acting.ts";
import { isLoaded } from "../core/arms.ts";
import { chipChoices, totalOf } from "../core/check.ts";
import type { Contest } from "../core/contest.ts";
import { CHIP_ACTIONS, FORCE_REROLL, onRoll } from "../core/spending.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import { findCharacter, type Procedure, type Turn, type World } from "../core/world.ts";
import { woundsDealt } from "../wounds/wound-state.ts";
import { DUEL_AMENDING } from "./amendments.ts";
import { chipsInContest, type Spending, spendIn } from "./contests.ts";
import { dealRound, standUp } from "./deal.ts";
import { contenderIn } from "./draw.ts";
import { entrant, gunsOf } from "./guns.ts";
import { answer, choicesAt, momentOf, moveHit, openFire } from "./shots.ts";
import { changeGun, readIntent, runCount, spendInStare, usualIntent } from "./stare-down.ts";
import {
  type DuelState,
  DuelStateSchema,
  drawOf,
  ENDS,
  type End,
  handOf,
  MODES,
  orderOf,
  PLAYS,
  shakenOf,
  withDuellist,
} from "./state.ts";

export interface DuelSpec {
  a: string;
  b: string;
  mode?: unknown;
  /** In yards. By default it is measured on the scene. */
  distance?: unknown;
}

const STARE_MOVES = ["bank", ...PLAYS, "gun"] as const;
const OWN_MOVES = [...STARE_MOVES, ...CHIP_ACTIONS] as const;

/** The actions that are one duellist's, by name. */
const MOVES = new Map(ENDS.flatMap((end) => OWN_MOVES.map((move) => [`${end}-${move}` as const, { end, move }])));

/** The value of a play is its card, and that of "gun" is the gun's id or name. */
const INPUTS = {
  ...keyed(
    [...MOVES.keys()],
    () =>
      (value: unknown): string | undefined =>
        value === undefined || value === null || value === "" ? undefined : String(value),
  ),
  ...plain("accept", FORCE_REROLL),
  move: attack.inputs.move,
};
type DuelChoice = Choice<keyof typeof INPUTS>;
type Next = Rolling<DuelState | Refusal>;

/** Why the stare-down is over without a draw, if it is. */
function calledOff(state: DuelState, world: World): Refusal | undefined {
  const lost = ENDS.map((end) => findCharacter(world, state[end].actor)).find((each) => isRefusal(each) || each.dead);
  return !lost || isRefusal(lost) ? lost : refuse("dead", { name: lost.name });
}

/** Every play is listed, whatever the hand, so that the refusal of somebody else's press tells nothing of it. */
function movesOf(state: DuelState, end: End, world: World): DuelChoice[] {
  const { actor, intent, gun } = state[end];
  const noCard = handOf(state, end).waiting.length === 0 && refuse("noCardLeft");
  const hasOther = gunsOf(actor, world).some((each) => each.id !== gun.id && isLoaded(each));
  const bars = {
    ...keyed(PLAYS, () => noCard),
    ...(state.mode === "signal" && { draw: refuse("awaitSignal") }),
    bank: undefined,
    gun: !hasOther && refuse("noOtherGun"),
  };
  const owed = intent === null && (usualIntent(state, end) === "bank" ? "bank" : "draw");
  return STARE_MOVES.map((move) => ({
    action: `${end}-${move}`,
    by: mover({ actor }, world),
    ...(bars[move] && { barred: bars[move] }),
    ...(move === owed && { owed: true }),
  }));
}

function stareChoices(state: DuelState, world: World): DuelChoice[] {
  const latest = state.tests.at(-1)?.wills;
  const chips = latest
    ? chipsInContest(state, latest, world)
    : ENDS.flatMap((end) => onRoll(end, chipChoices(state[end].quickness, DEFAULT_TN, world)));
  const moves = ENDS.flatMap((end) => movesOf(state, end, world));
  const barred = calledOff(state, world);
  if (barred) return [...moves, ...chips].map((choice) => ({ ...choice, barred }));
  // Deciding for the absent could get them shot, so it is never done in bulk.
  return [...moves, ...chips, { action: "accept", by: "marshal", singly: true }];
}

/** The duellist whose click the draw or the shots are waiting for, if it is not the Marshal's alone. */
export function awaitedIn(state: DuelState, world: World): End | undefined {
  const { draw, phase } = state;
  if (!draw || phase !== "draw") return momentOf(state)?.end;
  return contenderIn(state, draw, world) ?? orderOf(draw).ends[0];
}

function* letDrawStand(state: DuelState, draw: Contest, turn: Turn): Next {
  const contender = contenderIn(state, draw, turn.world);
  const stood = contender ? { ...state, stood: [...state.stood, contender] } : state;
  return contenderIn(stood, draw, turn.world) ? stood : yield* openFire(stood, draw, turn);
}

function accept(state: DuelState, turn: Turn): Next {
  const { draw, phase } = state;
  if (draw) return phase === "draw" ? letDrawStand(state, draw, turn) : answer(state, "accept", turn);
  const decided = ENDS.reduce(
    (each, end) => withDuellist(each, end, { intent: each[end].intent ?? usualIntent(state, end) }),
    state,
  );
  return runCount(decided, turn);
}

function* spend(state: DuelState, spending: Spending, turn: Turn): Next {
  if (!state.draw) return yield* spendInStare(state, spending, turn);
  if (state.phase !== "draw") return yield* answer(state, spending === FORCE_REROLL ? spending : spending.chip, turn);
  const draw = yield* spendIn(state, state.draw, spending, turn);
  return isRefusal(draw) ? draw : { ...state, draw, stood: [] };
}

function outcomeOf(state: DuelState, end: End, isMarshal: boolean): Outcome {
  const { draw } = state;
  const { banked, waiting } = handOf(state, end);
  const firing = state.firings.find((each) => each.end === end);
  return {
    actor: state[end].actor,
    shaken: shakenOf(state, end),
    ...(isMarshal && !draw && { cards: waiting }),
    ...((isMarshal || draw) && { banked: banked.length }),
    ...(draw && { draw: totalOf(drawOf(draw, end)) }),
    ...(firing?.shot && { shot: attack.outcome(firing.shot), wounds: sum(firing.wounds.map(woundsDealt)) }),
  };
}

/** A showdown between two: the stare-down, the draw and the first shots. */
export const duel: Procedure<DuelSpec, DuelState, typeof INPUTS> = {
  state: DuelStateSchema,
  inputs: INPUTS,
  dice: "veiled",
  opener: () => "marshal",

  *start(spec, turn) {
    const { world } = turn;
    const mode = readOneOf(spec.mode ?? "signal", "duelMode", MODES);
    if (isRefusal(mode)) return mode;
    const options = readOptions({ distance: spec.distance });
    if (isRefusal(options)) return options;
    const same = spec.a === spec.b && world.character(spec.a);
    if (same) return refuse("duelsSelf", { name: same.name });
    const [first, second] = [entrant(spec.a, world), entrant(spec.b, world)];
    if (isRefusal(first)) return first;
    if (isRefusal(second)) return second;
    const a = yield* standUp({ ...first, shaken: null }, turn);
    if (isRefusal(a)) return a;
    const b = yield* standUp({ ...second, shaken: null }, turn);
    if (isRefusal(b)) return b;
    const table = { drawn: [], signal: null, count: null, tests: [], lines: [] };
    const showdown = { draw: null, stood: [], firings: [], rulings: [] };
    const { distance } = options;
    return dealRound({ actor: a.actor, mode, distance, round: 0, a, b, ...table, ...showdown, phase: "stare" }, turn);
  },

  prompt(state, world) {
    const { draw, phase } = state;
    if (phase === "done") return [];
    if (!draw) return stareChoices(state, world);
    const [moment, end] = [momentOf(state), awaitedIn(state, world)];
    const chips = phase === "draw" ? chipsInContest(state, draw, world) : moment ? choicesAt(moment, world) : [];
    return [...chips, { action: "accept", by: end ? { owner: state[end].actor } : "marshal" }];
  },

  *step(state, input, turn) {
    if (input.action === "accept") return yield* accept(state, turn);
    if (input.action === "move") return moveHit(state, input.value);
    if (input.action === FORCE_REROLL) return yield* spend(state, FORCE_REROLL, turn);
    const { end, move } = MOVES.get(input.action) ?? {};
    if (!end || !move) return refuse("notOffered");
    if (isOneOf(CHIP_ACTIONS, move)) return yield* spend(state, { end, chip: move }, turn);
    if (move === "gun") return changeGun(state, end, input.value, turn.world);
    const intent = move === "bank" ? move : readIntent(state, end, move, input.value);
    return isRefusal(intent) ? intent : yield* runCount(withDuellist(state, end, { intent }), turn, end);
  },

  outcome(state, isMarshal = false) {
    const { draw, phase, round, signal } = state;
    const order = draw && orderOf(draw);
    return {
      phase,
      round,
      ...(signal && (isMarshal || draw) && { signal }),
      ...(order && { order: order.ends.map((end) => state[end].actor), together: order.together }),
      ...keyed(ENDS, (end) => outcomeOf(state, end, isMarshal)),
    };
  },
  isStillMeant({ action }, before, now) {
    const [, { end, move } = { end: undefined, move: "" }] = [...MOVES].find(([name]) => name === action) ?? [];
    const seen = (state: DuelState): string =>
      JSON.stringify([state.phase, state.round, state.tests, end && state[end]]);
    return isOneOf(STARE_MOVES, move) && seen(before) === seen(now);
  },
  amending: DUEL_AMENDING,
  marshalsOwn: true,
};
