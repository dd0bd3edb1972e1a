import { signed } from "../../../foundry/shared/text.ts";
import { bearsOn, type ItemModifier, type Modifying, modifiersFrom } from "../../../rules/deadlands/core/modifiers.ts";

/** The item modifiers that bear on a roll and count only while ticked. */
export function tickViews(actor: Actor, what: string): object[] {
  return actor.system.wakingItems.flatMap((item) =>
    modifiersFrom(item as Modifying<ItemModifier & { when: string }>)
      .filter((modifier) => !modifier.always && bearsOn(modifier, what))
      .map(({ key, name, value, ticked, when }) => ({ item: item.id, key, name, when, ticked, value: signed(value) })),
  );
}

/** The tick is kept on the item, where the sheet and later rolls see it too. */
export async function storeTick(actor: Actor, { dataset, checked }: HTMLInputElement): Promise<void> {
  const { item = "", key = "" } = dataset;
  await actor.items.get(item)?.update({ system: { modifiers: { [key]: { ticked: checked } } } });
}
