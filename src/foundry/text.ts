import { splitKey, standardAptitude } from "../rules/deadlands/core/aptitudes.ts";
import { DAY, HOUR, MINUTE, ROUND } from "../rules/deadlands/core/clock.ts";
import { CONDITIONS, type Condition } from "../rules/deadlands/core/effects.ts";
import type { Modifier } from "../rules/deadlands/core/pool.ts";
import { isTrait } from "../rules/deadlands/core/traits.ts";
import { now } from "./clock.ts";
import { gameInPlay } from "./games.ts";

export type Details = Record<string, string | number>;

/** Blanks that the rules fill with an id or several with commas, and the part of the language file that names it. */
const NAMED: Record<string, string> = {
  color: "Color",
  field: "Field",
  fields: "Field",
  background: "Arcane.Background",
  stage: "Arcane.Stage",
  track: "Track",
  was: "WoundLevel",
  now: "WoundLevel",
  condition: "Status",
  resource: "Texarkana.Resource",
  inSuit: "Texarkana.Suit",
};

/** Texarkana has its own words for some of what the games share: its Marshal is the Dealer. */
function keyFor(key: string): string {
  const own = `FG.Texarkana.${key}`;
  return gameInPlay() === "texarkana" && game.i18n.has(own) ? own : `FG.${key}`;
}

/** The text of a key under `FG`. The result is plain text: escape it before it goes into HTML. */
export function t(key: string, details?: Details): string {
  if (!details) return game.i18n.localize(keyFor(key));
  const blanks = Object.entries(details).map(([blank, value]) => [
    blank,
    NAMED[blank]
      ? String(value)
          .split(",")
          .map((id) => t(`${NAMED[blank]}.${id}`))
          .join(", ")
      : String(value),
  ]);
  return game.i18n.format(keyFor(key), Object.fromEntries(blanks));
}

/** With a real minus sign, which reads better at small sizes. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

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
      return modifier.name;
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
  return t(`Span.${unit}${count === 1 ? "" : "s"}`, { count });
}

/** What ends a condition, as of now: "until the round ends". */
export function endingLabel({ kind, until, tn }: Condition): string {
  const span = spanLabel((until ?? 0) - now());
  return t(`Ending.${kind === "dying" ? kind : CONDITIONS[kind].ends}`, { span, tn: tn ?? "" });
}
