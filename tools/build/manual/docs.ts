import { readFile } from "node:fs/promises";
import path from "node:path";
import { Marked, type Token } from "marked";
import { listFiles } from "../project.ts";

export interface Heading {
  text: string;
  /** What follows the "#" of a link to it, as GitHub makes it. */
  slug: string;
}

/** One Markdown file. `file` is its path from the top of the repository, with forward slashes. */
export interface Doc {
  file: string;
  tokens: Token[];
  headings: Heading[];
  /** The targets of its links and pictures, as they are written. */
  links: string[];
}

/** The words of some inline Markdown, without their emphasis. */
export function plainText(tokens: Token[]): string {
  const textOf = (token: Token): string => {
    if ("tokens" in token && token.tokens) return token.tokens.map(textOf).join("");
    return "text" in token ? token.text : " ";
  };
  return tokens.map(textOf).join("").replace(/\s+/g, " ");
}

function withSlugs(texts: string[]): Heading[] {
  const seen = new Map<string, number>();
  return texts.map((text) => {
    const slug = text
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-");
    const repeats = seen.get(slug) ?? 0;
    seen.set(slug, repeats + 1);
    return { text, slug: repeats > 0 ? `${slug}-${repeats}` : slug };
  });
}

function parseDoc(file: string, markdown: string): Doc {
  const marked = new Marked();
  const tokens = marked.lexer(markdown);
  const headings: string[] = [];
  const links: string[] = [];
  marked.walkTokens(tokens, (token) => {
    if (token.type === "heading") headings.push(plainText([token]));
    if (token.type === "link" || token.type === "image") links.push(token.href);
  });
  return { file, tokens, headings: withSlugs(headings), links };
}

/** The files at the top that the README and the docs link to, all of which are shipped with them. */
export const TOP_FILES = ["README.md", "CHANGELOG.md", "CREDITS.md", "LICENSE"];

/** The docs of the repository or of a built system, with their pictures, by path. Only Markdown has headings. */
export async function readDocs(root: string): Promise<Map<string, Doc>> {
  const files = [...TOP_FILES, ...(await listFiles(path.join(root, "docs"))).map((file) => `docs/${file}`)];
  const read = async (file: string): Promise<[string, Doc]> => [
    file,
    parseDoc(file, file.endsWith(".md") ? await readFile(path.join(root, file), "utf8") : ""),
  ];
  return new Map(await Promise.all(files.map(read)));
}

export function isWebAddress(href: string): boolean {
  return /^(https?|mailto):/i.test(href);
}

/** Where a link in the file `from` leads. Throws if that is nowhere. */
export function follow(href: string, from: string, docs: Map<string, Doc>): { doc: Doc; heading?: Heading } {
  const [address = "", slug] = href.split("#").map(decodeURIComponent);
  const file = address ? path.posix.join(path.posix.dirname(from), address) : from;
  const doc = docs.get(file);
  if (!doc) throw new Error(`"${href}" leads nowhere: ${file} is not one of the shipped docs`);
  if (!slug) return { doc };
  const heading = doc.headings.find((each) => each.slug === slug);
  if (heading) return { doc, heading };
  const slugs = doc.headings.map((each) => `#${each.slug}`).join(", ");
  throw new Error(`"${href}" leads nowhere: the headings of ${file} are ${slugs || "none"}`);
}
