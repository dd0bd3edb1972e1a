import * as v from "valibot";
import { noDice } from "../shared/dice.ts";
import { type InputOf, lasting, plain } from "../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../shared/refusal.ts";
import { findPc, living, type Pc, posseOf } from "./core/character.ts";
import { gainWill } from "./core/moves.ts";
import { readText } from "./core/reading.ts";
import { keyOf, type LedgerRow, MAX_GRIT } from "./core/records.ts";
import { type Line, LineSchema, type Procedure, TABLE, type Turn } from "./core/world.ts";

const GRIT_REWARD = 2;

export interface EndingSpec {
  /** The characters who were played towards their Motivation and personality. */
  earned?: string[];
  notes?: string;
}

const EndingStateSchema = v.object({
  session: v.number(),
  /** Who has yet to choose a reward. */
  choosing: v.array(v.object({ id: v.string(), name: v.string() })),
  lines: v.array(LineSchema),
});
type EndingState = v.InferOutput<typeof EndingStateSchema>;

const INPUTS = plain("accept", "grit", "will");

function rowOf({ name, status, hand, grit, record, used }: Pc): LedgerRow {
  const { coin, luck, injuries } = record;
  return { name, status, will: hand.length, grit, coin, luck, injuries: [...injuries], used, reward: null };
}

function end({ earned = [], notes }: EndingSpec, turn: Turn): EndingState | Refusal {
  const { world } = turn;
  const { number: session, open } = world.table.session;
  if (!open) return refuse("noSession");
  const bar = earned.map((id) => living(findPc(world, id))).find(isRefusal);
  if (bar) return bar;
  const posse = posseOf(world).filter(({ status }) => status !== "undealt");
  const rows = Object.fromEntries(posse.map((pc) => [keyOf(pc.id), rowOf(pc)]));
  turn.change(
    TABLE,
    { kind: "session", number: session, open: false },
    { kind: "woe", by: -world.table.woe },
    { kind: "page", page: { session, notes: readText(notes), rows } },
  );
  const choosing = world.oneShot ? [] : posse.flatMap(({ id, name }) => (earned.includes(id) ? [{ id, name }] : []));
  return { session, choosing, lines: [{ say: "sessionEnds", details: { session } }] };
}

function gainGrit(turn: Turn, { id, name }: Pc, count: number): Line[] | Refusal {
  if (count === 0) return refuse("gritFull", { name });
  turn.change(id, { kind: "grit", by: count });
  return [{ say: "gains", details: { name, count, resource: "grit" } }];
}

function choose(state: EndingState, { action, as }: InputOf<typeof INPUTS>, turn: Turn): EndingState | Refusal {
  if (action === "accept") return { ...state, choosing: [] };
  const pc = as === undefined ? refuse("whichCharacter") : living(findPc(turn.world, as));
  if (isRefusal(pc)) return pc;
  const choosing = state.choosing.filter(({ id }) => id !== pc.id);
  if (choosing.length === state.choosing.length) return refuse("noReward", { name: pc.name });
  const reward = action === "will" ? "will" : "grit";
  const by = reward === "will" ? 1 : Math.min(GRIT_REWARD, MAX_GRIT - pc.grit);
  const lines = reward === "will" ? gainWill(turn, pc) : gainGrit(turn, pc, by);
  if (isRefusal(lines)) return lines;
  turn.change(TABLE, { kind: "reward", session: state.session, to: pc.id, reward, by });
  return { ...state, choosing, lines: [...state.lines, ...lines] };
}

const CHOICES = lasting([
  { action: "grit", by: "anyone" },
  { action: "will", by: "anyone" },
  { action: "accept", by: "marshal" },
]);

/** Ends a game session and writes its page of the Posse Ledger, which each reward then brings up to date. */
export const ending: Procedure<EndingSpec, EndingState, typeof INPUTS> = {
  state: EndingStateSchema,
  inputs: INPUTS,
  dice: "veiled",
  opener: () => "marshal",
  start: (spec, turn) => noDice(end(spec, turn)),
  prompt: ({ choosing }) => (choosing.length > 0 ? CHOICES : []),
  isPinned: ({ choosing }) => choosing.length > 0,
  step: (state, input, turn) => noDice(choose(state, input, turn)),

  outcome: () => ({}),
  marshalsOwn: true,
};
