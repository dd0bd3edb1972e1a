import { fit, type Imported, type ImportedItem, NUMBER_RANGES, note, type PowerKind } from "../profile.ts";
import { aptitudeForWeapon } from "../weapons.ts";
import { addAttack, capitalize, readAbilities, readDetails } from "./attacks.ts";
import { countWords, isLower, isMark, noValueAt, splitBefore, type Token, textOf, trim } from "./tokens.ts";
import { leaveUnread } from "./unread.ts";

const LONGEST_NAME = 8;

const COUNT_WORDS = new Map([
  ..."one two three four five six seven eight nine ten".split(" ").map((word, index) => [word, index + 1] as const),
  ["dozen", 12],
]);
/** The 12 of "12 gauge shotgun", the 50 of "50' rope" and the six of "six gun" are not counts. */
const MEASURES = /^(gauge|ga|cal|caliber|feet|foot|ft|lbs?|yards|gallon|gun|shooter|shot)$/;

function addMoney(profile: Imported, entry: readonly Token[]): boolean {
  const [first, second] = entry;
  const inCash = entry.length <= 3 && entry.slice(1).every(({ key }) => key === "in" || key === "cash");
  const dollars = first?.kind === "number" && entry.length === 2 && second?.key === "dollars";
  if (!first || !(dollars || (first.kind === "money" && inCash))) return false;
  profile.numbers.cash = fit(profile, first.text, (profile.numbers.cash ?? 0) + Number(first.key), NUMBER_RANGES.cash);
  return true;
}

/** Parts "2 knives", "two knives", "pair of derringers", "dynamite x3" and "arrows (20)" into count and name. */
function splitCount(entry: readonly Token[]): { quantity?: number; named: readonly Token[] } {
  const [first, second] = entry;
  const digits = (token?: Token): number | undefined => (token && /^\d{1,3}$/.test(token.key) ? +token.key : undefined);
  const leading = digits(first) ?? COUNT_WORDS.get(first?.key ?? "");
  if (leading !== undefined && second?.spaced && !MEASURES.test(second.key))
    return { quantity: leading, named: entry.slice(1) };
  // A pair of boots is one thing, so only a pair of something that fires is two.
  if (/^(pair|brace)$/.test(first?.key ?? "") && second?.key === "of" && isGun(textOf(entry)))
    return { quantity: 2, named: entry.slice(2) };
  const trailing = digits(entry.at(-1));
  const times = entry.at(-2)?.key === "x" || isMark(entry.at(-2), "×");
  if (trailing === undefined || !(times || entry.at(-1)?.text.endsWith(")"))) return { named: entry };
  return { quantity: trailing, named: entry.slice(0, times ? -2 : -1) };
}

function isGun(name: string): boolean {
  return aptitudeForWeapon(name)?.startsWith("shootin") ?? false;
}

/** Figures in brackets after a name make it a weapon or armor. */
function described(name: string, remark: string): ImportedItem & { rest: string } {
  for (const kind of ["weapon", "armor"] as const) {
    const { stats, rest } = readDetails(remark, kind);
    if ("damage" in stats || "armor" in stats) return { kind, name, stats, rest };
  }
  return { kind: "gear", name, rest: remark };
}

/** Adds one entry of a list of gear, and says whether it could. */
function addGear(profile: Imported, entry: readonly Token[]): boolean {
  if (addMoney(profile, entry)) return true;
  const { quantity, named } = splitCount(entry);
  const count = quantity === undefined ? undefined : { quantity };
  const aside = named.at(-1)?.kind === "aside" ? named.at(-1) : undefined;
  const { rest, ...item } = described(capitalize(textOf(aside ? named.slice(0, -1) : named)), aside?.key ?? "");
  const armed = named.some(({ kind, key }) => kind === "dice" || (kind === "aside" && /\dd\d|str\b/i.test(key)));
  if (item.kind === "gear" && armed && addAttack(profile, named, false, count)) return true;
  if (countWords(named) > LONGEST_NAME || countWords(named) === 0) return false;
  if (count) item.stats = { ...item.stats, ...count };
  if (rest) item.prose = [{ text: rest }];
  if (rest && item.kind !== "gear") note(profile, "remark", { name: item.name, text: rest });
  profile.items.push(item);
  return true;
}

type Kind = "edge" | "hindrance" | "gear" | PowerKind;

const ABBREVIATIONS = new Set(["cal", "dr", "ft", "ga", "lb", "lbs", "mr", "mrs", "no", "oz", "st", "vet"]);
const PAIRED = new Set(["cap", "smith", "ball", "black", "belt"]);
const FILLERS = new Set(["and", "a", "an"]);

