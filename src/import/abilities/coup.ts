import { isTrait } from "../../rules/deadlands/core/traits.ts";
import { fold } from "../../rules/shared/typed.ts";
import { APTITUDE_NAMES, suggested } from "../aptitude-names.ts";
import { figure, NUMBER, type Passage } from "./passage.ts";

const BONUS = String.raw`(?<bonus>[+-] ?[1-9]\d?)`;
const TO = "(?: bonus| penalty)?(?: (?:to|on))?(?: (?:all|any))?(?: (?:his|her|their|its))?";
const LONGEST_TARGET = 4;

function targetOf(words: string): string | undefined {
  const key = fold(words);
  if (isTrait(key) || ["pace", "wind", "size"].includes(key)) return key;
  const [name = "", concentration] = words.split(":");
  const base = APTITUDE_NAMES.get(fold(name));
  const part = base && concentration && suggested(base, concentration.trim());
  return concentration === undefined ? base : part ? `${base}:${part}` : undefined;
}

/** Crosses out the longest name of a Trait or an Aptitude that follows `opening` at a place. */
function takeTarget(
  passage: Passage,
  opening: string,
  at?: number,
): { target: string; end: number; bonus?: string } | undefined {
  for (let more = LONGEST_TARGET - 1; more >= 0; more--) {
    const match = passage.take(
      `${opening}(?<name>[a-z']+(?:(?::? |-)[a-z']+){${more}})(?!'|:)`,
      (each) =>
        (at === undefined || each.at - at <= 2) &&
        each.at >= (at ?? 0) &&
        targetOf(each.parts.name ?? "") !== undefined,
    );
    const target = match && targetOf(match.parts.name ?? "");
    if (target) return { target, end: match.at + match.text.length, bonus: match.parts.bonus };
  }
  return undefined;
}

/** Reads the bonuses that a Coup gives, by target. */
export function readGifts(passage: Passage): Record<string, number> {
  const gifts: Record<string, number> = {};
  const armor = passage.take(
    `armou?r(?: of)? \\+?(?<level>[1-9])|\\+?(?<count>${NUMBER}) (?:(?:point|level)s? of )?armou?r`,
  );
  if (armor) gifts.armor = Number(figure(armor.parts.level ?? armor.parts.count));
  for (let first = takeTarget(passage, `${BONUS}${TO} `); first; first = takeTarget(passage, `${BONUS}${TO} `)) {
    const value = Number(figure(first.bonus));
    for (let next: typeof first | undefined = first; next; next = takeTarget(passage, "(?:and )?", next.end))
      gifts[next.target] = value;
  }
  passage.takeAll("(?:who|that) (?:counts? coup(?: on)?|absorbs?|claims?|takes?)(?: \\w+(?:'s)? essence)?");
  passage.allow("harrowed deader gain get receive grant give become add permanent permanently roll check character");
  return gifts;
}
