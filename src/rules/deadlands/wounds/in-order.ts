import type { Rolling } from "../../shared/dice.ts";
import { Turn as AnyTurn } from "../../shared/procedure.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import { type Character, holding } from "../core/character.ts";
import { type Condition, withCondition } from "../core/effects.ts";
import { afterSpending, type ChipAction } from "../core/spending.ts";
import type { Change, Turn, World } from "../core/world.ts";
import { asHurt } from "./shock.ts";
import { type WoundSpec, wound } from "./wound.ts";
import type { WoundState } from "./wound-state.ts";

// Several hits land in one step by the same rules as on cards of their own, each meeting what the last one has left.

function conditionsAfter(held: Condition[], change: Change): Condition[] {
  if (change.kind === "suffer") return withCondition(held, change.condition);
  return change.kind === "lift" ? held.filter(({ kind }) => !change.conditions.includes(kind)) : held;
}

function worldAfter(turn: Turn): World {
  function character(id: string): Character | undefined {
    const [before, changes] = [turn.world.character(id), turn.changesTo(id)];
    return before && holding(asHurt(before, turn), changes.reduce(conditionsAfter, before.conditions));
  }
  return { ...afterSpending(turn), character };
}

/** Plays a part of a step as though all before it had landed. The cards that it opens pass through `keeps` first. */
export function* nextIn<T>(
  turn: Turn,
  play: (part: Turn) => Rolling<T>,
  keeps: (target: string, type: string, spec: unknown) => boolean = () => false,
): Rolling<T> {
  const part: Turn = new AnyTurn(worldAfter(turn));
  const result = yield* play(part);
  for (const effect of part.effects) {
    if ("changes" in effect) turn.change(effect.target, ...effect.changes);
    else if (!("open" in effect && keeps(effect.target, effect.open.type, effect.open.spec))) turn.effects.push(effect);
  }
  return result;
}

/** A hit that waits, as its own card would be opened. */
export function holdHit(spec: WoundSpec, turn: Turn): Rolling<WoundState | Refusal> {
  return wound.start({ ...spec, waits: true }, turn);
}

/** What a press on the hit's own card would do. */
export function pressHit(state: WoundState, action: "accept" | ChipAction, turn: Turn): Rolling<WoundState | Refusal> {
  return nextIn(turn, (part) => wound.step(state, { action, value: undefined, byMarshal: false }, part));
}

/** Takes a hit to its end, and stops for no chip. */
export function* landHit(state: WoundState, turn: Turn): Rolling<WoundState | Refusal> {
  if (state.phase === "done") return state;
  const next = yield* pressHit(state, "accept", turn);
  return isRefusal(next) ? next : yield* landHit(next, turn);
}
