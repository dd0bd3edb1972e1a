import { keeperOf } from "../../../foundry/deadlands/state/heroes.ts";
import { orThrow } from "../../../foundry/shared/text.ts";
import { readActorField } from "../../../rules/deadlands/sheets/actor-fields.ts";
import { type ItemRecord, readItemField } from "../../../rules/deadlands/sheets/item-fields.ts";
import type { Typed } from "../../../rules/deadlands/sheets/readers.ts";
import { store } from "./store.ts";

export async function storeItemField(item: Item.Implementation, path: string, typed: Typed): Promise<void> {
  await store(item, orThrow(readItemField(path, typed, item.system as ItemRecord)));
}

/** A field of one of the actor's items is named `items.<id>.<path>`. */
export async function storeActorField(actor: Actor.Implementation, path: string, typed: Typed): Promise<void> {
  const [, id, itemPath] = /^items\.(\w+)\.(.+)$/.exec(path) ?? [];
  const holder = path === "system.bounty" ? keeperOf(actor) : actor;
  if (!id || !itemPath) return store(holder, orThrow(readActorField(path, typed, actor.system.character)));
  const item = actor.items.get(id);
  if (item) await storeItemField(item, itemPath, typed);
}
