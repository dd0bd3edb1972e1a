import { modifierLabel } from "../../../foundry/deadlands/labels.ts";
import { signed, t } from "../../../foundry/shared/text.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import { type Pool, poolFor, totalModifier } from "../../../rules/deadlands/core/pool.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import { isRefusal } from "../../../rules/shared/refusal.ts";

export interface RollView {
  what: string;
  dice: string;
  modifier: string;
  /** Each modifier by name. Plain text. */
  tooltip: string;
}

/** A roll that the rules refuse shows no dice. Clicking it gives the reason. */
export function rollView(character: Character, what: string, world: World): RollView {
  const pool = poolFor(character, { what }, world);
  if (isRefusal(pool)) return { what, dice: t("Sheet.NoDice"), modifier: "", tooltip: "" };
  return { ...diceView(pool), what };
}

export function diceView(pool: Pool): Omit<RollView, "what"> {
  const total = totalModifier(pool);
  return {
    dice: `${pool.count}d${pool.sides}`,
    modifier: total === 0 ? "" : signed(total),
    tooltip: pool.modifiers.map((modifier) => `${modifierLabel(modifier)} ${signed(modifier.value)}`).join(", "),
  };
}
