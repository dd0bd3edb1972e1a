import { keyed } from "../../shared/basics.ts";
import { noDice } from "../../shared/dice.ts";
import { type Choice, type InputOf, plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { findPc, living, type Pc } from "../core/character.ts";
import { fieldsOf } from "../core/reading.ts";
import type { Procedure, Turn, World } from "../core/world.ts";
import { CORRECTING } from "./correction.ts";
import { conclude, enterScores, luckPrices, spendLuck } from "./outcome.ts";
import { barToIntervening, flipFor, INTERVENTIONS, intervene, playBlind, playCard, reveal } from "./playing.ts";
import { readStakes, type TestSpec, type TestState, TestStateSchema } from "./state.ts";

const INPUTS = {
  ...plain("flip", "harm", "will", "both"),
  ...keyed(["play", "accept", "dealerflip", ...INTERVENTIONS], () => fieldsOf),
};
type TestChoice = Choice<keyof typeof INPUTS>;

function luckChoices(state: TestState, { id, name, record }: Pc): TestChoice[] {
  const by = { owner: id };
  const prices = luckPrices(state).map(({ averts, cost }) => ({
    action: averts,
    by,
    barred: cost > record.luck ? refuse("tooLittleLuck", { name, cost, held: record.luck }) : undefined,
  }));
  return [...prices, { action: "accept", by }];
}

function prompt(state: TestState, world: World): TestChoice[] {
  const pc = findPc(world, state.actor);
  if (isRefusal(pc)) return [];
  const owner = { owner: pc.id };
  switch (state.stage) {
    case "play":
      return isRefusal(living(pc))
        ? []
        : [
            { action: "play", by: owner },
            { action: "accept", by: "marshal", singly: true },
          ];
    case "scores":
      return [
        { action: "flip", by: owner },
        { action: "dealerflip", by: "marshal", tellsSecret: true },
        ...INTERVENTIONS.map(
          (how): TestChoice => ({ action: how, by: "anyone", barred: barToIntervening(state, how) }),
        ),
        { action: "accept", by: "marshal", singly: true, tellsSecret: true },
      ];
    case "luck":
      return luckChoices(state, pc);
    case "done":
      return [];
  }
}

function advance(state: TestState, input: InputOf<typeof INPUTS>, turn: Turn): TestState | Refusal {
  const { action, value: given = {}, as } = input;
  const pc = findPc(turn.world, state.actor);
  if (isRefusal(pc)) return pc;
  if (state.stage === "play") return action === "play" ? playCard(state, pc, given, turn) : playBlind(state, pc, turn);
  if (state.stage === "luck") {
    return action === "accept" ? conclude(state, null, pc, turn) : spendLuck(state, action, pc, turn);
  }
  const how = INTERVENTIONS.find((name) => name === action);
  if (how) return intervene(state, how, as, given, turn);
  if (action === "flip") return flipFor(state, "player", turn);
  const revealed = reveal(state, given, turn);
  if (isRefusal(revealed)) return revealed;
  return action === "accept" ? enterScores(revealed, pc, given, turn) : flipFor(revealed, "dealer", turn);
}

/** The Dealer sets the stakes, the player plays a card, the Dealer enters the scores, and the player may spend Luck. */
export const test: Procedure<TestSpec, TestState, typeof INPUTS> = {
  state: TestStateSchema,
  inputs: INPUTS,
  dice: "veiled",
  opener: () => "marshal",
  start(spec, { world }) {
    const stakes = readStakes(spec, world);
    if (isRefusal(stakes)) return noDice(stakes);
    const unplayed = { played: null, calling: null, penalty: 0, revealed: null, warded: false, result: null };
    return noDice({ ...stakes, ...unplayed, stage: "play", flips: [], lent: [], lines: [] });
  },
  prompt,
  step: (state, input, turn) => noDice(advance(state, input, turn)),

  outcome: ({ result }) => (result ? { total: result.player, success: result.success, margin: result.margin } : {}),
  marshalsOwn: true,
  amending: CORRECTING,
};
