import type { WrittenHappening } from "../../rules/deadlands/core/happening.ts";
import { figure, NUMBER, type Passage } from "./passage.ts";

// Reads which attack brings something with it, and whether it must hit or wound.

/** Words that can stand for one another in naming an attack. */
const ATTACKS = [
  "bites?|bitten|fangs?|teeth|jaws?",
  "claws?|clawed|talons?|scratch(?:es|ed)?",
  "stings?|stingers?|stung",
  "tentacles?|tendrils?",
  "horns?|gored?",
  "tails?",
  "pincers?",
  "spit",
  "touch(?:es|ed)?",
  "vines?",
  "tongue",
];

const WOUND = [
  "(?:wounded|injured|hurt|damaged)(?= by| with|,| must| makes?| takes?| loses?| suffers?| rolls?)",
  "(?:takes?|taking|suffers?|causes?|inflicts?|deals?|does|on|with|after) (?:an?|any|at least one) wound",
  "(?:takes?|causes?|deals?|does) (?:any )?damage(?= from|,)",
  "draws? blood|breaks? the skin|wounds?(?= from| by| an? |,| someone| anyone)|(?<=that )wounds",
].join("|");

function wholly(words: string): RegExp {
  return new RegExp(`\\b(?:${words})\\b`, "i");
}

/** The attacks that the words name. One blank name stands for any. */
function readAttacks(passage: Passage, title: string, attacks: readonly string[]): string[] {
  const stem = (name: string): string => `${name.replace(/s$/i, "").replace(/[^\p{L}\d ]/gu, ".")}s?`;
  const isNamed = (words: string): boolean => passage.takeAll(words).length > 0 || wholly(words).test(title);
  const longestFirst = attacks.filter((name) => /^\w{2}/.test(name)).sort((one, other) => other.length - one.length);
  const named = longestFirst.filter((name) => isNamed(stem(name)));
  for (const words of ATTACKS.filter(isNamed)) {
    const own = attacks.filter((name) => wholly(words).test(name));
    if (!own.some((name) => named.includes(name)))
      named.push(...(own.length === 1 ? own : passage.guess("attack", own)));
  }
  if (named.length > 1) passage.take("(?<=~ )or(?= (?:\\w+ )?~)");
  return named.length > 0 ? attacks.filter((name) => named.includes(name)) : [""];
}

/** One trigger for each attack that is named. `stated` is whether the words say that it must hit or wound. */
export function readTriggers(
  passage: Passage,
  title: string,
  attacks: readonly string[],
  usual: "hit" | "wound",
): { stated: boolean; triggers: WrittenHappening[] } {
  const raises = passage.take(`(?:at least )?(?<count>${NUMBER})(?: or more)? raises?`);
  const wounds = passage.take(WOUND);
  const hits =
    passage.takeAll(
      "(?:successful(?:ly)? )?hits?|struck|strikes?|successful(?= (?:[\\w':]+ ){0,2}(?:attack|hit)| bite| claw| sting)",
    ).length > 0;
  const lands =
    raises !== undefined || hits || wholly("bitten|stung|clawed|scratched|touched|gored").test(passage.text);
  if (raises && wounds) passage.doubt("trigger");
  const when = wounds && !raises ? "wound" : lands ? "hit" : passage.guess("trigger", usual);
  const weapons = readAttacks(passage, title, [...new Set(attacks)]);
  passage.allow("if when whenever with on by from attack get score any");
  return {
    stated: lands || wounds !== undefined,
    triggers: weapons.map((weapon) => ({ when, weapon, ...(raises && { raises: figure(raises.parts.count) }) })),
  };
}
