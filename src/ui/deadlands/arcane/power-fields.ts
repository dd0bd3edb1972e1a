import { t } from "../../../foundry/shared/text.ts";
import { HANDS, meets } from "../../../rules/deadlands/arcane/poker.ts";
import { BACKGROUNDS, EFFECTS, SEVERITIES, STAGES } from "../../../rules/deadlands/arcane/powers.ts";
import { RITUALS } from "../../../rules/deadlands/core/aptitudes.ts";
import { TRAITS } from "../../../rules/deadlands/core/traits.ts";
import {
  type ChoiceGroup,
  type Field,
  type FieldGroup,
  listField,
  named,
  textField,
  tickField,
  wide,
} from "../../shared/fields.ts";
import { including } from "../core/modifier-views.ts";
import type { ItemSystems } from "../core/subject.ts";

type Printed = Record<"speed" | "duration" | "range" | "effect", string>;

function line(path: string, value: string | number | null, placeholder = ""): Field {
  return { name: `system.${path}`, label: t(`Field.${path}`), value: String(value ?? ""), placeholder };
}

function list(path: string, value: string | null, groups: ChoiceGroup[]): Field {
  return wide(listField(`system.${path}`, t(`Field.${path}`), value ?? "", groups));
}

function orNone(groups: ChoiceGroup[]): ChoiceGroup[] {
  return [{ choices: [{ value: "", label: t("Arcane.Unset") }] }, ...groups];
}

function casting(source: Printed, ...first: Field[]): FieldGroup {
  const printed = (["speed", "duration", "range"] as const).map((path) => line(path, source[path]));
  return { title: t("Arcane.Group.casting"), fields: [...first, ...printed] };
}

function effect(source: Printed, results: Field[]): FieldGroup {
  const kind = list("effect", source.effect, named("Arcane.Effect", EFFECTS));
  return { title: t("Arcane.Group.effect"), fields: [kind, ...results] };
}

function oneResult(source: Printed & { result: string }): FieldGroup {
  const result = line("result", source.result, t(`Arcane.Example.${source.effect}`));
  return effect(source, [{ ...result, wide: true, long: source.effect === "text" }]);
}

export function hexFields(source: ItemSystems["hex"]): FieldGroup[] {
  const minimum = source.hand ?? "ace";
  const rows = HANDS.filter((hand) => meets(hand, minimum)).map((hand) => ({
    name: `system.results.${hand}`,
    label: t(`Arcane.Hand.${hand}`),
    value: source.results[hand],
    placeholder: t(hand === minimum ? `Arcane.Example.${source.effect}` : "Arcane.AsBefore"),
    long: source.effect === "text",
  }));
  const trait = list("trait", source.trait, orNone(named("Trait", TRAITS)));
  return [casting(source, trait, list("hand", source.hand, orNone(named("Arcane.Hand", HANDS)))), effect(source, rows)];
}

export function backgroundField(background: string | null): Field {
  return list("background", background, orNone(named("Arcane.Background", BACKGROUNDS)));
}

/** `weapon` is the group of weapon fields, which an armed gizmo shows in place of an effect. */
export function gizmoFields(source: ItemSystems["gizmo"], weapon: FieldGroup): FieldGroup[] {
  const design = [
    list("hand", source.hand, orNone(named("Arcane.Hand", HANDS))),
    list("stage", source.stage, named("Arcane.Stage", STAGES)),
    line("science", source.science, t("Arcane.AnyScience")),
    line("constructionTn", source.constructionTn, t("Arcane.ByHand")),
    line("blueprintRaises", source.blueprintRaises),
    textField("system.reliability", "reliability", source.reliability, "none"),
    tickField("system.armed", t("Arcane.Armed"), source.armed),
  ];
  const malfunctions = SEVERITIES.map((severity) => ({
    name: `system.malfunctions.${severity}`,
    label: t(`Arcane.Severity.${severity}`),
    value: source.malfunctions[severity],
    long: true,
  }));
  const attack = { ...weapon, fields: weapon.fields.filter(({ name }) => name !== "system.reliability") };
  return [
    { title: t("Arcane.Group.design"), fields: design },
    ...(source.armed ? [attack] : [casting(source), oneResult(source)]),
    { title: t("Arcane.Group.malfunctions"), fields: malfunctions },
  ];
}

export function miracleFields(source: ItemSystems["miracle"]): FieldGroup[] {
  return [casting(source, line("tn", source.tn)), oneResult(source)];
}

export function favorFields(source: ItemSystems["favor"]): FieldGroup[] {
  const { cost, ritual } = source;
  const rituals = including(ritual, orNone(named("Concentration", Object.keys(RITUALS))));
  return [casting(source, list("ritual", ritual, rituals), line("cost", cost)), oneResult(source)];
}
