import * as v from "valibot";
import type { Rolling } from "../../shared/dice.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf } from "../../shared/typed.ts";
import { barToActing } from "../core/acting.ts";
import { type Character, isOfPosse } from "../core/character.ts";
import { checkOutcome, rollCheck } from "../core/check.ts";
import { isHeld } from "../core/chips.ts";
import { playChoice, spendChip } from "../core/spending.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import type { Turn, World } from "../core/world.ts";
import { AttemptSchema, attempting, type PowerSpec, type Rite, UNSETTLED } from "./attempt.ts";
import { type Ability, AbilitySchema, flawInUse, usesOf } from "./powers.ts";
import { barOfSpeed } from "./speed.ts";
import { doesMoreThanWords, readAim, UseSchema, work } from "./use.ts";

// The use of anything that is not a hex, a miracle, a favor or a gizmo.

const AbilityStateSchema = v.object({ ...AttemptSchema.entries, ...UseSchema.entries, power: AbilitySchema });
export type AbilityState = v.InferOutput<typeof AbilityStateSchema>;

/** Why an item cannot be used by this character as it is written, if there is a reason. */
export function flawInAbility(ability: Ability, user: Character): Refusal | undefined {
  const { type, name, roll, tn } = ability;
  if (type === "blackMagic" && isOfPosse(user)) return refuse("villainsOnly", { name });
  return flawInUse(ability, roll && tn === null ? ["tn"] : []);
}

function findAbility(user: Character, id: string, world: World): Ability | Refusal {
  const ability = world.arcana(user.id).abilities.find((each) => each.id === id);
  return ability ? (flawInAbility(ability, user) ?? ability) : refuse("powerGone");
}

function* begin(
  power: Ability,
  { modifier, ...aim }: PowerSpec,
  user: Character,
  { world }: Turn,
): Rolling<AbilityState | Refusal> {
  const aimed = readAim(power, aim, world);
  if (isRefusal(aimed)) return aimed;
  const check = power.roll ? yield* rollCheck(user, { what: power.roll, modifier }, world) : null;
  if (isRefusal(check)) return check;
  return { ...UNSETTLED, ...aimed, actor: user.id, power, level: power.level, tn: power.tn ?? DEFAULT_TN, check };
}

const SHARED: Omit<Rite<PowerSpec, AbilityState>, "begin"> = {
  state: AbilityStateSchema,
  mayBeSure: true,
  outcome: (state) => (state.check ? checkOutcome(state) : { success: true }),
  isDue: ({ success }, state) => doesMoreThanWords(state, success),
  *settle(state, { success, raises, total }, _user, turn) {
    return {
      ...state,
      deliveries: yield* work(state, { failed: !success, raises, ...(state.check && { total }) }, turn),
    };
  },
};

/** An action: an ability, black magic, a Harrowed power, or an Edge or a piece of gear that does something. */
export const ability = attempting<PowerSpec, AbilityState>({
  ...SHARED,
  *begin(spec, user, turn) {
    const power = findAbility(user, spec.power, turn.world);
    if (isRefusal(power)) return power;
    if (!usesOf(power).includes("used") && power.type !== "blackMagic")
      return refuse("nothingToUse", { name: power.name });
    return (
      barToActing(user, turn.world) ?? barOfSpeed(user, power, turn.world) ?? (yield* begin(power, spec, user, turn))
    );
  },
});

/** A use that is paid for with a chip, and takes no action. With no `color` it is the knack's cheapest. */
export const knack = attempting<PowerSpec & { color?: string }, AbilityState>({
  ...SHARED,
  passive: true,
  *begin(spec, user, turn) {
    const power = findAbility(user, spec.power, turn.world);
    if (isRefusal(power)) return power;
    const colors = usesOf(power).filter(isHeld);
    if (colors.length === 0) return refuse("nothingToUse", { name: power.name });
    const use = readOneOf(spec.color ?? colors[0], "color", colors);
    if (isRefusal(use)) return use;
    const state = playChoice(user, use, turn.world).barred ?? (yield* begin(power, spec, user, turn));
    if (isRefusal(state)) return state;
    spendChip(user, use, turn);
    return { ...state, use };
  },
});
