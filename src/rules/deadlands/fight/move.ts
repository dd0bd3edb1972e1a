import * as v from "valibot";
import { clamp } from "../../shared/basics.ts";
import { DECK } from "../../shared/playing-cards.ts";
import { liftEnding } from "../core/acting.ts";
import { type Character, isOutOfFight } from "../core/character.ts";
import { CheckSchema, type Result } from "../core/check.ts";
import type { Chips } from "../core/chips.ts";
import type { Ending } from "../core/effects.ts";
import { type Line, lineAbout, type Turn } from "../core/world.ts";
import type { Encounter, Entrant, Fight } from "./fight.ts";

export const MOST_CARDS = 5;

/** The TNs of the Cognition roll against surprise: when expecting trouble, and when not. */
export const AMBUSH_TNS = [5, 11] as const;

/** One card, and one more for the success and for each raise, plus any `extra` from items. A bust earns none. */
export function cardsEarned({ bust, success, raises }: Result, extra = 0): number {
  return bust ? 0 : clamp(1 + (success ? 1 + raises : 0) + extra, 1, MOST_CARDS);
}

/** A roll of one of the posse, with the hand that it left them. */
export const ShownRollSchema = v.object({
  actor: v.string(),
  check: CheckSchema,
  tn: v.number(),
  cards: v.array(v.picklist(DECK)),
});
type ShownRoll = v.InferOutput<typeof ShownRollSchema>;

/** An entrant whose actor still exists. */
export interface Fighter extends Entrant {
  character: Character;
}

/** One step's working copy of a fight, and what the step will have to report. */
export interface Move {
  id: string;
  fight: Fight;
  fighters: Fighter[];
  turn: Turn;
  /** What is left in the pot after this step's draws. */
  pot: Chips;
  rolls: ShownRoll[];
  lines: Line[];
}

export function beginMove(id: string, { fight, entrants }: Encounter, turn: Turn): Move {
  const fighters = entrants.flatMap((entrant) => {
    const character = turn.world.character(entrant.actor);
    return character ? [{ ...entrant, character }] : [];
  });
  return { id, fight, fighters, turn, pot: turn.world.pot(), rolls: [], lines: [] };
}

export function canAct({ defeated, character }: Fighter): boolean {
  return !defeated && !isOutOfFight(character);
}

/** What befalls the Marshal's side is told to the Marshal alone. */
export function report(move: Move, fighter: Fighter, say: string, details: Line["details"] = {}): void {
  const secret = fighter.side === "marshal" || fighter.hidden;
  move.lines.push({ ...lineAbout(fighter.character, say, details), ...(secret && { secret }) });
}

/** Lifts the conditions that end in this way from whoever sits in these seats. */
export function liftFrom({ fighters, turn }: Move, seats: readonly string[], ending: Ending): void {
  for (const { id, character } of fighters) if (seats.includes(id)) liftEnding(character, ending, turn);
}
