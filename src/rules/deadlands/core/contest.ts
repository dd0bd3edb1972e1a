import * as v from "valibot";
import type { Rolling } from "../../shared/dice.ts";
import { type Choice, type InputOf, type Outcome, plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { amendCheck } from "./amending.ts";
import type { Amendment, Terms } from "./amendment.ts";
import type { Character } from "./character.ts";
import { CheckSchema, checkOutcome, chipChoices, type Result, resultOf, rollCheck, spendOnCheck } from "./check.ts";
import { CHIP_ACTIONS, type ChipAction, chipInputs, FORCE_REROLL, forceChoices, onRoll } from "./spending.ts";
import { DEFAULT_TN, RAISE } from "./target-numbers.ts";
import { BANK, findCharacter, type Turn, type World } from "./world.ts";

export type Verdict =
  | { winner: null; degree: "nobody" }
  /** `edge`: both roll again next round. `forNow`: the loser gives in until something changes. */
  | { winner: 0 | 1; raises: number; degree: "edge" | "forNow" | "outright" };

/** Compares two rolls. Raises count from the loser's total; a bust never counts for more than the Fair TN. */
export function verdictOf(first: Result, second: Result): Verdict {
  const standing = ({ success, granted, total }: Result): number =>
    granted ? Number.POSITIVE_INFINITY : success ? total : Number.NEGATIVE_INFINITY;
  if (standing(first) === standing(second)) return { winner: null, degree: "nobody" };
  const winner = standing(first) > standing(second) ? 0 : 1;
  const [won, lost] = winner === 0 ? [first, second] : [second, first];
  const mark = lost.bust ? Math.min(lost.total, DEFAULT_TN) : lost.total;
  const raises = Math.max(0, Math.floor((won.total - mark) / RAISE));
  return { winner, raises, degree: raises === 0 ? "edge" : raises === 1 ? "forNow" : "outright" };
}

/** The target's chips are "resist-white" and so on. */
export const CONTEST_INPUTS = { ...plain(...CHIP_ACTIONS, FORCE_REROLL), ...chipInputs("resist") };
export type ContestInputs = typeof CONTEST_INPUTS;

/** The roll of a contest that a chip is spent on, and the chip. `forced` is the roll that is the Marshal's. */
export function chipIn(
  input: InputOf<ContestInputs>,
  forced: "check" | "resistance",
): ["check" | "resistance", ChipAction] {
  if (input.action === FORCE_REROLL) return [forced, "reroll"];
  return input.value === undefined ? ["check", input.action] : ["resistance", input.value];
}

const RivalsSchema = v.object({ actor: v.string(), target: v.string() });
export type Rivals = v.InferOutput<typeof RivalsSchema>;

/** Two opposed rolls on one card. Either side may spend chips on its own. */
export const ContestSchema = v.object({ ...RivalsSchema.entries, check: CheckSchema, resistance: CheckSchema });
export type Contest = v.InferOutput<typeof ContestSchema>;

export function* rollContest(
  { actor, target }: Rivals,
  rolls: { what: string; against: string; modifier?: number | string },
  world: World,
): Rolling<Contest | Refusal> {
  const first = findCharacter(world, actor);
  if (isRefusal(first)) return first;
  const second = findCharacter(world, target);
  if (isRefusal(second)) return second;
  if (actor === target) return refuse("opposesSelf", { name: first.name });
  const dead = [first, second].find((character) => character.dead);
  if (dead) return refuse("dead", { name: dead.name });
  const check = yield* rollCheck(first, { what: rolls.what, modifier: rolls.modifier }, world);
  if (isRefusal(check)) return check;
  const resistance = yield* rollCheck(second, { what: rolls.against }, world);
  return isRefusal(resistance) ? resistance : { actor, target, check, resistance };
}

export function verdictIn({ check, resistance }: Contest): Verdict {
  return verdictOf(resultOf(check, DEFAULT_TN), resultOf(resistance, DEFAULT_TN));
}

/** Where just one side is the Marshal's: which, and the hero on the other. */
function againstMarshal(
  { actor, target }: Contest,
  world: World,
): { side: "check" | "resistance"; hero: Character } | undefined {
  const [first, second] = [world.character(actor), world.character(target)];
  if (!first || !second || (first.purse === BANK) === (second.purse === BANK)) return undefined;
  return first.purse === BANK ? { side: "check", hero: second } : { side: "resistance", hero: first };
}

export function contestChoices(contest: Contest, world: World): Choice<keyof ContestInputs>[] {
  const { check, resistance } = contest;
  const hero = againstMarshal(contest, world)?.hero;
  const resisting = onRoll("resist", chipChoices(resistance, DEFAULT_TN, world));

  return [...chipChoices(check, DEFAULT_TN, world), ...resisting, ...(hero ? forceChoices(hero, world, check) : [])];
}

export function* spendInContest<T extends Contest>(
  contest: T,
  input: InputOf<ContestInputs>,
  turn: Turn,
): Rolling<T | Refusal> {
  const forced = input.action === FORCE_REROLL ? againstMarshal(contest, turn.world) : undefined;
  const [side, chip] = chipIn(input, forced?.side ?? "check");
  const check = yield* spendOnCheck(contest[side], chip, turn, forced?.hero);
  return isRefusal(check) ? check : { ...contest, [side]: check };
}

export function contestOutcome(contest: Contest): Outcome {
  const verdict = verdictIn(contest);
  const success = verdict.winner === 0;
  return { ...checkOutcome({ check: contest.check, tn: DEFAULT_TN }), success, raises: success ? verdict.raises : 0 };
}

function* amendContest<T extends Contest>(contest: T, amendment: Amendment, { world }: Turn): Rolling<T | Refusal> {
  const { target = contest.target } = amendment;
  const check = amendCheck(contest.check, amendment);
  if (target === contest.target)
    return { ...contest, check, resistance: amendCheck(contest.resistance, amendment, true) };
  const rival = findCharacter(world, target);
  if (isRefusal(rival)) return rival;
  if (target === contest.actor) return refuse("opposesSelf", { name: rival.name });
  const resistance = yield* rollCheck(rival, { what: contest.resistance.pool.what }, world);
  return isRefusal(resistance) ? resistance : { ...contest, target, check, resistance };
}

/** The part of their amendments that all contests share. A new target makes a roll of their own. */
export const CONTEST_AMENDMENTS = {
  terms: ({ check, resistance, target }: Contest): Terms => ({ check, second: resistance, target }),
  apply: amendContest,
  basis: (contest: Contest): unknown => [contest.target, verdictIn(contest)],
  isMoot: (before: Contest, after: Contest, amended: Contest): boolean =>
    after.target !== amended.target && JSON.stringify(before.resistance) !== JSON.stringify(after.resistance),
};
