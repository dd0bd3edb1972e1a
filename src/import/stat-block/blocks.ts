import { TRAITS } from "../../rules/deadlands/core/traits.ts";
import { restoreBullets } from "./bullets.ts";
import type { Label } from "./label-words.ts";
import { cutIntoParts, type Part } from "./labels.ts";
import { firstTitle, laterTitle, type Title } from "./names.ts";
import { perkAt } from "./perk-names.ts";
import { isMark, isValue, type Token } from "./tokens.ts";

/** One profile's share of a paste. */
export interface Block {
  title?: Title;
  parts: Part[];
}

/** Fewer Traits than this in a row are a remark, such as a werewolf's other body, and not a new profile. */
const TRAIT_RUN = 6;
/** How many parts can stand between a name and its first Trait. */
const LONGEST_LEAD = 16;
const LEADS: readonly (Label["is"] | undefined)[] = ["heading", "name", "occupation"];

/** The parts whose Trait is the first of a profile. */
function findOpeners(parts: readonly Part[]): Set<Part> {
  const marks = parts.filter(({ label }) => label?.is === "trait" || label?.is === "savage");
  const ids = marks.map(({ label }) => (label?.is === "trait" ? label.trait : "savage"));
  const openers = new Set<Part>();
  let seen: string[] = [];
  for (const [index, mark] of marks.entries()) {
    const id = ids[index] ?? "";
    const run = new Set(ids.slice(index, index + TRAIT_RUN)).size === TRAIT_RUN;
    const again = run && (id === seen[0] || (seen.length === TRAITS.length && ids[index + 1] !== seen[0]));
    const afterSavage = seen[0] === "savage" && /^\d/.test(mark.body[0]?.key ?? "");
    if (index === 0 || id === "savage" || again || afterSavage) {
      openers.add(mark);
      seen = [];
    }
    if (!seen.includes(id)) seen.push(id);
  }
  return openers;
}

function sortOf({ label }: Part): string {
  return label?.is === "number" ? label.name : label?.is === "list" ? label.of : (label?.is ?? "");
}

/** What the profile before had between its name and its Traits. Those of one paste are seldom laid out differently. */
interface Layout {
  sorts: ReadonlySet<string>;
  named: boolean;
  subtitled: boolean;
}

interface Found {
  /** The part whose body holds it. */
  at: number;
  title?: Title;
}

/** Looks back from a profile's first Trait for its name, past the headings and figures that may stand between. */
function findName(parts: readonly Part[], opener: Part, { sorts, named, subtitled }: Layout): Found | undefined {
  const floor = Math.max(
    0,
    parts.length - LONGEST_LEAD,
    parts.findLastIndex(({ label }) => label?.is === "trait"),
  );
  let weak: Found | undefined;
  let [isDirect, isExpected, hasLists] = [true, true, false];
  for (let at = parts.length - 1; at >= floor; at--) {
    const part = parts[at] as Part;
    const { label, body } = part;
    const title = laterTitle(body, (parts[at + 1] ?? opener).heading[0], subtitled);
    const isEntry = title && label?.is === "list" && perkAt(title.words, 0)?.end === title.words.length;
    if (title?.apart && (isExpected || !weak)) return { at, title: { ...title, guessed: !isExpected } };
    if (title && !isEntry && (isExpected || (named && !hasLists))) {
      const before = body[body.indexOf(title.words[0] as Token) - 1];
      const isListed = (label?.is === "list" || label?.is === "abilities") && !isMark(before, ".") && !isValue(before);
      weak ??= {
        at,
        title: { ...title, guessed: isListed || (!isDirect && !sorts.has(sortOf(parts[at + 1] ?? part))) },
      };
    }
    const sort = sortOf(part);
    if (LEADS.includes(label?.is)) continue;
    // A profile has each figure and each list once, so a second belongs to the next.
    const isUsual =
      sorts.has(sort) || (label?.is !== "prose" && parts.slice(floor, at).some((other) => sortOf(other) === sort));
    if (label?.is === "power" || label?.is === "armor") break;
    if (label?.is !== "number" && label?.is !== "prose" && !isUsual && !(label?.is === "list" && sorts.has("list")))
      break;
    hasLists ||= label?.is === "list";
    isDirect = false;
    isExpected &&= sorts.has(sort) || (isUsual && label?.is === "number");
  }
  return weak;
}

/** Takes what follows `title` in a part off it. */
function cutAt(part: Part, { words, below }: Title): Part {
  const start = part.body.indexOf(words[0] as Token);
  const body = part.body.slice(start + words.length);
  part.body = part.body.slice(0, start);
  return { heading: [], body: body.filter((token) => !below.includes(token)) };
}

/** Takes the next profile's name, headings and figures off the end of `parts`. There is no `layout` before the first. */
function takeLead(parts: Part[], opener: Part, layout?: Layout): Block {
  const last = parts.findLastIndex(
    ({ label, body }) => label?.is === "trait" || (label?.is === "name" && firstTitle(body)),
  );
  const named = parts[last]?.label?.is === "name" ? parts[last] : undefined;
  if (named || !layout) {
    const source = named ?? parts[0];
    const title = source && firstTitle(source.body, (parts[Math.max(0, last) + 1] ?? opener).heading[0]);
    const introduction = source && title ? [cutAt(source, title)] : [];
    if (!layout)
      return { title, parts: [...parts.splice(0, Math.max(0, last) + 1), ...introduction, ...parts.splice(0)] };
    const lead = parts.splice(last);
    // The books head a page with the name, and then give it again after "Profile:".
    const above = findName(parts, lead[0] ?? opener, layout);
    const heading =
      above?.title?.apart || (above?.title && above.title.words.at(-1)?.key === title?.words.at(-1)?.key)
        ? above
        : undefined;
    const page = heading?.title
      ? [
          {
            heading: [],
            body: [
              ...heading.title.words,
              ...heading.title.below,
              ...cutAt(parts[heading.at] as Part, heading.title).body,
            ],
          },
        ]
      : [];
    return { title, parts: [...page, ...parts.splice((heading?.at ?? last) + 1), ...introduction, ...lead] };
  }
  const { at, title } = findName(parts, opener, layout) ?? {
    at: parts.findLastIndex(({ label }) => !LEADS.includes(label?.is)),
  };
  const introduction = title ? [cutAt(parts[at] as Part, title)] : [];
  return { title, parts: [...introduction, ...parts.splice(at + 1)] };
}

/** Splits a paste into its profiles. One that names no Trait is a single block if it has powers, and otherwise has none. */
export function findBlocks(tokens: readonly Token[]): Block[] {
  const parts = restoreBullets(cutIntoParts(tokens));
  const openers = findOpeners(parts);
  if (openers.size === 0) return parts.some(({ label }) => label?.is === "power") ? [{ parts }] : [];
  const blocks: Block[] = [];
  let current: Part[] = [];
  let layout: Layout | undefined;
  for (const part of parts) {
    if (openers.has(part)) {
      const block = takeLead(current, part, layout);
      layout = {
        sorts: new Set(block.parts.flatMap((each) => [sortOf(each), each.label?.is ?? ""])),
        named: block.title !== undefined,
        subtitled: Boolean(block.title?.below.length),
      };
      blocks.push(block);
      current = block.parts;
    }
    current.push(part);
  }
  return blocks;
}
