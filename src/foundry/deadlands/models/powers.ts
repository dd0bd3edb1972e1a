import { HANDS } from "../../../rules/deadlands/arcane/poker.ts";
import { EFFECTS } from "../../../rules/deadlands/arcane/powers.ts";
import { ALL_ROLLS } from "../../../rules/deadlands/core/modifiers.ts";
import { TRAITS } from "../../../rules/deadlands/core/traits.ts";
import { keyed } from "../../../rules/shared/basics.ts";
import { choice, flag, optionalChoice, optionalWhole, richText, text, whole } from "../../shared/fields.ts";

const { SchemaField, TypedObjectField } = foundry.data.fields;

/** What every type of item has. */
export function itemSchema() {
  const modifier = new SchemaField({
    target: text(ALL_ROLLS),
    value: whole(0),
    always: flag(true),
    ticked: flag(),
    /** When to tick it, in the Marshal's words. */
    when: text(),
    perPoint: flag(),
    floor: optionalWhole({ min: 0 }),
  });
  return { description: richText(), modifiers: new TypedObjectField(modifier) };
}

/** What every power has. Speed, duration and range are words, as the books print them. */
export function powerSchema() {
  return { ...itemSchema(), speed: text(), duration: text(), range: text(), effect: choice(EFFECTS, "text") };
}

function hexSchema() {
  return {
    ...powerSchema(),
    trait: optionalChoice(TRAITS),
    hand: optionalChoice(HANDS),
    results: new foundry.data.fields.SchemaField(keyed(HANDS, () => text())),
  };
}

function miracleSchema() {
  return { ...powerSchema(), tn: optionalWhole(), result: text() };
}

function favorSchema() {
  return { ...powerSchema(), cost: optionalWhole({ min: 0 }), ritual: text(), result: text() };
}

export class HexModel extends foundry.abstract.TypeDataModel<ReturnType<typeof hexSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof hexSchema> {
    return hexSchema();
  }
}

export class MiracleModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof miracleSchema>,
  Item.Implementation
> {
  static override defineSchema(): ReturnType<typeof miracleSchema> {
    return miracleSchema();
  }
}

export class FavorModel extends foundry.abstract.TypeDataModel<ReturnType<typeof favorSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof favorSchema> {
    return favorSchema();
  }
}

function harrowedPowerSchema() {
  return { ...itemSchema(), level: whole(1, { min: 1 }), speed: text(), duration: text() };
}

function coupSchema() {
  return {
    ...itemSchema(),
    /** The abomination that it was counted on. */
    source: text(),
    taint: text(),
  };
}

export class HarrowedPowerModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof harrowedPowerSchema>,
  Item.Implementation
> {
  static override defineSchema(): ReturnType<typeof harrowedPowerSchema> {
    return harrowedPowerSchema();
  }
}

export class CoupModel extends foundry.abstract.TypeDataModel<ReturnType<typeof coupSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof coupSchema> {
    return coupSchema();
  }
}
