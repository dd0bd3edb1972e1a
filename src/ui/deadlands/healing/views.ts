import { t } from "../../../foundry/shared/text.ts";
import { worstWound } from "../../../rules/deadlands/core/body.ts";
import { bleedingOf } from "../../../rules/deadlands/core/care.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";

export const healingView = (character: Character, time: number) => {
  const count = bleedingOf(character, time);
  return {
    bleeding: count > 0 && t("Healing.bleeds", { count }),
    wounded: !character.dead && worstWound(character.wounds) > 0,
  };
};
