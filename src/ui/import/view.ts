import { labelOf } from "../../foundry/deadlands/labels.ts";
import type { Report } from "../../foundry/import/create.ts";
import { noticeText } from "../../foundry/import/wording.ts";
import { t } from "../../foundry/shared/text.ts";
import type { Plan } from "../../import/actor.ts";
import type { ItemData } from "../../import/items.ts";
import type { Imported } from "../../import/profile.ts";
import { TRACKS } from "../../rules/deadlands/core/body.ts";
import { ACTOR_KINDS, type ActorKind } from "../../rules/deadlands/core/character.ts";
import { HELD } from "../../rules/deadlands/core/chips.ts";
import { AVERAGE_TRAIT, formatTrait, TRAITS } from "../../rules/deadlands/core/traits.ts";
import { itemSentence } from "../deadlands/core/happening-words.ts";
import { effectLabel } from "../deadlands/core/modifier-views.ts";

/** One actor on its way in. It has a `problem` if it was refused, and a `report` once it has been created. */
export interface Row {
  id: string;
  /** Blank for pasted text. */
  file: string;
  /** The profile as it was read, before any correction, for knowing it again when its text is read again. */
  signature?: string;
  reading?: { profile: Imported; plan: Plan };
  problem?: string;
  report?: Report;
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

interface ActorView {
  name: string;
  source: string;
  kinds: { kind: ActorKind; label: string; chosen: boolean }[];
  traits: { label: string; dice: string; missing: boolean }[];
  facts: Fact[];
  abilities: Fact[];
  unread: string[];
}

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

function itemText({ name, type, system }: ItemData): string {
  const { damage, armor, lightArmor, points, quantity, armed } = system;
  const figures = [(type !== "gizmo" || armed) && damage, armor, lightArmor && `−${lightArmor}`, points];
  return [name, ...figures, Number(quantity) > 1 && `×${quantity}`].filter(Boolean).join(" ");
}

function factsOf({ aptitudes, numbers: stated, wounds }: Imported, { data, chips }: Plan): Fact[] {
  const numbers = { ...stated, grit: Number(data.system.grit) };
  const types = [...new Set(data.items.map(({ type }) => type))].filter((type) => type !== "ability");
  const lists: [string, string[]][] = [
    [
      t("Import.vitals"),
      SHOWN_NUMBERS.flatMap((id) => (numbers[id] ? t(`Import.Number.${id}`, { value: numbers[id] }) : [])),
    ],
    [
      t("Import.aptitudes"),
      Object.entries(aptitudes).map(([key, { name, level }]) => `${labelOf(key, name)} ${level}`),
    ],
    ...types.map((type): [string, string[]] => [
      t(`Import.Items.${type}`),
      data.items.filter((item) => item.type === type).map(itemText),
    ]),
    [t("Field.wounds"), TRACKS.flatMap((track) => (wounds[track] ? `${t(`Track.${track}`)} ${wounds[track]}` : []))],
    [t("Import.chips"), HELD.flatMap((color) => (chips[color] ? `${chips[color]} ${t(`Color.${color}`)}` : []))],
  ];
  return lists.filter(([, list]) => list.length > 0).map(([label, list]) => ({ label, text: list.join(", ") }));
}

function abilitiesOf({ aptitudes }: Imported, { data }: Plan): Fact[] {
  return data.items
    .filter(({ type }) => type === "ability")
    .map(({ name, type, system: { happenings, modifiers = {} } }) => {
      const changes = Object.values(modifiers).map((modifier) => effectLabel(modifier, aptitudes));
      const does = [itemSentence(type, { happenings }, aptitudes), changes.join(", ")].filter(Boolean);
      return { label: name, text: does.join(" ") || t("Import.wordsOnly") };
    });
}

function actorView(profile: Imported, plan: Plan, report?: Report): ActorView {
  return {
    name: plan.data.name,
    source: t(`Import.Source.${profile.source}`),
    kinds: ACTOR_KINDS.map((kind) => ({ kind, label: `TYPES.Actor.${kind}`, chosen: kind === profile.kind })),
    traits: TRAITS.map((trait) => ({
      label: labelOf(trait),
      dice: formatTrait(profile.traits[trait] ?? AVERAGE_TRAIT),
      missing: !profile.traits[trait],
    })),
    facts: factsOf(profile, plan),
    abilities: abilitiesOf(profile, plan),
    unread: report?.unread ?? plan.notices.map(noticeText),
  };
}

export function importView(rows: readonly Row[], progress?: Progress): ImportView {
  const count = rows.filter(isWaiting).length;
  const created = rows.filter(({ report }) => report).length;
  const refused = rows.filter(({ problem }) => problem).length;
  return {
    rows: rows.map(({ id, file, problem, reading, report }) => {
      const actor = reading && actorView(reading.profile, reading.plan, report);
      return { id, file, problem, created: report !== undefined, actor };
    }),
    progress,
    status: progress?.label ?? (rows.length > 0 ? t("Import.status", { count, created, refused }) : ""),
    create: count === 0 ? t("Import.createNone") : t("Import.create", { count }),
    idle: count === 0 || progress !== undefined,
  };
}
