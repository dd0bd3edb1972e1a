import { t } from "../../foundry/shared/text.ts";
import type { Plan } from "../../import/actor.ts";
import type { Imported, Span } from "../../import/profile.ts";
import { keysOf } from "../../rules/shared/basics.ts";

/** What words can become, in the legend's order. Each has a sign as well as a color. */
const ICONS = {
  name: "fa-signature",
  trait: "fa-dice-d6",
  aptitude: "fa-graduation-cap",
  figure: "fa-hashtag",
  weapon: "fa-gun",
  gear: "fa-suitcase",
  edge: "fa-circle-plus",
  hindrance: "fa-circle-minus",
  ability: "fa-paw",
  power: "fa-wand-sparkles",
  heading: "",
  unread: "fa-triangle-exclamation",
  dropped: "fa-xmark",
} as const;
type Sort = keyof typeof ICONS;

const SORTS: Partial<Record<string, Sort>> = {
  weapon: "weapon",
  armor: "gear",
  gear: "gear",
  edge: "edge",
  hindrance: "hindrance",
  ability: "ability",
};

interface Mark {
  sort: Sort;
  icon: string;
  label: string;
}

export interface SourceView {
  spans: ({ text: string; guessed?: boolean } & Partial<Mark>)[];
  legend: Mark[];
  guessed: boolean;
}

function markOf(sort: Sort): Mark {
  return { sort, icon: ICONS[sort], label: t(`Import.Became.${sort}`) };
}

/** A profile's text, with each stretch marked by what it became. An export has none. */
export function sourceView({ spans }: Imported, { entries }: Plan): SourceView | undefined {
  if (!spans) return undefined;
  const made = new Map(entries.map((entry) => [entry.piece, entry]));
  let last: Span | undefined;
  const shown = spans.map((span): SourceView["spans"][number] => {
    const { text, use, about } = span;
    if (!use) return { text };
    const entry = about && made.get(about);
    const sort = use !== "item" ? use : !entry ? "figure" : entry.dropped ? "dropped" : (SORTS[entry.kind] ?? "power");
    const { icon, label } = markOf(sort);
    const guessed = entry ? entry.guessed : span.guessed;
    // One sign does for all the lines of one thing.
    const isSame = last?.use === use && last.about === about;
    last = span;
    const became = entry ? t("Import.becameItem", { label, name: entry.name }) : label;
    return {
      text,
      sort,
      icon: isSame ? "" : icon,
      guessed,
      label: guessed ? t("Import.guess", { text: became }) : became,
    };
  });
  const used = new Set<string | undefined>(shown.map(({ sort }) => sort));
  const legend = keysOf(ICONS)
    .filter((sort) => used.has(sort))
    .map(markOf);
  return { spans: shown, legend, guessed: shown.some(({ guessed }) => guessed) };
}
