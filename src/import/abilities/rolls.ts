import { NAMED_TNS } from "../../rules/deadlands/core/target-numbers.ts";
import { TRAITS } from "../../rules/deadlands/core/traits.ts";
import type { Passage } from "./passage.ts";

/** A victim's roll. It has a TN, or is opposed, or the text gives neither. */
export interface Roll {
  at: number;
  what?: string;
  tn?: string;
  opposed: boolean;
  against?: string;
}

const WHAT = `(?:${TRAITS.join("|")}|vigour|guts|dodge)`;
const TN = String.raw`(?<tn>[1-9]\d?)(?! ?d ?\d| (?:wind|damage|yards?|rounds?))`;
const NAMED = `(?<name>${Object.keys(NAMED_TNS).join("|")})`;

function keyOf(words: string | undefined): string | undefined {
  return words?.toLowerCase().replace("vigour", "vigor");
}

export function readRoll(passage: Passage): Roll | undefined {
  const stated =
    passage.take(`${NAMED}(?: ?\\((?:tn:? ?)?${TN}\\)| ${TN.replace("<tn>", "<bare>")})?`) ??
    passage.take(`(?:tn|target number|difficulty)(?: of| is)?[ :=]{0,2}${TN}`) ??
    passage.take(`(?<=${WHAT}(?: roll| check| test)?(?: against| vs\\.?| at| of)?(?: an?)? \\(?)${TN}`);
  const opposed = passage.take("opposed|contest(?:ed)?(?: of)?");
  const rival = passage.take(
    `(?:against|vs\\.?|versus|(?<=~ )by) (?:its|his|her|their|the [\\w ]{1,20}'s) (?<what>${WHAT})`,
  );
  const what = passage.take(
    `${WHAT}(?! ?\\+| damage)`,
    ({ at }) => !/(?:to|in) the $/i.test(passage.text.slice(0, at)),
  );
  const first = what ?? stated;
  if (!first) return undefined;
  const named = Object.entries(NAMED_TNS).find(([name]) => name === stated?.parts.name?.toLowerCase())?.[1];
  const tn = stated?.parts.tn ?? stated?.parts.bare ?? named?.toString();
  const isOpposed = Boolean(opposed ?? rival);
  if ((named && tn !== String(named)) || (tn && isOpposed)) passage.doubt("roll");
  passage.take("(?:must|(?<=until (?:\\w+ ){1,2})) ?(?:pass(?:es)?|wins?|succeeds?)");
  passage.allow("must force make roll check test against vs at on");
  return { at: first.at, what: keyOf(what?.text), tn, opposed: isOpposed && !tn, against: keyOf(rival?.parts.what) };
}
