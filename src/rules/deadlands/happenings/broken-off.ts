import * as v from "valibot";
import { breakOff } from "../core/acting.ts";
import { keyOf } from "../core/effects.ts";
import { isBrokenByActing } from "../core/maintaining.ts";
import type { Turn, World } from "../core/world.ts";

// An action that is settled in its first step breaks concentration in the same edit that lands its result. An amendment
// takes that edit back whole, so the step that plays the card again must break the concentration again.

export const BrokenOffSchema = v.object({
  /** What its first step broke off, if that step also settled the card. */
  brokeOff: v.optional(v.array(v.string())),
});
type BrokenOff = v.InferOutput<typeof BrokenOffSchema> & { actor: string };

/** The card that it was given on tells one readying of a power from the next. */
function busyWith(actor: string, world: World): string[] {
  const busy = world.character(actor)?.conditions.filter((held) => isBrokenByActing(held, "")) ?? [];
  return busy.map((held) => [keyOf(held), held.given].join(" ").trim());
}

/** For the state of a card that its first step has settled. */
export function notingBreak<State extends BrokenOff>(state: State, turn: Turn): State {
  const hasBroken = turn.changesTo(state.actor).some(({ kind }) => kind === "act");
  return hasBroken ? { ...state, brokeOff: busyWith(state.actor, turn.world) } : state;
}

/** Whether an amendment has brought back something that the card broke off. */
export function owesBreak({ actor, brokeOff }: BrokenOff, world: World): boolean {
  return brokeOff !== undefined && busyWith(actor, world).some((each) => brokeOff.includes(each));
}

export function breakAgain(state: BrokenOff, turn: Turn): void {
  if (owesBreak(state, turn.world)) breakOff(state.actor, turn);
}
