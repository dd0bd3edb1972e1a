import * as v from "valibot";
import { isOneOf, keyed } from "../../shared/basics.ts";
import type { Typed, Writes } from "../../shared/readers.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import {
  BLANK_CONSEQUENCE,
  type Consequence,
  type ConsequenceKind,
  ConsequenceSchema,
  type Happening,
  HappeningSchema,
  MOST_CONSEQUENCES,
  MOST_HAPPENINGS,
} from "../core/happening.ts";
import { ALL_ROLLS } from "../core/modifiers.ts";
import { HANDS } from "../core/poker-hands.ts";
import { withTag } from "../core/tags.ts";
import { isTable, readAmount, rowAt } from "./amounts.ts";
import { happeningsOf, holderOf, type Written } from "./items.ts";
import { KINDS, tagMenuOf } from "./kinds.ts";
import { agreeing, durationsFor, type Holder, isLasting, placesIn, scalesFor } from "./menus.ts";
import { fromPattern, patternsFor } from "./patterns.ts";

// The editor's changes to an item. What is typed is stored even if it is wrong, and the editor says so beside it.

interface Edited {
  type: string;
  system: Written;
}

const LONGEST_TEXT = 2000;

/** Stores the whole list. A single result that it was read from goes, or it would come back when the list is emptied. */
function storing({ system }: Edited, happenings: readonly Happening[]): Writes {
  return {
    "system.happenings": happenings,
    ...(system.effect !== undefined && { "system.effect": "text" }),
    ...(system.result !== undefined && { "system.result": "" }),
    ...(system.results && { "system.results": keyed(HANDS, () => "") }),
  };
}

function changing(
  item: Edited,
  place: unknown,
  change: (happening: Happening, holder: Holder) => Happening | Refusal,
): Writes | Refusal {
  const holder = holderOf(item.type, item.system);
  const happenings = happeningsOf(item.type, item.system);
  const before = happenings[Number(place)];
  const after = before ? change(before, holder) : refuse("stale");
  return isRefusal(after) ? after : storing(item, happenings.with(Number(place), agreeing(after, holder)));
}

/** A consequence as another kind. An amount that somebody has typed is kept, unless it was picked from a menu. */
function asKind(before: Consequence, effect: ConsequenceKind): Consequence {
  const [was, kind] = [KINDS[before.effect], KINDS[effect]];
  const fits = kind.amount && kind.amount !== "words" && !isRefusal(readAmount(kind.amount, before.amount));
  const isTyped = typeof was.amount === "string" && before.amount !== (was.usual ?? "");
  const keeps =
    before.amount === (was.usual ?? "")
      ? was.amount === kind.amount
      : fits || (isTyped && typeof kind.amount !== "object");
  const menu = kind.what === "targets" ? [ALL_ROLLS] : (kind.what ?? [before.what]);
  const what = menu.includes(before.what) ? before.what : (menu[0] ?? "");
  return { ...before, effect, what, amount: keeps ? before.amount : (kind.usual ?? "") };
}

/** A table starts from the amount that there was, and an amount from the table's first row. */
function rescaled(before: Consequence, after: Consequence, holder: Holder): Consequence {
  const { scale } = after;
  const [first = 0] = isTable(scale) ? placesIn(scale, holder) : [];
  if (!isTable(scale) || rowAt(after.rows, first) !== "")
    return { ...after, amount: after.amount || rowAt(before.rows, holder.leastHand) };
  return withRow(after, first, after.amount);
}

function withRow(consequence: Consequence, place: number, typed: string): Consequence {
  const length = Math.max(consequence.rows.length, place + 1);
  return {
    ...consequence,
    rows: Array.from({ length }, (_, each) => (each === place ? typed : (consequence.rows[each] ?? ""))),
  };
}

function withField<T extends object>(
  schema: v.GenericSchema<unknown, T> & { entries: object },
  before: T,
  field: string,
  typed: Typed,
): T | Refusal {
  const { success, output } = v.safeParse(schema, { ...before, [field]: typed });
  return success && Object.hasOwn(schema.entries, field) ? output : refuse("notOffered");
}

function editConsequence(
  before: Consequence,
  [field = "", part = ""]: string[],
  typed: Typed,
  holder: Holder,
): Consequence | Refusal {
  if (field === "tags") return { ...before, tags: withTag(before.tags, tagMenuOf(before), part, typed) };
  if (field === "rows")
    return Number(part) in HANDS ? withRow(before, Number(part), String(typed)) : refuse("notOffered");
  const after = withField(ConsequenceSchema, before, field, typed);
  if (isRefusal(after)) return after;
  if (field === "effect") return asKind(before, after.effect);
  return field === "scale" ? rescaled(before, after, holder) : after;
}

/** Something that must last is given a duration, and a scale that its kind cannot have is dropped. */
function withConsequences(happening: Happening, given: readonly Consequence[], holder: Holder): Happening {
  const consequences = given.map(
    (each): Consequence =>
      happening.consequences.includes(each) || scalesFor(each, happening, holder).includes(each.scale)
        ? each
        : { ...each, scale: "fixed" },
  );
  const lacksTime = happening.lasts === "instant" && consequences.some((each) => isLasting(each, happening));
  const wanted = consequences.some(({ effect }) => effect === "hold") ? "escape" : "rounds";
  return {
    ...happening,
    consequences,
    ...(lacksTime && durationsFor(happening, holder).includes(wanted) && { lasts: wanted }),
  };
}

/** What to store for one field, whose path is like "0.lasts" or "0.consequences.1.rows.3". */
export function editField(item: Edited, path: string, given: Typed): Writes | Refusal {
  const [place, field = "", index, ...rest] = path.split(".");
  const typed = typeof given === "string" ? given.trim() : given;
  if (String(typed).length > LONGEST_TEXT) return refuse("textTooLong", { max: LONGEST_TEXT });
  return changing(item, place, (happening, holder) => {
    if (field !== "consequences") return withField(HappeningSchema, happening, field, typed);
    const before = happening.consequences[Number(index)];
    const after = before ? editConsequence(before, rest, typed, holder) : refuse("stale");
    return isRefusal(after)
      ? after
      : withConsequences(happening, happening.consequences.with(Number(index), after), holder);
  });
}

export function addHappening(item: Edited, pattern: string): Writes | Refusal {
  const holder = holderOf(item.type, item.system);
  const happenings = happeningsOf(item.type, item.system);
  if (!isOneOf(patternsFor(holder), pattern)) return refuse("notOffered");
  if (happenings.length >= MOST_HAPPENINGS) return refuse("tooManyParts", { max: MOST_HAPPENINGS });
  return storing(item, [...happenings, fromPattern(pattern, holder)]);
}

export function addConsequence(item: Edited, place: unknown): Writes | Refusal {
  return changing(item, place, (happening, holder) => {
    const { consequences } = happening;
    if (consequences.length >= MOST_CONSEQUENCES) return refuse("tooManyParts", { max: MOST_CONSEQUENCES });
    const added = asKind(BLANK_CONSEQUENCE, happening.when === "always" ? "fearless" : "text");
    return withConsequences(happening, [...consequences, added], holder);
  });
}

/** Removes a consequence, and with the last one its happening. */
export function removeConsequence(item: Edited, place: unknown, index: unknown): Writes | Refusal {
  const happenings = happeningsOf(item.type, item.system).flatMap((happening, each) => {
    if (each !== Number(place)) return happening;
    const consequences = happening.consequences.toSpliced(Number(index), 1);
    return consequences.length > 0 ? { ...happening, consequences } : [];
  });
  return storing(item, happenings);
}
