import { Marked, type TokenizerExtension, type Tokens } from "marked";
import { CONST } from "../../preview/common/constants.ts";
import { escapeHTML } from "../../preview/common/utils/index.ts";
import type { Manifest } from "../project.ts";
import { fillIn } from "../reference/index.ts";
import type { PackDocument } from "./database.ts";
import { listedFields, type PackContext, SORT_STEP, stableId } from "./documents.ts";
import { type Linker, linker, pageId } from "./links.ts";

const ENRICHED = /(\[\[.+?\]\]|@\w+\[.+?\])(\{.+?\})?/;

/** Foundry reads its links and buttons when it shows the page, so the stars of [[/r 2*3*4]] are not italics. */
const FOUNDRY_SYNTAX: TokenizerExtension = {
  name: "foundry",
  level: "inline",
  start: (source) => source.search(ENRICHED),
  tokenizer(source) {
    const match = ENRICHED.exec(source);
    return match?.index === 0 ? { type: "text", raw: match[0], text: match[0] } : undefined;
  },
};

/** Markdown pads a short row and drops the rest of a long one, which would hide a slip in a table of rules. */
export function checkRows({ raw, header }: Tokens.Table): false {
  const rows = raw.trim().split("\n");
  const uneven = rows.find((row) => row.replace(/^\||\|$/g, "").split(/(?<!\\)\|/).length !== header.length);
  if (uneven) throw new Error(`the table row "${uneven}" does not have ${header.length} cells`);
  return false;
}

function pageHtml(markdown: string, link: Linker): string {
  const marked = new Marked({
    extensions: [FOUNDRY_SYNTAX],
    renderer: {
      link: ({ href, text }) => escapeHTML(`@UUID[${link(href)}]{${text}}`),
      html: ({ text }) => escapeHTML(text),
      table: checkRows,
    },
    // Foundry draws the page's name as its first heading.
    walkTokens(token) {
      if (token.type === "heading") token.depth -= 1;
    },
  });
  // A page's name has spaces, which Markdown allows in a link's target only between angle brackets.
  const html = marked.parse(markdown.replace(/\]\(([^()<]*#[^()]+)\)/g, "](<$1>)"), { async: false });
  return `<div class="fg-journal">${html}</div>`;
}

interface Page {
  /** What its id is made from, and what follows the "#" in a link to it. */
  key: string;
  name: string;
  content: string;
}

export function journalEntry(slug: string, name: string, sources: Page[], manifest: Manifest): PackDocument {
  const _id = stableId(slug);
  const listed = listedFields(manifest);
  const pages = sources.map((page, index) => {
    const id = pageId(_id, page.key);
    return {
      _id: id,
      _key: `!journal.pages!${_id}.${id}`,
      name: page.name,
      type: "text",
      text: { content: page.content, format: CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML },
      sort: (index + 1) * SORT_STEP,
      _stats: listed._stats,
    };
  });
  return { _id, _key: `!journal!${_id}`, name, pages, ...listed };
}

/** One Markdown file is one entry: "#" names it, and each "##" starts a page. `home` is its adventure, if any. */
export function journalDocument(slug: string, text: string, { manifest }: PackContext, home?: string): PackDocument {
  const [title = "", ...sections] = fillIn(text.replaceAll("\r\n", "\n")).split(/^## /m);
  const name = /^# (.+)\s*$/.exec(title)?.[1];
  if (!name || sections.length === 0) throw new Error('a journal is a "# Name" followed by "## Page" sections');
  const self = home ? `.${slug.slice(home.length)}` : slug;
  const link = (target: string): string => linker(manifest, home)(target.startsWith("#") ? self + target : target);
  const pages = sections.map((section) => {
    const [pageName = "", ...lines] = section.split("\n");
    return { key: pageName, name: pageName, content: pageHtml(lines.join("\n"), link) };
  });
  return journalEntry(slug, name, pages, manifest);
}
