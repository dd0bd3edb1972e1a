import { type Refusal, refuse } from "../../../rules/shared/refusal.ts";
import { quote, tidy } from "../../../rules/shared/typed.ts";
import { SYSTEM_ID } from "../../shared/system.ts";
import { orThrow } from "../../shared/text.ts";
import { now } from "./clock.ts";

// A date is a number of seconds since 1970, in the Gregorian calendar and with no time zone.

/** The date at which a world's clock starts, until the Marshal sets another. */
export const FIRST_DATE = Date.UTC(1876, 5, 1, 8) / 1000;

/** As in "1876-06-01T08:00". */
export function dateText(date: number): string {
  return new Date(date * 1000).toISOString().slice(0, -":00.000Z".length);
}

/** Reads a date as `dateText` writes it. A day alone is taken at midnight. */
function readDate(given: unknown): number | Refusal {
  const [, day, time = "00:00"] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d))?$/.exec(tidy(String(given))) ?? [];
  const date = Date.parse(`${day}T${time}Z`) / 1000;
  return Number.isFinite(date) && dateText(date) === `${day}T${time}`
    ? date
    : refuse("notDate", { value: quote(given) });
}

export function today(): number {
  return game.settings.get(SYSTEM_ID, "firstDate") + now();
}

/** Names the present moment anew. No time passes, so nothing heals or runs out. */
export async function setDate(given: unknown): Promise<void> {
  const date = orThrow(game.user.isGM ? readDate(given) : refuse("marshalOnly"));
  await game.settings.set(SYSTEM_ID, "firstDate", date - now());
}
