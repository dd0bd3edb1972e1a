import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { noticeText } from "../../../foundry/import/wording.ts";
import { t } from "../../../foundry/shared/text.ts";
import type { Plan } from "../../../import/actor.ts";
import type { ItemData } from "../../../import/items.ts";
import type { Imported } from "../../../import/profile.ts";
import { TRACKS } from "../../../rules/deadlands/core/body.ts";
import { ACTOR_KINDS } from "../../../rules/deadlands/core/character.ts";
import { HELD } from "../../../rules/deadlands/core/chips.ts";
import { AVERAGE_TRAIT, formatTrait, TRAITS } from "../../../rules/deadlands/core/traits.ts";
import type { Row } from "./rows.ts";

interface Fact {
  label: string;
  text: string;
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

function factsOf({ aptitudes, numbers, wounds }: Imported, { data, chips }: Plan): Fact[] {
  const types = [...new Set(data.items.map(({ type }) => type))];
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

export function rowView({ id, file, reading, problem, report }: Row): object {
  if (!reading) return { id, file, problem };
  const { profile, plan } = reading;
  return {
    ...{ id, file, problem, read: true, created: report !== undefined },
    name: plan.data.name,
    source: t(`Import.Source.${profile.source}`),
    kinds: ACTOR_KINDS.map((kind) => ({ kind, label: `TYPES.Actor.${kind}`, chosen: kind === profile.kind })),
    traits: TRAITS.map((trait) => ({
      label: labelOf(trait),
      dice: formatTrait(profile.traits[trait] ?? AVERAGE_TRAIT),
      missing: !profile.traits[trait],
    })),
    facts: factsOf(profile, plan),
    unread: report?.unread ?? plan.notices.map(noticeText),
  };
}
