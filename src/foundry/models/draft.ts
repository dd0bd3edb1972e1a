import { SEATS } from "../../rules/deadlands/heroes/draft.ts";
import { keyed } from "../../rules/shared/basics.ts";
import { flag, records, text } from "./fields.ts";

function draftSchema() {
  return {
    cards: records(),
    seats: new foundry.data.fields.SchemaField(keyed(SEATS, () => text())),
    concept: text(),
    tongue: text(),
    aptitudes: records(),
    picks: records(),
    step: text(),
    waived: flag(),
    finished: flag(),
  };
}

export function draftField(): foundry.data.fields.SchemaField<ReturnType<typeof draftSchema>> {
  return new foundry.data.fields.SchemaField(draftSchema());
}
