import { type Character, isOutOfFight, isStunned } from "./character.ts";
import { type Condition, endingRule, endsBy } from "./effects.ts";
import type { World } from "./world.ts";

// A character who maintains a power holds a `maintaining` condition. Whatever it has given to anyone is linked to that.

export function isKeptUp(held: Condition): boolean {
  return endingRule(held).keptUp === true;
}

/** Whether an action ends it, or for `either` turns it into upkeep. */
export function isBrokenByActing(held: Condition, power: string): boolean {
  if (held.kind === "aiming") return power !== held.kind;
  return held.kind === "readying" ? held.id !== power : endsBy(held, "concentration") || endsBy(held, "either");
}

export function afterActing(conditions: readonly Condition[], power: string): Condition[] {
  return conditions.flatMap((held): Condition[] => {
    if (!isBrokenByActing(held, power)) return [held];
    return endsBy(held, "either") ? [{ ...held, ends: "upkeep" }] : [];
  });
}

/** What a character was maintaining or readying, and is now in no state to. An upkeep outlasts a stun. */
export function letGo(character: Character): Condition[] {
  const busy = character.conditions.filter((held) => isKeptUp(held) || held.kind === "readying");
  if (busy.length === 0 || isOutOfFight(character)) return busy;
  return isStunned(character) ? busy.filter((held) => !endsBy(held, "upkeep")) : [];
}

/** Less what their bearer had from a power of their own that they no longer maintain. */
export function withoutOrphans(conditions: readonly Condition[]): Condition[] {
  return conditions.filter(({ link, from }) => !link || from || conditions.some(({ id }) => id === link));
}

/** Whether it lasts only while somebody else maintains it or holds on. */
export function isTied(held: Condition): boolean {
  return held.from !== undefined && (endsBy(held, "maintained") || endsBy(held, "escape"));
}

export function isCutLoose(held: Condition, world: World): boolean {
  const { from = "", link } = held;
  if (!isTied(held)) return false;
  const giver = world.character(from);
  if (!giver || isOutOfFight(giver)) return true;
  const awaited = world.awaiting(from).flatMap((change) => (change.kind === "suffer" ? change.condition : []));
  return link !== undefined && ![...giver.conditions, ...awaited].some(({ id }) => id === link);
}
