import type { ItemData } from "../../rules/deadlands/core/items.ts";
import type { Catalog } from "../../rules/deadlands/heroes/wares.ts";
import { fold } from "../../rules/shared/typed.ts";
import { ITEM_MODELS } from "../models/items.ts";

/** What a copy of an item is made from: nothing of its place, owners or history. */
export function itemData(item: Item.Implementation): ItemData {
  const { name, type, img, system, effects, flags } = item.toObject();
  return { name, type, img, system, effects, flags } as ItemData;
}

/** Loads the items of every Item compendium that this user can see. */
export async function compendiumItems(): Promise<Item.Implementation[]> {
  const packs = game.packs.filter((pack) => pack.metadata.type === "Item" && pack.visible);
  const loaded = await Promise.all(packs.map((pack) => pack.getDocuments()));
  return loaded.flat() as unknown as Item.Implementation[];
}

/** Those items and the world's, by uuid and in order of name. A world item hides a compendium's of the same name. */
export function catalogWith(fromCompendia: readonly Item.Implementation[], picked: readonly string[] = []): Catalog {
  const inWorld = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  const nameOf = ({ type, name }: Item.Implementation): string => `${type} ${fold(name)}`;
  const byName = new Map([...fromCompendia, ...inWorld].map((item) => [nameOf(item), item]));
  // What has been picked stays on offer, even if it has since been hidden or was the Marshal's to pick.
  const kept = [...fromCompendia, ...game.items.contents].filter(({ uuid }) => picked.includes(uuid));
  const items = [...byName.values(), ...kept].filter(({ type }) => type in ITEM_MODELS);
  items.sort((a, b) => a.name.localeCompare(b.name));
  return Object.fromEntries(items.map((item) => [item.uuid, itemData(item)]));
}
