import type { Character } from "../core/character.ts";
import { type Condition, endsBy, keyOf } from "../core/effects.ts";
import { happeningsFrom, isArea } from "../core/happening.ts";
import { charactersAmong, type Turn } from "../core/world.ts";

// A power never stacks with itself, whoever cast it.

/** What an effect does, without its amounts. This tells the parts of one power apart. */
function workOf({ kind, modifiers = [], happenings, omen }: Condition): string[] {
  const work = [
    ...(kind === "held" ? ["hold"] : []),
    ...(omen ? ["omen"] : []),
    ...modifiers.map(({ target }) => `modifier ${target}`),
    ...happeningsFrom(happenings).flatMap((happening) =>
      happening.consequences.map(({ effect }) => `${isArea(happening) ? "area" : happening.when} ${effect}`),
    ),
  ];
  return work.length > 0 ? work : ["words"];
}

/** Two who hold one victim each have their own grip, and a hidden character's power is known only by its user. */
function isRepeatOf(held: Condition, added: Condition): boolean {
  const isPersonal = added.kind === "held" || endsBy(added, "escape") || !added.name;
  if (held.kind !== added.kind || held.name !== added.name || held.lent) return false;
  return (!isPersonal || held.from === added.from) && workOf(held).some((work) => workOf(added).includes(work));
}

/** Its user stops maintaining a power of which nothing is left. */
function release({ link, from }: Condition, target: Character, turn: Turn): void {
  const { world } = turn;
  const user = world.character(from ?? target.id);
  if (!link || !user?.conditions.some(({ id }) => id === link)) return;
  const isLifted = ({ id }: Character, held: Condition): boolean =>
    turn.changesTo(id).some((change) => change.kind === "lift" && change.conditions.includes(keyOf(held)));
  const isLeft = charactersAmong(world, world.everyone()).some((each) =>
    each.conditions.some((held) => held.link === link && !isLifted(each, held)),
  );
  if (!isLeft) turn.change(user.id, { kind: "lift", conditions: [link] });
}

/** Lifts what an effect from `by` replaces, and gives the effect. An omen that is on its way is not put off. */
export function inPlaceOfEarlier(target: Character, added: Condition, by: string | null, turn: Turn): Condition {
  const earlier = target.conditions.filter((held) => isRepeatOf(held, added));
  if (earlier.length > 0) turn.change(target.id, { kind: "lift", conditions: earlier.map(keyOf) });
  for (const held of earlier) if ((held.from ?? target.id) === by) release(held, target, turn);
  const omens = earlier.flatMap(({ omen, until }) => (omen && until !== null ? until : []));
  return added.omen && added.until !== null ? { ...added, until: Math.min(added.until, ...omens) } : added;
}
