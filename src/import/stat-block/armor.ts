import { TRACKS } from "../../rules/deadlands/core/body.ts";
import { kindIn } from "../abilities/titles.ts";
import { fit, type Imported, type ImportedArmor, note } from "../profile.ts";
import { opensAbility } from "./abilities.ts";
import type { Ledger } from "./ledger.ts";
import { noValueAt } from "./phrases.ts";
import { isLevel, isUnderstood, LONGEST_STATEMENT, readPlating, tracksOf } from "./plating.ts";
import { inside, isDash, isMark, isWording, type Token, textOf, trim } from "./tokens.ts";

const MOST_ARMOR = 99;
const LIMIT =
  /\d|\b(only|on|over|cover\w*|except|but|not|no|vs|versus|against|when|while|if|unless|front|back|behind|sides?|wings?|tail|eyes?|light)\b/i;

/** The words that state armor run to the end of their line or sentence. */
function statementEnd(body: readonly Token[]): number {
  const figure = body.slice(0, LONGEST_STATEMENT).findIndex((token) => inside(token).some(isLevel));
  const end = body.slice(0, LONGEST_STATEMENT).findIndex((token, index) => {
    if (index <= figure) return false;
    const isListed = tracksOf(token).length > 0 && body.slice(index + 1, index + 3).some(isLevel);
    if (token.breaks > 0) return !isListed && token.kind !== "aside" && !isMark(body[index - 1], ",");
    const isName = isMark(body[index + 1], ":") && !isUnderstood(token);
    return isMark(token, ".") || isName || (/^\p{Lu}/u.test(token.text) && !isUnderstood(token));
  });
  return end < 0 ? Math.min(body.length, LONGEST_STATEMENT) : end;
}

function isWhole({ covers }: ImportedArmor): boolean {
  return covers.length === TRACKS.length;
}

