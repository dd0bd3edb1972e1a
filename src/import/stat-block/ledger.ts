import type { Refusal } from "../../rules/shared/refusal.ts";
import { type Imported, type ImportedItem, type Notice, note, type Piece, type Span, type Use } from "../profile.ts";
import { isMark, isWording, splitBefore, type Token, textOf } from "./tokens.ts";

type Claim = Omit<Span, "text">;

/** The tokens with every aside opened. */
function leavesOf(tokens: readonly Token[]): readonly Token[] {
  return tokens.some(({ inner }) => inner)
    ? tokens.flatMap((token) => (token.inner ? leavesOf(token.inner) : token))
    : tokens;
}

function isSame(one: Claim, other: Claim): boolean {
  return one.use === other.use && one.about === other.about && one.guessed === other.guessed;
}

/**
 * The account of one profile's words. A reader claims those that it has used, and does nothing about the others:
 * `close` lists whatever nobody claimed, so no reader can lose a word by overlooking it.
 */
export class Ledger {
  readonly #claims = new Map<number, Claim>();
  readonly #guessed = new Set<number>();

  constructor(readonly profile: Imported) {}

  /** A later claim takes the place of an earlier one. */
  claim(tokens: readonly Token[], use: Use, about?: Piece): void {
    const claim = about ? { use, about } : { use };
    for (const { id } of leavesOf(tokens)) this.#claims.set(id, claim);
  }

  /** Adds an item that holds all of these words. */
  add(tokens: readonly Token[], item: ImportedItem): void {
    this.profile.items.push(item);
    this.claim(tokens, "item", item);
  }

  /** Marks words whose reading is a guess that a notice tells of. */
  doubt(tokens: readonly Token[]): void {
    for (const { id } of leavesOf(tokens)) this.#guessed.add(id);
  }

  /** `what` is a key under `FG.Import.Notice.Guess`. */
  guess(tokens: readonly Token[], what: string, details: Notice["details"] = {}, about?: Piece): void {
    this.doubt(tokens);
    note(this.profile, `Guess.${what}`, { text: textOf(tokens), ...details }, about);
  }

  /** Lists words that are not used, under a notice that says why. */
  refuse(tokens: readonly Token[], say: string, details: Notice["details"] = {}): void {
    this.claim(tokens, "unread");
    note(this.profile, say, { text: textOf(tokens), ...details });
  }

  /** An aside of which a part was claimed is taken word by word. */
  #opened(tokens: readonly Token[]): readonly Token[] {
    if (!tokens.some(({ inner }) => inner)) return tokens;
    return tokens.flatMap((token) =>
      token.inner && leavesOf(token.inner).some(({ id }) => this.#claims.has(id)) ? this.#opened(token.inner) : token,
    );
  }

  #listRest(given: readonly Token[]): void {
    const tokens = this.#opened(given);
    const isFree = (token?: Token): boolean => token !== undefined && !this.#claims.has(token.id);
    const isNew = ({ breaks, lead }: Token): boolean => breaks > 1 || (breaks > 0 && /[•▪◦●■►-]|\* /.test(lead));
    const runs = splitBefore(tokens, (token, index) => isNew(token) || isFree(token) !== isFree(tokens[index - 1]));
    for (const run of runs.filter((each) => isFree(each[0]) && each.some(isWording))) {
      const from = run.findIndex((token) => !isMark(token, ",;:.-)]"));
      const to = run.findLastIndex((token) => !isMark(token, ",;(["));
      this.refuse(run.slice(from, to + 1), "text");
    }
  }

  /**
   * Lists every word that is unclaimed, and gives the profile its spans. `tokens` are all that it has of the source, in
   * order. `passages` only say which of them read as one, such as the lines of a column.
   */
  close(source: string, tokens: readonly Token[], passages: readonly (readonly Token[])[]): void {
    for (const passage of [...passages, tokens]) this.#listRest(passage);
    const spans: Span[] = [];
    let last: Token | undefined;
    for (const token of leavesOf(tokens)) {
      const claimed = this.#claims.get(token.id) ?? {};
      const claim: Claim = this.#guessed.has(token.id) ? { ...claimed, guessed: true } : claimed;
      const between = last ? source.slice(last.to, token.from) : "";
      const text = source.slice(token.from, token.to);
      const span = spans.at(-1);
      if (span && isSame(span, claim) && !/[\r\n]/.test(between)) span.text += between + text;
      else spans.push(...(between ? [{ text: withoutOthers(between, token) }] : []), { text, ...claim });
      last = token;
    }
    this.profile.spans = spans;
  }
}

/** The text between two of a profile's tokens, without the words of a profile that stands beside it. */
function withoutOthers(between: string, next: Token): string {
  return /[\p{L}\p{N}].*[\r\n]|[\r\n].*[\p{L}\p{N}]/u.test(between) ? `\n${next.breaks > 0 ? next.lead : ""}` : between;
}

/** Adds the line and the words that a refusal is about. */
export function spot(refusal: Refusal, tokens: readonly Token[]): Refusal {
  return { ...refusal, details: { ...refusal.details, line: tokens[0]?.line ?? 1, spot: textOf(tokens) } };
}
