import * as v from "valibot";
import { keysOf } from "../../shared/basics.ts";
import { plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import { readOneOf } from "../../shared/typed.ts";
import { barToActing, inflict, mover, takeAction } from "../core/acting.ts";
import { amending } from "../core/amending.ts";
import { COLORS } from "../core/chips.ts";
import { MINUTE } from "../core/clock.ts";
import {
  CONTEST_AMENDMENTS,
  CONTEST_INPUTS,
  type Contest,
  ContestSchema,
  contestChoices,
  contestOutcome,
  type Rivals,
  rollContest,
  spendInContest,
  verdictIn,
} from "../core/contest.ts";
import { qualityOf } from "../core/qualities.ts";
import { drawInto } from "../core/spending.ts";
import { BANK, findCharacter, livingCharacter, type Procedure, type Turn, type World } from "../core/world.ts";

/** Each test of wills, and the Aptitude that resists it. */
export const RESISTED_BY = { bluff: "scrutinize", overawe: "guts", ridicule: "ridicule" } as const;
export type Test = keyof typeof RESISTED_BY;
export const TESTS = keysOf(RESISTED_BY);

/** A success brings the first, and each raise the next as well. */
export const SHAKINGS = ["unnerved", "distracted", "broken"] as const;
type Shaking = (typeof SHAKINGS)[number];

interface WillsSpec extends Rivals {
  test: string;
  modifier?: number | string;
}

export const WillsStateSchema = v.object({
  ...ContestSchema.entries,
  taken: v.boolean(),
  /** The name of the target's ability against which overawe does nothing. */
  fearless: v.optional(v.string()),
  /** The chip that a hero drew for breaking the target. */
  drew: v.nullable(v.picklist(COLORS)),
  /** The Action Card that it was made on, as `World.actingOn` names it. */
  action: v.nullable(v.string()),
});
export type WillsState = v.InferOutput<typeof WillsStateSchema>;

function withNerve({ fearless: _, ...state }: WillsState, world: World): WillsState {
  const target = world.character(state.target);
  const quality = target && state.check.pool.what === "overawe" && qualityOf(target, "fearless");
  return { ...state, ...(quality && { fearless: quality.source.name }) };
}

export function shakingsOf(contest: Contest & Pick<WillsState, "fearless">): Shaking[] {
  const verdict = verdictIn(contest);
  return verdict.winner === 0 && contest.fearless === undefined ? SHAKINGS.slice(0, 1 + verdict.raises) : [];
}

function take(state: WillsState, turn: Turn): WillsState | Refusal {
  const target = findCharacter(turn.world, state.target);
  if (isRefusal(target)) return target;
  const shakings = shakingsOf(state);
  const kinds = shakings.includes("distracted") ? (["unnerved", "lostCard"] as const) : (["unnerved"] as const);
  // Outside a fight no card comes up to end them, and they must not wait for one that is days away.
  const until = turn.world.cardsHeld(target.id, state.actor) === null ? turn.world.time + MINUTE : null;
  for (const kind of kinds) inflict(target.id, kind, turn, until);
  const purse = shakings.includes("broken") ? turn.world.character(state.actor)?.purse : undefined;
  const color = purse && drawInto(purse, turn.world.pot(), turn);
  return { ...state, taken: true, drew: (purse !== BANK && color) || null };
}

const INPUTS = { ...CONTEST_INPUTS, ...plain("accept") };

/** Both sides roll at once. Nothing lands until the target's side has had its chance to spend chips. */
export const wills: Procedure<WillsSpec, WillsState, typeof INPUTS> = {
  state: WillsStateSchema,
  inputs: INPUTS,
  dice: "veiled",
  opener: mover,

  *start(spec, turn) {
    const { world } = turn;
    const what = readOneOf(spec.test, "testOfWills", TESTS);
    if (isRefusal(what)) return what;
    const character = findCharacter(world, spec.actor);
    const bar = isRefusal(character) ? character : barToActing(character, world);
    if (bar) return bar;
    const contest = yield* rollContest(spec, { what, against: RESISTED_BY[what], modifier: spec.modifier }, world);
    return isRefusal(contest)
      ? contest
      : withNerve({ ...contest, taken: false, drew: null, action: takeAction(spec.actor, turn) }, world);
  },

  prompt(state, world) {
    if (state.taken || !livingCharacter(world, state.target)) return [];
    const chips = contestChoices(state, world);
    return shakingsOf(state).length > 0 ? [...chips, { action: "accept", by: { owner: state.target } }] : chips;
  },

  *step(state, input, turn) {
    return input.action === "accept" ? take(state, turn) : yield* spendInContest(state, input, turn);
  },

  outcome: contestOutcome,
  amending: amending<WillsState>({
    ...CONTEST_AMENDMENTS,
    *apply(state, amendment, turn) {
      const amended = yield* CONTEST_AMENDMENTS.apply(state, amendment, turn);
      return isRefusal(amended) ? amended : withNerve(amended, turn.world);
    },
    gravity: (state) => shakingsOf(state).length,
    rewind: (state) => ({ ...state, taken: false, drew: null }),
  }),
};
