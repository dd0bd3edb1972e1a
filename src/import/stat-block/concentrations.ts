import { standardAptitude } from "../../rules/deadlands/core/aptitudes.ts";
import { APTITUDE_NAMES, suggested } from "../aptitude-names.ts";
import { noValueAt, phraseAt } from "./phrases.ts";
import {
  countWords,
  inside,
  isDash,
  isLower,
  isMark,
  isValue,
  splitBefore,
  type Token,
  textOf,
  trim,
} from "./tokens.ts";

export interface Concentrations {
  names: string[];
  used: Token[];
  /** Those that may be a remark, or another Aptitude. */
  doubtful: Token[][];
}

/** Their concentrations are the rulebook's few, where a language or a county can be any. */
const CLOSED = ["shootin", "fightin", "throwin", "speedLoad", "quickDraw"];
const REMARK =
  /^(only|if|when|while|unless|with|without|for|see|at|by|from|vs|versus|against|not|but|he|she|it|they|is|has|some|includes?|including|usually|sometimes|varies|rusty|any|self)$/;
const LONGEST_NAME = 5;

function isParting(token: Token): boolean {
  return isMark(token, ",;/&") || token.key === "and" || token.key === "or";
}

/** Reads what stands between an Aptitude and its level, or after the level. Remarks are left to be listed. */
export function readConcentrations(base: string, given: readonly Token[]): Concentrations {
  const found: Concentrations = { names: [], used: [], doubtful: [] };
  if (!standardAptitude(base)?.concentrations) return found;
  const [first, ...others] = trim(given);
  // Only brackets straight after the name hold concentrations. Later ones remark on the one before them.
  const isBracketed = first?.kind === "aside";
  const tokens = first ? [...(isBracketed ? inside(first) : [first]), ...others] : [];
  for (const whole of splitBefore(tokens, isParting)) {
    // "Pistol - veterans only"
    const [lead = []] = splitBefore(whole, isDash);
    const phrase = suggested(base, textOf(trim(lead))) ? lead : whole;
    const words = trim(phrase.filter((token) => token.kind !== "aside" && !isParting(token)));
    // The "martial arts" of "martial arts: mantis" only says what sort of thing follows.
    const sort = phraseAt(words, 0, APTITUDE_NAMES);
    const named = sort?.meaning === base && isMark(words[sort.end], ":-") ? trim(words.slice(sort.end)) : words;
    const name = textOf(named).replace(":", "");
    const isKnown = suggested(base, name) !== undefined;
    const isRemark =
      named.some((token) => isValue(token) || (isLower(token) && REMARK.test(token.key))) ||
      REMARK.test(named[0]?.key ?? "");
    if (!name || (!isKnown && (isRemark || countWords(named) > LONGEST_NAME || noValueAt(named, 0) === named.length)))
      continue;
    found.names.push(name);
    found.used.push(...phrase.filter((token) => token.kind !== "aside" && !isMark(token, ",;")));
    const isAptitude = found.names.length > 1 && phraseAt(named, 0, APTITUDE_NAMES)?.end === named.length;
    if (
      !isKnown &&
      (isAptitude ||
        (isBracketed && isLower(named[0])) ||
        (CLOSED.includes(base) && (isBracketed || countWords(named) > 2)))
    )
      found.doubtful.push(named);
  }
  return found;
}
