import { HANDS } from "../../rules/deadlands/core/poker-hands.ts";
import { DEFAULT_TN } from "../../rules/deadlands/core/target-numbers.ts";
import { isTrait, TRAITS } from "../../rules/deadlands/core/traits.ts";
import { keysOf } from "../../rules/shared/basics.ts";
import { fold } from "../../rules/shared/typed.ts";
import { readPowerEffect } from "../abilities/power-effect.ts";
import type { Table } from "../abilities/power-rows.ts";
import { type Imported, type ImportedItem, note, type PowerKind } from "../profile.ts";
import { opensKnownAbility } from "./abilities.ts";
import { readFigures } from "./figures.ts";
import type { Part } from "./labels.ts";
import type { Ledger } from "./ledger.ts";
import { type Field, fieldAt, handAt } from "./power-fields.ts";
import { takeTable } from "./power-table.ts";
import {
  capitalize,
  countWords,
  isLower,
  isMark,
  isWording,
  lineEnd,
  splitBefore,
  type Token,
  textOf,
  trim,
} from "./tokens.ts";

type Fields = Partial<Record<Field, string>>;

/** The figures that each kind has a place for. */
export const POWER_FIELDS: Readonly<Record<PowerKind, readonly string[]>> = {
  hex: ["trait", "hand", "speed", "duration", "range", "level"],
  miracle: ["tn", "speed", "duration", "range", "level"],
  favor: ["cost", "ritual", "speed", "duration", "range", "level"],
  gizmo: ["hand", "tn", "reliability", "speed", "duration", "range", "level"],
  blackMagic: ["tn", "speed", "duration", "range", "level"],
  harrowedPower: ["tn", "speed", "duration", "level"],
};

const KIND_WORDS: readonly [RegExp, PowerKind][] = [
  [/^(huckster )?(hex|trick)$/i, "hex"],
  [/^(blessed )?(miracle|gift)$/i, "miracle"],
  [/^(shaman(ic)? )?favou?r$/i, "favor"],
  [/^gizmo$/i, "gizmo"],
  [/^black magic$/i, "blackMagic"],
  [/^harrowed(?: power)?$/i, "harrowedPower"],
];

/** In brackets, a Trait or a hand needs no name before it: "(Spirit, Pair)". */
function bareFieldAt(tokens: readonly Token[], start: number): ReturnType<typeof fieldAt> {
  const hand = handAt(tokens, start);
  const end = hand?.end ?? (isTrait(tokens[start]?.key ?? "") ? start + 1 : start);
  const isAlone = end > start && (end === tokens.length || isMark(tokens[end], ",;/"));
  return isAlone ? { field: hand ? "hand" : "trait", value: tokens.slice(start, end), end } : undefined;
}

/** How many other tokens can stand among a power's figures. After more, the description has begun. */
const MOST_STRAYS = 8;

/** Parts a power's figures from its other words. */
function takeFields(tokens: readonly Token[], bracketed: boolean): { fields: Fields; rest: Token[] } {
  const fields: Fields = {};
  const rest: Token[] = [];
  let follows = true;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const isEarly = rest.length < MOST_STRAYS;
    const isListed = bracketed && isMark(tokens[index - 1], ",;");
    const isLabelled = token.breaks > 0 && (isEarly || isMark(tokens[index + 1], ":"));
    const isFree: boolean = follows || isListed || isLabelled || (isEarly && !isLower(token));
    const bare = bracketed ? bareFieldAt(tokens, index) : undefined;
    const found: ReturnType<typeof fieldAt> = isFree ? (fieldAt(tokens, index) ?? bare) : undefined;
    if (found && !(found.field in fields)) {
      const tail = found.field === "hand" || found.field === "cost" ? / or (better|higher)$|\+$| (points?|pts?)$/i : "";
      fields[found.field] = textOf(found.value).replace(tail, "");
      [follows, index] = [true, found.end - 1];
    } else if (!follows || isWording(token)) {
      rest.push(token);
      follows = false;
    }
  }
  return { fields, rest };
}

