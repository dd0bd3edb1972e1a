import { ALL_ROLLS } from "../../rules/deadlands/core/modifiers.ts";
import { flag, optionalWhole, richText, text, whole } from "./fields.ts";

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
