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
  performance: "performin",
  profession: "professional",
  ridin: "horseRidin",
  rituals: "ritual",
  sleightohand: "sleightOfHand",
  speedloadin: "speedLoad",
};

/** Each standard Aptitude's key, by every folded spelling of its name. */
export const APTITUDE_NAMES: ReadonlyMap<string, string> = new Map(
  [...Object.keys(APTITUDES).map((key): [string, string] => [fold(key), key]), ...Object.entries(SPELLINGS)].flatMap(
    ([name, key]) => [name, name.replace(/in$/, "ing")].map((spelling): [string, string] => [spelling, key]),
  ),
);

/** The suggested concentration that a name stands for: "Pistols" and "brawling" are "pistol" and "brawlin". */
export function suggested(base: string, name: string): string | undefined {
  const stem = (text: string): string => fold(text).replace(/s$/, "").replace(/ing$/, "in");
  return standardAptitude(base)?.concentrations?.find((known) => stem(known) === stem(name));
}

function store(profile: Imported, key: string, where: string, entry: Imported["aptitudes"][string]): void {
  const level = fit(profile, where, entry.level, [0, MAX_LEVEL]);
  const earlier = Object.hasOwn(profile.aptitudes, key) ? profile.aptitudes[key]?.level : undefined;
  if (level === 0 || level === earlier) return;
  if (earlier === undefined) profile.aptitudes[key] = { ...entry, level };
  else note(profile, "twice", { text: `${where} ${level}`, used: earlier });
}

/** Records a level in a standard Aptitude, or in one concentration of it, and gives its key. */
export function learn(profile: Imported, base: string, concentration: string, level: number): string {
  const known = suggested(base, concentration);
  const part = known ?? toKey(concentration);
  const key = part ? `${base}:${part}` : base;
  store(profile, key, key, { level, trait: null, name: part && !known ? tidy(concentration) : "" });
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
