import { refuse } from "../../rules/shared/refusal.ts";
import { quote } from "../../rules/shared/typed.ts";
import type { SkillSuit } from "../../rules/texarkana/core/cards.ts";
import { readText } from "../../rules/texarkana/core/reading.ts";
import type { BodyRecord, PcRecord } from "../../rules/texarkana/core/records.ts";
import { anyActorAt } from "../shared/lookup.ts";
import { orThrow } from "../shared/text.ts";

type AnyActor = Actor.Implementation;

export interface Personality {
  motivation: string;
  characteristics: string[];
  flaws: string[];
}

export interface PcData extends PcRecord, Personality {
  moniker: string;
  background: string;
}

export interface NpcData extends BodyRecord, Personality {
  ratings: Record<SkillSuit, number>;
}

export interface ItemData {
  texarkanaWeapon: { damage: number; price: number };
  texarkanaGear: { quantity: number; price: number; medicineBag: boolean };
  texarkanaTrait: { modifier: number; when: string };
  texarkanaInvocation: { object: string };
}

export function isPc(actor: AnyActor): boolean {
  return String(actor.type) === "texarkanaPc";
}

function isNpc(actor: AnyActor): boolean {
  return String(actor.type) === "texarkanaNpc";
}

/** A copy of a document's stored data. The caller knows its subtype. */
export function dataOf<T>(document: AnyActor | Item.Implementation): T {
  return structuredClone(document._source.system) as T;
}

export function itemsOf<T extends keyof ItemData>(
  actor: AnyActor | undefined,
  type: T,
): (ItemData[T] & { id: string; name: string; img: string })[] {
  const items = actor?.items.filter((item) => String(item.type) === type) ?? [];
  return items
    .sort((a, b) => a.sort - b.sort)
    .map((item) => ({ ...dataOf<ItemData[T]>(item), id: item.id ?? "", name: item.name, img: item.img ?? "" }));
}

/** A player character has one hand and one purse, so an unlinked token of one stands for the actor itself. */
export function characterOf(actor: AnyActor): AnyActor {
  return isPc(actor) ? (actor.token?.baseActor ?? actor) : actor;
}

export function characterAt(uuid: unknown): AnyActor | undefined {
  const actor = anyActorAt(uuid);
  return actor && (isNpc(actor) || (isPc(actor) && !actor.isToken)) ? actor : undefined;
}

export function pcs(): AnyActor[] {
  return game.actors.contents.filter(isPc);
}

/** The NPCs that the Dealer can mean: the scene's unlinked tokens, then the actors that have none there. */
export function npcs(): AnyActor[] {
  const tokens = (canvas?.scene ?? game.scenes.active)?.tokens.filter(({ actorLink }) => !actorLink) ?? [];
  const offstage = game.actors.contents.filter(({ id }) => !tokens.some(({ actorId }) => actorId === id));
  return [...tokens.flatMap(({ actor }) => actor ?? []), ...offstage].filter(isNpc);
}

export function nameOf(actor: AnyActor): string {
  return actor.token?.name ?? actor.name;
}

/** A hand is shown to its player, and to the Dealer only if no player owns the character. */
export function seesHand(actor: AnyActor | undefined): boolean {
  return !!actor && (game.user.isGM ? !actor.hasPlayerOwner : actor.isOwner);
}

/** Checks an actor that a macro or a click has named. A token stands for its actor. */
export function inPlay(given: unknown): AnyActor {
  const actor = given instanceof Actor ? given : (given as { actor?: unknown } | null | undefined)?.actor;
  if (!(actor instanceof Actor) || !(isPc(actor) || isNpc(actor))) {
    return orThrow<AnyActor>(refuse("notActor", { value: quote(given) }));
  }
  const missing = actor.pack ? refuse("inCompendium", { name: actor.name }) : refuse("actorGone");
  return orThrow(characterAt(characterOf(actor).uuid) ?? missing);
}

/** Makes a player character, and gives it to its player as the one they speak as. */
export async function createPc(typed: unknown, player: User.Implementation | undefined): Promise<AnyActor> {
  const name = orThrow(readText(typed) || refuse("blank", { field: "name" }));
  const ownership = player?.id ? { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {};
  const data: object = { name, type: "texarkanaPc", ownership };
  const actor = orThrow(
    (await Actor.implementation.create(data as Actor.CreateData)) ?? refuse("notCreated", { name }),
  );
  await player?.update({ character: actor.id });
  return actor;
}
