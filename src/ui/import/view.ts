import { labelOf } from "../../foundry/deadlands/labels.ts";
import type { PowersReport, Report } from "../../foundry/import/create.ts";
import { noticeWords } from "../../foundry/import/wording.ts";
import { t } from "../../foundry/shared/text.ts";
import type { Entry, Plan } from "../../import/actor.ts";
import type { ItemData } from "../../import/items.ts";
import { type Imported, ITEM_KINDS, isGuess, type Notice } from "../../import/profile.ts";
import { TRACKS } from "../../rules/deadlands/core/body.ts";
import { ACTOR_KINDS, type ActorKind } from "../../rules/deadlands/core/character.ts";
import { HELD } from "../../rules/deadlands/core/chips.ts";
import { HANDS } from "../../rules/deadlands/core/poker-hands.ts";
import { AVERAGE_TRAIT, formatTrait, TRAITS } from "../../rules/deadlands/core/traits.ts";
import { sum } from "../../rules/shared/basics.ts";
import { itemSentence } from "../deadlands/core/happening-words.ts";
import { effectLabel } from "../deadlands/core/modifier-views.ts";
import { type SourceView, sourceView } from "./source-view.ts";

/** One actor on its way in. It has a `problem` if it was refused, and a `report` once it has been created. */
export interface Row {
  id: string;
  /** Blank for pasted text. */
  file: string;
  /** The profile as it was read, before any correction, for knowing it again when its text is read again. */
  signature?: string;
  reading?: { profile: Imported; plan: Plan };
  problem?: string;
  report?: Report | PowersReport;
  /** The Marshal has asked to see one that was far enough down the list to be folded. */
  unfolded?: boolean;
}

export function isWaiting({ reading, report }: Row): boolean {
  return reading !== undefined && report === undefined;
}

export interface Progress {
  done: number;
  total: number;
  label: string;
}

interface Fact {
  label: string;
  text: string;
}

interface ItemView {
  id: string;
  name: string;
  /** Its figures, and what it does. */
  text: string;
  kinds: { kind: string; label: string; chosen: boolean }[];
  /** The labels of its menu and of its button. */
  ask: string;
  drop: string;
  dropped: boolean;
  guessed: boolean;
}

interface Details {
  traits: { label: string; dice: string; missing: boolean }[];
  facts: Fact[];
  items: ItemView[];
}

interface ActorView {
  name: string;
  source: string;
  /** It is powers, with no actor. */
  loose: boolean;
  kinds: { kind: ActorKind; label: string; chosen: boolean }[];
  pasted?: SourceView;
  details?: Details;
  lists: { sort: string; label: string; lines: string[] }[];
}

/** A book's worth of profiles would take too long to draw in full. */
const MOST_UNFOLDED = 20;

interface ImportView {
  rows: (Pick<Row, "id" | "file" | "problem"> & { created: boolean; actor?: ActorView })[];
  progress?: Progress;
  status: string;
  create: string;
  idle: boolean;
}

const SHOWN_NUMBERS = [
  "size",
  "pace",
  "wind",
  "windLeft",
  "terror",
  "grit",
  "guardian",
  "appeasement",
  "bounty",
  "cash",
  "age",
] as const;

function figuresOf({ type, system }: ItemData, { aptitudes }: Imported): unknown[] {
  const { damage, aptitude, shots, armor, lightArmor, covers, points, level, quantity, armed, trait, hand, tn, cost } =
    system;
  const isWeapon = type === "weapon" || armed === true;
  const loaded = isWeapon && Number(Reflect.get(Object(shots), "max"));
  const covered = TRACKS.filter((track) => Reflect.get(Object(covers), track));
  const stated = (["speed", "duration", "range"] as const).map(
    (field) => system[field] && t(`Import.Figure.${field}`, { value: String(system[field]) }),
  );
  return [
    isWeapon && damage,
    isWeapon && labelOf(String(aptitude), aptitudes[String(aptitude)]?.name),
    loaded && t("Import.Figure.shots", { value: loaded }),
    armor && t("Import.Figure.armor", { value: Number(armor) }),
    lightArmor && t("Import.Figure.lightArmor", { value: Number(lightArmor) }),
    ...(covered.length < TRACKS.length ? covered.map((track) => t(`Track.${track}`)) : []),
    points && t("Import.Figure.points", { count: Number(points) }),
    level && type !== "ability" && t("Import.Figure.level", { value: Number(level) }),
    trait && labelOf(String(trait)),
    hand && t(`Arcane.Hand.${hand}`),
    tn && t("Import.Figure.tn", { value: Number(tn) }),
    cost && t("Import.Number.appeasement", { value: Number(cost) }),
    ...stated,
    Number(quantity) > 1 && `×${quantity}`,
  ];
}

