import { GRAVES } from "../../rules/deadlands/core/harrowing.ts";
import { choice, flag, text, traitField, whole } from "./fields.ts";
import { itemSchema } from "./item-schema.ts";

export function harrowedSchema() {
  const { SchemaField } = foundry.data.fields;
  return new SchemaField({
    risen: flag(),
    grave: choice(GRAVES, "none"),
    gainedGrit: flag(),
    manitou: new SchemaField({ dominion: whole(0, { min: 0 }), spirit: traitField() }),
  });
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
