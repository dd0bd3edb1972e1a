import type { ImportedItem, PowerKind } from "../profile.ts";
import { type Entry, isPoints, LONGEST_NAME, ratingOf, splitEntries } from "./entries.ts";
import type { Ledger } from "./ledger.ts";
import { type Perk, perkAt } from "./perk-names.ts";
import { noValueAt } from "./phrases.ts";
import { readPowerText } from "./powers.ts";
import { bareText, capitalize, countWords, inside, isDash, isMark, type Token, textOf, trim } from "./tokens.ts";

/** An entry in its pieces: "Enemy -2 (Rangers); they want him dead". */
interface Rated {
  all: Token[];
  name: Token[];
  rating?: number;
  /** Whether the rating has a minus sign, which the dash of "Brave - 2" is not. */
  negative: boolean;
  subject: Token[];
  remark: Token[];
}

const LONGEST_SUBJECT = 4;
const MOST_POINTS = 5;

function piecesOf({ head, remark }: Entry): Rated | undefined {
  const all = trim([...head, ...remark]);
  const words = trim(head).filter(({ key }, index) => !(index === 0 && /^(and|an?)$/.test(key)));
  const loose = words.find((_token, index) => isPoints(words, index));
  // "Enemy (-2, the Rangers)"
  const aside = words.find(({ kind }) => kind === "aside");
  const within = loose || !aside ? [] : inside(aside);
  const figure =
    loose ??
    [within[0], within.at(-1)].find(
      (token) => ratingOf(token) !== undefined && isMark(within[token === within[0] ? 1 : within.length - 2], ",;:-"),
    );
  const unrated = words
    .flatMap((token) =>
      token === aside && figure && !loose
        ? [{ ...token, kind: "mark" as const, key: ":", text: ":" }, ...within]
        : token,
    )
    .filter(
      (token, index, list) => token !== figure && !(list[index - 1] === figure && /^(pts?|points?)$/.test(token.key)),
    );
  const end = unrated.findIndex(
    (token) => (token.kind !== "word" && token.kind !== "mark") || isMark(token, ":,") || isDash(token),
  );
  const name = trim(end < 0 ? unrated : unrated.slice(0, end));
  if (countWords(name) === 0 || countWords(name) > LONGEST_NAME) return undefined;
  const negative = figure !== undefined && (ratingOf(figure) ?? 0) < 0 && !figure.text.startsWith("- ");
  const subject = end < 0 ? [] : trim(unrated.slice(end));
  const isNamed = subject.length === 0 && figure === undefined && isMark(remark[0], ":");
  if (isNamed) return { all, name, negative, subject: trim(remark), remark: [] };
  return { all, name, rating: ratingOf(figure), negative, subject, remark: trim(remark) };
}

function itemOf({ name, rating, subject, remark }: Rated, kind: ImportedItem["kind"], field: string): ImportedItem {
  const item: ImportedItem = { kind, name: capitalize(textOf(name).replaceAll('"', "")) };
  if (rating !== undefined && (rating !== 0 || field === "points")) item.stats = { [field]: Math.abs(rating) };
  // The one word of "The voice - soothing" says which, and does not explain.
  const [about, more] = subject.length === 0 && remark.length === 1 ? [remark, []] : [subject, remark];
  const text = bareText(about);
  const isSubject = text.split(" ").length <= LONGEST_SUBJECT && !/[+-]\d|\dd\d/.test(text);
  if (text && isSubject) item.subject = text;
  const prose = [isSubject ? "" : text, bareText(more)].filter(Boolean).join("; ");
  if (prose) item.prose = [{ text: prose }];
  return item;
}

function ratedIn(ledger: Ledger, tokens: readonly Token[]): { rated: Rated[]; after: Token[] } {
  const { entries, after } = splitEntries(tokens);
  const rated = entries.flatMap((entry) => {
    const head = trim(entry.head);
    if (noValueAt(head, 0) !== head.length) return piecesOf(entry) ?? [];
    ledger.claim(head, "heading");
    return [];
  });
  return { rated, after };
}

function knownKind({ name }: Rated): Perk | undefined {
  const perk = perkAt(name, 0);
  return perk?.end === name.length ? perk.meaning : undefined;
}

/**
 * Reads a list of Edges, of Hindrances or of both, and gives the text that follows it. In a list of both, the
 * rulebook's names are known, and the signs tell the others apart.
 */
export function readPerks(ledger: Ledger, tokens: readonly Token[], heading: Perk | "perk"): Token[] {
  const { rated, after } = ratedIn(ledger, tokens);
  const signed = rated.filter(({ negative }) => negative);
  // Some sheets write what an Edge costs as a minus.
  const isCost =
    signed.some((each) => knownKind(each) === "edge") && !signed.some((each) => knownKind(each) === "hindrance");
  for (const entry of rated) {
    const known = knownKind(entry);
    const isSigned = signed.length > 0 && entry.rating !== undefined;
    const bySign = isSigned ? (entry.negative === isCost ? "edge" : "hindrance") : undefined;
    const isStray =
      heading === "edge"
        ? known === "hindrance" || (!known && entry.negative && signed.length < rated.length)
        : known === "edge";
    const kind = heading === "perk" ? (known ?? bySign ?? "edge") : isStray ? (known ?? "hindrance") : heading;
    const item = itemOf(entry, kind, "points");
    if (heading === "perk" && !known && !bySign) item.unsure = "kind";
    else if (!known && (entry.rating === undefined || Math.abs(entry.rating) > MOST_POINTS)) item.unsure = "item";
    ledger.add(entry.all, item);
    // In a list that runs on, a comma more often parts two entries.
    const comma = entry.all.findIndex((token) => isMark(token, ",") && !entry.remark.includes(token));
    const [first, rest] = [entry.all[0], entry.all.slice(comma + 1)];
    if (comma >= 0 && first?.breaks === 0 && rest[0]?.kind === "word")
      ledger.guess(rest, "remark", { name: item.name }, item);
    const isOdd = heading === "perk" ? known === "edge" && entry.negative && !isCost : isStray;
    if (isOdd) ledger.guess(entry.name, kind, {}, item);
  }
  return after;
}

/** Reads a list of powers by name, with any figures in brackets, and gives the text that follows it. */
export function readPowerList(ledger: Ledger, tokens: readonly Token[], kind: PowerKind): Token[] {
  const { rated, after } = ratedIn(ledger, tokens);
  for (const entry of rated) {
    const item = itemOf({ ...entry, subject: [], remark: [] }, kind, "level");
    ledger.add(entry.all, item);
    const [subject, remark] = [entry.subject.flatMap(inside), entry.remark];
    const stop: Token[] =
      subject[0] && remark[0] ? [{ ...remark[0], kind: "mark", key: ";", text: ";", spaced: false }] : [];
    readPowerText(ledger.profile, item, kind, [...subject, ...stop, ...remark]);
  }
  return after;
}