const GRANTED =
  /^(?:(?:(?:[a-z' ]+ )?(?:gives?|grants?|provides?|(?:counts?|acts?) as)|(?:it )?has)(?: it| him| her| them)?(?: an)? )?(?=\(?(?:armou?r:? (?:value )?(?:of )?-?\d|\d (?:(?:points?|levels?) of )?armou?r\b))/i;
const GIVING = /^(gives?|grants?|provides?|counts?|acts?|as|has|it|him|her|them|an)$/;
const LONGEST_NAME = 5;

/**
 * Where the name ends and the figure's words start, in "Thick Hide: Armor 2", "Thick hide (Armor 2)" and
 * "Shell: Gives it 2 points of armor".
 */
export function namedArmor(words: readonly Token[]): { end: number; start: number } | undefined {
  const stop = words
    .slice(0, LONGEST_NAME)
    .findIndex(
      (token, index) =>
        isDash(token) || (token.kind !== "word" && !isMark(token, "-")) || (index > 0 && token.breaks > 0),
    );
  const isParted = isMark(words[stop], ":-");
  if (stop < 1 || !(isParted || words[stop]?.kind === "aside")) return undefined;
  const end = stop + Number(isParted);
  const text = words.slice(end, end + LONGEST_STATEMENT);
  const lead = GRANTED.exec(textOf(text))?.[0].trim();
  // The armor of "Coup: Grants Armor 1" is somebody else's.
  if (
    lead === undefined ||
    /\b(not|no|never|when|while|if)\b/i.test(lead) ||
    kindIn(textOf(words.slice(0, end)))?.kind === "coup"
  )
    return undefined;
  const count = text.findIndex((_token, index) => textOf(text.slice(0, index)) === lead);
  return count < 0 ? undefined : { end, start: end + count };
}

/** Reads the armor that a part opens with, and gives the text that follows it. */
export function readArmor(ledger: Ledger, given: readonly Token[]): readonly Token[] {
  const { profile } = ledger;
  // "Shell armor: 4" and "Thick Skull: Armor 3" have names, of which a part of the body still counts.
  const word = given.slice(0, 6).findIndex(({ key }) => /^armou?r$/.test(key));
  const named = namedArmor(given);
  const lead = given.slice(0, named?.end ?? Math.max(0, word));
  const name = lead.every(isUnderstood) ? [] : lead;
  const start = name.length > 0 && named ? named.start : name.length;
  const body = [...name.filter((token) => tracksOf(token).length > 0), ...given.slice(start)];
  const colon = body.slice(0, 4).findIndex((token) => isMark(token, ":"));
  const none = noValueAt(body, colon + 1);
  if (none !== undefined && body[none]?.breaks !== 0) {
    ledger.claim(body.slice(0, none), "figure");
    return body.slice(none);
  }
  const words = body.slice(0, statementEnd(body));
  const { layers, used } = readPlating(words);
  if (layers.length === 0) return given;
  ledger.claim(used, "figure");
  const count = profile.armor.length;
  for (const [index, { level, covers }] of layers.entries()) {
    const layer = { level: fit(profile, textOf(trim(words)), level, [-MOST_ARMOR, MOST_ARMOR]), covers };
    const earlier = profile.armor.find(
      (other) => other.level < 0 === level < 0 && other.covers.join() === covers.join(),
    );
    if (earlier) ledger.refuse(trim(words), "twice", { used: earlier.level });
    if (earlier || (level === 0 && isWhole(layer))) continue;
    profile.armor.push(layer);
    if (index === 0 && level !== 0) ledger.claim(used, "item", layer);
  }
  const left = words.flatMap((token) => token.inner ?? token).filter((token) => !used.includes(token));
  const layer = profile.armor.slice(count).find(({ level }) => level !== 0);
  const text = textOf(trim(left.filter((token) => !isMark(token, "()[]"))));

  if (layer && name.length > 0) {
    layer.name = textOf(named || isMark(name.at(-1), ":-") ? trim(name) : given.slice(0, name.length + 1));
    const verb = given.slice(name.length, start);
    ledger.claim([...name, ...(verb.every(({ key }) => GIVING.test(key)) ? verb : [])], "item", layer);
  }
  const rest = body.slice(words.length);
  // The rest of its line is about the armor, unless another ability starts there.
  const next = rest.findIndex((token, index) => token.breaks > 0 || opensAbility(rest, index));
  const about = [...name, ...(next < 0 ? rest : rest.slice(0, next))];
  const isLimited = about.some(
    (token) => tracksOf(token).length > 0 || /^(only|except|back|front|tail|wings?)$/.test(token.key),
  );
  // "(thick hide)" says what the armor is, where "(shell only)" limits it.
  if (layer && text && !LIMIT.test(text)) {
    layer.prose = [{ text }];
    ledger.claim(left, "item", layer);
  }
  const isHalf = words.some(({ key }, index) => key === "body" && /^(upper|lower)$/.test(words[index - 1]?.key ?? ""));
  if (isLimited || isHalf || (left.some(isWording) && !layer?.prose))
    ledger.guess(trim(given.slice(0, given.length - rest.length)), "armor", {}, layer);
  return next < 0 ? [] : rest.slice(next);
}

/** Armor that is stated for a part takes the place, on that part, of the armor that is stated for the whole. */
export function layArmor(profile: Imported): void {
  const placed = profile.armor.filter((layer) => !isWhole(layer));
  for (const layer of profile.armor.filter(isWhole)) {
    const others = placed.filter(({ level }) => level * layer.level >= 0).flatMap(({ covers }) => covers);
    const left = TRACKS.filter((track) => !others.includes(track));
    // With no part left to it, it lies over the others, and the best counts.
    if (left.length > 0) layer.covers = left;
    else note(profile, "Guess.armor", { text: `${layer.name ?? ""} ${layer.level}`.trim() }, layer);
  }
  profile.armor = profile.armor.filter(({ level }) => level !== 0);
}
