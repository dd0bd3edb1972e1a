import type { Passage } from "./passage.ts";

const MEANS = "(?:weapons?|weaponry|attacks?|damage|harm|means|sources?|effects?|wounds|injury)";

/** The words for each kind of harm, with its tags. Longer phrases come before those that they start with. */
const EXACT: readonly [words: string, ...tags: string[]][] = [
  ["(?:all |any )?(?:normal|mundane|ordinary|conventional|mortal|non-? ?magic(?:al)?)(?: physical)?", "mundane"],
  ["area(?:[- ]of)?[- ]effect|area", "area"],
  ["bullets?|gunfire|firearms?|guns?|gunshots?", "bullet"],
  ["blades?|bladed|edged|cutting|slashing", "blade"],
  ["fire|flames?", "fire"],
  ["silver(?:ed)?", "silver"],
  ["(?:holy|blessed|consecrated|sacred)(?! water)|miracles?", "holy"],
  // Magic is all that "non-magical" is not, so it takes in miracles.
  ["supernatural|magic(?:al)?|arcane", "magic", "holy"],
  ["enchanted|spells?|sorcery", "magic"],
  ["cold iron", "cold iron"],
  ["cold|frost|ice", "cold"],
  ["electricity|electrical|lightning", "electricity"],
  ["acid", "acid"],
  ["salt", "salt"],
  ["iron", "iron"],
  ["ghost rock", "ghost rock"],
];

/** Our tags are wider or narrower than these, or nothing in play carries them. */
const LOOSE: typeof EXACT = [
  ["silver (?:bullets?|blades?)", "silver"],
  ["(?:all |any )?physical", "mundane"],
  ["explosives?|explosions?|dynamite", "area"],
  ["hexes", "magic"],
  ["holy water", "holy water"],
  ["poisons?", "poison"],
  ["diseases?", "disease"],
  ["sunlight|daylight", "sunlight"],
  ["water", "water"],
  ["arrows?", "arrow"],
  ["blunt|bludgeoning", "blunt"],
  ["piercing", "piercing"],
  ["wood(?:en)?", "wood"],
];

const EVERYTHING: (typeof EXACT)[number] = [
  "(?:all|any)(?: other)?(?: (?:forms|kinds) of)?|everything|anything",
  "all",
];
const ALL = [...LOOSE, ...EXACT, EVERYTHING];
const WORDS = `(?:${ALL.map(([words]) => words).join("|")})`;

// Tags cannot say that harm is two things at once, so neither half of "magical fire" is read.
const ONE = String.raw`(?<!\b${WORDS} |non-)(?:all |any )?${WORDS}(?:-based)?(?: ${MEANS}|(?! ${WORDS}\b| ${MEANS}\b))(?![\w-])`;

/** A list of kinds of harm, such as "fire, silver or holy weapons". */
export const HARMS = `(?<harms>${ONE}(?:(?:,? (?:and|or|nor|&)(?: from| by| to)? |, | ?/ ?)${ONE}){0,9})`;

const ANY = new RegExp(String.raw`\b(?:(?:all|any) )?(?:${ALL.map(([words]) => `(${words})`).join("|")})\b`, "gi");

/** The tags of a list that `HARMS` has matched. */
export function tagsOf(list: string | undefined, passage: Passage): string[] {
  const tags = [...(list ?? "").matchAll(ANY)].flatMap((match) => {
    const place = match.slice(1).findIndex(Boolean);
    const named = ALL[place]?.slice(1) ?? [];
    return place < LOOSE.length ? passage.guess("harm", named) : named;
  });
  return [...new Set(tags)];
}
