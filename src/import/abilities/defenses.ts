import type { Consequence } from "../../rules/deadlands/core/happening.ts";
import { HARMS, tagsOf } from "./harms.ts";
import { CANNOT, type Match, type Passage } from "./passage.ts";
import type { Kind } from "./titles.ts";

// Reads Immunities and Weaknesses.

type Share = "none" | "half" | "full" | "double";

const HARMED = "(?:harmed|hurt|damaged|wounded|injured|affected)";
const HARM = "(?:harms?|hurts?|damages?|wounds?|injures?|affects?)";
const DO = "(?:do|does|deals?|causes?|inflicts?)";
const IT = "(?: (?:it|him|her|them))?";
const HALF = "(?:only )?(?:half|1/2|1⁄2)(?: (?:the |normal |usual )*damage)?";
const DOUBLE = "(?:(?:doubled?|twice(?: as much)?|x ?2|2 ?x)(?: (?:the |normal |usual )*damage)?|damage is doubled)";
const FULL = "(?:full|normal|regular) damage";
const EXCEPT = "(?:except|but(?: not)?|save|other than|apart from)(?: for)?(?: (?:those|that))?(?: (?:from|by|to))?";

/** A list at the end of a clause stops before the subject of the next: "immune to fire and bullets do half". */
const OBJECTS = `${HARMS}(?! (?:only )?(?:${DO}|has|have|can|pass(?:es)?)\\b)`;

/** These say that nothing else does any harm. */
const ONLY = [
  `(?:only (?:be )?${HARMED} by|${HARMED} only by|only vulnerable to|vulnerable only to) ${OBJECTS}`,
  `(?:only (?:takes?|suffers?) damage|(?:takes?|suffers?) damage only) from ${OBJECTS}`,
  `(?:only|nothing but) ${HARMS} (?:can |will |may )?${HARM}`,
  `${CANNOT} be ${HARMED},? ${EXCEPT} ${OBJECTS}`,
];

const SHARES: readonly [Share, string][] = [
  ["half", `${HALF} (?:from|against) ${OBJECTS}`],
  ["double", `${DOUBLE} from ${OBJECTS}`],
  ["none", `(?:immune|immunity|invulnerable|impervious) to (?:damage from )?${OBJECTS}`],
  ["none", `(?:no (?:damage|harm|wounds)|none|nothing|ignores? (?:all )?damage) from ${OBJECTS}`],
  ["none", `(?:(?:${CANNOT} be|not) ${HARMED}|unharmed|unaffected) by ${OBJECTS}`],
  ["full", `(?:${FULL} from|(?:vulnerable|susceptible) to|${HARMED} normally by) ${OBJECTS}`],
  ["half", `${HARMS} (?:only )?${DO}${IT} ${HALF}`],
  ["double", `${HARMS} (?:${DO}${IT} ${DOUBLE}|(?:is|are) doubled)`],
  ["none", `${HARMS} (?:(?:${DO}|has|have)${IT} (?:no (?:damage|harm|effect)|nothing|none)|${CANNOT} ${HARM})`],
  ["none", `${HARMS} pass(?:es)? (?:harmlessly |right |straight )?through`],
  ["full", `${HARMS} (?:${DO}${IT} ${FULL}|${HARM}${IT} normally|(?:bypass|ignore)e?s? (?:its |the )?immunity)`],
];

/** What the name of an ability says of the harm that it lists, where the text says no more. */
const USUAL: Partial<Record<Kind, Share>> = { immunity: "none", resistance: "half", weakness: "full" };

const UNSAID: readonly [Share, string][] = [
  ["half", HALF],
  ["double", DOUBLE],
  ["none", "no damage"],
  ["full", FULL],
];

export function readDefenses(passage: Passage, kind?: Kind): Partial<Consequence>[] {
  const shares: Record<Share, string[]> = { none: [], half: [], double: [], full: [] };
  const add = (share: Share, { parts }: Match): number => shares[share].push(...tagsOf(parts.harms, passage));
  const before = ({ at }: Match): string => passage.text.slice(0, at);
  const isAffirmed = (match: Match): boolean => !/(\bnot|n't|\bnever|\bcannot|no longer)( \w+)? $/i.test(before(match));
  for (const match of ONLY.flatMap((pattern) => passage.takeAll(pattern, isAffirmed))) {
    shares.none.push("all");
    add("full", match);
  }
  for (const [share, pattern] of SHARES) for (const match of passage.takeAll(pattern, isAffirmed)) add(share, match);

  const usual = kind && USUAL[kind];
  const isSubject = (match: Match): boolean => /^(?:[^.]{0,60}\. )?$/.test(before(match));
  const subjects = usual
    ? passage.takeAll(`${HARMS}(?=$|[.;:(]| \\(| ?-|,? ${EXCEPT}|, ${HALF}|, ${DOUBLE})`, isSubject)
    : [];
  const said = Object.values(shares).flat();
  const unsaid = subjects.flatMap(({ parts }) => tagsOf(parts.harms, passage)).filter((tag) => !said.includes(tag));
  if (usual && unsaid.length > 0) {
    const stated = UNSAID.find(([, words]) =>
      passage.take(`(?:${DO} )?${words}(?! from (?!it|them))`, isAffirmed),
    )?.[0];
    shares[stated ?? (kind === "resistance" ? passage.guess("result", usual) : usual)].push(...unsaid);
  }
  if (shares.none.length + shares.half.length > 0)
    for (const match of passage.takeAll(`${EXCEPT} ${HARMS}`)) add("full", match);

  shares.full = shares.full.filter((tag) => !shares.double.includes(tag));
  // The wider Immunity would hide the halving, as the best of them counts.
  if (shares.half.length > 0 && shares.none.some((tag) => tag === "all" || tag === "mundane")) passage.doubt("result");
  const found = Object.entries(shares).filter(([, tags]) => tags.length > 0);
  if (found.length > 0) passage.allow("but from to against completely totally entirely");
  return found.map(([amount, tags]) => ({
    effect: amount === "none" || amount === "half" ? "immunity" : "weakness",
    amount,
    tags: amount === "none" && tags.includes("all") ? ["all"] : [...new Set(tags)],
  }));
}
