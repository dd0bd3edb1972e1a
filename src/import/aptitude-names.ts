import { APTITUDES, standardAptitude, toKey } from "../rules/deadlands/core/aptitudes.ts";
import { isTrait, MAX_LEVEL, type TraitId } from "../rules/deadlands/core/traits.ts";
import { fold, tidy } from "../rules/shared/typed.ts";
import { fit, type Imported, note } from "./profile.ts";

const SPELLINGS: Record<string, string> = {
  art: "arts",
  areaknow: "areaKnowledge",
  demolitions: "demolition",
  animalhandlin: "animalWranglin",
  languages: "language",
  nativetongue: "language",
  nativelanguage: "language",
  performance: "performin",
  profession: "professional",
  ridin: "horseRidin",
  rituals: "ritual",
  sleightohand: "sleightOfHand",
  slightofhand: "sleightOfHand",
  speedloadin: "speedLoad",
  scrutinise: "scrutinize",
  scrutinisin: "scrutinize",
  scrutinizin: "scrutinize",
  scrutiny: "scrutinize",
  horsebackridin: "horseRidin",
  horsemanship: "horseRidin",
  martialarts: "fightin",
  fastdraw: "quickDraw",
  dodgin: "dodge",
  disguisin: "disguise",
  wranglin: "animalWranglin",
  sneakin: "sneak",
  searchin: "search",
  bluffin: "bluff",
  persuade: "persuasion",
  storytellin: "taleTellin",
  picklocks: "lockpickin",
  ...Object.fromEntries(
    ["climb", "fight", "filch", "lockpick", "perform", "shoot", "throw", "tinker", "track"].map((verb) => [
      verb,
      `${verb}in`,
    ]),
  ),
  swim: "swimmin",
  gamble: "gamblin",
  scrounge: "scroungin",
};

/** Each standard Aptitude's key, by every folded spelling of its name. */
export const APTITUDE_NAMES: ReadonlyMap<string, string> = new Map(
  [...Object.keys(APTITUDES).map((key): [string, string] => [fold(key), key]), ...Object.entries(SPELLINGS)].flatMap(
    ([name, key]) => [name, name.replace(/in$/, "ing")].map((spelling): [string, string] => [spelling, key]),
  ),
);

/** The Traits of the commonest Aptitudes from other books, by their folded names. They are still guesses. */
export const USUAL_TRAITS: ReadonlyMap<string, TraitId> = new Map([
  ["chi", "spirit"],
  ["meditation", "spirit"],
  ["acrobatics", "nimbleness"],
  ["stealth", "nimbleness"],
  ["flyin", "nimbleness"],
  ["flying", "nimbleness"],
  ["spot", "cognition"],
  ["notice", "cognition"],
  ["alchemy", "knowledge"],
  ["intimidation", "mien"],
]);

const SHORTEST_MISSPELLING = 6;

/** Whether two words differ by one letter, or by two that have changed places. */
function isOneOff(one: string, other: string): boolean {
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const [a, b] = [one.slice(same), other.slice(same)];
  const isSwapped = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return isSwapped || a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1);
}

/** The standard Aptitude that a folded word is one slip of the hand from. */
export function misspelled(word: string): string | undefined {
  if (word.length < SHORTEST_MISSPELLING) return undefined;
  for (const [name, key] of APTITUDE_NAMES)
    if (name[0] === word[0] && name.length >= SHORTEST_MISSPELLING && isOneOff(name, word)) return key;
  return undefined;
}

/** The suggested concentration that a name stands for: "Pistols" and "brawling" are "pistol" and "brawlin". */
export function suggested(base: string, name: string): string | undefined {
  const stem = (text: string): string =>
    fold(text)
      .replace(/ives$/, "ife")
      .replace(/s$/, "")
      .replace(/ing$/, "in")
      .replace(/^wrestlin/, "wrasslin");
  return standardAptitude(base)?.concentrations?.find((known) => stem(known) === stem(name));
}

function store(profile: Imported, key: string, where: string, entry: Imported["aptitudes"][string]): void {
  const level = fit(profile, where, entry.level, [0, MAX_LEVEL]);
  const earlier = Object.hasOwn(profile.aptitudes, key) ? profile.aptitudes[key]?.level : undefined;
  if (level === 0 || level === earlier) return;
  if (earlier === undefined) profile.aptitudes[key] = { ...entry, level };
  else note(profile, "twice", { text: `${where} ${level}`, used: earlier });
}

export function keyFor(base: string, concentration: string): string {
  const part = suggested(base, concentration) ?? toKey(concentration);
  return part ? `${base}:${part}` : base;
}

/** Records a level in a standard Aptitude, or in one concentration of it, and gives its key. */
export function learn(profile: Imported, base: string, concentration: string, level: number): string {
  const key = keyFor(base, concentration);
  const isOwn = key !== base && !suggested(base, concentration);
  store(profile, key, key, { level, trait: null, name: isOwn ? tidy(concentration) : "" });
  return key;
}

/** Records an Aptitude that is not in the rulebook's list, and gives its key. */
export function learnCustom(profile: Imported, name: string, trait: TraitId, level: number): string | undefined {
  const key = toKey(name);
  // Foundry refuses keys such as "constructor", and a Trait's name would hide the Trait.
  if (!key || isTrait(key) || key in Object.prototype || key === "prototype") {
    note(profile, "text", { text: `${name} ${level}` });
    return undefined;
  }
  if (level > 0) note(profile, "customAptitude", { name: tidy(name), trait });
  store(profile, key, name, { level, trait, name: tidy(name) });
  return key;
}
