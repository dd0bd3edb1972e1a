import path from "node:path";
import { DEADLANDS_HELP } from "../../../src/ui/deadlands/help-topics.ts";
import { TEXARKANA_HELP } from "../../../src/ui/texarkana/help-topics.ts";
import { headingAnchors } from "../../preview/common/headings.ts";
import type { PackDocument } from "../packs/database.ts";
import { type PackContext, stableId } from "../packs/documents.ts";
import { journalEntry } from "../packs/journal.ts";
import { linker, pageId } from "../packs/links.ts";
import { type Doc, follow, readDocs } from "./docs.ts";
import { manualHtml, type Targets } from "./html.ts";

export interface Manual {
  title: string;
  /** Whether the page docs/`name`.md is this game's own. */
  owns(name: string): boolean;
  /** What its help buttons open, as links from the folder of the docs. */
  topics: Record<string, Record<string, string>>;
}

/** Each game's manual, by the name of its pack. */
export const MANUALS: Record<string, Manual> = {
  "deadlands-manual": {
    title: "Deadlands Manual",
    owns: (name) => !name.startsWith("texarkana"),
    topics: DEADLANDS_HELP,
  },
  "texarkana-manual": {
    title: "Texarkana Manual",
    owns: (name) => name.startsWith("texarkana"),
    topics: TEXARKANA_HELP,
  },
};

/** The pages for contributors, and the one that would tell players the Terror of each creature. */
const LEFT_OUT = ["architecture", "foundry", "performance", "preview", "releasing", "translating", "bestiary"];
const OF_BOTH_GAMES = ["cards", "modules"];

const nameOf = ({ file }: Doc): string => path.posix.basename(file, ".md");

/** A game's own pages in the order that the README lists them, then any that it does not, then those it borrows. */
function pagesOf({ owns }: Manual, docs: Map<string, Doc>): Doc[] {
  const listed = docs.get("README.md")?.links ?? [];
  const place = ({ file }: Doc): number => (listed.includes(file) ? listed.lastIndexOf(file) : listed.length);
  const pages = [...docs.values()]
    .filter((doc) => /^docs\/[^/.]+\.md$/.test(doc.file) && !LEFT_OUT.includes(nameOf(doc)))
    .sort((a, b) => place(a) - place(b));
  return [
    ...pages.filter((doc) => owns(nameOf(doc))),
    ...pages.filter((doc) => !owns(nameOf(doc)) && OF_BOTH_GAMES.includes(nameOf(doc))),
  ];
}

/** Foundry's name for a heading. The title has none, as it is the name of the page. */
function anchorOf({ doc, heading }: ReturnType<typeof follow>): string | undefined {
  const headings = doc.headings.slice(1);
  return heading && headingAnchors(headings.map(({ text }) => text))[headings.indexOf(heading)];
}

function naming<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Error(`${place}: ${error instanceof Error ? error.message : error}`, { cause: error });
  }
}

/** One journal entry with a page for each file. A page's id comes from the file's name, so it outlasts any rewording. */
export async function manualDocument(
  pack: string,
  manual: Manual,
  { manifest }: PackContext,
  root: string,
): Promise<PackDocument> {
  const docs = await readDocs(root);
  const included = pagesOf(manual, docs);
  const slug = `${pack}/manual`;

  const targetsIn = ({ file }: Doc): Targets => ({
    picture: (href) => `systems/${manifest.id}/${follow(href, file, docs).doc.file}`,
    link(href) {
      const target = follow(href, file, docs);
      if (!included.includes(target.doc)) return { file: target.doc.file };
      const [page, anchor] = [linker(manifest)(`${slug}#${nameOf(target.doc)}`), anchorOf(target)];
      return { uuid: anchor ? `${page}#${anchor}` : page };
    },
  });
  const pages = included.map((doc) =>
    naming(doc.file, () => {
      const [title, ...body] = doc.tokens;
      const name = title?.type === "heading" && title.depth === 1 && doc.headings[0]?.text;
      if (!name) throw new Error('a page of the manual starts with its "# Title"');
      return { key: nameOf(doc), name, content: manualHtml(body, targetsIn(doc)) };
    }),
  );

  const topics = Object.values(manual.topics)
    .flatMap((group) => Object.values(group))
    .map((topic) =>
      naming(`A help button of the ${manual.title}, in help-topics.ts`, () => {
        const target = follow(`docs/${topic}`, "README.md", docs);
        if (!included.includes(target.doc)) throw new Error(`"${topic}" is not a page of that manual`);
        return { topic, pageId: pageId(stableId(slug), nameOf(target.doc)), anchor: anchorOf(target) };
      }),
    );
  return { ...journalEntry(slug, manual.title, pages, manifest), flags: { [manifest.id]: { topics } } };
}
