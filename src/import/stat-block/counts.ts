import { isFitting, isWeaponName } from "../weapons.ts";
import { isBracketed, isMark, type Token, textOf } from "./tokens.ts";

const COUNT_WORDS = new Map([
  ..."one two three four five six seven eight nine ten".split(" ").map((word, index) => [word, index + 1] as const),
  ["dozen", 12],
]);
/** The 12 of "12 gauge shotgun", the 50 of "50' rope" and the six of "six gun" are not counts. */
const MEASURES = /^(gauge|ga|cal|caliber|feet|foot|ft|lbs?|yards|gallon|gun|shooters?|shot|handed|barrell?ed)$/;
/** Nor is the 44 of "44 Colt". */
const CALIBRES = [22, 32, 36, 38, 41, 44, 45, 50, 56];
const PAIR = /^(?:(?:an? )?(?:match(?:ed|ing) )?(?:pair|brace|couple)(?: of| o')?|twin|dual|paired|match(?:ed|ing))$/i;
const ON_EACH_SIDE = /^[io]n (each|either) (hand|hip|boot|sleeve|side)$/i;
const TIMES = /^(?:[x×] ?(\d{1,3})|(\d{1,3}) ?[x×])$/i;

function countOf(token: Token | undefined): number | undefined {
  return token && /^\d{1,3}$/.test(token.key) ? Number(token.key) : COUNT_WORDS.get(token?.key ?? "");
}

function isTimes(token: Token | undefined): boolean {
  return token?.key === "x" || isMark(token, "×");
}

/** Parts "2 knives", "2x knife", "pair of derringers", "dynamite x3" and "arrows (20)" into count and name. */
export function splitCount(entry: readonly Token[]): { quantity?: number; named: readonly Token[] } {
  const [first, second] = entry;
  const leading = countOf(first);
  if (leading !== undefined && isTimes(second)) return { quantity: leading, named: entry.slice(2) };
  const title = textOf(entry.filter(({ kind }) => kind !== "aside").slice(0, 12));
  // A pair of boots is one thing, so only a pair of weapons is two.
  const isArms = isWeaponName(title) && !isFitting(title) && !/knuckles/i.test(title);
  const isCalibre = isArms && CALIBRES.includes(leading ?? 0);
  if (leading !== undefined && isArms && second?.key === "pairs" && entry[2]?.key === "of")
    return { quantity: 2 * leading, named: entry.slice(3) };
  if (leading !== undefined && second?.spaced && !MEASURES.test(second.key) && !isCalibre) {
    // "Two (2) Colts", "two matched Colts"
    const isRepeated = (isBracketed(second) && countOf(second) === leading) || /^match(ed|ing)$/.test(second.key);
    return { quantity: leading, named: entry.slice(isRepeated ? 2 : 1) };
  }

  const pair = isArms
    ? [4, 3, 2, 1].find(
        (count) =>
          entry[count]?.spaced && !/^barrel/.test(entry[count].key) && PAIR.test(textOf(entry.slice(0, count))),
      )
    : undefined;
  if (pair) return { quantity: 2, named: entry.slice(pair) };
  if (isArms && ON_EACH_SIDE.test(textOf(entry.slice(-3)))) return { quantity: 2, named: entry.slice(0, -3) };
  for (const [index, token] of entry.slice(0, 12).entries()) {
    const without = (count: number): Token[] => entry.toSpliced(index, count);
    const next = entry[index + 1];
    if (index === 0) continue;
    if (isTimes(token) && next?.kind === "number" && countOf(next))
      return { quantity: countOf(next), named: without(2) };
    if (!isBracketed(token)) continue;
    const [, times, before] = TIMES.exec(token.key) ?? [];
    const quantity =
      Number(times ?? before) ||
      countOf({ ...token, key: token.key.toLowerCase() }) ||
      (isArms && PAIR.test(token.key) && 2);
    if (quantity) return { quantity, named: without(1) };
  }
  return { named: entry };
}
