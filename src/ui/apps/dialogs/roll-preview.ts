import { labelOf, modifierLabel } from "../../../foundry/deadlands/labels.ts";
import { signed, t } from "../../../foundry/shared/text.ts";
import { oddsOf } from "../../../rules/deadlands/core/odds.ts";
import { type Pool, totalModifier } from "../../../rules/deadlands/core/pool.ts";
import type { Ruleset } from "../../../rules/deadlands/core/ruleset.ts";

const SMALLEST_SHOWN = 0.001;

/** Rounding never turns a long shot into 0%, or a near thing into 100%. */
export function percent(chance: number): string {
  const shown = (value: number): string =>
    value.toLocaleString(game.i18n.lang, { style: "percent", minimumFractionDigits: 1 });
  if (chance > 0 && chance < SMALLEST_SHOWN) return `<${shown(SMALLEST_SHOWN)}`;
  return chance < 1 && chance > 1 - SMALLEST_SHOWN ? `>${shown(1 - SMALLEST_SHOWN)}` : shown(chance);
}

export function poolView(pool: Pool): object {
  const total = totalModifier(pool);
  return {
    dice: `${pool.count}d${pool.sides}${total === 0 ? "" : signed(total)}`,
    trait: labelOf(pool.trait),
    modifiers: pool.modifiers.map((modifier) => ({
      label: modifierLabel(modifier),
      value: signed(modifier.value),
      bad: modifier.value < 0,
    })),
  };
}

/** Without a pool and a TN the rows stay, empty, so that the dialog does not jump while a number is retyped. */
export function oddsView(roll: { pool: Pool; tn: number } | undefined, rules: Ruleset): object[] {
  const odds = roll && oddsOf({ ...roll.pool, modifier: totalModifier(roll.pool), tn: roll.tn }, rules.bust);
  const chances = { success: odds?.success, raise: odds?.raises[0], raises: odds?.raises[1], bust: odds?.bust };
  return Object.entries(chances).map(([id, chance]) => ({
    id,
    label: t(`RollDialog.odds.${id}`),
    text: chance === undefined ? "–" : percent(chance),
    share: (100 * (chance ?? 0)).toFixed(1),
  }));
}
