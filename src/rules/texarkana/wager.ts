import * as v from "valibot";
import { keysOf } from "../shared/basics.ts";
import { noDice } from "../shared/dice.ts";
import { type InputOf, plain } from "../shared/procedure.ts";
import { isRefusal, type Refusal } from "../shared/refusal.ts";
import { findPc, living } from "./core/character.ts";
import { fieldsOf, readWholeOr } from "./core/reading.ts";
import { MAX_CHIPS } from "./core/records.ts";
import { LineSchema, type Procedure, type Turn } from "./core/world.ts";
import { noted, readPayable } from "./deeds/chips.ts";

export interface WagerSpec {
  actor: string;
  amount: number | string;
  note?: string;
}

const WagerStateSchema = v.object({
  actor: v.string(),
  name: v.string(),
  stake: v.number(),
  settled: v.boolean(),
  lines: v.array(LineSchema),
});
type WagerState = v.InferOutput<typeof WagerStateSchema>;

const INPUTS = { win: fieldsOf, ...plain("accept") };

function place({ actor, amount, note }: WagerSpec, turn: Turn): WagerState | Refusal {
  const pc = living(findPc(turn.world, actor));
  if (isRefusal(pc)) return pc;
  const stake = readPayable(pc, amount);
  if (isRefusal(stake)) return stake;
  turn.change(actor, { kind: "coin", by: -stake });
  const lines = [{ say: "wagers", details: { name: pc.name, count: stake } }, ...noted(note)];
  return { actor, name: pc.name, stake, settled: false, lines };
}

function settle(state: WagerState, { action, value }: InputOf<typeof INPUTS>, turn: Turn): WagerState | Refusal {
  const won = action === "win";
  const count = won ? readWholeOr(state.stake, value.winnings, "winnings", 0, MAX_CHIPS) : state.stake;
  if (isRefusal(count)) return count;
  if (won) turn.change(state.actor, { kind: "coin", by: state.stake + count });
  const line = { say: won ? "wagerWon" : "wagerLost", details: { name: state.name, count } };
  return { ...state, settled: true, lines: [...state.lines, line] };
}

/** The stake leaves the purse at once. The Dealer says whether it comes back, and with what winnings. */
export const wager: Procedure<WagerSpec, WagerState, typeof INPUTS> = {
  state: WagerStateSchema,
  inputs: INPUTS,
  dice: "veiled",
  opener: ({ actor }) => ({ owner: actor }),
  start: (spec, turn) => noDice(place(spec, turn)),
  prompt: ({ settled }) => (settled ? [] : keysOf(INPUTS).map((action) => ({ action, by: "marshal", lasting: true }))),
  step: (state, input, turn) => noDice(settle(state, input, turn)),

  outcome: () => ({}),
};
