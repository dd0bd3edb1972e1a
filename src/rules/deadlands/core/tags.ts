import { type Refusal, refuse } from "../../shared/refusal.ts";
import { quote, tidy } from "../../shared/typed.ts";

// Tags say what harm is made of. Any word will do, and these are the ones on the menus.

export const TAGS = ["bullet", "blade", "fire", "silver", "holy", "magic"] as const;

/** An Immunity or a Weakness can also name these. `area` is on whatever catches everyone within a distance. */
export const KINDS_OF_HARM = ["all", "mundane", "area"] as const;

const LONGEST_TAG = 30;
const MOST_TAGS = 12;

const PLURALS: Readonly<Record<string, string>> = { bullets: "bullet", blades: "blade" };

/** Tags as people type them: "Fire, cold iron". */
export function tagsIn(typed: string | readonly string[]): string[] {
  const words = [typed].flat().flatMap((each) => each.split(/[,;]/).map((word) => tidy(word).toLowerCase()));
  return [...new Set(words.flatMap((word) => (Object.hasOwn(PLURALS, word) && PLURALS[word]) || word || []))];
}

export function readTags(given: unknown): string[] | Refusal {
  const list: unknown[] = [given ?? []].flat();
  const tags = list.every((each) => typeof each === "string") ? tagsIn(list) : undefined;
  return tags && tags.length <= MOST_TAGS && tags.every((tag) => tag.length <= LONGEST_TAG)
    ? tags
    : refuse("notTags", { value: quote(given), most: MOST_TAGS, longest: LONGEST_TAG });
}

export function isSupernatural(tags: readonly string[]): boolean {
  return tags.includes("magic") || tags.includes("holy");
}

/** Whether harm with these tags is of any of the listed kinds. */
export function isOfKind(tags: readonly string[], listed: readonly string[]): boolean {
  return listed.some((kind) => kind === "all" || (kind === "mundane" ? !isSupernatural(tags) : tags.includes(kind)));
}

/** The tags with one of those on a `menu` ticked or not, or with the rest typed afresh where `part` is "own". */
export function withTag(
  tags: readonly string[],
  menu: readonly string[],
  part: string,
  typed: string | boolean,
): string[] {
  if (part === "own") return tagsIn([...tags.filter((tag) => menu.includes(tag)), String(typed)]);
  return [...tags.filter((tag) => tag !== part), ...(typed === true && menu.includes(part) ? [part] : [])];
}
