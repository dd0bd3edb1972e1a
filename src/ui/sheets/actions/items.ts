import { t } from "../../../foundry/shared/text.ts";
import { likenessOf } from "../../../rules/shared/typed.ts";
import type { Action } from "./action.ts";

export async function openItem(item: Item.Implementation | ActiveEffect.Implementation | undefined): Promise<void> {
  const sheet = item?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

/** Open to observers too. */
export function onOpenItem(this: { document: unknown }, _event: Event, target: HTMLElement): Promise<void> {
  return openItem((this.document as Actor.Implementation).items.get(target.dataset.item ?? ""));
}

export function confirmDeletion(name: string): Promise<unknown> {
  return foundry.applications.api.DialogV2.confirm({
    window: { title: "FG.Sheet.DeleteItem.title" },
    content: `<p>${foundry.utils.escapeHTML(t("Sheet.DeleteItem.question", { name }))}</p>`,
  });
}

/** A second "New Edge" would be refused as a copy of the first. */
function unusedName(actor: Actor.Implementation, type: string): string {
  const plain = t(`Sheet.NewItem.${type}`);
  const taken = actor.items.contents.map(likenessOf);
  let name = plain;
  for (let count = 2; taken.includes(likenessOf({ name, type })); count++) name = `${plain} (${count})`;
  return name;
}

export const ITEM_ACTIONS: Record<string, Action<Actor.Implementation>> = {
  async createItem(actor, { data }) {
    const type = data.type as Item.SubType;
    const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
    const created = await actor.createEmbeddedDocuments("Item", [{ name: unusedName(actor, type), type, sort }]);
    await openItem(created?.[0]);
  },

  async deleteItem(actor, { data: { item: id = "" } }) {
    if (await confirmDeletion(actor.items.get(id)?.name ?? "")) await actor.items.get(id)?.delete();
  },
};
