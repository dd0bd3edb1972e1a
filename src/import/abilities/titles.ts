/** The kinds of ability, by the words in their names. The first that fits is taken. */
const KINDS = [
  ["coup", "coup"],
  ["weakness", "weakness(?:es)?|vulnerabilit(?:y|ies)|vulnerable|susceptib(?:le|ility)"],
  ["immunity", "immunit(?:y|ies)|immune|invulnerab(?:le|ility)|impervious"],
  ["resistance", "resistances?|resistant"],
  ["undead", "undead"],
  ["fearless", "fearless(?:ness)?"],
  ["hardy", "hardy|huge|tough|massive|unstoppable|tireless|unstunnable"],
  ["regeneration", "regenerat(?:ion|es?|ing)|(?:fast|rapid) healing"],
  ["swarm", "swarm"],
  ["aura", "aura|stench|stink|reek|miasma|odou?r|fumes"],
  ["grab", "grabs?|grappl(?:e|ing)|constrict(?:ion|s|or)?|entangl(?:e|ing|ement)|bear hug|coils"],
  ["poison", "poison(?:ous)?|venom(?:ous)?|toxin|diseased?|infect(?:ion|ious)|contagion|plague|paraly(?:sis|zing)"],
  ["flight", "flight|flying|fly|flies|flyer|flier|wings|winged"],
  ["burrowing", "burrow(?:ing|s|er)?|tunnell?ing"],
] as const;

export type Kind = (typeof KINDS)[number][0];

const PATTERNS = KINDS.map(([kind, words]) => ({ kind, pattern: new RegExp(`\\b(?:${words})'?(?!\\w)`, "i") }));

/** The kind of ability that a name announces, and the rest of the name: the "Fire" of "Immune to Fire". */
export function kindIn(title: string): { kind: Kind; rest: string } | undefined {
  const found = PATTERNS.find(({ pattern }) => pattern.test(title));
  return found && { kind: found.kind, rest: title.replace(found.pattern, "").replace(/^\W*(to |vs\.? )?| +$/gi, "") };
}
