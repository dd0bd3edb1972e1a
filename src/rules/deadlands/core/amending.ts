import type { Amending } from "../../shared/amending.ts";
import { isOneOf } from "../../shared/basics.ts";
import { noDice, type Rolling } from "../../shared/dice.ts";
import type { Edit } from "../../shared/game.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { type Amendment, readAmendment, type Terms } from "./amendment.ts";
import { type Check, resultOf } from "./check.ts";
import { checkAsRuled, HARMS, type HarmRuling, modifiersAsRuled, nameOfModifier, type RollRuling } from "./rulings.ts";
import { findCharacter, type Turn, type World } from "./world.ts";

export interface AmendingRules<State> extends Amending<State, Turn> {
  terms(state: State): Terms | undefined;
}

interface Declaration<State> extends Omit<AmendingRules<State>, "amend" | "rewind"> {
  apply(state: State, amendment: Amendment, turn: Turn): Rolling<State | Refusal>;
  /** Left out where nothing comes of the roll. */
  rewind?(state: State): State;
  /** All that what came of the roll depends on. While it is the same, that stands. */
  basis?(state: State): unknown;
  passesOn?(state: State): boolean;
}

const PRICES = [
  "luckyChips",
  "marshal",
  "supply",
  "shots",
  "special",
  "quantity",
  "rounds",
  "stance",
  "spentOn",
  "actedOn",
  "recoveries",
];

/** Whether an edit is what a roll costs: a chip and the Marshal's draw for it, a bullet, or the action. */
export function isPrice({ path: [root = ""], before, after }: Edit): boolean {
  return root === "chips" ? Number(after) < Number(before) : isOneOf(PRICES, root);
}

/** Most cards ask nothing of the dead, or about them. */
function barToLiving(state: unknown, world: World): Refusal | undefined {
  const parties = Object.entries(Object(state)).filter(([key]) => ["actor", "target", "patient"].includes(key));
  const found = parties.flatMap(([, id]) => (typeof id === "string" ? findCharacter(world, id) : []));
  const lost = found.find((each) => isRefusal(each) || each.dead);
  return !lost || isRefusal(lost) ? lost : refuse("dead", { name: lost.name });
}

/** For a card that is played to its end whoever has died. */
export function barToAnyone({ actor }: { actor: string }, world: World): Refusal | undefined {
  return world.character(actor) ? undefined : refuse("actorGone");
}

/** Completes a card's rules for amendments. */
export function amending<State>({ apply, basis, passesOn, ...rules }: Declaration<State>): AmendingRules<State> {
  return {
    rewind: (state) => state,
    keeps: isPrice,
    barToReplay: barToLiving,
    ...rules,
    *amend(before, given, turn) {
      const said = readAmendment(given, rules.terms(before) ?? {}, turn.world);
      const state = isRefusal(said) ? said : yield* apply(before, said, turn);
      if (isRefusal(state)) return state;
      const isSame = basis && JSON.stringify(basis(before)) === JSON.stringify(basis(state));
      const stands = isSame ?? (!rules.rewind && !rules.isMoot);
      return { state, said, stands, ...(passesOn?.(state) && { passesOn: true }) };
    },
  };
}

/** A card's ruling on its roll, with one more amendment made to it. */
export function withRollRuling(before: RollRuling | undefined, amendment: Amendment): RollRuling {
  const { tn = before?.tn, success = before?.success, added, without = [] } = amendment;
  const latest = { added: added ? [added] : [], without: without.map(nameOfModifier) };
  return {
    ...(tn !== undefined && { tn }),
    ...(success !== undefined && { success }),
    added: modifiersAsRuled(before?.added ?? [], latest),
    without: [...(before?.without ?? []), ...latest.without],
  };
}

/** A card's first roll, or its `second`, as an amendment leaves it. */
export function amendCheck<C extends Check | null>(check: C, amendment: Amendment, second = false): C | Check {
  return check && Boolean(amendment.second) === second
    ? checkAsRuled(check, withRollRuling(undefined, amendment))
    : check;
}

/** For a spread into a state that keeps its ruling on harm as `ruled`. */
export function withHarmRuling(before: HarmRuling | undefined, amendment: Amendment): { ruled?: HarmRuling } {
  const ruled = { ...before, ...(amendment.location && { location: amendment.location }) };
  for (const harm of HARMS) if (amendment[harm]) ruled[harm] = [...(ruled[harm] ?? []), amendment[harm]];
  return Object.keys(ruled).length > 0 ? { ruled } : {};
}

/** For a card that has one roll against a TN. */
export function amendRoll<State extends { check: Check | null; tn: number }>(
  state: State,
  amendment: Amendment,
): State {
  return { ...state, tn: amendment.tn ?? state.tn, check: amendCheck(state.check, amendment) };
}

/** The rules for amendments of a card that is one roll against a TN. */
export function amendingRoll<State extends { check: Check | null; tn: number }>(
  rules: Omit<Declaration<State>, "terms" | "apply"> = {},
): AmendingRules<State> {
  return amending<State>({
    terms: ({ check, tn }) => (check ? { check, tn } : undefined),
    apply: (state, amendment) => noDice(amendRoll(state, amendment)),
    ...rules,
  });
}

/** How a roll went, for a `basis` that takes no note of by how much. */
export function verdictBasis({ check, tn }: { check: Check | null; tn: number }): [success?: boolean, bust?: boolean] {
  const result = check && resultOf(check, tn);
  return [result?.success, result?.bust];
}

/** A bust is graver than a failure, and a failure than a success. */
export function rollGravity(state: { check: Check | null; tn: number }): number {
  const [success = true, bust] = verdictBasis(state);
  return bust ? 2 : Number(!success);
}
