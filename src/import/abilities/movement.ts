import type { Meaning, Passage } from "./passage.ts";

const WAYS = {
  flight: "(?:fly|flies|flying|flight|in the air|through the air|airborne|aloft|on the wing)",
  burrowing: "(?:burrow(?:s|ing)?|tunnel(?:s|l?ing)?|digs?|underground|through (?:the )?(?:earth|ground|soil|dirt))",
};
const PACE = String.raw`(?<pace>[1-9]\d{0,2})`;

/** Reads the second Pace of a flier or a burrower. */
export function readMovement(passage: Passage, way: keyof typeof WAYS): Meaning {
  const found =
    passage.take(`${PACE} (?:when |while )?${WAYS[way]}`) ??
    passage.take(`pace(?: of| is)?[ .:=(-]{0,3}${PACE}`) ??
    passage.take(`${PACE} (?:pace|yards (?:a|per|each) round)`) ??
    passage.take(`^${PACE}(?=$|\\.)`);
  if (!found) return {};
  passage.takeAll(WAYS[way]);
  passage.allow("at with when while pace move wing");
  return { modifiers: { [way]: Number(found.parts.pace) } };
}
