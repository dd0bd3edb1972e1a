import { endingLabel } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import type { Aptitudes } from "../../../rules/deadlands/core/aptitudes.ts";
import { DAY, HOUR, MINUTE, ROUND } from "../../../rules/deadlands/core/clock.ts";
import { type Condition, endingOf } from "../../../rules/deadlands/core/effects.ts";
import { effectLabel } from "./modifier-views.ts";

/** A condition's name. A made-up effect also says what it does: "Snakebite (Pace −2)". */
export function conditionLabel({ kind, name, modifiers }: Condition, aptitudes: Aptitudes): string {
  if (!modifiers) return name || t(`Status.${kind}`);
  const listed = modifiers.map((modifier) => effectLabel(modifier, aptitudes)).join(", ");
  return name ? t("GiveEffect.named", { name, modifiers: listed }) : listed;
}

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
] as const;

/** How long an effect was given for. Unlike the time that it has left, this is never rounded. */
function lengthLabel(effect: Condition): string {
  const { until } = effect;
  const ends = endingOf(effect);
  if (until === null || ends === "round") return endingLabel(effect, 0);
  const [unit, length] = UNITS.find(([, size]) => ends !== "rounds" && until % size === 0) ?? ["round", ROUND];
  const span = t(`Span.${unit}`, { count: until / length });
  return t(ends === "dying" ? "Ending.dying" : "Ending.given", { span });
}

/** The blanks of a sentence about an effect whose `until` is counted from when it was given. */
export function effectWords(effect: Condition, aptitudes: Aptitudes): Record<"effect" | "ending", string> {
  return { effect: conditionLabel(effect, aptitudes), ending: lengthLabel(effect) };
}
