import type { Consequence } from "../../rules/deadlands/core/happening.ts";
import { NO_FOCUS } from "../../rules/deadlands/happenings/kinds.ts";
import { CANNOT, type Passage } from "./passage.ts";
import type { Kind } from "./titles.ts";

// Reads what a creature is: undead, fearless, or beyond stunning and Winding.

const FOCI: readonly [track: string, words: string][] = [
  ["head", "head|noggin|brain|skull"],
  ["guts", "guts?|gizzards?|heart|chest|torso|belly|stomach"],
  ["leftArm", "left (?:arm|hand)"],
  ["rightArm", "right (?:arm|hand)"],
  ["leftLeg", "left leg"],
  ["rightLeg", "right leg"],
];
const PART = `(?<part>${FOCI.map(([, words]) => words).join("|")})`;
const ITS = "(?:(?:the|its|his|her|their|an?) )?";
const FOCUS_IS = `focus ?[:=-]? ?(?:is |lies |rests )?(?:located )?(?:in )?${ITS}`;
const ENDS = "(?:kill(?:s|ed)?|destroy(?:s|ed)?|stop(?:s|ped)?|puts? (?:it )?down|slain)";

const FOCUS = [
  `${FOCUS_IS}${PART}`,
  `focus \\(${PART}`,
  `${PART} (?:is |as )?${ITS}focus`,
  `only (?:be )?${ENDS} by (?:maiming ${ITS}|an? maiming (?:wound|shot|blow) to ${ITS})${PART}`,
  `only (?:an? )?(?:maiming (?:wound|shot|blow) to ${ITS}|maimed )?${PART}(?: shot| wound)? (?:can |will )?${ENDS}`,
  `^${ITS}${PART}(?=$|\\.)`,
];

function readFocus(passage: Passage): string {
  const tracks = FOCUS.flatMap((pattern) => passage.takeAll(pattern)).map(
    ({ parts }) => FOCI.find(([, words]) => new RegExp(`^(?:${words})$`, "i").test(parts.part ?? ""))?.[0],
  );
  const [first] = tracks;
  if (first) return new Set(tracks).size > 1 ? passage.guess("focus", first) : first;
  if (passage.take(`no focus|${FOCUS_IS}none`)) return NO_FOCUS;
  // What destroys an object is for the Marshal to run, so the words that name it are left standing.
  return passage.guess("focus", passage.take(`${FOCUS_IS}\\w+`) ? NO_FOCUS : "head");
}

/** All that being undead does already, which profiles like to repeat. */
const OF_THE_UNDEAD = [
  "ignores? (?:the first )?(?:two|2) (?:levels of wound (?:modifiers|penalt(?:y|ies))|wound levels)",
  `${CANNOT} bleed`,
  "undead",
];

const SHOCK = "(?:stun(?:s|ned|ning)?(?: checks?| rolls?)?|wind(?:ed)?(?: loss| damage)?)";
const SHOCKS = `${SHOCK}(?:(?:,? (?:or|nor|and) |, |/)(?:be |lose )?${SHOCK})?`;
const SPARED = `(?:${CANNOT}(?: (?:be|gets?|loses?|takes?|suffers?|makes?))?|immune to|ignores?|(?:loses?|takes?|suffers?|makes?) no|not)`;

const FEAR = "(?:(?:an? )?guts (?:checks?|rolls?)|fear|terror|overawed?|frightened|scared|intimidat(?:ed|ion))";
const FEARS = `${FEAR}(?:(?:,? (?:or|nor|and) |, )${FEAR}){0,3}`;
const UNAFRAID = `(?:${CANNOT} (?:be|(?:needs? to |ha(?:s|ve) to )?(?:makes?|rolls?|feels?)|needs?)|immune to|(?:makes?|knows?|needs?) no)`;

export function readNatures(passage: Passage, kind?: Kind): Partial<Consequence>[] {
  const found: Partial<Consequence>[] = [];
  if (kind === "undead") {
    found.push({ effect: "undead", what: readFocus(passage) });
    for (const pattern of OF_THE_UNDEAD) passage.takeAll(pattern);
  }
  const subject = kind === "immunity" ? "|^" : "";
  const fears = passage.takeAll(
    `(?:${UNAFRAID} ${subject})${FEARS}|fearless`,
    ({ at }) => !/not $/i.test(passage.text.slice(0, at)),
  );
  if (kind === "fearless" || fears.length > 0) found.push({ effect: "fearless" });
  const shocks = passage.takeAll(`(?:${SPARED} ${subject})${SHOCKS}`).map(({ text }) => text);
  if (shocks.some((text) => /stun/i.test(text))) found.push({ effect: "unstunned" });
  if (shocks.some((text) => /wind/i.test(text))) found.push({ effect: "unwinded" });
  return found;
}
