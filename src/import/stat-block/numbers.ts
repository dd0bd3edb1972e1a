import { TRACKS } from "../../rules/deadlands/core/body.ts";
import { readTn } from "../../rules/deadlands/core/target-numbers.ts";
import { isRefusal } from "../../rules/shared/refusal.ts";
import { fit, type Imported, NUMBER_RANGES, type NumberName, note } from "../profile.ts";
import type { Part } from "./blocks.ts";
import { isMark, noValueAt, type Token, textOf, trim } from "./tokens.ts";
import { leaveUnread } from "./unread.ts";

const MOST_ARMOR = 99;

/** The number that a part opens with. The dash of "Size - 7" only separates, but that of "Armor -2" is a sign. */
function leadingNumber([token]: readonly Token[]): number | undefined {
  if (token?.kind !== "number" && token?.kind !== "money") return undefined;
  return token.text.startsWith("- ") ? -Number(token.key) : Number(token.key);
}

/** Lists a value that goes on, as "Pace: 8/24" and "Terror: 5 (9 by night)" do, and gives the text after it. */
function afterValue(profile: Imported, { heading, body }: Part, used: number): Token[] {
  const next = body[1];
  if (!next || (next.breaks > 0 && next.kind !== "aside") || isMark(next, ",;.") || next.kind === "word")
    return body.slice(1);
  const end = body.findIndex((token, index) => index > 1 && token.breaks > 0);
  note(profile, "partlyRead", { text: textOf(trim([...heading, ...(end < 0 ? body : body.slice(0, end))])), used });
  return end < 0 ? [] : body.slice(end);
}

function skip(profile: Imported, { heading, body }: Part): Token[] {
  leaveUnread(profile, [...heading, ...body]);
  return [];
}

/** Reads Size, Pace and their like, and gives the text that follows the value. */
export function readNumber(profile: Imported, part: Part, name: NumberName): Token[] {
  const { heading, body } = part;
  // "Terror: Hard (9)" and "Terror: TN 9" name the number first.
  if (
    name === "terror" &&
    body[1]?.kind === "number" &&
    !isRefusal(readTn(textOf(body.slice(0, 2)))) &&
    body[0]?.kind === "word"
  )
    return readNumber(profile, { ...part, body: body.slice(1) }, name);
  const value = leadingNumber(body);
  const text = textOf([...heading, ...body.slice(0, 1)]);
  if (value === undefined) {
    const end = noValueAt(body, 0);
    if (end === undefined) return skip(profile, part);
    if (name === "wind" || name === "pace" || name === "size") note(profile, "noValue", { field: name });
    return body.slice(end);
  }
  if (name !== "cash" && !Number.isInteger(value)) return skip(profile, part);
  const earlier = profile.numbers[name];
  if (earlier !== undefined && earlier !== value) note(profile, "twice", { text, used: earlier });
  if (name === "terror" && value === 0) return body.slice(1);
  const used = earlier ?? fit(profile, text, value, NUMBER_RANGES[name]);
  profile.numbers[name] = used;
  return afterValue(profile, part, used);
}

/** "Dominion: Harrowed 5, manitou 3" gives the hero's share, from which the manitou's follows. */
export function readDominion(profile: Imported, part: Part): Token[] {
  profile.harrowed = true;
  const body = part.body[0]?.key === "harrowed" ? part.body.slice(1) : part.body;
  const manitou = body.slice(0, 3).findIndex(({ key }) => key === "manitou");
  if (manitou < 1 || body[manitou + 1]?.kind !== "number") return readNumber(profile, { ...part, body }, "dominion");
  return [...readNumber(profile, { ...part, body: body.slice(0, 1) }, "dominion"), ...body.slice(manitou + 2)];
}

/** A profile's armor covers the whole body. It is light armor if it is negative or called light. */
export function readArmor(profile: Imported, part: Part): Token[] {
  const [token] = part.body;
  const end = noValueAt(part.body, 0);
  if (end !== undefined) return part.body.slice(end);
  const value = token?.kind === "number" ? Number(token.key) : Number.NaN;
  if (!Number.isInteger(value)) return skip(profile, part);
  const light = part.heading[0]?.key.startsWith("light");
  const level = fit(profile, textOf(part.heading), light ? -Math.abs(value) : value, [-MOST_ARMOR, MOST_ARMOR]);
  const earlier = profile.armor.find((armor) => armor.level < 0 === level < 0);
  if (earlier)
    note(profile, "twice", { text: textOf([...part.heading, ...part.body.slice(0, 1)]), used: earlier.level });
  else if (level !== 0) profile.armor.push({ level, covers: TRACKS });
  return afterValue(profile, part, earlier?.level ?? level);
}
