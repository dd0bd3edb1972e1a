import { opensFormula } from "./figures.ts";
import type { Part } from "./labels.ts";
import { isDash, isLower, isMark, type Token, undashed } from "./tokens.ts";

// Dashes that serve as bullets, where evening the text could not tell them from a minus or from the dash of a remark.

/** Whether a bullet was taken for the sign of a count, as in "- 2 Colts". */
function isBulletedCount(token: Token, next: Token | undefined): boolean {
  const isThing = next?.breaks === 0 && (next.kind === "word" || isMark(next, "'×") || next.key.startsWith("."));
  return undashed(token) !== token && isThing && !/^(to|on)$/.test(next.key);
}

/** `inLine` is whether the list has lost its line breaks, and `counted` whether its entries can start with a count. */
function relined(body: readonly Token[], inLine: boolean, counted: boolean): Token[] {
  const asEntry = (token: Token): Token => ({ ...token, breaks: token.breaks || 1, lead: "- " });
  const isBullet = (index: number): boolean => {
    const next = body[index + 1];
    return (
      inLine && isDash(body[index]) && !opensFormula(next) && (!isLower(next) || (isDash(body[0]) && isLower(body[1])))
    );
  };
  return body.flatMap((token, index) => {
    if (isBullet(index)) return [];
    if (counted && (inLine || token.breaks > 0) && isBulletedCount(token, body[index + 1]))
      return asEntry(undashed(token));
    return isBullet(index - 1) ? asEntry(token) : token;
  });
}

/** Gives each entry of a dash-bulleted list a line of its own: "Edges: - Brave 2 - Card Sharp 1". */
export function restoreBullets(parts: readonly Part[]): Part[] {
  let runsOn = false;
  return parts.map((part) => {
    const { label, heading, body } = part;
    const [first] = body;
    const is = label?.is ?? "";
    const counted = is === "damage" || (label?.is === "list" && label.of === "gear");
    const opens =
      ["list", "abilities", "damage", "aptitudes"].includes(is) &&
      isMark(heading.at(-1), ":") &&
      first?.breaks === 0 &&
      (isDash(first) || (counted && isBulletedCount(first, body[1]))) &&
      !body.some(({ breaks, lead }) => breaks > 0 && lead.includes("-"));
    // "Armor: 2" is a part of its own, and one entry of the list that it stands in.
    const inLine: boolean = opens || (runsOn && (is === "armor" || is === "damage" || heading[0]?.key === "coup"));
    runsOn = inLine && isDash(body.at(-1));
    return inLine || counted ? { ...part, body: relined(body, inLine, counted) } : part;
  });
}
