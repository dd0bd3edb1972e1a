import type { WrittenHappening } from "../../rules/deadlands/core/happening.ts";
import { DEFAULT_TN } from "../../rules/deadlands/core/target-numbers.ts";
import { DICE, figure, NUMBER, type Passage } from "./passage.ts";
import { EACH_ROUND, type Result, readResults, type Term, termFor, told } from "./results.ts";
import { type Roll, readRoll } from "./rolls.ts";
import { readTriggers } from "./triggers.ts";

// Reads what a creature does to others: poisons, grabs and auras.

const VICTIMS = "anyone anybody everyone everybody someone those victim target character person prey foe opponent who";
const SUFFERS = "lose losing taking being become fall deal does do cause inflict then";

export function resistanceOf({ what, tn, opposed, against }: Roll, passage: Passage): WrittenHappening {
  const roll = what ?? passage.guess("roll", "vigor");
  if (opposed) return { unless: "opposed", roll, against: against ?? roll };
  return { unless: "roll", roll, tn: tn ?? passage.guess("roll", String(DEFAULT_TN)) };
}

/** The results, with the roll that spares a victim. Those that come before "…and must roll or" come whatever is rolled. */
function outcomes(results: readonly Result[], usual: Term, passage: Passage): WrittenHappening[] {
  const part = (some: readonly Result[], more?: WrittenHappening): WrittenHappening[] =>
    some.length > 0
      ? [{ ...more, ...termFor(some, usual, passage), consequences: some.map(({ consequence }) => consequence) }]
      : [];
  const roll = readRoll(passage);
  passage.allow(`${VICTIMS} ${SUFFERS}`);
  if (!roll) return part(results);
  const resistance = resistanceOf(roll, passage);
  if (results.length === 0)
    return [{ ...resistance, consequences: [{ effect: "text", amount: passage.guess("result", passage.text) }] }];
  const [before, after] = [results.filter(({ at }) => at < roll.at), results.filter(({ at }) => at > roll.at)];
  const spares = passage.take("unless|negates|(?:to )?(?:avoids?|resists?)");
  const or = passage.take("or(?: else)?|otherwise", ({ at }) => at > roll.at && at < (after[0]?.at ?? 0));
  const fails = passage.takeAll("fail(?:s|ed|ure|ing)?(?: means| results in| brings)?");
  const linked = [spares, or, ...fails].flatMap((link) => (link ? passage.sentenceAt(link.at) : []));
  const isClear = (after.length > 0 ? after : before).every(
    ({ at }) => linked.includes(passage.sentenceAt(at)) || (spares && after.length === 0),
  );
  if (!isClear || (spares && before.length > 0 && after.length > 0)) passage.doubt("roll");
  return after.length > 0 ? [...part(before), ...part(after, resistance)] : part(before, resistance);
}

/** Adds what a terse poison leaves unnamed: the dice of "Venom: 1d8", and the words of "Failure: sick for a day". */
function withTerse(results: readonly Result[], passage: Passage): Result[] {
  const dice = passage.take(`(?<=^|[.,;] |\\bor )${DICE}(?=[.,;]|$)`);
  const words = passage.take("(?<=fail(?:ure|ed|s)?: )[^.~]{1,200}(?=\\.|$)");
  const terse: Result[] = [];
  if (dice)
    terse.push({ at: dice.at, consequence: { effect: "damage", amount: passage.guess("result", figure(dice.text)) } });
  if (words)
    terse.push({ at: words.at, consequence: { effect: "text", amount: passage.guess("result", told(words.text)) } });
  return [...results, ...terse].sort((one, other) => one.at - other.at);
}

export function readPoison(
  passage: Passage,
  title: string,
  attacks: readonly string[],
  when?: "hit",
): WrittenHappening[] {
  // A death sets nothing off, and a wound is no stand-in for it.
  if (/\b(killed|slain|kills|slays|dies (from|of|by))\b/i.test(passage.text)) return [];
  const results = withTerse(readResults(passage), passage);
  const { stated, triggers } = readTriggers(passage, title, attacks, when ?? "wound");
  if (when && !stated) passage.guesses.delete("trigger");
  const parts = outcomes(results, { lasts: "encounter" }, passage);
  passage.allow("poison poisonous venom venomous inject carries deliver disease infection");
  return triggers.flatMap((trigger) => parts.map((part) => ({ ...trigger, ...part })));
}

const FREE =
  "(?:to |until (?:\\w+ ){1,2}?)?(?:(?:breaks?|breaking|gets?|pulls?|wriggles?) (?:free|loose|away|out|the (?:hold|grip))|escap(?:es?|ing)|free (?:him|her|them)sel(?:f|ves))";

export function readGrab(passage: Passage, title: string, attacks: readonly string[]): WrittenHappening[] {
  const results = readResults(passage);
  const { stated, triggers } = readTriggers(passage, title, attacks, "hit");
  const roll = readRoll(passage);
  const frees = passage.takeAll(`${FREE}|until`);
  if (!stated && frees.length === 0) return [];
  const isPlain = roll?.what && (roll.tn ?? roll.opposed) && (roll.against ?? roll.what) === roll.what;
  if (!isPlain || frees.length === 0) passage.doubt("escape");
  if (results.some(({ term, consequence }) => term ?? consequence.effect === "condition")) passage.doubt("duration");
  passage.allow(`${VICTIMS} ${SUFFERS} hold held grab grabbed grapple grappled seize pin pinned entangle entangled`);
  passage.allow("constrict squeeze crush wrap coil around caught catches grip fast require need while for in");
  const consequences = [{ effect: "hold" } as const, ...results.map(({ consequence }) => consequence)];
  const held: WrittenHappening = { lasts: "escape", escape: roll?.what ?? "strength", escapeTn: roll?.tn ?? "" };
  return triggers.map((trigger) => ({ ...trigger, ...held, consequences }));
}

const FEET_IN_A_YARD = 3;
const DISTANCE = `(?<count>${NUMBER})[ -]?(?<unit>yards?|yds?|feet|foot|ft)`;

/** `usual` is the radius in yards where none is given. */
export function readAura(passage: Passage, usual: number): WrittenHappening[] {
  const reach =
    passage.take(`(?:within|in|inside|radius(?: of)?:?) (?:an? )?${DISTANCE}(?: radius)?`) ??
    passage.take(`${DISTANCE} radius|^${DISTANCE.replaceAll("?<", "?<bare")}`);
  const { count = reach?.parts.barecount, unit = reach?.parts.bareunit } = reach?.parts ?? {};
  const exact = reach
    ? Number(figure(count)) / (/^f/i.test(unit ?? "") ? FEET_IN_A_YARD : 1)
    : passage.guess("radius", usual);
  const yards = Number.isInteger(exact) ? exact : passage.guess("radius", Math.ceil(exact));
  // "For 3 rounds" after it would make it a lingering harm, which is the results' to read.
  if (passage.takeAll(`(?<!for )${EACH_ROUND}(?! for)`).length === 0) passage.doubt("interval");
  const only = passage.take("living") ? "living" : passage.take("enem(?:y|ies)|foes?|opponents?") ? "foes" : "anyone";
  const parts = outcomes(readResults(passage), { lasts: "rounds", count: "1" }, passage);
  passage.takeAll("(?<=~ )to(?= (?:\\w+ ){0,2}~)");
  passage.allow("all any every anything everything being from stench smell aura swarm automatically hit standing");
  return parts.map((part) => ({ when: "round", whom: "near", yards: String(yards), only, ...part }));
}
