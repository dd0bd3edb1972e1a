import { t } from "../../../foundry/shared/text.ts";
import { listResults, type Power } from "../../../rules/deadlands/arcane/powers.ts";

/** What a power does, with a hex's results hand by hand. Dice of one kind are named once, at the first. */
export function resultFacts(power: Power): string[] {
  return listResults(power).map(({ hand, effect, amount }, index, all) => {
    const wording =
      effect === all[index - 1]?.effect ? "text" : effect === "heal" && amount === "1" ? "healOne" : effect;
    const result = t(`Arcane.Does.${wording}`, { amount });
    return hand ? t("Arcane.Does.byHand", { hand: t(`Arcane.Hand.${hand}`), result }) : result;
  });
}