function paragraphs(tokens: readonly Token[]): string {
  const parts = splitBefore(tokens, ({ breaks }) => breaks > 1).map(textOf);
  return parts
    .join("\n\n")
    .replace(/^(description|effect)\s?: ?/i, "")
    .replace(/[,;]$/, "");
}

interface Printed {
  fields: Fields;
  table?: Table;
  prose: string;
  lost: string[];
}

function printedIn(tokens: readonly Token[], whole: boolean): Printed {
  const { fields, rest } = takeFields(tokens, !whole);
  const { table, lost, rest: words } = takeTable(rest);
  return { fields, table, prose: paragraphs(words), lost };
}

function fill(
  profile: Imported,
  item: ImportedItem,
  kind: PowerKind,
  { fields, table, prose, lost }: Printed,
  whole: boolean,
): void {
  const { name } = item;
  const stats: Record<string, unknown> = { ...item.stats };
  const spare: string[] = [];
  for (const [field, value] of Object.entries(fields)) {
    const isNumber = field === "level" || field === "reliability";
    if (!POWER_FIELDS[kind].includes(field) || (isNumber && !/^(1?\d|20)$/.test(value)))
      spare.push(`${capitalize(field)}: ${value}`);
    else stats[kind === "gizmo" && field === "tn" ? "constructionTn" : field] = isNumber ? Number(value) : value;
  }
  // A profile lists the gizmos that its owner carries.
  if (kind === "gizmo") stats.stage = "built";
  const gun = kind === "gizmo" && !table ? readFigures(prose) : undefined;
  const isArmed = gun?.stats.damage !== undefined && !gun.rolls;
  if (isArmed)
    Object.assign(
      stats,
      gun.stats,
      { armed: true },
      /^\d+( yards)?$/.test(fields.range ?? "") && { rangeIncrement: Number.parseInt(fields.range ?? "", 10) },
    );
  if (kind === "hex" && table?.scale === "hand" && !stats.hand) {
    stats.hand = HANDS[table.rows.findIndex(Boolean)];
    note(profile, "Guess.hand", { name }, item);
  }
  const opposed =
    /^opposed\b/i.test(fields.tn ?? "") && kind !== "gizmo"
      ? (TRAITS.find((id) => fields.tn?.toLowerCase().includes(id)) ?? "spirit")
      : undefined;
  if (opposed) {
    stats.tn = DEFAULT_TN;
    note(profile, "Guess.opposed", { name, text: fields.tn ?? "", trait: opposed, value: DEFAULT_TN }, item);
  }
  const effect =
    isArmed || (!table && !prose)
      ? undefined
      : readPowerEffect(
          { kind, name, fields: { ...fields, hand: String(stats.hand ?? "") }, table, prose, opposed },
          whole,
        );
  if (effect?.happenings.length) stats.happenings = effect.happenings;
  const unused = [...(effect?.leftOver ?? []), ...spare, ...lost];
  if (unused.length > 0) note(profile, "powerPartly", { name, text: unused.join(" ") }, item);
  for (const guess of effect?.guesses ?? []) note(profile, `Guess.${guess}`, { name }, item);
  const text = [isArmed ? gun.rest : prose, ...spare, ...lost, effect?.table ?? ""].filter(Boolean).join("\n\n");
  if (text) item.prose = [{ text }];
  if (Object.keys(stats).length > 0) item.stats = stats;
}

/** Gives a power the figures and the results that follow its name in a list. */
export function readPowerText(profile: Imported, item: ImportedItem, kind: PowerKind, tokens: readonly Token[]): void {
  fill(profile, item, kind, printedIn(tokens, false), false);
}

/** The kind that a power's figures leave no doubt of. */
function kindByFigures({ fields }: Printed): PowerKind | undefined {
  if (fields.reliability) return "gizmo";
  if (fields.trait) return "hex";
  return fields.cost ? "favor" : undefined;
}

const LONGEST_NAMES = 40;

/** Whether these are only names, such as "Soul Blast, Shadow Man", and no sentence or table. */
export function isNames(tokens: readonly Token[]): boolean {
  const isNamePart = (token: Token, index: number): boolean =>
    isMark(token, ",-") ||
    (token.kind === "word" && (!isLower(token) || token.key.length < 4) && !handAt(tokens, index));
  return tokens.length > 0 && tokens.length < LONGEST_NAMES && tokens.every(isNamePart);
}

