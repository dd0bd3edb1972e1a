import { t } from "../../../foundry/shared/text.ts";
import { BACKGROUNDS, SEVERITIES, STAGES } from "../../../rules/deadlands/arcane/powers.ts";
import { type Aptitudes, RITUALS } from "../../../rules/deadlands/core/aptitudes.ts";
import { HANDS } from "../../../rules/deadlands/core/poker-hands.ts";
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
import type { ItemSystems, Using } from "../core/subject.ts";
import { rollChoices } from "../happenings/editor-view.ts";

type Printed = Record<"speed" | "duration" | "range", string>;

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
  const printed = (["speed", "duration", "range"] as const).map((path) =>
    line(path, source[path], t(`Arcane.Blank.${path}`)),
  );
  return { title: t("Arcane.Group.casting"), fields: [...first, ...printed] };
}

/** The same, for a power whose hand, TN or cost can go by its target's wounds. */
function healing(source: Printed & { byWound?: boolean }, type: string, ...first: Field[]): FieldGroup {
  const { title, fields } = casting(source, ...first);
  return {
    title,
    fields: [
      ...fields,
      { ...tickField("system.byWound", t(`Arcane.ByWound.${type}`), source.byWound === true), long: true },
    ],
  };
}

export function hexFields(source: ItemSystems["hex"]): FieldGroup[] {
  const trait = list("trait", source.trait, orNone(named("Trait", TRAITS)));
  return [healing(source, "hex", trait, list("hand", source.hand, orNone(named("Arcane.Hand", HANDS))))];
}

export function blackMagicFields(source: ItemSystems["blackMagic"]): FieldGroup[] {
  return [casting(source, textField("system.level", "powerLevel", source.level), line("tn", source.tn))];
}

/** What it takes to use an item that is not a power. It is left out until there is a use. */
export function usingFields({ roll, tn, speed }: Using, aptitudes: Aptitudes): FieldGroup {
  const rolls = wide(
    listField("system.roll", t("Editor.itsRoll"), roll, rollChoices(roll, aptitudes, t("Editor.noRoll"))),
  );
  return {
    title: t("Arcane.Group.casting"),
    fields: [rolls, ...(roll ? [line("tn", tn)] : []), line("speed", speed, t("Arcane.Blank.speed"))],
  };
}

export function backgroundField(background: string | null): Field {
  return list("background", background, orNone(named("Arcane.Background", BACKGROUNDS)));
}

/** `weapon` is the group of weapon fields, which an armed gizmo shows in place of its Speed and fuel. */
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
  const fuel = [
    textField("system.shots.max", "fuelHolds", source.shots.max),
    textField("system.shots.value", "fuelLeft", source.shots.value),
  ];
  const attack = { ...weapon, fields: weapon.fields.filter(({ name }) => name !== "system.reliability") };
  return [
    { title: t("Arcane.Group.design"), fields: design },
    ...(source.armed ? [attack] : [casting(source, ...fuel)]),
    { title: t("Arcane.Group.malfunctions"), fields: malfunctions },
  ];
}

export function miracleFields(source: ItemSystems["miracle"]): FieldGroup[] {
  return [healing(source, "miracle", line("tn", source.tn))];
}

export function favorFields(source: ItemSystems["favor"]): FieldGroup[] {
  const { cost, ritual } = source;
  const rituals = including(ritual, orNone(named("Concentration", Object.keys(RITUALS))));
  return [healing(source, "favor", list("ritual", ritual, rituals), line("cost", cost))];
}
