import type { ItemMove, OwnedItem } from "../../rules/deadlands/core/items.ts";
import type { Draft } from "../../rules/deadlands/heroes/draft.ts";
import type { Papers } from "../../rules/deadlands/heroes/record.ts";
import { isSame } from "../../table/edits.ts";
import { isHero } from "../actors.ts";
import { t } from "../text.ts";

export type HeroPapers = Papers & { items: OwnedItem[] };

/** The actor on which a hero is made and advanced: for an unlinked token, the one in the Actors tab. */
export function keeperOf(actor: Actor.Implementation): Actor.Implementation {
  return isHero(actor) ? actor.system.keeper : actor;
}

/** A copy of what a hero has stored. */
export function papersOf(actor: Actor.Implementation | undefined): HeroPapers | undefined {
  if (!isHero(actor)) return undefined;
  const items = actor.items.map((item) => item.toObject()) as unknown as OwnedItem[];
  return { ...(actor.system.toObject() as unknown as Papers), items };
}

/** Does nothing if the item is already where it should be. */
export async function moveItem(
  actor: Actor.Implementation,
  { kind, item }: ItemMove,
  way: "do" | "undo",
): Promise<void> {
  const held = actor.items.get(item._id);
  if ((kind === "gainItem") !== (way === "do")) await held?.delete();
  else if (!held) await actor.createEmbeddedDocuments("Item", [item as unknown as Item.CreateData], { keepId: true });
}

/** Takes out of a player's own update whatever would change the deal or the Marshal's waiver. */
export function keepTheDeal(wanted: Partial<Draft>, actor: Actor.Implementation): void {
  const stored = papersOf(actor)?.draft;
  const kept = (["cards", "waived", "finished"] as const).filter(
    (field) => stored && field in wanted && !isSame(wanted[field], stored[field]),
  );
  for (const field of kept) delete wanted[field];
  if (kept.length > 0) ui.notifications.warn(t("Refusal.marshalWaives"));
}
