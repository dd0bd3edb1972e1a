import type { ActorKind } from "../rules/deadlands/core/character.ts";
import { readAbility } from "./abilities/read.ts";
import { type Correction, type Imported, type ImportedItem, type ItemKind, note, type Piece } from "./profile.ts";
import { readFigures } from "./stat-block/figures.ts";
import { POWER_FIELDS } from "./stat-block/powers.ts";

// What the Marshal changes before an actor is created.

const GUN = ["quantity", "price", "damage", "aptitude", "calibre", "shots", "rateOfFire", "rangeIncrement"];

/** The figures that carry over to each kind. */
const KEPT: Readonly<Record<ItemKind, readonly string[]>> = {
  ...POWER_FIELDS,
  weapon: GUN,
  armor: ["quantity", "price", "armor", "lightArmor", "covers"],
  gear: ["quantity", "price"],
  edge: ["points"],
  hindrance: ["points"],
  ability: [],
  coup: [],
};

export function isArmorLayer(piece: Piece): piece is Exclude<Piece, ImportedItem> {
  return "covers" in piece;
}

/** Each of a profile's pieces by a key that stays the same while it is corrected. */
export function piecesOf({ items, armor }: Imported): Map<string, Piece> {
  return new Map<string, Piece>([
    ...items.map((item, index) => [`item${index}`, item] as const),
    ...armor.map((layer, index) => [`armor${index}`, layer] as const),
  ]);
}

/** What changes when the Marshal chooses the actor's kind, which is then no guess. */
export function withKind({ notices }: Imported, kind: ActorKind): Partial<Imported> {
  return { kind, notices: notices.filter(({ say }) => say !== "Guess.creature" && say !== "Guess.person") };
}

/** The words of the source that a piece was made of. */
function printedAs({ spans = [] }: Imported, piece: Piece): string {
  return spans
    .flatMap(({ about, text }) => (about === piece ? text : []))
    .join(" ")
    .replace(/\s+/g, " ");
}

/** An item as another kind. Where that has no place for some of its figures, its printed words are its description. */
function recast(profile: Imported, item: ImportedItem, kind: ItemKind, printed: string): ImportedItem {
  const { name, subject } = item;
  const given = Object.entries(item.stats ?? {});
  const isPower = (each: ItemKind): boolean => Object.hasOwn(POWER_FIELDS, each);
  const kept = given.filter(([field]) => KEPT[kind].includes(field));
  const isWhole = kept.length === given.length && !item.rolls;
  const prose = isWhole || !printed ? item.prose : [{ text: printed }];
  const text = item.prose?.map((each) => each.text).join(" ") ?? "";
  const stats: Record<string, unknown> = Object.fromEntries(kept);
  const next: ImportedItem = { id: item.id, kind, name, subject, prose, stats, chosen: true };
  if (kind === "weapon") Object.assign(stats, readFigures(text).stats, Object.fromEntries(kept));
  if (kind === "gizmo") stats.stage = "built";
  if (isPower(kind) && isPower(item.kind) && item.stats?.happenings) stats.happenings = item.stats.happenings;
  if (kind !== "ability") return next;
  const attacks = profile.items.flatMap((each) => (each.kind === "weapon" && each.name !== name ? each.name : []));
  const { system, leftOver, guesses } = readAbility({ name, text }, { name: profile.name, attacks });
  if (leftOver.length > 0) note(profile, "abilityPartly", { name, text: leftOver.join(" ") });
  for (const guess of guesses) note(profile, `Guess.${guess}`, { name });
  return { ...next, stats: system };
}

/**
 * A copy of a profile with the Marshal's corrections made, whose pieces have their keys as ids. What was said of a
 * corrected piece no longer holds, and the words of one that is dropped are listed.
 */
export function corrected(given: Imported, armorName: string): Imported {
  const pieces = piecesOf(given);
  const corrections: Partial<Record<string, Correction>> = given.corrections ?? {};
  const changed = new Set(Object.keys(corrections).map((id) => pieces.get(id)));
  const notices = given.notices.filter(({ about }) => !about || !changed.has(about));
  const profile: Imported = { ...given, prose: [...given.prose], notices, items: [], armor: [] };
  for (const [id, piece] of pieces) {
    const correction = corrections[id];
    const item: ImportedItem = isArmorLayer(piece)
      ? { id, kind: "armor", name: piece.name ?? armorName, stats: { armor: piece.level } }
      : { ...piece, id };
    if (correction === "dropped") note(profile, "dropped", { text: printedAs(given, piece) || item.name });
    else if (isArmorLayer(piece) && (correction ?? "armor") === "armor") profile.armor.push({ ...piece, id });
    else if (correction === item.kind) profile.items.push({ ...item, chosen: true, unsure: undefined });
    else
      profile.items.push(correction ? recast({ ...given, notices }, item, correction, printedAs(given, piece)) : item);
  }
  return profile;
}
