import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import { worstWound } from "../../../rules/deadlands/core/body.ts";
import { bleedingOf } from "../../../rules/deadlands/core/care.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import { RESISTED_BY, TESTS } from "../../../rules/deadlands/fight/wills.ts";

/** The buttons for tests of wills and for healing. */
export function encounterView(character: Character, time: number): object {
  const count = bleedingOf(character, time);
  return {
    tests: TESTS.map((test) => ({
      test,
      label: labelOf(test),
      hint: t("Wills.hint", { against: labelOf(RESISTED_BY[test]) }),
    })),
    bleeding: count > 0 && t("Healing.bleeds", { count }),
    wounded: !character.dead && worstWound(character.wounds) > 0,
  };
}
