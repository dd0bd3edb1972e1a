import * as v from "valibot";
import { noDice } from "../../shared/dice.ts";
import { BLACK_JOKER, DECK } from "../../shared/playing-cards.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { concentrationsOf, readKey, trainingIn } from "../core/aptitudes.ts";
import type { Character } from "../core/character.ts";
import { rollCheck } from "../core/check.ts";
import { HANDS } from "../core/poker-hands.ts";
import { NAMED_TNS } from "../core/target-numbers.ts";
import type { Turn, World } from "../core/world.ts";
import { findPower } from "./arcana.ts";
import { AttemptSchema, attempting, type PowerSpec, readyPower, UNSETTLED } from "./attempt.ts";
import { drawFresh, drawOutcome } from "./draw.ts";
import { BASE_DRAW, handOf, meets } from "./poker.ts";
import { type Gizmo, GizmoSchema, type Stage } from "./powers.ts";

const EXPERT = 5;
const BASE_RELIABILITY = 10;
const MAX_RELIABILITY = 19;

export function reliabilityFrom(raises: number): number {
  return Math.min(MAX_RELIABILITY, BASE_RELIABILITY + 2 * raises);
}

/** Jacks is 5 and each hand above it 2 more. The hands below it are Foolproof. */
export function constructionTnOf({ constructionTn, hand }: Gizmo): number {
  const above = HANDS.indexOf(hand ?? "jacks") - HANDS.indexOf("jacks");
  return constructionTn ?? Math.max(NAMED_TNS.foolproof, NAMED_TNS.fair + 2 * above);
}

/** The TN of a blueprint, and a card for each of its sciences that the scientist is expert in. */
export function blueprintTerms({ science }: Gizmo, { aptitudes }: Character): { tn: number; bonusCards: number } {
  const names = science.split(/[,;/&]| (?:and|or) /i).map((name) => name.replace(/^\s*science\b/i, ""));
  const keys = [...new Set(names.map((name) => readKey(`science:${name}`, aptitudes)))].filter(
    (key): key is string => !isRefusal(key) && key !== "science",
  );
  const relevant = keys.length > 0 ? keys : concentrationsOf("science", aptitudes).slice(0, 1);
  const levels = relevant.map((key) => trainingIn(key, aptitudes).level);
  return {
    tn: levels.some((level) => level > 0) ? NAMED_TNS.fair : NAMED_TNS.hard,
    bonusCards: levels.filter((level) => level >= EXPERT).length,
  };
}

export function gizmoAt(stage: Stage, id: string, user: Character, world: World): Gizmo | Refusal {
  const background = stage === "built" ? null : "madScientist";
  const gizmo = readyPower(user, { id, type: "gizmo", background }, world);
  return isRefusal(gizmo) || gizmo.stage === stage
    ? gizmo
    : refuse("wrongStage", { name: gizmo.name, stage: gizmo.stage });
}

const WorkSchema = v.object({
  ...AttemptSchema.entries,
  power: GizmoSchema,
  /** The gizmo's Reliability once this has moved it on a stage. */
  reliability: v.nullable(v.number()),
});
type Work = v.InferOutput<typeof WorkSchema>;

/** A gizmo that another card has moved on meanwhile is left as it is. */
function advance<State extends Work>(
  state: State,
  to: Stage,
  raises: { blueprint: number; all: number },
  turn: Turn,
): State {
  const now = findPower(turn.world.arcana(state.actor), state.power.id, "gizmo");
  if (isRefusal(now) || now.stage !== state.power.stage) return state;
  const reliability = reliabilityFrom(raises.all);
  turn.change(now.id, { kind: "gizmo", stage: to, blueprintRaises: raises.blueprint, reliability });
  return { ...state, reliability };
}

const BlueprintStateSchema = v.object({
  ...WorkSchema.entries,
  bonusCards: v.number(),
  cards: v.array(v.picklist(DECK)),
});
type BlueprintState = v.InferOutput<typeof BlueprintStateSchema>;

export const blueprint = attempting<PowerSpec, BlueprintState>({
  state: BlueprintStateSchema,
  outcome: drawOutcome,
  *begin({ power: id, modifier }, scientist, { world }) {
    const power = gizmoAt("idea", id, scientist, world);
    if (isRefusal(power)) return power;
    const check = yield* rollCheck(scientist, { what: "madScience", modifier }, world);
    if (isRefusal(check)) return check;
    const terms = blueprintTerms(power, scientist);
    return { ...UNSETTLED, ...terms, actor: scientist.id, check, power, cards: [], reliability: null };
  },

  isDue: ({ success }) => success,
  unsettled: { cards: [], reliability: null },

  *settle(before, { raises }, { id }, turn) {
    const { power, bonusCards } = before;
    const state = { ...before, cards: yield* drawFresh(BASE_DRAW + raises + bonusCards) };
    if (state.cards.includes(BLACK_JOKER)) turn.create(id, { kind: "madness", event: power.name });
    const made = meets(handOf(state.cards), power.hand ?? "ace");
    return made ? advance(state, "designed", { blueprint: raises, all: raises }, turn) : state;
  },
});

type ConstructionState = Work;

export const construction = attempting<PowerSpec, ConstructionState>({
  state: WorkSchema,

  *begin({ power: id, modifier }, scientist, { world }) {
    const power = gizmoAt("designed", id, scientist, world);
    if (isRefusal(power)) return power;
    const check = yield* rollCheck(scientist, { what: "tinkerin", modifier }, world);
    if (isRefusal(check)) return check;
    return { ...UNSETTLED, actor: scientist.id, tn: constructionTnOf(power), check, power, reliability: null };
  },

  isDue: ({ success }) => success,
  unsettled: { reliability: null },

  settle(state, { raises }, _, turn) {
    const { blueprintRaises: blueprint } = state.power;
    return noDice(advance(state, "built", { blueprint, all: blueprint + raises }, turn));
  },
});
