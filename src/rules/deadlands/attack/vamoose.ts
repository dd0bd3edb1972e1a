import type { Rolling } from "../../shared/dice.ts";
import type { Choice } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { inflict } from "../core/acting.ts";
import { type Character, isStunned } from "../core/character.ts";
import { chipChoices, rollCheck, spendOnCheck } from "../core/check.ts";
import { FORCE_REROLL, forceChoices } from "../core/spending.ts";
import { BANK, type Turn, type World } from "../core/world.ts";
import { guardOf, isHelpless } from "./defense.ts";
import { type AttackState, hitsOf } from "./hits.ts";

// The defender's side of an attack card. Its chips go by longer names than the attacker's, such as "vamoose-red".

export const VAMOOSE = "vamoose";
export const VAMOOSE_CHIP = `${VAMOOSE}-`;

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

export function defenderChoices(state: AttackState, world: World): Choice[] {
  const defender = world.character(state.targets[0] ?? "");
  if (!defender || hitsOf(state).length === 0) return [];
  const force = world.character(state.actor)?.purse === BANK ? forceChoices(defender, world, state.check ?? {}) : [];
  if (state.dodge) {
    const chips = chipChoices(state.dodge, state.tn.base, world);
    return [...chips.map((choice) => ({ ...choice, action: VAMOOSE_CHIP + choice.action })), ...force];
  }
  const barred = barToVamoosing(state, defender, world);
  return [{ action: VAMOOSE, by: { owner: defender.id }, ...(barred && { barred }) }, ...force];
}

export function isDefenderAction(action: string): boolean {
  return action === FORCE_REROLL || action.startsWith(VAMOOSE);
}

export function* defend(state: AttackState, action: string, turn: Turn): Rolling<AttackState | Refusal> {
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
  const dodge = yield* state.dodge
    ? spendOnCheck(state.dodge, action.slice(VAMOOSE_CHIP.length), turn)
    : rollCheck(defender, { what }, world);
  return isRefusal(dodge) ? dodge : { ...state, dodge };
}
