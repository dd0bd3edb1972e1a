import { Marked, Renderer, type Token } from "marked";
import { escapeHTML } from "../../preview/common/utils/index.ts";
import { checkRows } from "../packs/journal.ts";
import { isWebAddress, plainText } from "./docs.ts";

export interface Targets {
  /** The UUID of a page of this manual, or else the path of a file that is shipped beside it. */
  link(href: string): { uuid: string } | { file: string };
  /** The address of a picture. */
  picture(href: string): string;
}

/**
 * Foundry looks for rolls, links and web addresses in every text node, those of code included. None can match once
 * its bracket or colon is a node of its own, and unlike an invisible character this leaves copied text as it was.
 */
function inert(html: string): string {
  return html.replace(/\[|:(?=\/\/)/g, "<span>$&</span>");
}

function contentLink(uuid: string, label: string): string {
  if (/[{}]|\[\[/.test(label)) throw new Error(`Foundry would misread the brackets in the link's text "${label}"`);
  return escapeHTML(`@UUID[${uuid}]{${label}}`);
}

/** A page of the docs, less its title, as the text of a journal page. */
export function manualHtml(body: Token[], targets: Targets): string {
  const usual = Renderer.prototype;
  const marked = new Marked<string, string>({
    renderer: {
      text(token) {
        return "tokens" in token && token.tokens ? false : inert(usual.text.call(this, token));
      },
      codespan: (token) => inert(usual.codespan(token)),
      code: (token) => inert(usual.code(token)),
      table: checkRows,
      html({ text }) {
        if (/^<!--((?!-->).)*-->\s*$/s.test(text)) return "";
        throw new Error(`the manual takes no HTML, so put ${text.trim()} in backticks or write it as Markdown`);
      },
      image: ({ href, text }) =>
        `<img src="${escapeHTML(isWebAddress(href) ? href : targets.picture(href))}" alt="${escapeHTML(text)}">`,
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        if (isWebAddress(href)) return `<a href="${escapeHTML(href)}" target="_blank" rel="noopener">${words}</a>`;
        const target = targets.link(href);
        if ("uuid" in target) return contentLink(target.uuid, plainText(tokens));
        return `${words} (<code>${escapeHTML(target.file)}</code>)`;
      },
    },
  });
  return `<div class="fg-journal fg-manual">${marked.parser(body)}</div>`;
}
