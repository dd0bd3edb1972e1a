import { HeroModel } from "../../../foundry/deadlands/models/actors.ts";
import { effectOfActive } from "../../../foundry/deadlands/models/character.ts";
import { changeCash } from "../../../foundry/deadlands/play/trade.ts";
import { actorAt, type CharacterActor } from "../../../foundry/deadlands/state/actors.ts";
import { keeperOf } from "../../../foundry/deadlands/state/heroes.ts";
import { arcanaOf, weaponOf } from "../../../foundry/deadlands/state/items.ts";
import { tableNumbers } from "../../../foundry/deadlands/state/settings.ts";
import { STATUSES } from "../../../foundry/deadlands/state/statuses.ts";
import { liveWorld } from "../../../foundry/deadlands/state/world.ts";
import { isDormantEffect } from "../../../foundry/documents/effect.ts";
import { orThrow } from "../../../foundry/shared/text.ts";
import { hasStartingTraits, readActorField } from "../../../rules/deadlands/sheets/actor-fields.ts";
import { type ItemRecord, readItemField } from "../../../rules/deadlands/sheets/item-fields.ts";
import { readSum } from "../../../rules/shared/money.ts";
import type { Typed } from "../../../rules/shared/readers.ts";
import { aboutText } from "../../shared/prose.ts";
import { store } from "../../shared/sheet-actions.ts";
import type { ActorSource, SheetEffect, SheetItem, Subject } from "./subject.ts";

/** Foundry's types do not tie an item's `system` to its `type`. */
export function sheetItem(item: Item.Implementation, system: object = item.system): SheetItem {
  const { id, uuid, name, img, type } = item;
  return { id, uuid, name, img, type, attacks: weaponOf(item), system: { ...system } } as SheetItem;
}

function sourceOf(actor: Actor.Implementation): ActorSource {
  return actor.system._source as unknown as ActorSource;
}

/** An actor that nobody has filled in yet, whose sheet opens for editing. */
export function isBlank(actor: Actor.Implementation): boolean {
  return actor.items.size === 0 && hasStartingTraits(sourceOf(actor).traits);
}

/** An actor's Active Effects, its items' included, but not the status icons that follow its data, nor hidden powers'. */
export function listedEffects(actor: Actor.Implementation): ActiveEffect.Implementation[] {
  return [...actor.allApplicableEffects()].filter(
    (effect) => !isDormantEffect(effect) && !STATUSES.some((id) => effect.statuses.has(id)),
  );
}

function sheetEffect(effect: ActiveEffect.Implementation): SheetEffect {
  const { uuid, name, img, disabled, isSuppressed: suppressed, parent } = effect;
  const item = parent?.documentName === "Item" ? parent.name : null;
  return { uuid, name, img, on: !disabled, suppressed, item, modifiers: effectOfActive(effect).modifiers };
}

export function subjectOf(actor: Actor.Implementation, editing = false): Subject {
  const { system } = actor;
  const world = liveWorld();
  return {
    name: actor.name,
    img: actor.img ?? "",
    character: system.character,
    source: sourceOf(actor),
    items: system.wakingItems.toSorted((a, b) => a.sort - b.sort).map((item) => sheetItem(item)),
    effects: listedEffects(actor).map(sheetEffect),
    arcana: arcanaOf(actor as CharacterActor),
    hero:
      system instanceof HeroModel
        ? { hand: actor.pack ? system.chips : world.hand(system.purse), bounty: system.bounty }
        : null,
    world,
    about: aboutText,
    inCompendium: Boolean(actor.pack),
    isGM: game.user.isGM,
    isOwner: actor.isOwner,
    editing,
  };
}

export async function storeItemField(item: Item.Implementation, path: string, typed: Typed): Promise<void> {
  await store(item, orThrow(readItemField(path, typed, item.system as ItemRecord, item.type)));
}

/** A field of one of the actor's items is named `items.<id>.<path>`. */
export async function storeActorField(actor: Actor.Implementation, path: string, typed: Typed): Promise<void> {
  const [, id, itemPath] = /^items\.(\w+)\.(.+)$/.exec(path) ?? [];
  const holder = path === "system.bounty" ? keeperOf(actor) : actor;
  const sum = path === "system.cash" && actorAt(actor.uuid) ? orThrow(readSum(String(typed), "cash")) : undefined;
  if (sum?.isChange) return void (await changeCash(actor, sum.total));
  const { character, cash } = actor.system;
  if (!id || !itemPath)
    return store(holder, orThrow(readActorField(path, typed, { ...character, cash }, tableNumbers())));
  const item = actor.items.get(id);
  if (item) await storeItemField(item, itemPath, typed);
}
