import type { Progress } from "../../table/card.ts";
import { flag, optionalWhole, records, text, whole } from "./fields.ts";

function cardSchema() {
  return {
    /** The uuid of the actor that the card is about; blank for one that is about the table. */
    actor: text(),
    /** The id of the card that gathers this one with others; blank if it stands alone. */
    group: text(),
    /** The id of the card that opened this one; blank if a user did. */
    follows: text(),
    revision: whole(0),
    command: text(),
    steps: records(),
    pending: records(),
    voided: flag(),
    news: records(),
    stretch: optionalWhole(),
    /** How each character that it names looked at the time. */
    cast: new foundry.data.fields.ArrayField(
      new foundry.data.fields.SchemaField({ id: text(), name: text(), img: text(), hidden: flag() }),
    ),
  };
}

/** A procedure in progress. Every subtype of chat message uses this model, and its `type` names the procedure. */
export class CardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof cardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof cardSchema> {
    return cardSchema();
  }

  get history(): Pick<Progress, "steps" | "pending" | "news"> {
    return { steps: this.steps, pending: this.pending, news: this.news } as unknown as Progress;
  }
}
