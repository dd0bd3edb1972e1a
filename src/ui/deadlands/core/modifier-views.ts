import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { signed, t } from "../../../foundry/shared/text.ts";
import { type Aptitudes, splitKey } from "../../../rules/deadlands/core/aptitudes.ts";
import {
  ALL_ROLLS,
  DIE_TARGETS,
  GENERAL_TARGETS,
  type ItemModifier,
  type Modifying,
  modifiersFrom,
  modifiersOn,
} from "../../../rules/deadlands/core/modifiers.ts";
import { type ChoiceGroup, type Field, listField, named, textField, tickField, wide } from "../../shared/fields.ts";
import type { SheetItem, Subject } from "./subject.ts";
import { aptitudeChoices } from "./trait-views.ts";

const FLOORED = ["size", "pace", "wind"];

export function targetLabel(target: string, aptitudes: Aptitudes): string {
  if (GENERAL_TARGETS.includes(target)) return t(`Sheet.Target.${target}`);
  const { base, concentration } = splitKey(target);
  if (DIE_TARGETS.includes(target)) return t(`Sheet.DieTarget.${base}`, { trait: labelOf(concentration ?? "") });
  return labelOf(target, aptitudes[target]?.name);
}

/** Some values are a limit or a TN, and read wrongly with a sign. Those have a wording of their own. */
export function effectLabel({ target, value }: Pick<ItemModifier, "target" | "value">, aptitudes: Aptitudes): string {
  const { base, concentration } = splitKey(target);
  const key = `Sheet.Worded.${base}`;
  if (game.i18n.has(`FG.${key}`))
    return t(key, { value, signed: signed(value), trait: concentration ? labelOf(concentration) : "" });
  return t("Sheet.Effect", { value: signed(value), name: targetLabel(target, aptitudes) });
}

/** Each effect in full, for someone who is choosing the item or has only paper. `ranked` items are yet to get their points. */
export function effectsInFull(item: Modifying<ItemModifier & { when?: string }>, ranked: boolean): string[] {
  return modifiersOn(item).map((modifier) => {
    const label = effectLabel(modifier, {});
    const effect = ranked && modifier.perPoint ? t("Sheet.EffectPerPoint", { effect: label }) : label;
    const when = modifier.always
      ? ""
      : modifier.when?.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLocaleLowerCase());
    return when ? t("Sheet.EffectWhen", { effect, when }) : effect;
  });
}

export function effectLabels(item: Modifying, aptitudes: Aptitudes): string[] {
  return modifiersFrom(item).map((modifier) => effectLabel(modifier, aptitudes));
}

/** The modifiers that count only while the player ticks them. Those on every roll, such as phobias, come first. */
export const tickViews = (items: SheetItem[], aptitudes: Aptitudes) =>
  items
    .filter(({ system }) => !("coup" in system && system.coup))
    .flatMap((item) => modifiersFrom(item).map((modifier) => ({ ...modifier, item })))
    .filter(({ always }) => !always)
    .sort((a, b) => Number(b.target === ALL_ROLLS) - Number(a.target === ALL_ROLLS))
    .map(({ key, item, when, ...modifier }) => ({
      name: `items.${item.id}.system.modifiers.${key}.ticked`,
      item: item.name,
      effect: effectLabel(modifier, aptitudes),
      when,
      ticked: modifier.ticked,
    }));

/** A stored value that is not on the list, such as another hero's custom Aptitude, is added so that it shows. */
export function including(value: string, groups: ChoiceGroup[]): ChoiceGroup[] {
  const listed = groups.some(({ choices }) => choices.some((choice) => choice.value === value));
  return listed ? groups : [{ choices: [{ value, label: labelOf(value) }] }, ...groups];
}

/** The menu of what a modifier can change. */
export function targetChoices(aptitudes: Aptitudes, general = GENERAL_TARGETS): ChoiceGroup[] {
  const dice = DIE_TARGETS.map((value) => ({ value, label: targetLabel(value, aptitudes) }));
  return [
    ...named("Sheet.Target", general),
    ...aptitudeChoices(aptitudes),
    { label: t("Sheet.DieTarget.title"), choices: dice },
  ];
}

export function modifierRows(item: SheetItem, aptitudes: Aptitudes): { id: string; fields: Field[] }[] {
  const targets = targetChoices(aptitudes);
  const scale = "points" in item.system ? "perPoint" : "level" in item.system && "perLevel";
  const timings = named("Sheet.Applies", ["always", "ticked"]);
  return Object.entries(item.system.modifiers ?? {}).map(([id, { target, value, always, when, perPoint, floor }]) => {
    const path = `system.modifiers.${id}`;
    return {
      id,
      fields: [
        listField(`${path}.target`, t("Sheet.Label.target"), target, including(target, targets)),
        textField(`${path}.value`, "value", value > 0 ? signed(value) : value),
        listField(`${path}.always`, t("Sheet.Label.applies"), always ? "always" : "ticked", timings),
        wide(textField(`${path}.when`, "when", when, "when")),
        ...(scale ? [tickField(`${path}.perPoint`, t(`Sheet.Label.${scale}`), perPoint === true)] : []),
        ...(FLOORED.includes(target) ? [textField(`${path}.floor`, "floor", floor ?? null, "dash")] : []),
      ],
    };
  });
}

export const effectRows = ({ effects, character }: Subject) =>
  effects.map(({ item, modifiers, suppressed, ...effect }) => {
    const facts = modifiers.map((modifier) => effectLabel(modifier, character.aptitudes));
    const idle = suppressed ? [t("Sheet.Effects.idle")] : [];
    return { ...effect, own: item === null, facts: [...(item === null ? [] : [item]), ...facts, ...idle] };
  });
