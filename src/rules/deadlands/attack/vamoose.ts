import type { Rolling } from "../../shared/dice.ts";
import { type Choice, plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { inflict } from "../core/acting.ts";
import { type Character, isStunned } from "../core/character.ts";
import { chipChoices, rollCheck, spendOnCheck } from "../core/check.ts";
import { type ChipAction, chipInputs, FORCE_REROLL, forceChoices, onRoll } from "../core/spending.ts";
import { BANK, type Turn, type World } from "../core/world.ts";
import { guardOf, isHelpless } from "./defense.ts";
import { type AttackState, mayLand } from "./hits.ts";

/** The defender's side of an attack card. */
export const DEFENDER_INPUTS = { ...plain("vamoose", FORCE_REROLL), ...chipInputs("vamoose") };
type DefenderInputs = typeof DEFENDER_INPUTS;

function barToVamoosing(state: AttackState, defender: Character, world: World): Refusal | undefined {
  const { name, conditions } = defender;
  if (state.options.unaware || isHelpless(defender) || isStunned(defender)) {
    return refuse("cannotVamoose", { name });
  }
  const held = world.cardsHeld(defender.id, state.actor);
  // A card that is owed is spoken for, though it stays in the hand until a Marshal's browser collects it.
  const owed = conditions.filter(({ kind }) => kind === "lostCard").length;
  return held !== null && held <= owed ? refuse("noCardToVamoose", { name }) : undefined;
}

export function defenderChoices(state: AttackState, world: World): Choice<keyof DefenderInputs>[] {
  const defender = world.character(state.targets[0] ?? "");
  if (!defender || !mayLand(state)) return [];
  const force = world.character(state.actor)?.purse === BANK ? forceChoices(defender, world, state.check ?? {}) : [];
  if (state.dodge) return [...onRoll("vamoose", chipChoices(state.dodge, state.tn.base, world)), ...force];

  const barred = barToVamoosing(state, defender, world);
  return [{ action: "vamoose", by: { owner: defender.id }, ...(barred && { barred }) }, ...force];
}

export function* defend(
  state: AttackState,
  action: keyof DefenderInputs,
  chip: ChipAction | undefined,
  turn: Turn,
): Rolling<AttackState | Refusal> {
  const { world } = turn;
  const defender = world.character(state.targets[0] ?? "");
  if (!defender || !state.check) return refuse("targetGone");
  if (action === FORCE_REROLL) {
    const check = yield* spendOnCheck(state.check, "reroll", turn, defender);
    return isRefusal(check) ? check : { ...state, check };
  }
  // Outside a fight there is no card to lose, and the debt would otherwise wait for the next one.
  if (!state.dodge && world.cardsHeld(defender.id, state.actor) !== null) inflict(defender.id, "lostCard", turn);
  const what = state.melee ? guardOf(defender, world).aptitude : "dodge";
  const dodge = yield* state.dodge && chip
    ? spendOnCheck(state.dodge, chip, turn)
    : rollCheck(defender, { what }, world);
  return isRefusal(dodge) ? dodge : { ...state, dodge };
}
