import { TRACKS } from "../../rules/deadlands/core/body.ts";
import { keyed } from "../../rules/shared/basics.ts";
import { fit, type ImportedItem, NUMBER_RANGES, note } from "../profile.ts";
import { isWeaponName, standInFor } from "../weapons.ts";
import { addAttack, attackAt } from "./attacks.ts";
import { splitCount } from "./counts.ts";
import { endsSentence, LONGEST_NAME } from "./entries.ts";
import { opensFigure, opensFormula, readFigures } from "./figures.ts";
import type { Ledger } from "./ledger.ts";
import { noValueAt } from "./phrases.ts";
import { readPlating } from "./plating.ts";
import {
  bareText,
  capitalize,
  countWords,
  inside,
  isDash,
  isLower,
  isMark,
  isWording,
  linesOf,
  splitBefore,
  type Token,
  textOf,
  trim,
} from "./tokens.ts";
import { readWeaponTable } from "./weapon-table.ts";

const LONGEST_FIGURES = 60;
const PAIRED = new Set(["cap", "smith", "ball", "black", "belt", "flint", "mortar"]);
const FILLERS = /^(and|or|either|plus|also|an?|some)$/;
/** A remark starts like this, and the name of a thing does not. */
const NO_THING =
  /^(he|she|it|they|which|who|but|all|both|each|never|always|usually|often|not|if|when|for|from|in|on|at|to|with|see) |^\S+ (is|are|was|has|carries|keeps|wears) /i;
/** Such a word alone between commas describes a thing, and is none. */
const QUALITY =
  /^([a-z]+[ -](handled|plated|gripped|barrell?ed|oiled|worn|used|off|action)|(un)?loaded|hidden|concealed|stolen|broken|rusty|battered|dented|worn|engraved|old|new|long|short|big|small|heavy|fancy|fine|shiny|dirty|dusty|black|white|red)$/i;

function addMoney(ledger: Ledger, entry: readonly Token[]): boolean {
  const { profile } = ledger;
  const [first, second] = entry;
  const inCash = /^(cash|in (cash|gold|silver|coins?)|)$/i.test(textOf(entry.slice(1)));
  const dollars = first?.kind === "number" && entry.length === 2 && second?.key === "dollars";
  if (!first || !(dollars || (first.kind === "money" && inCash))) return false;
  profile.numbers.cash = fit(profile, first.text, (profile.numbers.cash ?? 0) + Number(first.key), NUMBER_RANGES.cash);
  ledger.claim(entry, "figure");
  return true;
}

/** What is worn where its name says, for armor whose figures do not. */
const WORN: readonly [RegExp, readonly string[]][] = [
  [/helm|hat|cap\b|mask/i, ["head"]],
  [/chaps|greaves|leggings/i, ["leftLeg", "rightLeg"]],
  [/suit/i, TRACKS],
];

/** "hide vest (Armor 1, guts only)" */
function asArmor(name: string, remark: readonly Token[]): ImportedItem | undefined {
  const words = remark.flatMap(inside);
  if (words.length > LONGEST_FIGURES || !words.slice(0, 3).some(({ key }) => /^(armou?r|av)$/.test(key)))
    return undefined;
  const { layers, used, placed } = readPlating(words);
  const [layer] = layers;
  if (!layer) return undefined;
  const covers = placed ? layer.covers : WORN.find(([pattern]) => pattern.test(name))?.[1];
  const stats = {
    armor: Math.max(0, layer.level),
    lightArmor: Math.max(0, -layer.level),
    ...(covers && { covers: keyed(TRACKS, (track) => covers.includes(track)) }),
  };
  const isWhole = layers.length === 1 && words.every((token) => !isWording(token) || used.includes(token));
  return { kind: "armor", name, stats, ...(!isWhole && { prose: [{ text: bareText(remark) }] }) };
}

