import { readKey } from "../../rules/deadlands/core/aptitudes.ts";
import type { Consequence } from "../../rules/deadlands/core/happening.ts";
import { ALL_ROLLS } from "../../rules/deadlands/core/modifiers.ts";
import { groupBy } from "../../rules/shared/basics.ts";
import { isRefusal } from "../../rules/shared/refusal.ts";
import { tagsOf } from "./harms.ts";
import { DICE, figure, NUMBER, type Passage } from "./passage.ts";

// Reads the rows of a power's table of results.

export interface Table {
  scale: "hand" | "level" | "raises";
  /** What its results are headed with, such as "Damage". */
  heading: string;
  /** From the lowest. A blank one is not printed, and so repeats the one before. */
  rows: string[];
}

type Cell = Partial<Consequence> & { amount: string };

const HEALS = /\b(heal|restor|regain|recover|cure)/i;

function whole(pattern: string, text: string): Partial<Record<string, string>> | undefined {
  const match = new RegExp(`^(?:${pattern})\\.?$`, "i").exec(text);
  return match ? (match.groups ?? {}) : undefined;
}

/** What "all rolls", "his sneak rolls" or "Pace" is as a modifier's target. */
export function targetIn(words: string): string | undefined {
  const bare = words
    .toLowerCase()
    .replace(/^(?:(?:all|any|of|the|his|her|their|its|target's) )+| (?:rolls?|checks?)$/g, "");
  if (/^(rolls|actions)$/.test(bare)) return ALL_ROLLS;
  const key = bare === "pace" ? bare : readKey(bare);
  return isRefusal(key) || (key.includes(":") && !bare.includes(":")) ? undefined : key;
}

/** `target` is what the description says that a bonus is to. */
function readCell(text: string, heading: string, passage: Passage, target?: string): Cell {
  const harm = whole(
    `(?<heals>(?:heals?|restores?|regains?) )?(?<amount>${DICE}|\\d{1,2})(?: points?(?: of)?)?(?: (?<made>fire|cold|acid))?(?: (?<unit>wind|damage))?`,
    text,
  );
  const isDice = harm?.amount?.toLowerCase().includes("d");
  const unit = harm?.unit ?? /^(?:(wind)(?: \w+)?|(damage))$/i.exec(heading)?.slice(1).find(Boolean);
  if (harm && (unit || (isDice && /^(effects?|results?|)$/i.test(heading)))) {
    const said =
      unit ??
      passage.guess("result", /\bwind\b/i.test(passage.text) && !/\bdamage\b/i.test(passage.text) ? "wind" : "damage");
    const isMeant = harm.heals || HEALS.test(heading);
    const heals =
      /wind/i.test(said) &&
      (isMeant || (HEALS.test(passage.text) && !/damage|los[st]/i.test(heading) && passage.guess("result", true)));
    const effect = heals ? "restore" : /wind/i.test(said) ? "wind" : "damage";
    if (heals || !isMeant)
      return { effect, amount: figure(harm.amount), ...(harm.made && { tags: tagsOf(harm.made, passage) }) };
  }
  const wounds = whole(`(?<heals>heals? )?(?<amount>${NUMBER})(?<unit> wounds?(?: levels?)?| levels?)?`, text);
  if (
    wounds &&
    (wounds.heals
      ? wounds.unit
      : /wounds? (levels? )?healed|levels healed/i.test(heading) || (wounds.unit && HEALS.test(heading)))
  )
    return { effect: "heal", amount: figure(wounds.amount) };
  const armor = whole(`(?<named>armou?r:? |av )?\\+?(?<amount>[1-9])(?<after> armou?r)?`, text);
  if (armor && (armor.named || armor.after || /^armou?r( value| level)?$/i.test(heading)))
    return { effect: "modifier", what: "armor", amount: figure(armor.amount) };
  const bonus = whole("(?<amount>[+-] ?\\d{1,2})(?: (?:to |on )?(?<to>.{1,40}?))?", text);
  const headed = targetIn(heading.replace(/^(bonus|penalty|modifier)( to| on)? | (bonus|penalty|modifier)$/i, ""));
  const what =
    bonus &&
    (bonus.to
      ? targetIn(bonus.to)
      : (headed ?? (/^(bonus|penalty|modifier|effect|)$/i.test(heading) ? target : undefined)));
  if (what) return { effect: "modifier", what, amount: figure(bonus.amount).replace("+", "") };
  // The damage in a table of several columns, or in a row that says more, is not rolled.
  if (/\b(damage|wind)\b/i.test(`${heading} ${text}`) && /\dd\d/i.test(text)) passage.doubt("result");
  return { effect: "text", amount: /^(effects?|results?|)$/i.test(heading) ? text : `${heading}: ${text}` };
}

/** A consequence for each kind of result in a table. `least` is the first row that the power can reach. */
export function readRows(
  { scale, heading, rows }: Table,
  least: number,
  passage: Passage,
  target?: string,
): Partial<Consequence>[] {
  const cells = rows.map((row) =>
    /^(none|nothing|no effect|)\.?$/i.test(row) ? undefined : readCell(row, heading, passage, target),
  );
  const kindOf = (cell?: Cell): string => [cell?.effect, cell?.what, cell?.tags].join();
  const kinds = groupBy(
    cells.flatMap((cell) => cell ?? []),
    kindOf,
  );
  return [...kinds].map(([kind, [first]]) => {
    const isAbove = (place: number): boolean => rows.slice(0, place).some(Boolean);
    const own = cells.map((cell, place) =>
      kindOf(cell) === kind ? (cell?.amount ?? "") : rows[place] || (place === least && !isAbove(place)) ? "none" : "",
    );
    return { ...first, amount: "", scale, rows: own };
  });
}
