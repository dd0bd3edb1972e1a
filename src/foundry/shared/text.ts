import { isRefusal, type Refusal } from "../../rules/shared/refusal.ts";
import { gameInPlay } from "./system.ts";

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

const PLURALS = new Map<string, Intl.PluralRules>();

/** Any string may be given as forms named by `Intl.PluralRules`. The user's language is tried whole before English. */
function formOf(key: string, count: unknown): string {
  const { lang } = game.i18n;
  const plurals = PLURALS.get(lang) ?? new Intl.PluralRules(lang);
  PLURALS.set(lang, plurals);
  const own = [`${key}.${typeof count === "number" ? plurals.select(count) : "other"}`, `${key}.other`, key];
  const english = [`${key}.${count === 1 ? "one" : "other"}`, key];
  const found = own.find((form) => game.i18n.has(keyFor(form), false));
  return keyFor(found ?? english.find((form) => game.i18n.has(keyFor(form))) ?? key);
}

/** The text of a key under `FG`, in the plural form that `details.count` calls for. The result is plain text: escape it before it goes into HTML. */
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
  return game.i18n.format(formOf(key, details.count), Object.fromEntries(blanks));
}

/** Whether a key under `FG` has a text, in plural forms or not. */
export function hasText(key: string): boolean {
  return game.i18n.has(`FG.${key}`) || game.i18n.has(`FG.${key}.other`);
}

/** With a real minus sign, which reads better at small sizes. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function refusalText({ refused, details, about }: Refusal): string {
  const text = t(`Refusal.${refused}`, details);
  return about === undefined ? text : t("RefusalAbout", { about, text });
}

/** A refusal on its way to a macro, or to the click that caused it. */
export class RefusedError extends Error {
  constructor(refusal: Refusal) {
    super(refusalText(refusal));
  }
}

export function orThrow<T>(value: T | Refusal): T {
  if (isRefusal(value)) throw new RefusedError(value);
  return value;
}

/** A chore that is refused has been overtaken by another that did the same. */
export function chore(work: Promise<unknown>): void {
  work.catch((error) => error instanceof RefusedError || console.warn(error));
}
