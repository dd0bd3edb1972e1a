import * as v from "valibot";
import type { Rolling } from "../../shared/dice.ts";
import { BLACK_JOKER, DECK } from "../../shared/playing-cards.ts";
import { lasting } from "../../shared/procedure.ts";
import { isRefusal, refuse } from "../../shared/refusal.ts";
import { trainingIn } from "../core/aptitudes.ts";
import type { Character } from "../core/character.ts";
import { resultOf, rollCheck } from "../core/check.ts";
import { HANDS } from "../core/poker-hands.ts";
import type { PoolRequest } from "../core/pool.ts";
import { holdsLegend, rerollChoice, spendChip } from "../core/spending.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import { belongingsOf, findCharacter, type Procedure, type Turn } from "../core/world.ts";
import { AttemptSchema, attempting, POWER_INPUTS, type PowerSpec, readyPower, UNSETTLED } from "./attempt.ts";
import { awaitsLoss, BacklashSchema, loseItem, rollBacklash, rowOf, takeBacklash } from "./backlash.ts";
import { drawFresh, drawOutcome } from "./draw.ts";
import { BASE_DRAW, handOf, meets } from "./poker.ts";
import { againstWound, type Hex, HexSchema } from "./powers.ts";
import { doesMoreThanWords, readAim, UseSchema, work } from "./use.ts";

const HexStateSchema = v.object({
  ...AttemptSchema.entries,
  power: HexSchema,
  ...UseSchema.entries,
  cards: v.array(v.picklist(DECK)),
  backlash: v.nullable(BacklashSchema),
});
export type HexState = v.InferOutput<typeof HexStateSchema>;

export function hexRequest({ trait }: Hex): PoolRequest {
  return { what: "hexslingin", ...(trait && { trait }) };
}

export function madeHand({ cards, power }: HexState): boolean {
  return meets(handOf(cards), power.hand ?? "ace");
}

/** Applies the backlash, if any, and then the hex if it survives. */
function* resolve(state: HexState, caster: Character, turn: Turn): Rolling<HexState> {
  const { power, cards, targets } = state;
  const taken = state.backlash && (yield* takeBacklash(state.backlash, caster, power.name, turn));
  const works = state.backlash ? rowOf(state.backlash).works : "target";
  const aimed = { target: { targets }, caster: { targets: [caster.id] }, ally: { targets: [], stray: true as const } };
  const { total, raises } = state.check ? resultOf(state.check, state.tn) : { total: 0, raises: 0 };
  const fall = { total, raises, hand: HANDS.findLastIndex((hand) => meets(handOf(cards), hand)) };
  const deliveries = yield* works && madeHand(state)
    ? work(state, fall, turn, aimed[works])
    : work(state, { failed: true }, turn);
  return { ...state, ...taken, deliveries: [...(taken?.deliveries ?? []), ...deliveries] };
}

function* lashBack(state: HexState, caster: Character, turn: Turn): Rolling<HexState> {
  const lashed = { ...state, backlash: { ...(yield* rollBacklash()), at: turn.world.time } };
  return holdsLegend(caster, turn) ? lashed : yield* resolve(lashed, caster, turn);
}

const casting = attempting<PowerSpec, HexState>({
  state: HexStateSchema,
  outcome: drawOutcome,
  *begin({ power: id, modifier, ...aim }, caster, { world }) {
    const power = readyPower(caster, { id, type: "hex", background: "huckster" }, world);
    if (isRefusal(power)) return power;
    const aimed = readAim(power, aim, world);
    if (isRefusal(aimed)) return aimed;
    const check = yield* rollCheck(caster, { ...hexRequest(power), modifier }, world);
    if (isRefusal(check)) return check;
    const undrawn = { cards: [], backlash: null, level: Math.max(1, trainingIn("hexslingin", caster.aptitudes).level) };
    return {
      ...UNSETTLED,
      ...undrawn,
      ...aimed,
      actor: caster.id,
      tn: DEFAULT_TN,
      check,
      power: againstWound(power, aimed.wound ?? 0),
    };
  },

  isDue: ({ success, bust }, state) => success || bust || doesMoreThanWords(state, false),
  unsettled: { cards: [], backlash: null },
  stage: ({ backlash }) => (backlash ? "backlash" : ""),

  *settle(state, { success, bust, raises }, caster, turn) {
    const cards = success ? yield* drawFresh(BASE_DRAW + raises) : [];
    return yield* (bust || cards.includes(BLACK_JOKER) ? lashBack : resolve)({ ...state, cards }, caster, turn);
  },
});

const INPUTS = { ...POWER_INPUTS, take: (item: unknown): string => String(item) };

/** A hex: hexslingin', chips, the draw, and backlash on a bust or the black joker. */
export const hex: Procedure<PowerSpec, HexState, typeof INPUTS> = {
  ...casting,
  inputs: INPUTS,

  prompt(state, world) {
    if (state.backlash?.taken !== false) {
      const robs = awaitsLoss(state.backlash) && belongingsOf(state.actor, world).length > 0;
      return [
        ...casting.prompt(state, world),
        ...(robs ? lasting([{ action: "take", by: "marshal", owed: true }]) : []),
      ];
    }
    const caster = world.character(state.actor);
    return caster ? [rerollChoice(caster, world, state.backlash), { action: "accept", by: { owner: caster.id } }] : [];
  },

  *step(state, input, turn) {
    if (input.action === "take") {
      const backlash = state.backlash ? loseItem(state.backlash, state.actor, input.value, turn) : refuse("notOffered");
      return isRefusal(backlash) ? backlash : { ...state, backlash };
    }
    if (state.backlash?.taken !== false) return yield* casting.step(state, input, turn);
    const caster = findCharacter(turn.world, state.actor);
    if (isRefusal(caster)) return caster;
    if (input.action === "accept") return yield* resolve(state, caster, turn);
    spendChip(caster, "legend", turn);
    return yield* lashBack(state, caster, turn);
  },
};
