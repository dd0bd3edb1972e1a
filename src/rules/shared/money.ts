import { sum } from "./basics.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { quote, tidy } from "./typed.ts";

// Money is stored in dollars, and added up in cents.

export const MOST_DOLLARS = 999_999_999;

export function inCents(dollars: number): number {
  return Math.round(dollars * 100);
}

export function added(...dollars: number[]): number {
  return sum(dollars.map(inCents)) / 100;
}

/** With cents only where there are any. */
export function money(dollars: number): string {
  return Number.isInteger(dollars) ? String(dollars) : dollars.toFixed(2);
}

/** Equal shares. The odd cents go to the first of them. */
export function sharesOf(dollars: number, count: number): number[] {
  const cents = inCents(dollars);
  return Array.from({ length: count }, (_, place) => (Math.floor(cents / count) + Number(place < cents % count)) / 100);
}

/** Reads dollars as people type them: "12", "$1,200.50", ".25", "25¢". `field` is a key under `FG.Field`. */
export function readDollars(given: unknown, field: string): number | Refusal {
  const typed = typeof given === "number" && Math.abs(added(given) - given) < 1e-6 ? added(given) : (given ?? "");
  const text = tidy(typeof typed === "object" ? quote(typed) : String(typed)).replace(/^\$ ?| ?\$$/, "");
  if (text === "") return refuse("blank", { field });
  const cents = /^(\d{1,9}) ?[¢c]$/i.exec(text)?.[1];
  if (cents) return Number(cents) / 100;
  const isMoney = /^(?=.*\d)(\d{0,9}|\d{1,3}(,\d{3}){1,2})(\.\d{0,2})?$/.test(text);
  return isMoney ? Number(text.replaceAll(",", "")) : refuse("notMoney", { field, value: quote(given) });
}

/** An amount that changes hands, which cannot be nothing. */
export function readAmount(given: unknown, field: string): number | Refusal {
  const dollars = readDollars(given, field);
  return dollars === 0 ? refuse("noAmount", { field }) : dollars;
}

/** Reads a sum such as "237 - 15". One that begins with a sign, such as "-15" or "+$2.50", is a change. */
export function readSum(typed: string, field: string): { total: number; isChange: boolean } | Refusal {
  const text = tidy(typed).replace(/^\$ ?(?=[+-])/, "");
  const terms = text.split(/(?=[+-])/).map((term) => {
    const dollars = readDollars(term.replace(/^[+-]/, ""), field);
    return isRefusal(dollars) || !term.startsWith("-") ? dollars : -dollars;
  });
  const amounts = terms.filter((term) => typeof term === "number");
  if (amounts.length === terms.length) return { total: added(...amounts), isChange: /^[+-]/.test(text) };
  return text === "" ? refuse("blank", { field }) : refuse("notMoney", { field, value: quote(typed) });
}
