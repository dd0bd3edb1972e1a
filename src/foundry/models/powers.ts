import { HANDS } from "../../rules/deadlands/arcane/poker.ts";
import { EFFECTS } from "../../rules/deadlands/arcane/powers.ts";
import { TRAITS } from "../../rules/deadlands/core/traits.ts";
import { keyed } from "../../rules/shared/basics.ts";
import { choice, optionalChoice, optionalWhole, text } from "./fields.ts";
import { itemSchema } from "./item-schema.ts";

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
