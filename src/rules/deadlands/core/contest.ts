import type { Rolling } from "../../shared/dice.ts";
import type { Choice } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Character } from "./character.ts";
import { type Check, chipChoices, type Result, resultOf, rollCheck, spendOnCheck } from "./check.ts";
import { FORCE_REROLL, forceChoices } from "./spending.ts";
import { DEFAULT_TN, RAISE } from "./target-numbers.ts";
import { BANK, findCharacter, type Turn, type World } from "./world.ts";

export type Verdict =
  | { winner: null; degree: "nobody" }
  /** `edge`: both roll again next round. `forNow`: the loser gives in until something changes. */
  | { winner: 0 | 1; raises: number; degree: "edge" | "forNow" | "outright" };

/** Compares two rolls. Raises count from the loser's total; a bust never counts for more than the Fair TN. */
export function verdictOf(first: Result, second: Result): Verdict {
  const standing = (result: Result): number => (result.success ? result.total : Number.NEGATIVE_INFINITY);
  if (standing(first) === standing(second)) return { winner: null, degree: "nobody" };
  const winner = standing(first) > standing(second) ? 0 : 1;
  const [won, lost] = winner === 0 ? [first, second] : [second, first];
  const mark = lost.bust ? Math.min(lost.total, DEFAULT_TN) : lost.total;
  const raises = Math.max(0, Math.floor((won.total - mark) / RAISE));
  return { winner, raises, degree: raises === 0 ? "edge" : raises === 1 ? "forNow" : "outright" };
}

/** What the names of the target's chip buttons begin with. */
export const RESIST = "resist-";

export interface Rivals {
  actor: string;
  target: string;
}

/** Two opposed rolls on one card. Either side may spend chips on its own. */
export interface Contest extends Rivals {
  check: Check;
  resistance: Check;
}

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

export function contestChoices(contest: Contest, world: World): Choice[] {
  const { check, resistance } = contest;
  const hero = againstMarshal(contest, world)?.hero;
  const resisting = chipChoices(resistance, DEFAULT_TN, world).map((each) => ({
    ...each,
    action: RESIST + each.action,
  }));
  return [...chipChoices(check, DEFAULT_TN, world), ...resisting, ...(hero ? forceChoices(hero, world, check) : [])];
}

export function* spendInContest<T extends Contest>(contest: T, action: string, turn: Turn): Rolling<T | Refusal> {
  const forced = action === FORCE_REROLL ? againstMarshal(contest, turn.world) : undefined;
  const side = forced?.side ?? (action.startsWith(RESIST) ? "resistance" : "check");
  const check = yield* spendOnCheck(contest[side], action.replace(RESIST, ""), turn, forced?.hero);
  return isRefusal(check) ? check : { ...contest, [side]: check };
}
