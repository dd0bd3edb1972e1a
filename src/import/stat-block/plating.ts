import { TRACKS, type Track } from "../../rules/deadlands/core/body.ts";
import type { ImportedArmor } from "../profile.ts";
import { isMark, isWording, splitBefore, type Token, undashed } from "./tokens.ts";

// Reads how much armor some words state, and on which parts of the body.

export const LONGEST_STATEMENT = 40;

const ARMS: readonly Track[] = ["leftArm", "rightArm"];
const LEGS: readonly Track[] = ["leftLeg", "rightLeg"];
const PARTS: readonly [RegExp, readonly Track[]][] = [
  [/^(head|noggin|skull|face|helmet|neck|throat)$/, ["head"]],
  [/^(guts?|gizzards?|belly|underbelly|chest|torso|stomach|abdomen|vitals|trunk|breast|ribs?|midsection)$/, ["guts"]],
  [/^(arm|forearm|shoulder|hand)s?$/, ARMS],
  [/^(leg|thigh|shin)s?$/, LEGS],
  [/^limbs$/, [...ARMS, ...LEGS]],
];
const ARMOR = /^(armou?r|armou?red|av|value|light|heavy|natural|body|left|right|upper|lower)$/;
const GLUE =
  /^(on|in|to|the|its|his|her|their|only|and|of|over|all|whole|covers?|covering|protects?|points?|levels?|everywhere|else|elsewhere|otherwise|other|locations?|rest|for|has|is)$/;
const EXCEPT = /^(except|but|not|no|none|save|excluding|unarmou?red|unprotected|bare)$/;

export function tracksOf({ kind, key }: Token): readonly Track[] {
  return (kind === "word" && PARTS.find(([words]) => words.test(key))?.[1]) || [];
}

/** Whether a word can come before "armor" in its name, as those of "Head and chest armor" do. */
export function isArmorWord(token: Token | undefined): boolean {
  if (!token) return false;
  return tracksOf(token).length > 0 || ARMOR.test(token.key) || token.key === "and" || isMark(token, "&/");
}

export function isLevel({ kind, key }: Token): boolean {
  return kind === "number" && Number.isInteger(Number(key));
}

export function isUnderstood(token: Token): boolean {
  const { key } = token;
  return !isWording(token) || isLevel(token) || isArmorWord(token) || GLUE.test(key) || EXCEPT.test(key);
}

function partsIn(tokens: readonly Token[]): Track[] {
  return tokens.flatMap((token, index) => {
    const side = /^(left|right)$/.exec(tokens[index - 1]?.key ?? "")?.[0];
    const tracks = tracksOf(token);
    return side && tracks.length > 1 ? tracks.filter((track) => track.startsWith(side)) : tracks;
  });
}

export interface Plating {
  layers: ImportedArmor[];
  used: Token[];
  /** Whether it names any part of the body. */
  placed: boolean;
}

/** Reads "2", "2 (head only)", "head 3, guts 1" and "2, except the belly". Light armor has a negative level. */
export function readPlating(given: readonly Token[]): Plating {
  const tokens = given.flatMap((token) => token.inner ?? token);
  const isLight = tokens.some(({ key }, index) => key === "light" && /^armou?r$/.test(tokens[index + 1]?.key ?? ""));
  const opens = (token: Token, index: number): boolean =>
    isMark(token, ",;()") ||
    (isMark(token, "/") && tokens[index + 1]?.kind === "number") ||
    (EXCEPT.test(token.key) && !/^un|^bare/.test(token.key) && !EXCEPT.test(tokens[index - 1]?.key ?? ""));
  // The brackets of "1 (head and legs)" are part of its clause.
  const isPlace = (index: number): boolean => {
    const words = tokens.slice(index + 1, index + LONGEST_STATEMENT);
    const [within = []] = splitBefore(words, (token) => isMark(token, ")"));
    return isMark(tokens[index], "(") && within.every((token) => isArmorWord(token) || GLUE.test(token.key));
  };
  const clauses = splitBefore(tokens, (token, index) => opens(token, index) && !isPlace(index)).flatMap((clause) => {
    if (clause.filter(isLevel).length < 2) return [clause];
    // "Head 3 guts 1" and "3 head 1 guts"
    const leads = partsIn(clause.slice(0, clause.findIndex(isLevel))).length > 0;
    return splitBefore(clause, (token, index) => isLevel(leads ? (clause[index - 1] ?? token) : token));
  });
  const stated: { level: number; parts: Track[] }[] = [];
  const used: Token[] = [];
  let waiting: Track[] = [];
  for (const clause of clauses) {
    const known = clause.findIndex((token) => !isUnderstood(token));
    const words = known < 0 ? clause : clause.slice(0, known);
    const [figure, parts] = [words.find(isLevel), partsIn(words)];
    // The 4 of "(4 against bullets)" is not understood, and the 2 of "Armor 2 from its hide" is.
    if (known >= 0 && stated.length > 0) continue;
    // A second figure for the whole body, as in "2/4", leaves open when it counts.
    if (
      figure &&
      parts.length + waiting.length === 0 &&
      stated.some((each) => each.parts.length === 0) &&
      !words.some(({ key }) => key === "body")
    )
      continue;
    const isBare = words.some(({ key }) => EXCEPT.test(key));
    const isBody = words.some(({ key }) => key === "body") && !words.some(({ key }) => /^(all|whole|rest)$/.test(key));
    const half = isBody ? words.find(({ key }) => key === "upper" || key === "lower") : undefined;
    if (half) parts.push(...(half.key === "upper" ? ARMS : LEGS));
    if (half || (isBody && partsIn(tokens).length > 0)) parts.push("guts");
    const signed = figure && Number(undashed(figure).key);
    if (signed !== undefined)
      stated.push({ level: isLight ? -Math.abs(signed) : signed, parts: [...waiting, ...parts] });
    else if (isBare && parts.length > 0) stated.push({ level: 0, parts });
    else stated.at(-1)?.parts.push(...parts);
    waiting = stated.length === 0 ? [...waiting, ...parts] : [];
    // "3 on the back" is for a part that we do not have, so it must not pass for the whole.
    if (
      known >= 0 &&
      parts.length === 0 &&
      /^(on|over|to)$/.test(words.findLast(({ key }) => !/^(the|its|his|her)$/.test(key))?.key ?? "") &&
      clauses.some((other) => other !== clause && other.some(isLevel))
    ) {
      stated.pop();
      continue;
    }
    used.push(
      ...(known < 0 ? words : words.slice(0, words.findLastIndex((each) => isLevel(each) || isArmorWord(each)) + 1)),
    );
  }
  const named = stated.flatMap(({ parts }) => parts);

  const layers = stated.map(({ level, parts }) => ({
    level,
    covers: TRACKS.filter((track) => (parts.length > 0 ? parts.includes(track) : !named.includes(track))),
  }));
  return { layers, used: layers.length > 0 ? used : [], placed: named.length > 0 };
}
