import type { Refusal } from "../../rules/shared/refusal.ts";
import { type Imported, note } from "../profile.ts";
import { isLabelWord } from "./labels.ts";
import { isLower, isMark, splitBefore, type Token, textOf } from "./tokens.ts";

/** The books number their pages by section: "Posse: 54", "Marshal: 198". */
const FOOTER = /^(page|posse|marshal|no man's land):? \d{1,3}$/i;
const LONGEST_FOOTER = 5;

function isPageLine(line: readonly Token[], before: Token | undefined): boolean {
  if (line.length > LONGEST_FOOTER) return false;
  const awaited = before !== undefined && (isMark(before, ":+-") || isLabelWord(before));
  return FOOTER.test(textOf(line)) || (!awaited && /^\d{2,3}$/.test(textOf(line)));
}

/** Takes out the page numbers that a paste from a PDF has between its lines. They would pass for counts or levels. */
export function dropPageNumbers(tokens: readonly Token[]): { kept: Token[]; pages: Token[][] } {
  const kept: Token[] = [];
  const pages: Token[][] = [];
  let turned = false;
  for (const line of splitBefore(tokens, ({ breaks }) => breaks > 0)) {
    const before = kept.at(-1);
    const paged = isPageLine(line, before);
    const runsOn = turned && (isMark(before, ",:") || isLower(line[0]));
    if (paged) pages.push(line);
    else for (const token of line) kept.push(runsOn && token.breaks > 1 ? { ...token, breaks: 1 } : token);
    turned = paged;
  }
  return { kept, pages };
}

/** Lists text that was not understood, a paragraph at a time. Stray punctuation is not worth a line. */
export function leaveUnread(profile: Imported, tokens: readonly Token[]): void {
  for (const paragraph of splitBefore(tokens, ({ breaks }) => breaks > 1)) {
    if (paragraph.every(({ kind }) => kind === "mark")) continue;
    const from = paragraph.findIndex((token) => !isMark(token, ",;:.-"));
    const to = paragraph.findLastIndex((token) => !isMark(token, ",;"));
    note(profile, "text", { text: textOf(paragraph.slice(from, to + 1)) });
  }
}

/** Adds the line and the words that a refusal is about. */
export function spot(refusal: Refusal, tokens: readonly Token[]): Refusal {
  return { ...refusal, details: { ...refusal.details, line: tokens[0]?.line ?? 1, spot: textOf(tokens) } };
}
