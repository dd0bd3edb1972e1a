import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf, readWhole } from "../../shared/typed.ts";
import { findMortal, living, type Pc } from "../core/character.ts";
import { blowOf, luckCost } from "../core/harm.ts";
import { harm, willLeft } from "../core/moves.ts";
import { allRead, type Fields, isBlank, readText, readWholeOr } from "../core/reading.ts";
import { MAX_TYPED, MAX_WILL } from "../core/records.ts";
import { type Line, TABLE, type Turn } from "../core/world.ts";
import { type Result, type TestState, woeInEffect } from "./state.ts";

/** What Luck is spent to avert. */
type Averted = "harm" | "will" | "both";

/** An Invocation always burns its card, and so does giving in to a Flaw. Luck averts neither. */
export function burnsAnyway({ invocation, calling, result }: TestState): boolean {
  return invocation !== "" || (calling?.kind === "flaw" && result?.success === false && result.stake > 0);
}

/** Whether failing burns the played card. In a fight, Woe only adds to the Difficulty. */
export function isHorrific(state: TestState): boolean {
  return state.horror || (state.kind === "ordinary" && woeInEffect(state) > 0);
}

/** The Luck that each way out of a failed test costs. A fight has consequences to avert even with no Grit at risk. */
export function luckPrices(state: TestState): { averts: Averted; cost: number }[] {
  const { result, grit, kind } = state;
  if (!result || result.success) return [];
  const harm = kind === "fight" || (kind === "ordinary" && grit > 0);
  const will = isHorrific(state) && !burnsAnyway(state);
  const open: Record<Averted, boolean> = { harm, will, both: harm && will };
  return (["harm", "will", "both"] as const)
    .filter((averts) => open[averts])
    .map((averts) => ({
      averts,
      cost: luckCost({ margin: result.margin, grit: averts === "will" ? 0 : grit, will: averts !== "harm" }),
    }));
}

export function readResult(given: Fields, { calling }: TestState): Result | Refusal {
  const read = allRead({
    player: readWhole(given.player, "playerScore", -MAX_TYPED, MAX_TYPED),
    dealer: readWhole(given.dealer, "dealerScore", -MAX_TYPED, MAX_TYPED),
    ruling: isBlank(given.ruling) ? null : readOneOf(given.ruling, "ruling", ["success", "failure"]),
    stake: calling ? readWholeOr(1, given.stake, "stake", 0, calling.kind === "flaw" ? 1 : MAX_TYPED) : 0,
  });
  if (isRefusal(read)) return read;
  const { player, dealer, ruling, stake } = read;
  if (!ruling && player === dealer) return refuse("tie");
  const success = ruling ? ruling === "success" : player > dealer;
  const margin = success ? 0 : Math.max(0, dealer - player);
  return { player, dealer, success, margin, stake, injury: readText(given.injury) };
}

/** What follows from the scores at once, whatever Luck is then spent. */
function settleWagers({ calling, invocation }: TestState, result: Result, pc: Pc, turn: Turn): Line[] {
  const lines: Line[] = [];
  const by = result.success ? 1 : -Math.min(result.stake, pc.record.luck);
  if (calling?.kind === "characteristic" && by !== 0) {
    turn.change(pc.id, { kind: "luck", by });
    lines.push({ say: by > 0 ? "luckGained" : "luckLost", details: { name: pc.name, count: Math.abs(by) } });
  }
  if (invocation && !result.success) {
    turn.change(TABLE, { kind: "woe", by: 1 });
    lines.push({ say: "invocationFails", details: {} });
  }
  return lines;
}

function settleCard(state: TestState, burned: boolean, pc: Pc, turn: Turn): Line[] {
  const { played, calling, result } = state;
  if (!played || !pc.hand.includes(played)) return [];
  const { id: holder, name } = pc;
  turn.change(TABLE, { kind: "spend", holder, cards: [played], replace: !burned });
  const lines: Line[] = [{ say: burned ? "burnedPlayed" : "replacedPlayed", details: { name } }];
  let will = pc.hand.length - Number(burned);
  if (calling?.kind === "flaw" && result?.success && result.stake > 0) {
    lines.push({ say: will < MAX_WILL ? "overcame" : "overcameFull", details: { name } });
    turn.change(TABLE, { kind: "draw", holder });
    will = Math.min(MAX_WILL, will + 1);
  }
  return will === pc.hand.length ? lines : [...lines, willLeft(pc, will)];
}

/** Lands all that the test still holds over the character and the opponent, less what Luck has averted. */
export function conclude(state: TestState, averted: Averted | null, pc: Pc, turn: Turn): TestState {
  const { result, opponent } = state;
  const failed = result?.success === false;
  const spared = (from: Averted): boolean => averted === from || averted === "both";
  const victim = living(failed ? pc : findMortal(turn.world, opponent?.id ?? ""));
  const blow = blowOf(failed ? state.grit : state.damage, state.kind === "shootout");
  const hurt = isRefusal(victim) || spared("harm") ? [] : harm(turn, victim, blow, result?.injury ?? "");
  const burned = burnsAnyway(state) || (failed && isHorrific(state) && !spared("will"));
  const killed = failed && hurt.some(({ say }) => say === "dies");
  const card = settleCard(state, burned, pc, turn).filter(({ say }) => !killed || say !== "replacedPlayed");
  if (pc.grant && state.trumps.includes(pc.grant.suit)) turn.change(TABLE, { kind: "grant", to: pc.id, grant: null });
  return { ...state, stage: "done", lines: [...state.lines, ...card, ...hurt] };
}

export function enterScores(
  { corrected, ...state }: TestState,
  pc: Pc,
  given: Fields,
  turn: Turn,
): TestState | Refusal {
  const result = corrected ?? readResult(given, state);
  if (isRefusal(result)) return result;
  const lines = [...state.lines, ...settleWagers(state, result, pc, turn)];
  const scored = { ...state, result, lines, linesBefore: state.lines.length };
  return luckPrices(scored).length > 0 ? { ...scored, stage: "luck" } : conclude(scored, null, pc, turn);
}

export function spendLuck(state: TestState, action: string, pc: Pc, turn: Turn): TestState | Refusal {
  const price = luckPrices(state).find(({ averts }) => averts === action);
  if (!price) return refuse("notOffered");
  turn.change(pc.id, { kind: "luck", by: -price.cost });
  const line = { say: `averted.${price.averts}`, details: { name: pc.name, count: price.cost } };
  return conclude({ ...state, lines: [...state.lines, line] }, price.averts, pc, turn);
}
