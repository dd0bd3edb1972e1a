import { text, whole } from "./fields.ts";
import { itemSchema } from "./item-schema.ts";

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
