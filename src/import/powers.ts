import { MAX_GUARDIAN } from "../rules/deadlands/arcane/arcana.ts";
import { BACKGROUNDS, type Background, backgroundNamed, POWER_TYPE } from "../rules/deadlands/arcane/powers.ts";
import { splitKey } from "../rules/deadlands/core/aptitudes.ts";
import { POWER_READERS } from "../rules/deadlands/sheets/item-fields.ts";
import { isRefusal } from "../rules/shared/refusal.ts";
import { fold } from "../rules/shared/typed.ts";
import { type Imported, type ImportedItem, note } from "./profile.ts";

const BACKGROUND_POINTS = 3;

/** The Aptitudes that only one background has. Anyone may have faith. */
const OWN_APTITUDE: Partial<Record<string, Background>> = {
  hexslingin: "huckster",
  ritual: "shaman",
  madScience: "madScientist",
};

/** What each type of power cannot be used without. */
const NEEDED: Partial<Record<string, readonly string[]>> = {
  hex: ["trait", "hand"],
  miracle: ["tn"],
  favor: ["cost"],
};

export function isPower({ kind }: ImportedItem): boolean {
  return BACKGROUNDS.some((background) => POWER_TYPE[background] === kind);
}

/** A power's figures, read as its sheet would read them. One that cannot be used is reported and left blank. */
export function powerStats(name: string, stats: Record<string, unknown>, profile: Imported): Record<string, unknown> {
  const read: Record<string, unknown> = {};
  for (const [field, given] of Object.entries(stats)) {
    const value = POWER_READERS[`system.${field}`]?.(typeof given === "boolean" ? given : String(given)) ?? given;
    if (field === "level") note(profile, "powerLevel", { name, value: String(given) });
    else if (isRefusal(value)) note(profile, "powerField", { name, field, value: String(given) });
    else read[field] = value;
  }
  return read;
}

/** A stat block names its powers and seldom says more, so the Marshal is told once which ones to finish. */
export function noteBlankPowers(
  profile: Imported,
  items: readonly { name: string; type: string; system: object }[],
): void {
  const blank = items.filter(({ type, system }) =>
    NEEDED[type]?.some((field) => (Reflect.get(system, field) ?? null) === null),
  );
  if (blank.length > 0) note(profile, "blankPowers", { names: blank.map(({ name }) => name).join(", ") });
}

function grantedBy({ kind, name, subject = "" }: ImportedItem): Background | "unnamed" | undefined {
  if (kind !== "edge") return undefined;
  const named = backgroundNamed(`${name} ${subject}`);
  if (fold(name + subject) === "arcanebackground") return "unnamed";
  if (/^(arcanebackground|ab$)/.test(fold(name))) return named;
  return named && fold(name) === fold(named) ? named : undefined;
}

/**
 * The items, with one Edge for each arcane background that the profile shows in any way. Powers are out of reach
 * without it, and sources record it as an Edge, as a heading, as a type of actor or not at all.
 */
export function withBackgrounds(profile: Imported, word: (key: string) => string): ImportedItem[] {
  const { items, backgrounds, aptitudes } = profile;
  const granted = items.map(grantedBy);
  const trained = Object.keys(aptitudes).map((key) => OWN_APTITUDE[splitKey(key).base]);
  const missing = BACKGROUNDS.filter((background) => {
    const shown = backgrounds.includes(background) || items.some(({ kind }) => kind === POWER_TYPE[background]);
    return !granted.includes(background) && (shown || (trained.includes(background) && granted.includes("unnamed")));
  });
  const edge = (background: Background, given?: ImportedItem): ImportedItem => ({
    ...{ kind: "edge", name: word(`Background.${background}`), prose: given?.prose },
    stats: { points: given?.stats?.points ?? BACKGROUND_POINTS, background },
  });
  const own = items.map((item, index) => {
    const background = granted[index] === "unnamed" ? missing.shift() : granted[index];
    if (granted[index] && !background) note(profile, "whichBackground", { name: item.name });
    return background ? edge(background, item) : item;
  });
  return [...own, ...missing.map((background) => edge(background))];
}

/** A stat block gives a guardian spirit's level as the points of an Edge. */
export function arcaneFields({ numbers, items }: Imported): { guardian: number; appeasement: number } {
  const edge = items.find(({ kind, name }) => kind === "edge" && fold(name).startsWith("guardianspirit"));
  const level = numbers.guardian ?? Number(edge?.stats?.points ?? (edge ? 1 : 0));
  return { guardian: Math.min(level, MAX_GUARDIAN), appeasement: numbers.appeasement ?? 0 };
}
