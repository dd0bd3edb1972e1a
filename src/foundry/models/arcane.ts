import { DEFAULT_TERMS, MAX_GUARDIAN } from "../../rules/deadlands/arcane/arcana.ts";
import { records, whole } from "./fields.ts";

const { SchemaField, TypedObjectField } = foundry.data.fields;

/** What a character keeps for an arcane background. The powers themselves are items. */
export function arcaneSchema() {
  const terms = new SchemaField({
    tn: whole(DEFAULT_TERMS.tn),
    appeasement: whole(DEFAULT_TERMS.appeasement, { min: 0 }),
  });
  return new SchemaField({
    /** The guardian spirit's level, which is also the most Appeasement that it stores. */
    guardian: whole(0, { min: 0, max: MAX_GUARDIAN }),
    appeasement: whole(0, { min: 0 }),
    rituals: new TypedObjectField(terms),
    /** The favors granted in the last day, each of which costs more to ask again. */
    granted: records(),
  });
}
