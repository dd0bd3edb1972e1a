import { t } from "../../foundry/shared/text.ts";

export interface Choice {
  value: string;
  label: string;
  selected?: boolean;
}

/** A group with no label is listed bare. */
export interface ChoiceGroup {
  label?: string;
  choices: Choice[];
}

/** What templates/shared/field.hbs draws: a list if it has `groups`, a tick box if `tick`, else a line of text. */
export interface Field {
  name: string;
  label: string;
  value?: string;
  placeholder?: string;
  groups?: ChoiceGroup[];
  tick?: true;
  checked?: boolean;
  wide?: true;
  /** It holds a sentence, and takes a whole row. */
  long?: boolean;
  /** What is wrong with a value that has been stored all the same. */
  flaw?: string;
}

/** `label` is a key under `FG.Sheet.Label`. `blank`, under `FG.Sheet.Blank`, says what an empty field means. */
export function textField(name: string, label: string, value: string | number | null, blank?: string): Field {
  const placeholder = blank ? t(`Sheet.Blank.${blank}`) : "";
  return { name, label: t(`Sheet.Label.${label}`), value: String(value ?? ""), placeholder };
}

export function tickField(name: string, label: string, checked: boolean): Field {
  return { name, label, tick: true, checked };
}

export function listField(name: string, label: string, value: string, groups: ChoiceGroup[]): Field {
  const marked = groups.map((group) => ({
    ...group,
    choices: group.choices.map((choice) => ({ ...choice, selected: choice.value === value })),
  }));
  return { name, label, value, groups: marked };
}

/** One bare group, named by the strings under `prefix`. */
export function named(prefix: string, values: readonly (string | number)[]): ChoiceGroup[] {
  return [{ choices: values.map((value) => ({ value: String(value), label: t(`${prefix}.${value}`) })) }];
}

export function wide(field: Field): Field {
  return { ...field, wide: true };
}

export interface ProseView {
  name: string;
  value: string;
  uuid: string;
  /** HTML. The server has sanitised it, as a declared `htmlFields` path. */
  enriched: string;
}

export interface FieldGroup {
  title: string;
  fields: Field[];
  /** Tick boxes in a row of their own, with a field for any that are not among them. */
  tags?: { title: string; ticks: Field[]; own: Field };
}

/** What a dialog's field holds now: undefined for an unticked box, and for any field before the first render. */
export type Answer = (name: string) => string | undefined;
