import type { Track } from "../core/body.ts";
import type { Character } from "../core/character.ts";
import { resultOf } from "../core/check.ts";
import { HELD } from "../core/chips.ts";
import { BANK, type World } from "../core/world.ts";
import { woundModelOf } from "../core/wound-models.ts";
import type { Attempt, HealingState } from "./state.ts";
import { healingDue } from "./tasks.ts";

// What lies ahead in a rest. The buttons, the step and the card's words all go by these.

export function holdsChips({ purse }: Character, world: World): boolean {
  const hand = world.hand(purse);
  return HELD.some((color) => hand[color] > 0);
}

/** Whether one more level to this wound would kill a hero. */
export function isOnTheBrink(patient: Character, track: Track, world: World): boolean {
  const { purse, wounds } = patient;
  return purse !== BANK && woundModelOf(patient, world.rules).isMortal({ ...wounds, [track]: wounds[track] + 1 });
}

/** The wounds whose next roll could kill a hero who holds chips. No such roll is made without a warning. */
export function perilsOf(patient: Character, world: World): Track[] {
  if (!holdsChips(patient, world)) return [];
  return healingDue(patient, world).flatMap(({ track }) => (isOnTheBrink(patient, track, world) ? [track] : []));
}

/** Whether the wound that a roll was made for has since been healed, or opened again. */
export function hasLapsed({ task }: Attempt, { wounds, care }: Character): boolean {
  if (task.aim !== "natural") return false;
  return wounds[task.track] === 0 || (care[task.track].hurt ?? Number.NEGATIVE_INFINITY) >= task.due;
}

export function wouldKill(attempt: Attempt, patient: Character, world: World): boolean {
  const { task, check } = attempt;
  if (task.aim !== "natural" || hasLapsed(attempt, patient)) return false;
  return resultOf(check, task.tn).bust && isOnTheBrink(patient, task.track, world);
}

/** Whether a card has rolls left to make. Those of days that passed after it was over are for the next card. */
export function goesOn({ until }: HealingState, patient: Character, world: World): boolean {
  const wasDue = until === undefined || healingDue(patient, { rules: world.rules, time: until }).length > 0;
  return wasDue && healingDue(patient, world).length > 0;
}

/** The most rolls that any one wound is due. */
export function rollsDue(patient: Character, world: World): number {
  const { healingSpan } = woundModelOf(patient, world.rules);
  return Math.max(0, ...healingDue(patient, world).map(({ due }) => 1 + Math.floor((world.time - due) / healingSpan)));
}

/** Whether any wound has more than one roll to be settled, counting one that waits for chips. */
export function isLong({ open }: HealingState, patient: Character, world: World): boolean {
  const waiting = open?.task.aim === "natural" && open.task.track;
  return rollsDue(patient, world) > 1 || healingDue(patient, world).some(({ track }) => track === waiting);
}
