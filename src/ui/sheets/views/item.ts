import { isCharacter } from "../../../foundry/deadlands/state/actors.ts";
import { itemFields } from "./item-fields.ts";
import { modifierRows } from "./modifiers.ts";
import { proseView } from "./prose.ts";

export async function itemView(item: Item.Implementation): Promise<object> {
  const aptitudes = isCharacter(item.actor) ? item.actor.system.character.aptitudes : {};
  const { description } = item._source.system as { description: string };
  return {
    kind: game.i18n.localize(`TYPES.Item.${item.type}`),
    limited: item.limited,
    groups: itemFields(item, aptitudes),
    modifiers: modifierRows(item, aptitudes),
    description: await proseView(item, "system.description", description),
  };
}
