import { APTITUDE_NAMES } from "../aptitude-names.ts";
import { isWeaponName } from "../weapons.ts";
import { keepAbility, opensAbility } from "./abilities.ts";
import { readAptitudes } from "./aptitudes.ts";
import { namedArmor, readArmor } from "./armor.ts";
import { attackAt, type Place, takeAttacks } from "./attacks.ts";
import { opensFigure } from "./figures.ts";
import type { Ledger } from "./ledger.ts";
import { phraseAt } from "./phrases.ts";
import { LONGEST_STATEMENT } from "./plating.ts";
import { isLower, isMark, isValue, splitBefore, type Token, textOf, trim } from "./tokens.ts";
import { readWeaponTable } from "./weapon-table.ts";

// Sorts what is printed among the special abilities into attacks, armor, Aptitudes and abilities.

/** Arcane Aptitudes are often printed among the abilities, and a paste from two columns puts others there. */
function isAptitudes(words: readonly Token[]): boolean {
  const end = phraseAt(words, 0, APTITUDE_NAMES)?.end;
  const last = words.at(-1);
  if (end === undefined || words[0]?.key === "bow") return false;
  if (isMark(words[end], ":") && words.length <= end + 4) return isValue(last);
  return end === words.length - 1 ? isValue(last) : last?.kind === "dice" && words[end]?.kind === "dice";
}

/** Where the name ends, if an attack starts a line here. */
function attackLineAt(tokens: readonly Token[], index: number): number | undefined {
  const token = tokens[index];
  if ((index > 0 && !token?.breaks) || isLower(token) || isMark(tokens[index - 1], ",:+")) return undefined;
  const end = attackAt(tokens, index)?.end ?? index;
  return end > index && (isMark(tokens[end], ":") || isWeaponName(textOf(tokens.slice(index, end)))) ? end : undefined;
}

/**
 * Attacks become weapons. Abilities are kept, to be read once every attack is known. `headed` is whether the text
 * stands under a heading, where a few words alone are an ability's name.
 */
export function readSpecials(ledger: Ledger, given: readonly Token[], headed = true, first: Place = "abilities"): void {
  const tokens = readWeaponTable(ledger, given);
  let named = 0;
  const opens = (token: Token, index: number): boolean => {
    if (index < named || opensFigure(tokens, index)) return false;
    named = attackLineAt(tokens, index) ?? 0;
    const isArmor = token.breaks > 0 && !isLower(token) && namedArmor(tokens.slice(index, index + LONGEST_STATEMENT));
    return named > 0 || Boolean(isArmor) || opensAbility(tokens, index);
  };
  const { items, abilities } = ledger.profile;
  let [place, attack] = [first, ""];
  for (const chunk of splitBefore(tokens, opens)) {
    const words = trim(chunk);
    const isSkill = isAptitudes(words);
    if (isSkill) readAptitudes(ledger, words);
    if (isSkill || (namedArmor(words) && readArmor(ledger, words) !== words)) continue;
    const rest = takeAttacks(ledger, chunk, place);
    const count = abilities.length;
    if (trim(rest).length > 0) {
      keepAbility(ledger, rest, headed);
      place = "abilities";
    }
    // The poison of "Bite: STR, Poison (Vigor 7)" comes with that bite.
    const kept = abilities[count];
    if (kept && attack && rest === chunk && chunk[0]?.breaks === 0) kept.rides = attack;
    attack = rest.length === 0 && isMark(chunk.at(-1), ",;") ? (items.at(-1)?.name ?? "") : "";
  }
}
