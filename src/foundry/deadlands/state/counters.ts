import type { ItemData } from "../../../rules/deadlands/core/items.ts";
import { afterChange, isPortable } from "../../../rules/deadlands/trade/holdings.ts";
import { isAlike, lotOf, stackFor, stacking } from "../../../rules/deadlands/trade/stacks.ts";
import { guiseOf } from "../../shared/guise.ts";
import { type CharacterActor, everyCharacter, isCharacter } from "./actors.ts";
import { currentScene } from "./fear.ts";
import { goodsOf } from "./items.ts";
import { lineFor } from "./lines.ts";

/** The characters who have a token on the scene in view that this user may know of. */
export function charactersInView(): CharacterActor[] {
  const tokens = currentScene()?.tokens.filter(({ hidden, isOwner }) => !hidden || isOwner) ?? [];
  return [...new Set(tokens.map(({ actor }) => actor).filter(isCharacter))];
}

/** The stores and spoils at hand: those on the scene in view, and particular characters who have no token anywhere. */
export function openCounters(): CharacterActor[] {
  const placed = new Set(game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actorId }) => actorId)));
  const unplaced = everyCharacter().filter(
    ({ id, isToken, prototypeToken }) => !isToken && prototypeToken.actorLink && !placed.has(id),
  );
  return [...charactersInView(), ...unplaced].filter(
    ({ system: { counter, figures } }) => counter.open === "loot" || (counter.open === "store" && !figures.dead),
  );
}

/** The Marshal's dead on the scene in view, who have yet to be opened for searching. */
export function unsearched(): CharacterActor[] {
  return charactersInView().filter(
    (actor) =>
      actor.system.figures.dead &&
      !actor.hasPlayerOwner &&
      !guiseOf(actor).hidden &&
      actor.system.counter.open !== "loot",
  );
}

function createAll(actor: Actor.Implementation, items: object[]): Promise<unknown> {
  return actor.createEmbeddedDocuments("Item", items as Item.CreateData[]);
}

/** Writes something on a sheet, with no trade: onto its stack if there is one, and otherwise through `create`. */
export function addGoods(
  actor: Actor.Implementation,
  lot: ItemData,
  create = (): Promise<unknown> => createAll(actor, [lotOf(lot, lot.system.quantity ?? 1)]),
): Promise<unknown> {
  return lineFor(actor).enqueue(async () => {
    const stack = stackFor(lot, goodsOf(actor))?.item;
    if (!stack) return create();
    const { quantity, shots } = afterChange(stack, stacking(lot)).system;
    return actor.updateEmbeddedDocuments("Item", [{ _id: stack._id, system: { quantity, shots } }]);
  });
}

/** Puts on a store's shelves those of these goods that it has not got, and that it then never runs out of. */
export function stockWith(store: Actor.Implementation, wares: readonly ItemData[]): Promise<unknown> {
  return lineFor(store).enqueue(async () => {
    const held = goodsOf(store);
    const lacking = wares.filter((ware) => isPortable(ware) && !held.some(({ item }) => isAlike(item, ware)));
    const shelved = lacking.map((ware) => {
      const lot = lotOf(ware, 1, true);
      return { ...lot, system: { ...lot.system, endless: true, ...(lot.type === "armor" && { worn: false }) } };
    });
    return shelved.length > 0 && createAll(store, shelved);
  });
}
