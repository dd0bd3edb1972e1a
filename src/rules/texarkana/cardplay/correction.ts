import * as v from "valibot";
import type { Amended, Amending } from "../../shared/amending.ts";
import { noDice } from "../../shared/dice.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { fieldsOf } from "../core/reading.ts";
import type { Turn } from "../core/world.ts";
import { luckPrices, readResult } from "./outcome.ts";
import { ResultSchema, type TestState } from "./state.ts";

/** What a card shows of a correction. */
export const CorrectionSchema = v.object({ was: ResultSchema, now: ResultSchema });

const OPTIONS = ["player", "dealer", "success"];

function correct(state: TestState, value: unknown): Amended<TestState> | Refusal {
  const was = state.result;
  const given = fieldsOf(value);
  const stray = Object.keys(given).find((key) => !OPTIONS.includes(key));
  if (stray) return refuse("notOption", { value: stray, names: OPTIONS.join(", ") });
  if (!was || Object.keys(given).length === 0) return refuse("noAmendment");
  const { player = was.player, dealer = was.dealer, success } = given;
  const ruling = typeof success === "boolean" ? (success ? "success" : "failure") : success;
  const now = readResult({ player, dealer, ruling, stake: was.stake, injury: was.injury }, state);
  if (isRefusal(now)) return now;
  // The margin sets only the price of Luck, so it matters once some has been paid.
  const hasPaid = state.lines.some(({ say }) => say.startsWith("averted"));
  const stands = now.success === was.success && (now.margin === was.margin || !hasPaid);
  if (!stands && state.linesBefore === undefined) return refuse("tooOldToAmend");
  return { state: { ...state, ...(stands ? { result: now } : { corrected: now }) }, said: { was, now }, stands };
}

/** The Dealer corrects a test's scores. The cards that were played and flipped stay, and so does the Woe that was spent. */
export const CORRECTING: Amending<TestState, Turn> = {
  terms: ({ result }) => result ?? undefined,
  amend: (state, given) => noDice(correct(state, given)),
  rewind: ({ linesBefore, ...state }) =>
    state.result ? { ...state, stage: "scores", result: null, lines: state.lines.slice(0, linesBefore) } : state,
  keeps: ({ path, before, after }) => path[0] === "woe" && Number(after) < Number(before),
  stage: ({ stage }) => stage,
  gravity: (state) => Math.max(0, ...luckPrices(state).map(({ cost }) => cost)),
};