function opensRemark(entry: readonly Token[], index: number): boolean {
  const token = entry[index] as Token;
  // "Colt Navy with 24 rounds" is a gun, and "belt with holster" is one name.
  if (token.key === "with") return index <= LONGEST_NAME && isWeaponName(textOf(entry.slice(0, index)));
  return token.kind === "aside" || isDash(token) || isMark(token, ":;,");
}

/** Adds one entry of a list of gear, if it can be one. */
function addGear(ledger: Ledger, whole: readonly Token[], entry: readonly Token[]): ImportedItem | undefined {
  const { quantity, named } = splitCount(entry);
  const count = quantity === undefined ? undefined : { quantity };
  const armed = attackAt(named, 0) && addAttack(ledger, named, "gear");
  if (armed) {
    Object.assign(armed.stats ?? {}, count);
    ledger.claim(whole, "item", armed);
    return armed;
  }
  const end = named.findIndex((_token, index) => index > 0 && opensRemark(named, index));
  const [title, remark] = end < 0 ? [named, []] : [named.slice(0, end), trim(named.slice(end))];
  if (countWords(title) > LONGEST_NAME || countWords(title) === 0) return undefined;
  const name = capitalize(textOf(title));
  if (NO_THING.test(name) || (QUALITY.test(name) && !standInFor(name))) return undefined;
  const item = asArmor(name, remark) ?? { kind: "gear", name };
  if (item.kind === "gear") {
    const { stats, rest, rolls } = readFigures(bareText(remark));
    const isWeapon = isWeaponName(name) && Object.keys(stats).length > 0 && !rolls;
    const text = isWeapon ? rest : bareText(remark);
    Object.assign(item, isWeapon && { kind: "weapon", stats }, text && { prose: [{ text }] });
  }
  // "kettle / Bowie knife" may be one wrapped name, or two things.
  const isJoined = title.some(
    (token, index) =>
      token.breaks > 0 &&
      token.kind === "word" &&
      !isLower(token) &&
      isLower(title[index - 1]) &&
      title[index - 1]?.key !== "of",
  );
  if (count) item.stats = { ...item.stats, ...count };
  if (isJoined || countWords(title) > 5 || title.some(opensFormula)) item.unsure = "item";
  const text = item.prose?.[0]?.text;
  if (text && (item.kind !== "gear" || /\d|^or /.test(text))) note(ledger.profile, "remark", { name, text }, item);
  ledger.add(whole, item);
  return item;
}

function opensHeading(tokens: readonly Token[], index: number): boolean {
  const colon = [1, 2].find((ahead) => isMark(tokens[index + ahead], ":"));
  if (colon === undefined || opensFigure(tokens, index)) return false;
  return !isWeaponName(textOf(tokens.slice(index, index + colon))) && !attackAt(tokens, index);
}

/** The entries of a list that runs on with commas or has one to a line, and the text that follows the list. */
function splitGear(tokens: readonly Token[]): { entries: Token[][]; after: Token[] } {
  const [first = [], second] = linesOf(tokens.slice(0, 200));
  const isExplained = first.some((token) => isDash(token) || isMark(token, ":;"));
  const hasCommas = first.some((token) => isMark(token, ","));
  const isSingle = (!hasCommas || isExplained) && !isMark(first.at(-1), ",;");
  const isStacked =
    second?.[0]?.kind !== "mark" &&
    second !== undefined &&
    !isLower(second[0]) &&
    (isExplained || !second.some((token) => isMark(token, ",")));
  const column = isSingle && (tokens[0]?.breaks !== 0 || isStacked);
  const entries: Token[][] = [[]];
  let explaining = false;
  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1];
    const newLine = index > 0 && token.breaks > 0 && !isMark(before, ",:");
    const stopped = endsSentence(tokens, index - 1);
    const isTold = newLine && !column && /^(He|She|It|They|His|Her|This|These|There|Th(eir|ose))$/.test(token.text);
    const isOver = isTold || (stopped && !(column && (newLine || explaining)));
    if (isOver || (newLine && (token.breaks > 1 || (opensHeading(tokens, index) && !(column && isExplained)))))
      return { entries, after: tokens.slice(index) };
    const isFigure = opensFigure(tokens, index) || opensFormula(token) || token.kind === "aside";
    const isListed =
      newLine &&
      (column
        ? (!isLower(token) || isLower(first[0])) && !isMark(token, "'")
        : attackAt(tokens, index) !== undefined && before?.kind !== "word");
    const isRemark: boolean = column && second !== undefined && (explaining || isMark(before, ";"));
    const isParted: boolean = isMark(before, ",;") && (!isRemark || token.breaks > 0);
    if ((isListed || isParted) && !isFigure) {
      entries.push([]);
      explaining = false;
    }
    explaining ||= isDash(token) || isMark(token, ":;");
    entries.at(-1)?.push(token);
  }
  return { entries, after: [] };
}

