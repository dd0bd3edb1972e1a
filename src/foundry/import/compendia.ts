import type { ItemData, Outfitter } from "../../import/items.ts";
import { withBackgrounds } from "../../import/powers.ts";
import type { Imported } from "../../import/profile.ts";
import { type Listed, Shelf } from "../../import/shelf.ts";
import { t } from "../shared/text.ts";
import { toHtml } from "./markup.ts";

export interface Entry extends Listed {
  load(): Promise<Item.Implementation | null | undefined>;
}

/** Every entry of the Item compendia that this user may see, a module's and the world's included. */
export async function openShelf(): Promise<Shelf<Entry>> {
  const entries: Entry[] = [];
  for (const any of game.packs) {
    if (any.documentName !== "Item" || !any.visible) continue;
    const pack = any as foundry.documents.collections.CompendiumCollection<"Item">;
    for (const { _id, name = "", type = "" } of await pack.getIndex()) {
      entries.push({ name, type: String(type), load: () => pack.getDocument(_id) });
    }
  }
  return new Shelf(entries);
}

/** Loads the entries that a profile's items may stand for. */
export async function outfitterFor(profile: Imported, shelf: Shelf<Entry>): Promise<Outfitter> {
  const word = (key: string): string => t(`Import.${key}`);
  const loaded = new Map<Entry, Item.Implementation | null | undefined>();
  for (const item of withBackgrounds({ ...profile, notices: [] }, word)) {
    for (const entry of shelf.find(item).entries) if (!loaded.has(entry)) loaded.set(entry, await entry.load());
  }
  const copy = (entry: Entry): ItemData[] => {
    const source = loaded.get(entry)?.toObject();
    return source ? [{ name: source.name, type: source.type, img: source.img, system: source.system } as ItemData] : [];
  };
  const stock: Outfitter["stock"] = (item) => {
    const { entries, standIn } = shelf.find(item);
    return { entries: entries.flatMap(copy), standIn };
  };
  return { stock, word, html: toHtml };
}
