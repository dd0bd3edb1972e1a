import type { Consequence, Duration } from "../../rules/deadlands/core/happening.ts";
import { ALL_ROLLS } from "../../rules/deadlands/core/modifiers.ts";
import { tagsOf } from "./harms.ts";
import { DICE, EACH, figure, type Match, NUMBER, type Passage } from "./passage.ts";

// Reads what befalls a victim: harm, a condition, a penalty, or a fate that comes in time.

export interface Term {
  lasts: Duration;
  count?: string;
}

export interface Result {
  at: number;
  consequence: Partial<Consequence>;
  term?: Term;
}

const UNITS = ["rounds", "minutes", "hours", "days"] as const;
const SPAN = `(?<count>${DICE}|${NUMBER}) (?<unit>round|minute|hour|day)s?`;
const FOR = `(?: for (?:the next )?${SPAN}| for the (?<rest>rest of the (?:fight|encounter|combat|scene)))?`;
export const EACH_ROUND = `(?:${EACH} round|(?<=\\w)/round)`;

// Strength cannot be added to such harm, so the dice of "STR+1d6" are not read alone.
const AMOUNT = `(?<![+-] ?)(?<amount>${DICE}|\\d{1,2})`;
const HARM = `(?:(?<first>${EACH} round),? (?:(?:the|a|victims?|targets?|held|takes?|loses?|suffers?|deals?|does) ){0,4})?${AMOUNT} (?:points? of )?(?:(?<made>fire|cold|acid) )?(?<what>wind(?: damage)?|damage)(?<then> ${EACH} round|/round)?`;

const CONDITIONS: readonly [kind: string, words: string][] = [
  ["paralyzed", "paraly[sz]ed|paralysis"],
  ["stunned", "stunned"],
  ["unconscious", "unconscious|knocked out|pass(?:es)? out|falls? asleep"],
  ["knockedDown", "knocked (?:down|prone)"],
];
/** These end by a rule of their own. */
const SELF_ENDING = ["stunned", "knockedDown"];

const DEATH = "dies?|death|dead|perish(?:es)?";
const CHANGE =
  "(?:turns?|sickens?|becomes?|transforms?|changes?|rises?)(?:(?: into| as)? (?:an?|one)(?: [a-z'-]+){0,3}?)?";

function termOf({ parts: { count, unit, rest } }: Match): Term | undefined {
  const lasts = UNITS.find((each) => each === `${unit?.toLowerCase()}s`);
  return lasts ? { lasts, count: figure(count) } : rest ? { lasts: "encounter" } : undefined;
}

export function told(words = ""): string {
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

export function readResults(passage: Passage): Result[] {
  const all = (pattern: string, make: (parts: Match["parts"]) => Partial<Consequence>): Result[] =>
    passage.takeAll(pattern).map((match) => ({ at: match.at, consequence: make(match.parts), term: termOf(match) }));
  const harm = ({ amount, made, what = "", first, then }: Match["parts"]): Partial<Consequence> => ({
    effect: /^wind/i.test(what) ? "wind" : "damage",
    amount: figure(amount),
    ...(made && { tags: tagsOf(made, passage) }),
    ...((first ?? then) && { repeats: true }),
  });
  const results = [
    ...all(`${HARM}${FOR}`, harm),
    ...CONDITIONS.flatMap(([what, words]) =>
      all(`(?<!not (?:be )?)(?:${words})${FOR}`, () => ({ effect: "condition", what })),
    ),
    ...all(
      `(?<amount>- ?[1-9])(?: penalty| modifier)? (?:to|on) all (?:his |her |their )?(?:rolls|actions)${FOR}`,
      ({ amount }) => ({
        effect: "modifier",
        what: ALL_ROLLS,
        amount: figure(amount),
      }),
    ),
    ...all(`(?:${DEATH}) (?:in|after|within) ${SPAN}`, () => ({ effect: "condition", what: "dying" })),
    ...all(`(?<fate>${CHANGE}) (?:in|after|within) ${SPAN}`, ({ fate }) => ({
      effect: "omen",
      amount: told(fate),
    })),
    // No consequence kills at once, so the card leaves this to the Marshal.
    ...all(`(?<fate>dies?|death)(?: instantly| at once)?`, ({ fate }) =>
      passage.guess("result", { effect: "text", amount: told(fate) }),
    ),
  ];
  // Two of one kind are most likely what a failure and a success bring.
  const kinds = new Set(results.map(({ consequence: { effect, what, repeats } }) => [effect, what, repeats].join()));
  if (kinds.size < results.length) passage.doubt("result");
  return results.sort((one, other) => one.at - other.at);
}

function needsTerm({ consequence: { effect, what = "", repeats } }: Result): boolean {
  return repeats === true || effect === "modifier" || (effect === "condition" && !SELF_ENDING.includes(what));
}

/** The one duration that these results must share. `usual` is for those that need one and have none. */
export function termFor(results: readonly Result[], usual: Term, passage: Passage): Term {
  const term = results.find((result) => result.term)?.term;
  if (!term) return results.some(needsTerm) ? passage.guess("duration", usual) : { lasts: "instant" };
  const fits = (result: Result): boolean => {
    const lasts = needsTerm(result) || ["condition", "omen"].includes(result.consequence.effect ?? "");
    return lasts ? result.term?.lasts === term.lasts && result.term.count === term.count : !result.term;
  };
  return results.every(fits) ? term : passage.guess("duration", term);
}