/** Where another ability starts below a power that is printed among them. */
function powerEnd(body: readonly Token[]): number {
  const end = body.findIndex((token, index) => {
    if (index === 0 || token.breaks === 0 || isLower(token) || fieldAt(body, index) || handAt(body, index))
      return false;
    const line = body.slice(index, lineEnd(body, index, 6));
    if (isMark(body[index - 1], ".") && isNames(body.slice(index, index + LONGEST_NAMES))) return true;
    const colon = line.findIndex((each) => isMark(each, ":"));
    const isPart = /^(effect|description|damage|results?|success|failure|raises?|level|hand|dead|notes?|\d)$/.test(
      token.key,
    );
    return (
      !isPart &&
      ((colon > 0 && countWords(line.slice(0, colon)) === colon) ||
        (opensKnownAbility(body, index) && line.length <= 2 && isMark(line.at(-1), ".")))
    );
  });
  return end < 0 ? body.length : end;
}

/**
 * Reads a power that is printed in full, and gives any abilities that follow it. `listed` are the powers that the
 * profile has named so far, and `under` is the kind of the heading above it.
 */
export function readPower(
  ledger: Ledger,
  { label, heading, body }: Part,
  listed: Map<string, ImportedItem>,
  under?: PowerKind,
): Token[] {
  const { profile } = ledger;
  const end = label?.inProfile ? powerEnd(body) : body.length;
  const [title, between] = [heading.slice(0, lineEnd(heading, 0, 20)), heading.slice(lineEnd(heading, 0, 20))];
  // "Hex: Cold Draft", "Cold Draft (hex)", "Cold Draft 3"
  const pieces = splitBefore(
    title,
    (token, index) => token.kind === "aside" || token.kind === "number" || isMark(title[index - 1], ":"),
  ).map(trim);
  const kindOf = (words: readonly Token[]): PowerKind | undefined =>
    KIND_WORDS.find(([pattern]) => pattern.test(textOf(words).replace(/[()[\]]/g, "")))?.[1];
  const level = pieces.find((piece, index) => index > 0 && piece.length === 1 && /^[1-9]$/.test(piece[0]?.key ?? ""));
  const named = pieces.filter((piece) => piece !== level && (pieces.length === 1 || !kindOf(piece)));
  const name = capitalize(named.map(textOf).filter(Boolean).join(" ").replaceAll('"', ""));
  const printed = printedIn(
    [
      ...body.slice(0, end),
      ...(kindOf(between) ? [] : between.map((token, index) => (index ? token : { ...token, breaks: 2 }))),
    ],
    true,
  );
  const earlier = listed.get(fold(name));
  const said =
    (pieces.length > 1 ? pieces.map(kindOf).find(Boolean) : undefined) ??
    kindOf(between) ??
    keysOf(POWER_FIELDS).find((each) => each === earlier?.kind);
  const { fields, table } = printed;
  const likely = fields.hand ? "hex" : table?.scale === "level" ? "blackMagic" : "miracle";
  const fitting =
    under && (fields.hand ? ["hex", "gizmo"].includes(under) : !fields.tn || POWER_FIELDS[under].includes("tn"))
      ? under
      : undefined;
  const sure =
    said ??
    kindByFigures(printed) ??
    fitting ??
    (fields.hand || (fields.tn && likely === "miracle") ? likely : undefined);
  const kind = sure ?? likely;
  const item: ImportedItem = earlier && !earlier.prose ? Object.assign(earlier, { kind }) : { kind, name };
  if (level) item.stats = { ...item.stats, level: Number(level[0]?.key) };
  const words = [...heading, ...body.slice(0, end)];
  if (item === earlier) ledger.claim(words, "item", item);
  else ledger.add(words, item);
  listed.delete(fold(name));
  if (!sure) ledger.guess(title, "power", { text: name }, item);
  fill(profile, item, kind, printed, true);
  return body.slice(end);
}
