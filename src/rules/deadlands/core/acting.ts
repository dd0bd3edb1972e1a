import type { Authority } from "../../shared/procedure.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { type Character, isWinded } from "./character.ts";
import { ROUND } from "./clock.ts";
import {
  type Condition,
  type ConditionKind,
  type Ending,
  endsBy,
  keyOf,
  type Restriction,
  restrictedBy,
} from "./effects.ts";
import { isBrokenByActing } from "./maintaining.ts";
import { DEFAULT_TN } from "./target-numbers.ts";
import { BANK, type Turn, type World } from "./world.ts";

// What every action shares: an attack, a reload, a power, a test of wills or medicine.

function barOf(character: Character, what: Restriction): Refusal | undefined {
  const effect = restrictedBy(character, what);
  return effect && refuse("cannotAct", { name: character.name, condition: effect.condition ?? "incapacitated" });
}

/** Why a character can do nothing at all on this card, not even a recovery check, if there is a reason. */
export function barToRecovering(character: Character, world: World): Refusal | undefined {
  const { id, name, dead, incapacitated, spentOn } = character;
  if (dead) return refuse("dead", { name });
  if (incapacitated) return refuse("cannotAct", { name, condition: "incapacitated" });
  const isSpent = spentOn && spentOn === world.countFor(id);
  return barOf(character, "anything") ?? (isSpent ? refuse("actionSpent", { name }) : undefined);
}

/** Why a character can take no action but a recovery check, if there is a reason. */
export function barToActing(character: Character, world: World): Refusal | undefined {
  const winded = isWinded(character) ? refuse("cannotAct", { name: character.name, condition: "winded" }) : undefined;
  return barToRecovering(character, world) ?? barOf(character, "acting") ?? winded;
}

/** A recovery check is the whole of an action, even on a card that stays up for the rest of a group. */
export function spendActionRecovering(actor: string, turn: Turn): string | null {
  turn.change(actor, { kind: "recover", count: turn.world.countFor(actor) ?? "" });
  return turn.world.actingOn(actor);
}

/** Who may begin a character's action. While a manitou has the body, that is the Marshal. */
export function mover({ actor }: { actor: string }, world: World): Authority {
  const character = world.character(actor);
  if (!character || !restrictedBy(character, "choosing")) return { owner: actor };
  return { marshalBecause: refuse("possessed", { name: character.name }) };
}

/** Whether a character has taken an action on the card that is up, as far as that is noted. */
export function hasActed({ id, actedOn, spentOn }: Character, world: World): boolean {
  const count = world.countFor(id);
  return count === actedOn || count === spentOn;
}

/**
 * Any action ends concentration, an aim, and the readying of a slow power other than `power`. It is noted of one of the
 * Marshal's who is not up alone, so that the rest of a gang can fire without them.
 */
export function breakOff(actor: string, turn: Turn, power = ""): void {
  const { world } = turn;
  const character = world.character(actor);
  if (character?.conditions.some((held) => isBrokenByActing(held, power))) turn.change(actor, { kind: "act", power });
  const count = character?.purse === BANK && world.actingOn(actor) === null && world.countFor(actor);
  if (count && count !== character.actedOn) turn.change(actor, { kind: "acted", count });
}

/** Notes an action that uses no combat Aptitude, and names the Action Card that it is taken on. */
export function takeAction(actor: string, turn: Turn): string | null {
  const { world } = turn;
  const stance = world.character(actor)?.stance;
  breakOff(actor, turn);
  if (world.rules.passiveDefense === "on" && stance?.aptitude)
    turn.change(actor, { kind: "stance", ...stance, aptitude: "" });
  return world.actingOn(actor);
}

export function inflict(victim: string, kind: ConditionKind, turn: Turn, until: number | null = null): void {
  turn.change(victim, { kind: "suffer", condition: { kind, until, tn: null } });
}

/** One whose length the dice would give lasts until the Marshal ends it. */
export function conditionByHand(kind: ConditionKind, time: number): Condition {
  return {
    kind,
    until: endsBy({ kind }, "round") || endsBy({ kind }, "nextRound") ? time + ROUND : null,
    tn: endsBy({ kind }, "recovery") ? DEFAULT_TN : null,
  };
}

export function readTargets(given: unknown): string[] {
  return [given].flat().filter((id) => typeof id === "string");
}

/** Lifts those of a character's conditions that end in this way, but for any that the card now up has given. */
export function liftEnding({ id, conditions: held }: Character, ending: Ending, turn: Turn): void {
  const conditions = held
    .filter(
      (condition) => endsBy(condition, ending) && !(condition.given && condition.given === turn.world.countFor(id)),
    )
    .map(keyOf);
  if (conditions.length > 0) turn.change(id, { kind: "lift", conditions });
}
