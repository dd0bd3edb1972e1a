import { AVERAGE_TRAIT, MAX_BONUS, MAX_LEVEL, TRAIT_DICE, type Trait } from "../../rules/deadlands/core/traits.ts";

import fields = foundry.data.fields;

interface Range {
  min?: number;
  max?: number;
}

export type WholeField = fields.NumberField<{ required: true; nullable: false; integer: true; initial: number }>;
type OptionalWholeField = fields.NumberField<{ required: true; nullable: true; integer: true; initial: null }>;
type TextField = fields.StringField<{ required: true; blank: true; initial: string }>;
type FlagField = fields.BooleanField<{ required: true; initial: boolean }>;
type RichTextField = fields.HTMLField<{ required: true; blank: true; initial: string }>;
type ChoiceField<T extends string> = fields.StringField<{ required: true }, T, T, T>;
type OptionalChoiceField<T extends string> = fields.StringField<
  { required: true; nullable: true },
  T | null,
  T | null,
  T | null
>;

// Foundry's number fields are nullable and optional unless told otherwise, so every field here says what it is.

export function whole(initial: number, range: Range & { choices?: number[] } = {}): WholeField {
  return new foundry.data.fields.NumberField({ required: true, nullable: false, integer: true, initial, ...range });
}

export function optionalWhole(range: Range & { choices?: number[] } = {}): OptionalWholeField {
  return new foundry.data.fields.NumberField({
    required: true,
    nullable: true,
    integer: true,
    initial: null,
    ...range,
  });
}

export function amount(): fields.NumberField<{ required: true; nullable: false; initial: number; min: number }> {
  return new foundry.data.fields.NumberField({ required: true, nullable: false, initial: 0, min: 0 });
}

export function text(initial = ""): TextField {
  return new foundry.data.fields.StringField({ required: true, blank: true, initial });
}

export function optionalText(): fields.StringField<{ required: true; nullable: true; blank: true; initial: null }> {
  return new foundry.data.fields.StringField({ required: true, nullable: true, blank: true, initial: null });
}

export function richText(): RichTextField {
  return new foundry.data.fields.HTMLField({ required: true, blank: true, initial: "" });
}

export function flag(initial = false): FlagField {
  return new foundry.data.fields.BooleanField({ required: true, initial });
}

export function choice<T extends string>(choices: readonly T[], initial: T): ChoiceField<T> {
  const options = { required: true as const, blank: false, choices: [...choices], initial };
  return new foundry.data.fields.StringField<{ required: true }, T, T, T>(options);
}

export function optionalChoice<T extends string>(choices: readonly T[]): OptionalChoiceField<T> {
  const options = { required: true as const, nullable: true as const, initial: null, choices: [...choices] };
  return new foundry.data.fields.StringField<{ required: true; nullable: true }, T | null, T | null, T | null>(options);
}

export function traitField(): fields.SchemaField<Record<keyof Trait, WholeField>> {
  return new foundry.data.fields.SchemaField({
    level: whole(AVERAGE_TRAIT.level, { min: 1, max: MAX_LEVEL }),
    sides: whole(AVERAGE_TRAIT.sides, { choices: [...TRAIT_DICE] }),
    bonus: whole(0, { min: -MAX_BONUS, max: MAX_BONUS }),
  });
}

/** A list of plain records. Foundry replaces an array whole on update, so nothing stale survives in one. */
export function records(): fields.ArrayField<fields.ObjectField> {
  return new foundry.data.fields.ArrayField(new foundry.data.fields.ObjectField());
}

/** A list that grows with play, kept as `Slots`. */
export function slots(): fields.ObjectField {
  return new foundry.data.fields.ObjectField();
}

/** The data model of a type of item that only stores its fields. */
export function itemModel<Schema extends fields.DataSchema>(
  schema: () => Schema,
): typeof foundry.abstract.TypeDataModel<Schema, foundry.abstract.Document.Any> {
  return class ItemModel extends foundry.abstract.TypeDataModel<Schema, foundry.abstract.Document.Any> {
    static override defineSchema(): Schema {
      return schema();
    }
  };
}
