import * as v from "valibot";
import { noDice, type Rolling } from "../../shared/dice.ts";
import { DECK, isJoker } from "../../shared/playing-cards.ts";
import { plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import { inflict } from "../core/acting.ts";
import { CheckSchema, checkOutcome, resultOf, rollCheck, spendOnCheck } from "../core/check.ts";
import { type Verdict, verdictOf } from "../core/contest.ts";
import { FORCE_REROLL, forceChoices } from "../core/spending.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import { traitFrom } from "../core/trait-cards.ts";
import { findCharacter, type Procedure, type Turn } from "../core/world.ts";
import { AttemptSchema, attempting, judge, POWER_INPUTS, type Rite, UNSETTLED } from "./attempt.ts";
import { deliver } from "./delivery.ts";
import { drawFresh } from "./draw.ts";

const POSSESSION = 10 * 60;
const MAULING_DICE = 3;

interface ManitouSpec {
  actor: string;
  /** What the manitou wins: a shaman's `wounds`, or `possession` of a huckster. */
  stake: "wounds" | "possession";
  /** What drew it, for the wound card. */
  cause?: string;
}

const ManitouStateSchema = v.object({
  ...AttemptSchema.entries,
  stake: v.picklist(["wounds", "possession"]),
  cause: v.string(),
  /** The card that gave the manitou its Spirit, and its roll. */
  manitou: v.nullable(v.object({ card: v.picklist(DECK), check: CheckSchema })),
});
type ManitouState = v.InferOutput<typeof ManitouStateSchema>;

export function verdictAgainstManitou({ check, manitou }: ManitouState): Verdict | null {
  return check && manitou && verdictOf(resultOf(check, DEFAULT_TN), resultOf(manitou.check, DEFAULT_TN));
}

const rite: Rite<ManitouSpec, ManitouState> = {
  state: ManitouStateSchema,
  outcome: (state) => ({
    ...checkOutcome(state),
    ...(state.check && { success: verdictAgainstManitou(state)?.winner !== 1 }),
  }),
  passive: true,
  opposed: true,

  begin: ({ actor, stake, cause = "" }) =>
    noDice({ ...UNSETTLED, actor, stake, cause, tn: DEFAULT_TN, check: null, manitou: null }),

  isDue: (_, state) => verdictAgainstManitou(state)?.winner === 1,

  *settle(state, _, { id }, turn) {
    if (state.stake === "possession") {
      inflict(id, "possessed", turn, turn.world.time + POSSESSION);
      return state;
    }
    const verdict = verdictAgainstManitou(state);
    const amount = `${MAULING_DICE + (verdict?.winner === 1 ? verdict.raises : 0)}d6`;
    const mauling = yield* deliver({ effect: "damage", amount, cause: state.cause, inward: true, targets: [id] }, turn);
    return { ...state, deliveries: [mauling] };
  },
};

function* rollBoth(state: ManitouState, turn: Turn): Rolling<ManitouState | Refusal> {
  const victim = findCharacter(turn.world, state.actor);
  if (isRefusal(victim)) return victim;
  const check = yield* rollCheck(victim, { what: "spirit" }, turn.world);
  if (isRefusal(check)) return check;
  const [card = "2C"] = yield* drawFresh(1);
  const [suitCard] = isJoker(card) ? yield* drawFresh(1) : [];
  const { level: count, sides } = traitFrom({ card, suitCard });
  const pool = { ...check.pool, count, sides, modifiers: [] };
  const manitou = { card, check: { ...check, pool, dice: yield { count, sides, read: "best" } } };
  return yield* judge(rite, { ...state, check, manitou }, victim, turn);
}

const contest = attempting(rite);

const INPUTS = { ...POWER_INPUTS, ...plain(FORCE_REROLL) };

/** Opposed Spirit against a manitou, whose own is drawn as a hero's Trait is. Another card opens it, so it waits. */
export const manitou: Procedure<ManitouSpec, ManitouState, typeof INPUTS> = {
  ...contest,
  inputs: INPUTS,

  prompt(state, world) {
    const victim = state.settled ? undefined : world.character(state.actor);
    const force = victim && state.check ? forceChoices(victim, world, state.check) : [];
    return [...contest.prompt(state, world), ...force];
  },

  *step(state, input, turn) {
    if (!state.manitou) return yield* rollBoth(state, turn);
    if (input.action !== FORCE_REROLL) return yield* contest.step(state, input, turn);
    const victim = findCharacter(turn.world, state.actor);
    if (isRefusal(victim)) return victim;
    const check = yield* spendOnCheck(state.manitou.check, "reroll", turn);
    return isRefusal(check)
      ? check
      : yield* judge(rite, { ...state, manitou: { ...state.manitou, check } }, victim, turn);
  },
};
