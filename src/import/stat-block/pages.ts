import { isLabelWord } from "./label-words.ts";
import { isLower, isMark, linesOf, type Token, textOf } from "./tokens.ts";

/** The books number their pages by section: "Posse: 54", "Marshal: 198". */
const FOOTER = /^(page|p\.|posse|marshal|no man's land):? \d{1,3}$/i;
const LONGEST_FOOTER = 5;

function isPageLine(line: readonly Token[], before: Token | undefined): boolean {
  if (line.length > LONGEST_FOOTER) return false;
  const awaited = before !== undefined && (isMark(before, ":+-") || isLabelWord(before));
  return FOOTER.test(textOf(line)) || (!awaited && /^\d{2,3}$/.test(textOf(line)));
}

/** Takes out the page numbers that a paste from a PDF has between its lines. They would pass for counts or levels. */
export function dropPageNumbers(tokens: readonly Token[]): { kept: Token[]; pages: Set<Token> } {
  const kept: Token[] = [];
  const pages = new Set<Token>();
  let turned = false;
  for (const line of linesOf(tokens)) {
    const before = kept.at(-1);
    const paged = isPageLine(line, before);
    const runsOn = turned && (isMark(before, ",:") || isLower(line[0]));
    if (paged) for (const token of line) pages.add(token);
    else for (const token of line) kept.push(runsOn && token.breaks > 1 ? { ...token, breaks: 1 } : token);
    turned = paged;
  }
  return { kept, pages };
}