function itemText(item: ItemData, profile: Imported): string {
  const { type, system } = item;
  const { aptitudes } = profile;
  const figures = figuresOf(item, profile).filter(Boolean).join(", ");
  // What an Edge or a Hindrance does is its compendium's, and is not what the Marshal is checking.
  if (type === "edge" || type === "hindrance") return figures;
  const changes =
    type === "ability" ? Object.values(system.modifiers ?? {}).map((modifier) => effectLabel(modifier, aptitudes)) : [];
  const hand = HANDS.find((each) => each === system.hand);
  const does = [itemSentence(type, { happenings: system.happenings, hand }, aptitudes), changes.join(", ")]
    .filter(Boolean)
    .join(" ");
  return [figures, does].filter(Boolean).join(". ") || (type === "ability" ? t("Import.wordsOnly") : "");
}

function itemView({ id, piece, name, kind, dropped, guessed, items }: Entry, profile: Imported): ItemView {
  const [first] = items;
  const kinds = piece ? ITEM_KINDS : [kind];
  return {
    id,
    name: items.length > 1 ? t("Sheet.Times", { name, count: items.length }) : name,
    text: first ? itemText(first, profile) : "",
    kinds: kinds.map((each) => ({ kind: each, label: `TYPES.Item.${each}`, chosen: each === kind })),
    ask: t("Import.itemKind", { name }),
    drop: t(dropped ? "Import.keep" : "Import.drop", { name }),
    dropped,
    guessed,
  };
}

function factsOf({ aptitudes, numbers: stated, wounds, occupation }: Imported, { data, chips }: Plan): Fact[] {
  const numbers = { ...stated, grit: Number(data.system.grit) };
  const lists: [string, string[]][] = [
    [t("Sheet.Label.occupation"), occupation ? [occupation] : []],
    [
      t("Import.vitals"),
      SHOWN_NUMBERS.flatMap((id) => (numbers[id] ? t(`Import.Number.${id}`, { value: numbers[id] }) : [])),
    ],
    [
      t("Import.aptitudes"),
      Object.entries(aptitudes).map(([key, { name, level }]) => `${labelOf(key, name)} ${level}`),
    ],
    [t("Field.wounds"), TRACKS.flatMap((track) => (wounds[track] ? `${t(`Track.${track}`)} ${wounds[track]}` : []))],
    [t("Import.chips"), HELD.flatMap((color) => (chips[color] ? `${chips[color]} ${t(`Color.${color}`)}` : []))],
  ];
  return lists.filter(([, list]) => list.length > 0).map(([label, list]) => ({ label, text: list.join(", ") }));
}

function detailsOf(profile: Imported, plan: Plan): Details {
  return {
    traits: (profile.source === "powers" ? [] : TRAITS).map((trait) => ({
      label: labelOf(trait),
      dice: formatTrait(profile.traits[trait] ?? AVERAGE_TRAIT),
      missing: !profile.traits[trait],
    })),
    facts: factsOf(profile, plan),
    items: plan.entries.map((entry) => itemView(entry, profile)),
  };
}

function sortOf(notice: Notice): string {
  return isGuess(notice) ? "guessed" : notice.say === "text" || notice.say === "field" ? "unread" : "changed";
}

function actorView({ reading, report, unfolded }: Row, place: number): ActorView | undefined {
  if (!reading) return undefined;
  const { profile, plan } = reading;
  const loose = profile.source === "powers";
  const lists = report
    ? [{ sort: "reported", lines: report.unread }]
    : ["guessed", "unread", "changed"].map((sort) => ({
        sort,
        lines: plan.notices.filter((each) => sortOf(each) === sort).map(noticeWords),
      }));
  return {
    name: loose ? t("Import.powers", { count: plan.data.items.length }) : plan.data.name,
    source: t(`Import.Source.${profile.source}`),
    loose,
    kinds: ACTOR_KINDS.map((kind) => ({ kind, label: `TYPES.Actor.${kind}`, chosen: kind === profile.kind })),
    ...(!report &&
      (unfolded || place < MOST_UNFOLDED) && { pasted: sourceView(profile, plan), details: detailsOf(profile, plan) }),
    lists: lists
      .filter(({ lines }) => lines.length > 0)
      .map((list) => ({ ...list, label: t(`Import.List.${list.sort}`) })),
  };
}

function createLabel(waiting: readonly Row[]): string {
  const loose = waiting.filter(({ reading }) => reading?.profile.source === "powers");
  if (loose.length === 0)
    return waiting.length === 0 ? t("Import.createNone") : t("Import.create", { count: waiting.length });
  const count = sum(loose.map(({ reading }) => reading?.plan.data.items.length ?? 0));
  return loose.length < waiting.length ? t("Import.createAll") : t("Import.createPowers", { count });
}

export function importView(rows: readonly Row[], progress?: Progress): ImportView {
  const count = rows.filter(isWaiting).length;
  const created = rows.filter(({ report }) => report).length;
  const refused = rows.filter(({ problem }) => problem).length;
  return {
    rows: rows.map((row, place) => {
      const { id, file, problem, report } = row;
      return { id, file, problem, created: report !== undefined, actor: actorView(row, place) };
    }),
    progress,
    status: progress?.label ?? (rows.length > 0 ? t("Import.status", { count, created, refused }) : ""),
    create: createLabel(rows.filter(isWaiting)),
    idle: count === 0 || progress !== undefined,
  };
}
