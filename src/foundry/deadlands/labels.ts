import { splitKey, standardAptitude } from "../../rules/deadlands/core/aptitudes.ts";
import { DAY, HOUR, MINUTE, ROUND } from "../../rules/deadlands/core/clock.ts";
import { type Condition, endingOf, endingRule } from "../../rules/deadlands/core/effects.ts";
import type { Modifier } from "../../rules/deadlands/core/pool.ts";
import { isTrait } from "../../rules/deadlands/core/traits.ts";
import { money } from "../../rules/shared/money.ts";
import { t } from "../shared/text.ts";

function spelledOut(key: string): string {
  return key.replace(/\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`);
}

export function concentrationLabel(concentration: string, name = ""): string {
  const key = `Concentration.${concentration}`;
  return name || (game.i18n.has(`FG.${key}`) ? t(key) : spelledOut(concentration));
}

/** The name of a Trait or Aptitude key. `name` is the typed name of a custom Aptitude or concentration. */
export function labelOf(key: string, name = ""): string {
  if (isTrait(key)) return t(`Trait.${key}`);
  if (!standardAptitude(key)) return name || spelledOut(key);
  const { base, concentration } = splitKey(key);
  const aptitude = t(`Aptitude.${base}`);
  if (concentration === null) return aptitude;
  return t("WithConcentration", { aptitude, concentration: concentrationLabel(concentration, name) });
}

export function modifierLabel(modifier: Modifier): string {
  switch (modifier.source) {
    case "item":
    case "target":
      return modifier.name;
    case "ruling":
      return modifier.name || t("Modifier.ruling");
    case "condition":
      return t(`Status.${modifier.condition}`);
    case "attack":
      return t(`Attack.Reason.${modifier.reason}`);
    case "related":
      return t("Modifier.related", { aptitude: labelOf(modifier.aptitude) });
    default:
      return t(`Modifier.${modifier.source}`);
  }
}

/** A length of world time, rounded up to rounds, minutes, hours or days. */
export function spanLabel(seconds: number): string {
  const units = [
    ["day", DAY],
    ["hour", HOUR],
    ["minute", MINUTE],
  ] as const;
  // A heart attack's twelve rounds at most are counted as rounds.
  const [unit, length] = units.find(([, size]) => seconds >= size && seconds > 12 * ROUND) ?? ["round", ROUND];
  const count = Math.max(1, Math.ceil(seconds / length));
  return t(`Span.${unit}`, { count });
}

/** What ends a condition, as of now: "until the round ends". */
export function endingLabel(held: Condition, time: number): string {
  const { until, tn } = held;
  const ends = endingOf(held);
  if (held.withheld) return t("Ending.need", { count: held.withheld });
  if (ends === "never" || (until === null && endingRule(held).timed))
    return t(ends === "dying" ? "Ending.rescue" : "Ending.byHand");
  const left = (until ?? 0) - time;
  const span = ends === "rounds" ? t("Span.round", { count: Math.max(1, Math.ceil(left / ROUND)) }) : spanLabel(left);
  return t(`Ending.${ends}`, { span, tn: tn ?? "", count: held.upkeep ?? 1 });
}

export function priceLabel(dollars: number): string {
  return t("Sheet.Fact.price", { value: money(dollars) });
}
