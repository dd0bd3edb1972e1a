import { type Aptitudes, concentrationsOf, splitKey } from "../rules/deadlands/core/aptitudes.ts";
import { fold } from "../rules/shared/typed.ts";
import type { Imported, ImportedItem } from "./profile.ts";
import { aptitudeForWeapon, isArmament, tellsRange } from "./weapons.ts";

const AT_A_DISTANCE =
  /\b(spit|spittle|spitting|spray|breath|bolt|blast|beam|ray|gaze|quill|dart|web|throw|thrown|hurled|jet|ball)s?\b/i;
const SHORTEST_PART = 4;
const BRAWLING = "fightin:brawlin";
const BRAWLED_WITH = /\b(club|cudgel|knuckle|fist|kick|punche?)s?\b/i;

function known(aptitudes: Aptitudes, bases: readonly string[]): string[] {
  return bases.flatMap((base) => concentrationsOf(base, aptitudes));
}

/** Whether a key's concentration is a word of a weapon's name: "shootin:acid" for "Acid spit". */
export function isNamedBy(key: string, name: string): boolean {
  const stem = (word: string): string => fold(word).replace(/ives$/, "ife").replace(/s$/, "");
  const concentration = stem(splitKey(key).concentration ?? "");
  // A pickaxe is a pick, and a bullwhip a whip.
  const holds = (word: string): boolean =>
    word === concentration ||
    (concentration.length >= SHORTEST_PART && (word.startsWith(concentration) || word.endsWith(concentration)));
  return concentration !== "" && [name, ...name.split(/[ -]/)].map(stem).some(holds);
}

/** Whether a profile fights with a tool, as one with "fightin': axe" does with a felling axe. */
export function fightsWith({ aptitudes }: Imported, name: string): boolean {
  return known(aptitudes, ["fightin"]).some((key) => isNamedBy(key, name.split(" ").at(-1) ?? ""));
}

/** The Aptitude of a weapon whose source names none for it. It is a guess unless its name or the profile leaves one. */
export function aptitudeFor(
  { name, natural, stats, prose }: ImportedItem,
  { aptitudes, source }: Imported,
): { key: string; guessed?: boolean } {
  const isByStrength = String(stats?.damage).includes("STR");
  const hasRange =
    stats?.rangeIncrement !== undefined || stats?.shots !== undefined || tellsRange(prose?.[0]?.text ?? "");
  const isRanged = natural ? hasRange || AT_A_DISTANCE.test(name) : !isByStrength && !isArmament(name);
  const [near, far] = [
    known(aptitudes, ["fightin"]),
    known(aptitudes, isByStrength ? ["throwin", "bow", "shootin"] : ["shootin", "throwin", "bow"]),
  ];
  const printed = (isRanged ? [...far, ...near] : natural && !isByStrength ? [...near, ...far] : near).find((key) =>
    isNamedBy(key, name),
  );
  const named = printed ?? (natural ? undefined : aptitudeForWeapon(name));
  if (named) return { key: named };
  if (isRanged) {
    const [best] = far;
    if (best) return { key: best, guessed: far.length > 1 || (source === "statBlock" && best.includes(":")) };
    if (!natural || hasRange) return { key: natural ? "shootin" : "shootin:pistol", guessed: true };
  }
  const key = near.includes(BRAWLING) || near[0] === undefined ? BRAWLING : near[0];
  const isBrawl = natural || (near.length <= 1 && (!name || BRAWLED_WITH.test(name)));
  return { key, guessed: isRanged || (key !== "fightin" && !(key === BRAWLING && isBrawl)) };
}
