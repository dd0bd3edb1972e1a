import { clamp } from "../../shared/arithmetic.ts";
import { keyed } from "../../shared/keyed.ts";
import { capOn, type ItemModifier, modifierToStat } from "../item-modifiers.ts";
import { dieSize, MAX_BONUS, stepDown, stepUp, TRAITS, type Trait, type TraitId } from "../traits.ts";

export type Traits = Record<TraitId, Trait>;

/** A Trait with the steps and the cap that items put on its die type. Nothing takes it below d4. */
export function alteredTrait(id: TraitId, written: Trait, modifiers: readonly ItemModifier[]): Trait {
  const steps = clamp(modifierToStat(modifiers, `steps:${id}`), -MAX_BONUS, MAX_BONUS);
  const cap = Math.max(4, capOn(modifiers, `cap:${id}`));
  let trait = written;
  for (let step = 0; step < Math.abs(steps); step++) trait = steps > 0 ? stepUp(trait) : stepDown(trait);
  while (dieSize(trait) > cap) trait = stepDown(trait);
  return { ...trait, bonus: Math.min(trait.bonus, MAX_BONUS) };
}

export function alteredTraits(written: Traits, modifiers: readonly ItemModifier[]): Traits {
  return keyed(TRAITS, (id) => alteredTrait(id, written[id], modifiers));
}
