import { signed } from "../../../foundry/shared/text.ts";
import { dataOf, type ItemData, itemsOf } from "../../../foundry/texarkana/actors.ts";
import { type Field, textField, tickField } from "../../sheets/views/fields.ts";
import { tx } from "../words.ts";

export function itemFields(item: Item.Implementation): Field[] {
  const data =
    dataOf<
      Partial<
        ItemData["texarkanaWeapon"] &
          ItemData["texarkanaGear"] &
          ItemData["texarkanaTrait"] &
          ItemData["texarkanaInvocation"]
      >
    >(item);
  const texts = (["damage", "quantity", "price", "modifier", "when", "object"] as const).flatMap((key): Field[] => {
    const value = data[key];
    return value === undefined
      ? []
      : [{ ...textField(`system.${key}`, key, value), ...(typeof value === "string" && { wide: true }) }];
  });
  const { medicineBag } = data;
  if (medicineBag === undefined) return texts;
  return [...texts, tickField("system.medicineBag", tx("Sheet.Label.medicineBag"), medicineBag)];
}

/** A lingering presence has no equipment, so a ghost's is not listed. */
export function itemLists(actor: Actor.Implementation, equipped: boolean, used: readonly string[]): object[] {
  const list = <T extends keyof ItemData>(
    type: T,
    detail: (item: ItemData[T] & { name: string }) => string,
  ): object => ({
    type,
    heading: tx(`Sheet.List.${type}`),
    add: tx(`Sheet.NewItem.${type}`),
    items: itemsOf(actor, type).map((item) => ({
      ...item,
      detail: detail(item),
      remove: tx("Sheet.remove", { name: item.name }),
    })),
  });
  const equipment = [
    list("texarkanaWeapon", ({ damage }) => tx("Sheet.damage", { damage })),
    list("texarkanaGear", ({ quantity }) => (quantity === 1 ? "" : `×${quantity}`)),
  ];
  return [
    ...(equipped ? equipment : []),
    list("texarkanaTrait", ({ modifier }) => (modifier === 0 ? "" : signed(modifier))),
    list("texarkanaInvocation", ({ name }) => (used.includes(name) ? tx("Sheet.used") : "")),
  ];
}
