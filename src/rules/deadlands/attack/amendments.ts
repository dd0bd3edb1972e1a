import type { Rolling } from "../../shared/dice.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import { amendCheck, amending, barToAnyone, withHarmRuling } from "../core/amending.ts";
import type { Amendment, Terms } from "../core/amendment.ts";
import { type Check, resultOf } from "../core/check.ts";
import { type Modifier, modifiersAgainst } from "../core/pool.ts";
import { HARMS, nameOfModifier } from "../core/rulings.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import type { Turn, World } from "../core/world.ts";
import { type AttackState, hasMalfunctioned, hitsOf, isPunch, ridersSetOff, straysOf, withLocations } from "./hits.ts";
import { FAST_TARGET } from "./options.ts";
import { aimedAt } from "./plan.ts";

/** Until the shot is fired, the roll that can be amended is the draw. */
export function shotTerms(state: AttackState): Terms | undefined {
  const { draw, check, dodge, tn, targets, damage, ruled } = state;
  if (!check) return draw ? { check: draw } : undefined;
  if (hasMalfunctioned(state)) return { called: null };
  const harm = damage && { location: ruled?.location ?? hitsOf(state)[0]?.location ?? null, harms: HARMS };
  return { check, ...(dodge && { second: dodge }), tn: tn.base + tn.added, target: targets[0] ?? null, ...harm };
}

/** The attack at a new target, whose effects and speed bear on its roll in place of the old one's. */
function turnedOn(
  before: AttackState,
  check: Check,
  { target = "", distance }: Amendment,
  world: World,
): AttackState | Refusal {
  const state = aimedAt({ ...before, dodge: null }, target, distance, world);
  if (isRefusal(state)) return state;
  const own = check.pool.modifiers.filter((each) => each.source !== "target" && nameOfModifier(each) !== "fastTarget");
  const speed: Modifier[] = state.options.fastTarget
    ? [{ source: "attack", reason: "fastTarget", value: FAST_TARGET }]
    : [];
  const modifiers = [...own, ...speed, ...modifiersAgainst(world.character(target))];
  return { ...state, check: { ...check, pool: { ...check.pool, modifiers } } };
}

export function* amendShot(before: AttackState, amendment: Amendment, { world }: Turn): Rolling<AttackState | Refusal> {
  const { tn, target, success } = amendment;
  if (!before.check) return { ...before, draw: amendCheck(before.draw, amendment) };
  // A weapon that is ruled to have held fires the shot that was rolled.
  if (hasMalfunctioned(before))
    return success ? { ...before, weapon: { ...before.weapon, reliability: null } } : before;
  const isNew = target !== undefined && target !== before.targets[0];
  const state = isNew ? turnedOn(before, before.check, amendment, world) : before;
  if (isRefusal(state)) return state;
  return yield* withLocations({
    ...state,
    ...(tn !== undefined && { options: { ...state.options, tn }, tn: { ...state.tn, added: tn - state.tn.base } }),
    ...withHarmRuling(state.ruled, amendment),
    check: amendCheck(state.check, amendment),
    dodge: amendCheck(state.dodge, amendment, true),
  });
}

/** After a ruling that the weapon held, its Reliability die stays on the card until the shot has been fired. */
function awaitsDischarge(state: AttackState): boolean {
  return hasMalfunctioned(state) || (state.malfunction !== null && state.weapon.reliability === null);
}

export function shotBasis(state: AttackState): unknown {
  const { draw, targets, damage, ruled } = state;
  const hits = hitsOf(state).map(({ target, location }) => [target, location]);
  return [
    draw && resultOf(draw, DEFAULT_TN).success,
    hasMalfunctioned(state),
    isPunch(state),
    targets,
    hits,
    damage,
    ruled,
    ridersSetOff(state).length,
    straysOf(state),
  ];
}

export const ATTACK_AMENDING = amending<AttackState>({
  terms: shotTerms,
  apply: amendShot,
  basis: shotBasis,
  rewind({ at: _, breakdown: __, ...state }) {
    return { ...state, blows: [], phase: !state.check ? "draw" : awaitsDischarge(state) ? "reliability" : "attack" };
  },
  isMoot: (before, after, amended) =>
    after.targets[0] !== amended.targets[0] && JSON.stringify(before.dodge) !== JSON.stringify(after.dodge),
  stage: ({ phase }) => phase,
  barToReplay: barToAnyone,
});
