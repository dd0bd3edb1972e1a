import * as v from "valibot";
import { isOneOf, keyed } from "../../shared/basics.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { LARGE, quote, readOneOf, readWhole, tidy } from "../../shared/typed.ts";
import { LOCATIONS, type Location } from "./body.ts";
import type { Check } from "./check.ts";
import { type Modifier, ModifierSchema } from "./pool.ts";
import { type Adjustment, AdjustmentSchema, HARMS, type Harm, nameOfModifier } from "./rulings.ts";
import { readModifier, readTn } from "./target-numbers.ts";
import type { World } from "./world.ts";

/** What can be amended on a card, each as it stands. What is left out cannot. */
export interface Terms {
  tn?: number;
  /** The roll that takes a modifier. */
  check?: Check;
  /** The roll of the other side, which takes one too. */
  second?: Check;
  /** It can be called a success or a failure, though it has no `check`. */
  called?: boolean | null;
  /** Null where it is aimed at nobody. */
  target?: string | null;
  location?: Location | null;
  harms?: readonly Harm[];
  /** On a card of several shots, the terms of each. The rest are those of them all at once. */
  lines?: { line: number; terms: Terms }[];
  /** The rest are not those of the lines, but of the draw that came before them. */
  isApart?: true;
}

const adjustment = v.optional(AdjustmentSchema);

/** One amendment, as it has been read and as its card shows it. */
export const AmendmentSchema = v.object({
  /** The one shot of several that it is for. */
  line: v.optional(v.number()),
  tn: v.optional(v.number()),
  /** Whose roll the next three are about, and whether it is the card's second. */
  roller: v.optional(v.string()),
  second: v.optional(v.literal(true)),
  added: v.optional(ModifierSchema),
  without: v.optional(v.array(ModifierSchema)),
  success: v.nullish(v.boolean()),
  target: v.optional(v.string()),
  /** To the new target, in yards, if it has been measured. */
  distance: v.optional(v.number()),
  location: v.optional(v.picklist(LOCATIONS)),
  damage: adjustment,
  wounds: adjustment,
  wind: adjustment,
});
export type Amendment = v.InferOutput<typeof AmendmentSchema>;

const CHANGES = ["tn", "modifier", "without", "success", "target", "location", ...HARMS] as const;
const OPTIONS = [...CHANGES, "reason", "second", "distance", "line"] as const;
const LONGEST_REASON = 80;

/** A number or "12" sets it, "+3" and "-3" add to it, and "half" and "double" scale it. */
export function readAdjustment(given: unknown, field: Harm): Adjustment | Refusal {
  const text = typeof given === "string" ? tidy(given).toLowerCase() : "";
  if (["half", "halve", "halved", "1/2", "1⁄2", "/2"].includes(text)) return { how: "half", by: 0 };
  if (["double", "doubled", "x2", "×2", "*2"].includes(text)) return { how: "double", by: 0 };
  const how = /^[+-]/.test(text) ? "add" : "set";
  const by = readWhole(given, field, how === "add" ? -LARGE : 0, LARGE);
  return isRefusal(by) ? by : { how, by };
}

function readAdded(modifier: unknown, reason: unknown): Modifier | Refusal {
  const value = readModifier(modifier);
  const name = tidy(String(reason ?? ""));
  if (name.length > LONGEST_REASON) return refuse("reasonTooLong", { max: LONGEST_REASON });
  return isRefusal(value) ? value : { source: "ruling", name, value };
}

function readWithout(given: unknown, { pool: { modifiers } }: Check): Modifier[] | Refusal {
  const names = [...new Set(modifiers.map(nameOfModifier))];
  const wanted = [given].flat().map((name) => names.find((own) => own === name) ?? readOneOf(name, "modifier", names));
  return wanted.find(isRefusal) ?? modifiers.filter((modifier) => wanted.includes(nameOfModifier(modifier)));
}

function readTarget(given: unknown, world: World): string | Refusal {
  return typeof given === "string" && world.character(given) ? given : refuse("notActor", { value: quote(given) });
}

/** The terms of the line that is named, or else of the whole card. */
export function termsOfLine(all: Terms, line: unknown): Terms | Refusal {
  if (line === undefined || line === "") return all;
  const found = all.lines?.find((each) => each.line === Number(line));
  return found?.terms ?? refuse("noSuchLine", { value: quote(line) });
}

export function readAmendment(value: unknown, all: Terms, world: World): Amendment | Refusal {
  const given: Record<string, unknown> = typeof value === "object" && !Array.isArray(value) ? { ...value } : {};
  const stray = Object.keys(given).find((key) => !isOneOf(OPTIONS, key));
  if (stray) return refuse("notOption", { value: stray, names: OPTIONS.join(", ") });
  const terms = termsOfLine(all, given.line);
  if (isRefusal(terms)) return terms;
  const check = given.second === true ? terms.second : terms.check;
  const readers: Record<(typeof CHANGES)[number], false | undefined | ((typed: unknown) => unknown)> = {
    tn: terms.tn !== undefined && readTn,
    modifier: check && ((typed) => readAdded(typed, given.reason)),
    without: check && ((typed) => readWithout(typed, check)),
    success:
      (check !== undefined || terms.called !== undefined) &&
      ((typed) =>
        typed === null || typeof typed === "boolean"
          ? typed
          : refuse("notFlag", { name: "success", value: quote(typed) })),
    target: terms.target !== undefined && ((typed) => readTarget(typed, world)),
    location: terms.location !== undefined && ((typed) => readOneOf(typed, "location", LOCATIONS)),
    ...keyed(HARMS, (harm) => terms.harms?.includes(harm) && ((typed: unknown) => readAdjustment(typed, harm))),
  };
  const named = CHANGES.filter((key) => given[key] !== undefined);
  if (named.length === 0) return refuse("noAmendment");
  const read: Record<string, unknown> = {
    ...(terms !== all && { line: Number(given.line) }),
    ...(check && { roller: check.actor }),
    ...(given.second === true && { second: true }),
  };
  for (const key of named) {
    const reader = readers[key];
    const result = reader ? reader(given[key]) : refuse("notAmendable", { name: key });
    if (isRefusal(result)) return result;
    read[key === "modifier" ? "added" : key] = result;
  }
  if (typeof given.distance === "number" && given.distance >= 0) read.distance = given.distance;
  return v.parse(AmendmentSchema, read);
}
