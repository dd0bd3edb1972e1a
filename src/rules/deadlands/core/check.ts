import * as v from "valibot";
import { sum } from "../../shared/basics.ts";
import type { Rolling } from "../../shared/dice.ts";
import type { Choice, Outcome } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Character } from "./character.ts";
import { HELD, type HeldColor } from "./chips.ts";
import { type Pool, type PoolRequest, PoolSchema, poolFor, totalModifier } from "./pool.ts";
import { rulesSchema } from "./ruleset.ts";
import { barOfAge, type ChipAction, DatedSchema, playChoice, rerollChoice, spendChip } from "./spending.ts";
import { RAISE } from "./target-numbers.ts";
import { BANK, findCharacter, type Turn, type World } from "./world.ts";

/** A Trait or Aptitude roll with the chips spent on it. Every procedure that rolls one shares this. */
export const CheckSchema = v.object({
  ...DatedSchema.entries,
  actor: v.string(),
  pool: PoolSchema,
  /** The options in force when it was rolled, which it keeps. */
  rules: rulesSchema("bust", "degree"),
  /** The pool's own dice, then one for each white chip. */
  dice: v.array(v.array(v.number())),
  bonus: v.array(v.object({ color: v.picklist(HELD), die: v.array(v.number()) })),
  rerolls: v.number(),
  /** The Marshal has called it a success or a failure, whatever the dice say. */
  called: v.optional(v.boolean()),
});
export type Check = v.InferOutput<typeof CheckSchema>;

export interface Result {
  total: number;
  bust: boolean;
  success: boolean;
  raises: number;
  /** How many dice reach the TN, where the table counts them. */
  successes: number | null;
  /** It is a success by the Marshal's word, and so beats any roll that opposes it. */
  granted?: true;
}

export function* rollCheck(character: Character, request: PoolRequest, world: World): Rolling<Check | Refusal> {
  const pool = character.dead ? refuse("dead", { name: character.name }) : poolFor(character, request, world);
  return isRefusal(pool) ? pool : yield* rollPool(character.id, pool, world);
}

export function* rollPool(actor: string, pool: Pool, world: World): Rolling<Check> {
  const dice = yield { count: pool.count, sides: pool.sides, read: "best", reveals: [actor], purpose: pool.what };
  const { bust, degree } = world.rules;
  return { actor, pool, rules: { bust, degree }, dice, bonus: [], rerolls: 0, at: world.time };
}

export function bestDieIndex({ dice }: Check): number {
  const totals = dice.map(sum);
  return totals.indexOf(Math.max(...totals));
}

/** What each die of the pool scores, with the modifiers, and with the bonus dice on the best one. */
function scores(check: Check): number[] {
  const best = bestDieIndex(check);
  const bonus = sum(check.bonus.flatMap(({ die }) => die));
  return check.dice.map((die, index) => sum(die) + totalModifier(check.pool) + (index === best ? bonus : 0));
}

export function totalOf(check: Check): number {
  return Math.max(...scores(check));
}

export function resultOf(check: Check, tn: number): Result {
  const total = totalOf(check);
  const ones = check.dice.filter(([first]) => first === 1).length;
  const isBad = check.rules.bust === "mostlyOnes" ? ones > check.dice.length / 2 : total < tn / 2;
  const bust = isBad && check.called === undefined;
  const success = check.called ?? (!bust && total >= tn);
  const reaching = success ? Math.max(1, scores(check).filter((score) => score >= tn).length) : 0;
  return {
    total,
    bust,
    success,
    raises: success ? Math.max(0, Math.floor((total - tn) / RAISE)) : 0,
    successes: check.rules.degree === "raisesAndSuccesses" ? reaching : null,
    ...(check.called && { granted: true }),
  };
}

function chipRule(check: Check, tn: number, color: HeldColor): Refusal | undefined {
  if (resultOf(check, tn).bust) return refuse("afterBust");
  if (color === "white" && check.bonus.length > 0) return refuse("whiteAfterColor");
  if (check.bonus.some((bonus) => bonus.color === color)) return refuse("oncePerRoll", { color });
  return undefined;
}

/** `spender` is whose chips they are, if not the roller's. */
export function chipChoices(check: Check, tn: number, world: World, spender?: Character): Choice<ChipAction>[] {
  const character = spender ?? world.character(check.actor);
  if (!character || check.called === false) return [];
  const cold = barOfAge(check, world);
  const chips = HELD.map((color) => playChoice(character, color, world, cold ?? chipRule(check, tn, color)));
  return [...chips, rerollChoice(character, world, check)];
}

/** Carries out one of `chipChoices`. A reroll starts from scratch, so earlier chips neither count nor limit it. */
export function* spendOnCheck(
  check: Check,
  action: ChipAction,
  turn: Turn,
  spender?: Character,
): Rolling<Check | Refusal> {
  const character = spender ?? findCharacter(turn.world, check.actor);
  if (isRefusal(character)) return character;
  const { count, sides, what } = check.pool;
  const request = { count, sides, read: "best", reveals: [check.actor], purpose: `${what} ${action}` } as const;
  if (action === "reroll") {
    spendChip(character, "legend", turn);
    return { ...check, dice: yield request, bonus: [], rerolls: check.rerolls + 1 };
  }
  spendChip(character, action, turn);
  if (action === "red" && character.purse !== BANK) turn.change(BANK, { kind: "marshalDraws" });
  const [die = []] = yield { ...request, count: 1 };
  if (action === "white") return { ...check, dice: [...check.dice, die] };
  return { ...check, bonus: [...check.bonus, { color: action, die }] };
}

/** What a macro is told of a roll. While its TN is hidden, that is only the total. */
export function checkOutcome({ check, tn }: { check: Check | null; tn: number | undefined }): Outcome {
  if (!check) return {};
  if (tn === undefined) return { total: totalOf(check) };
  const { total, success, raises, bust } = resultOf(check, tn);
  return { total, success, raises, bust };
}
