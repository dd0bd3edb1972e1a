import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { tidy } from "../../shared/typed.ts";
import { barToActing, breakOff } from "../core/acting.ts";
import type { Character } from "../core/character.ts";
import type { Condition } from "../core/effects.ts";
import { discreetly } from "../core/passing-time.ts";
import { findCharacter, type Line, lineAbout, type Turn, type World } from "../core/world.ts";
import { hasOwnHappenings } from "../happenings/items.ts";
import type { Usable } from "./powers.ts";

/** The Action Cards that a use takes. A Speed in words, such as "1 minute", is left to the Marshal, as is that of a single result. */
export function speedOf(item: Usable): number {
  const [, cards = "1"] = /^([1-9]\d?)(?: (?:action )?(?:cards?|actions?))?$/i.exec(tidy(item.speed)) ?? [];
  return hasOwnHappenings(item) ? Number(cards) : 1;
}

function readied({ conditions }: Character, { id }: Usable): Condition[] {
  return conditions.filter((held) => held.kind === "readying" && held.id === id);
}

/** How many Action Cards must go on readying an item before the one on which it is used. */
export function cardsToReady(user: Character, item: Usable, world: World): number {
  return world.countFor(user.id) === null ? 0 : Math.max(0, speedOf(item) - 1 - readied(user, item).length);
}

function barOfSpentCard(user: Character, item: Usable, world: World): Refusal | undefined {
  const count = world.countFor(user.id);
  return readied(user, item).some(({ given }) => given === count)
    ? refuse("actionSpent", { name: user.name })
    : undefined;
}

/** Why an item cannot be used on this card for want of readying, if there is a reason. */
export function barOfSpeed(user: Character, item: Usable, world: World): Refusal | undefined {
  const count = cardsToReady(user, item, world);
  return count > 0 ? refuse("notReady", { name: item.name, count }) : barOfSpentCard(user, item, world);
}

export interface ReadyDeed {
  deed: "ready";
  actor: string;
  power: string;
}

/** Spends the card that is up on a power that takes several. */
export function ready({ actor, power: id }: ReadyDeed, turn: Turn): Line[] | Refusal {
  const { world } = turn;
  const user = findCharacter(world, actor);
  if (isRefusal(user)) return user;
  const { powers, abilities } = world.arcana(actor);
  const item = [...powers, ...abilities].find((each) => each.id === id);
  if (!item) return refuse("powerGone");
  const count = cardsToReady(user, item, world);
  const bar = barToActing(user, world) ?? barOfSpentCard(user, item, world);
  if (bar || count === 0) return bar ?? refuse("stale");
  breakOff(actor, turn, id);
  const given = world.countFor(actor) ?? "";
  turn.change(actor, {
    kind: "suffer",
    condition: { kind: "readying", id, name: item.name, given, until: null, tn: null },
  });
  return discreetly(user, [lineAbout(user, "readies", { power: item.name, count })]);
}
