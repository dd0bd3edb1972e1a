import { isVeiled } from "../../foundry/deadlands/state/actors.ts";
import { signed, t } from "../../foundry/shared/text.ts";
import type { Check } from "../../rules/deadlands/core/check.ts";
import { type DamageRoll, damageTotal, revealedBy, strengthOf } from "../../rules/deadlands/wounds/damage.ts";
import { throwTotal } from "../../rules/shared/dice.ts";
import { checkView, throwView } from "./dice.ts";

/** A veiled character's roll shows its total and verdict alone. */
export function veiledCheckView(check: Check, tn: number | undefined, veiled = isVeiled(check.actor)): object {
  const veil = veiled && { pool: t("Attack.veiled"), dice: [], bonus: [], modifiers: [] };
  return { ...checkView(check, tn), ...veil };
}

/** Armor shows in the dice, so where it has lowered them they are veiled along with their victim. */
export function damageView(roll: DamageRoll, dealer: string | null, victim: string | null): object {
  const { strength, dice, riled = [], bonus, protection } = roll;
  const total = damageTotal(roll);
  if (revealedBy(dealer, victim, protection).some((id) => isVeiled(id))) return { total };
  const notes = [
    bonus !== 0 && signed(bonus),
    protection.steps > 0 && t("Attack.armor", { value: protection.steps }),
    protection.light > 0 && t("Attack.lightArmor", { value: signed(-protection.light) }),
  ];
  return {
    total,
    // One set of dice shows the whole sum already.
    plain: (strength ? 1 : 0) + dice.length + riled.length === 1 && !notes.some(Boolean),
    sums: [
      ...(strength ? [{ ...throwView(strength), total: strengthOf(roll), label: t("Trait.strength") }] : []),
      ...dice.map((thrown) => ({
        ...throwView(thrown),
        total: throwTotal(thrown),
        label: `${thrown.dice.length}d${thrown.sides}`,
      })),
      ...riled.map((thrown) => ({ ...throwView(thrown), total: throwTotal(thrown), label: thrown.name })),
    ],
    notes: notes.filter(Boolean).join(" · "),
  };
}
