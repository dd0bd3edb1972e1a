import type { CardMessage } from "../../../foundry/shared/cards.ts";
import { actOn } from "../../../foundry/shared/sender.ts";
import { orThrow } from "../../../foundry/shared/text.ts";
import type { Field } from "../../chat/face.ts";

const FIELDS = ["difficulty", "woe", "player", "dealer", "ruling", "stake", "injury", "winnings"];

/** A button is named `action`, `action:card`, or `action:card:actor` with the card left blank if it has none. */
export async function clickOn(message: CardMessage, button: string, field: Field): Promise<void> {
  const [action = "", card, as] = button.split(":");
  const [, kind, name] = /^(\w+):(.*)$/.exec(field("calling") ?? "") ?? [];
  const typed = FIELDS.flatMap((key) => (field(key) === undefined ? [] : [[key, field(key)]]));
  const value = { ...Object.fromEntries(typed), ...(kind && { [kind]: name }), card, trait: field(`trait-${as}`) };
  orThrow(await actOn(message, { action, value, as }));
}