function endsSentence(tokens: readonly Token[], index: number): boolean {
  const word = tokens[index - 1];
  const short = word?.kind === "word" && (word.key.length === 1 || ABBREVIATIONS.has(word.key));
  return isMark(tokens[index], ".") && !short;
}

function opensHeading(tokens: readonly Token[], index: number): boolean {
  return tokens[index]?.breaks !== 0 && [1, 2].some((ahead) => isMark(tokens[index + ahead], ":"));
}

/** The entries of a list that runs on with commas or has one to a line, and the text that follows the list. */
function splitEntries(tokens: readonly Token[], kind: Kind): { entries: Token[][]; after: Token[] } {
  const spacing = Math.max(1, tokens[0]?.breaks ?? 0);
  const [opening = []] = splitBefore(tokens, ({ breaks }) => breaks > spacing);
  const column = tokens[0]?.breaks !== 0 && !opening.some((token) => isMark(token, ","));
  const perks = kind === "edge" || kind === "hindrance";
  const entries: Token[][] = [[]];
  // In "Enemy -2: The Rangers want him, dead or alive." the comma and the full stop belong to the entry.
  let explaining = false;
  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1];
    const newLine = index > 0 && token.breaks > 0 && !isMark(before, ",:");
    const stopped = endsSentence(tokens, index - 1);
    const gap = newLine && token.breaks > spacing && (column || !perks || before?.kind !== "number");
    if ((stopped && !explaining && !(column && newLine)) || gap || (newLine && !perks && opensHeading(tokens, index)))
      return { entries, after: tokens.slice(index) };
    const rated = kind !== "gear" && before?.kind === "number" && (token.kind === "word" || isMark(token, '"'));
    const listed = newLine && !isLower(token) && token.kind !== "aside" && (column || explaining);
    const parted = isMark(before, ",;") && !(explaining && countWords(entries.at(-1)?.slice(-20) ?? []) > 4);
    const rating = kind !== "gear" && token.kind === "number";
    if ((stopped || rated || listed || parted) && !rating) {
      entries.push([]);
      explaining = false;
    }
    explaining ||= perks && isMark(token, ":") && before?.kind === "number";
    entries.at(-1)?.push(token);
  }
  return { entries, after: [] };
}

/** "Enemy -2 (Rangers)", "Arcane background: huckster 3", "Soul blast 4". */
function readRated(entry: readonly Token[], kind: Exclude<Kind, "gear">): ImportedItem | undefined {
  const end = entry.findIndex((token) => token.kind === "number" || token.kind === "aside" || isMark(token, ":"));
  const name = trim(end < 0 ? entry : entry.slice(0, end));
  if (name.length === 0 || countWords(name) > LONGEST_NAME) return undefined;
  const rest = end < 0 ? [] : entry.slice(end);
  const rating = rest.find((token, index) => /^[+-]?\d$/.test(token.key) && (index <= 1 || index === rest.length - 1));
  const remark = trim(rest.filter((token) => token !== rating));
  const { stats, rest: text } = readDetails(
    remark.length === 1 && remark[0]?.kind === "aside" ? remark[0].key : textOf(remark),
    kind,
  );
  const item: ImportedItem = { kind, name: capitalize(textOf(name).replaceAll('"', "")) };
  if (rating) stats[kind === "edge" || kind === "hindrance" ? "points" : "level"] = Math.abs(+rating.key);
  if (stats.level === 0) delete stats.level;
  // A profile lists the gizmos that its owner carries.
  if (kind === "gizmo") stats.stage = "built";
  if (Object.keys(stats).length > 0) item.stats = stats;
  if (text.split(" ").length > 4) item.prose = [{ text }];
  else if (text) item.subject = text;
  return item;
}

/** "Rope and $40" is two things, but "cap and ball revolver" is one, and so is an entry that explains itself. */
function splitAtAnd(entry: readonly Token[]): Token[][] {
  if (countWords(entry) > 2 * LONGEST_NAME || entry.some((token) => isMark(token, ":"))) return [[...entry]];
  return splitBefore(entry, (token, index) => token.key === "and" && !PAIRED.has(entry[index - 1]?.key ?? ""));
}

export function readList(profile: Imported, tokens: readonly Token[], kind: Kind): void {
  const { entries, after } = splitEntries(tokens, kind);
  for (const whole of entries.flatMap(splitAtAnd).map(trim)) {
    const start = whole.findIndex((token) => !FILLERS.has(token.key));
    const entry = whole.slice(Math.max(0, start));
    if (entry.length === 0 || noValueAt(entry, 0) === entry.length) continue;
    const item = kind === "gear" ? undefined : readRated(entry, kind);
    if (item) profile.items.push(item);
    else if (kind !== "gear" || !addGear(profile, entry)) leaveUnread(profile, whole);
  }
  readAbilities(profile, after);
}
