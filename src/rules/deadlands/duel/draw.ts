import type { Rolling } from "../../shared/dice.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import { concentrationFor } from "../attack/attack.ts";
import { type Character, holding } from "../core/character.ts";
import { type Check, rollPool } from "../core/check.ts";
import type { Contest } from "../core/contest.ts";
import { withCondition } from "../core/effects.ts";
import { type Modifier, type Pool, poolFor } from "../core/pool.ts";
import { anyOpen, FORCE_REROLL } from "../core/spending.ts";
import { BANK, type Turn, type World } from "../core/world.ts";
import { chipsInContest } from "./contests.ts";
import { settleJokers } from "./deal.ts";
import { armed } from "./guns.ts";
import { type DuelState, ENDS, type End, handOf, orderOf, shakenOf } from "./state.ts";

export const PER_BANKED_CARD = 2;

/** A duellist who is shaken rolls as any Unnerved character does, and no worse for being Unnerved already. */
export function unnerved(character: Character): Character {
  return holding(character, withCondition(character.conditions, { kind: "unnerved", until: null, tn: null }));
}

/** Broken counts as Distracted. */
export function isDistracted(state: DuelState, end: End): boolean {
  const shaken = shakenOf(state, end);
  return shaken !== null && shaken !== "unnerved";
}

/** Calls the penalty of a duellist who is Distracted by that name. */
export function asDistracted(pool: Pool): Pool {
  const rename = (each: Modifier): Modifier =>
    each.source === "condition" && each.condition === "unnerved"
      ? { source: "attack", reason: "distracted", value: each.value }
      : each;
  return { ...pool, modifiers: pool.modifiers.map(rename) };
}

function* rollDraw(state: DuelState, end: End, world: World): Rolling<Check | Refusal> {
  const ready = armed(state[end], world);
  if (isRefusal(ready)) return ready;
  const { character, gun } = ready;
  const what = concentrationFor("quickDraw", gun.aptitude);
  const pool = poolFor(shakenOf(state, end) ? unnerved(character) : character, { what }, world);
  if (isRefusal(pool)) return pool;
  const value = PER_BANKED_CARD * handOf(state, end).banked.length;
  if (value > 0) pool.modifiers.push({ source: "attack", reason: "banked", value });
  return yield* rollPool(character.id, isDistracted(state, end) ? asDistracted(pool) : pool, world);
}

/** The count has reached the signal, or the card that somebody draws on. */
export function* slapLeather(state: DuelState, turn: Turn): Rolling<DuelState | Refusal> {
  const check = yield* rollDraw(state, "a", turn.world);
  if (isRefusal(check)) return check;
  const resistance = yield* rollDraw(state, "b", turn.world);
  if (isRefusal(resistance)) return resistance;
  const draw = { actor: state.a.actor, target: state.b.actor, check, resistance };
  return { ...state, draw, lines: settleJokers(state, turn), phase: "draw" };
}

/** A duellist who is not ahead on the draw, has a chip that could change that, and has yet to let it stand. */
export function contenderIn(state: DuelState, draw: Contest, world: World): End | undefined {
  const { ends, together } = orderOf(draw);
  const chips = chipsInContest(state, draw, world);
  return ENDS.find((end) => {
    const isHero = world.character(state[end].actor)?.purse !== BANK;
    const own = chips.filter(({ action }) => (action === FORCE_REROLL ? isHero : action.startsWith(`${end}-`)));
    return (together || ends[0] !== end) && !state.stood.includes(end) && anyOpen(own);
  });
}