/** "Rope and $40" is two things, but "cap and ball revolver" is one, and so is an entry that explains itself. */
function splitAtAnd(entry: readonly Token[]): Token[][] {
  const remark = entry.findIndex((token) => isDash(token) || isMark(token, ":;"));
  if (countWords(entry) > 2 * LONGEST_NAME) return [[...entry]];
  const isArms = (words: readonly Token[]): boolean =>
    words.every(({ kind }) => kind !== "dice") && isWeaponName(textOf(words));
  return splitBefore(entry, ({ key }, index) => {
    if (remark >= 0 && index > remark) return false;
    // "Rifle/shotgun"
    if (key === "/")
      return (
        entry[index + 1]?.kind === "word" &&
        entry[index + 1]?.key !== "or" &&
        [entry.slice(0, index), entry.slice(index)].every(isArms)
      );
    const isAnd = key === "and" || (key === "&" && isArms(entry.slice(0, index)));
    return key === "or" || (isAnd && !PAIRED.has(entry[index - 1]?.key ?? ""));
  });
}

/** The comma of "two pearl-handled, nickel-plated Colts" parts nothing. */
function joinQualities(entries: readonly Token[][]): Token[][] {
  const runsOn = (index: number): boolean => {
    const [entry = [], next = []] = [entries[index], entries[index + 1]];
    const words = trim(entry);
    const named = textOf(splitCount(words).named).replace(/^(and )?((an? )?(pair|brace) of|an?) /i, "");
    const isNew = next[0]?.kind !== "word" || FILLERS.test(next[0].key) || splitCount(next).quantity !== undefined;
    return isMark(entry.at(-1), ",") && named !== textOf(words) && QUALITY.test(named) && !isNew;
  };
  return entries.flatMap((entry, index) =>
    runsOn(index) ? [] : [[...(runsOn(index - 1) ? trim(entries[index - 1] ?? []) : []), ...entry]],
  );
}

/** The words before the thing in "Most carry a pistol" are left to be listed. */
function withoutLead(entry: Token[]): Token[] {
  const isLed = /^((most|many|some|each|all) (ha(ve|s)|carr(y|ies))|armed with)$/i.test(textOf(entry.slice(0, 2)));
  return isLed ? entry.slice(2) : entry;
}

/** Reads a list of gear, and gives the text that follows it. */
export function readGear(ledger: Ledger, tokens: readonly Token[]): Token[] {
  const { entries, after } = splitGear(readWeaponTable(ledger, tokens));
  for (const piece of joinQualities(entries).flatMap(splitAtAnd)) {
    const whole = withoutLead(trim(piece));
    const entry = whole.slice(
      Math.max(
        0,
        whole.findIndex(({ key }) => !FILLERS.test(key)),
      ),
    );
    if (entry.length === 0) continue;
    if (noValueAt(entry, 0) === entry.length || textOf(entry) === "and") ledger.claim(whole, "heading");
    else if (addMoney(ledger, entry)) ledger.claim(whole, "figure");
    else {
      const item = addGear(ledger, whole, entry);
      if (item && (whole[0]?.key === "or" || isMark(piece[0], "/"))) ledger.guess(whole, "choice", {}, item);
    }
  }
  return after;
}
