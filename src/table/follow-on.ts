import { type Opening, Turn } from "../rules/shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../rules/shared/refusal.ts";
import type { Card, Progress } from "./card.ts";
import type { Table } from "./store.ts";

/**
 * The first step of a card that another card opens. It may roll nothing and change nothing, so the new card does no
 * harm until someone entitled presses it.
 */
export function startFollowOn({ game, store }: Table, id: string, { type, spec }: Opening): Progress | Refusal {
  const procedure = Object.hasOwn(game.procedures, type) ? game.procedures[type] : undefined;
  if (!procedure || typeof spec !== "object" || spec === null) return refuse("notOffered");
  const turn = new Turn<unknown, unknown, unknown>(store.world());
  const { done, value: state } = procedure.start(spec, turn).next();
  if (!done || turn.effects.length > 0) return refuse("notOffered");
  if (isRefusal(state)) return state;
  const stretch = game.stretches(turn.world).current;
  return {
    revision: 1,
    command: id,
    steps: [{ id, state, reversals: [] }],
    pending: [],
    voided: false,
    news: [],
    stretch,
  };
}

/** A follow-on card goes when its step is undone, but only while nothing has come of it. */
export function isUntouched({ steps, pending }: Card): boolean {
  return steps.filter(({ dropped }) => !dropped).length <= 1 && pending.length === 0;
}
