import type { ItemData, OwnedItem } from "../../../rules/deadlands/core/items.ts";
import type { Draft } from "../../../rules/deadlands/heroes/draft.ts";
import type { HeroRecord } from "../../../rules/deadlands/heroes/record.ts";
import type { Catalog } from "../../../rules/deadlands/heroes/wares.ts";
import { namesOf } from "../../../rules/shared/names.ts";
import { fold } from "../../../rules/shared/typed.ts";
import { isSame } from "../../../table/edits.ts";
import { recordOf } from "../../shared/records.ts";
import { t } from "../../shared/text.ts";
import { ITEM_MODELS } from "../models/items.ts";
import { isHero } from "./actors.ts";

export type StoredHero = HeroRecord & { items: OwnedItem[] };

/** The actor on which a hero is made and advanced: for an unlinked token, the one in the Actors tab. */
export function keeperOf(actor: Actor.Implementation): Actor.Implementation {
  return isHero(actor) ? actor.system.keeper : actor;
}

/** A copy of what a hero has stored. */
export function storedHeroOf(actor: Actor.Implementation | undefined): StoredHero | undefined {
  if (!isHero(actor)) return undefined;
  const items = actor.items.map((item) => item.toObject()) as unknown as OwnedItem[];
  return { ...(recordOf(actor) as HeroRecord), items };
}

/** Takes out of a player's own update whatever would change the deal or the Marshal's waiver. */
export function keepTheDeal(wanted: Partial<Draft>, actor: Actor.Implementation): void {
  const stored = storedHeroOf(actor)?.draft;
  const kept = (["cards", "waived", "finished"] as const).filter(
    (field) => stored && field in wanted && !isSame(wanted[field], stored[field]),
  );
  for (const field of kept) delete wanted[field];
  if (kept.length > 0) ui.notifications.warn(t("Refusal.marshalWaives"));
}

/** What a copy of an item is made from: nothing of its place, owners or history. */
function itemData(item: Item.Implementation): ItemData {
  const { name, type, img, system, effects, flags } = item.toObject();
  return { name, type, img, system, effects, flags } as ItemData;
}

/** Loads the items of every Item compendium that this user can see, or of those that have any of a `type`. */
export async function compendiumItems(type?: string): Promise<Item.Implementation[]> {
  const packs = game.packs
    .filter((pack) => pack.metadata.type === "Item" && pack.visible)
    .filter(({ index }) => !type || index.some((entry) => "type" in entry && entry.type === type));
  const loaded = await Promise.all(packs.map((pack) => pack.getDocuments()));
  return loaded.flat() as unknown as Item.Implementation[];
}

/** Those items and the world's, by uuid and in order of name. A world item hides a compendium's of the same name. */
export function catalogWith(fromCompendia: readonly Item.Implementation[], picked: readonly string[] = []): Catalog {
  const inWorld = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  const keysOf = (item: Item.Implementation): string[] => namesOf(item).map((name) => `${item.type} ${fold(name)}`);
  const all = [...fromCompendia, ...inWorld];
  const lastNamed = new Map(all.flatMap((item) => keysOf(item).map((key) => [key, item])));
  const shown = all.filter((item) => keysOf(item).every((key) => lastNamed.get(key) === item));
  // What has been picked stays on offer, even if it has since been hidden or was the Marshal's to pick.
  const kept = [...fromCompendia, ...game.items.contents].filter(({ uuid }) => picked.includes(uuid));
  const items = [...shown, ...kept].filter(({ type }) => type in ITEM_MODELS);
  items.sort((a, b) => a.name.localeCompare(b.name));
  return Object.fromEntries(items.map((item) => [item.uuid, itemData(item)]));
}
