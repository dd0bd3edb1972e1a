import type { GatheringState } from "../rules/deadlands/core/gathering.ts";
import type { Played } from "../rules/deadlands/procedures.ts";
import { type Card, type Progress, stateOf } from "../table/card.ts";
import { castOf, type Guise, guiseOf, guiseOn, publicName, wornBy } from "./guise.ts";
import { anyActorAt } from "./lookup.ts";
import { CardModel } from "./models/card.ts";
import { SYSTEM_ID } from "./system.ts";

export type CardMessage = ChatMessage.Implementation & { id: string; system: CardModel };

/** Who a new card is from and for. */
export interface Address {
  /** The uuid of the actor that it is about, or blank. */
  actor: string;
  author: string;
  whisper: string[];
  blind: boolean;
  group?: string;
  follows?: string;
  timestamp?: number;
}

/** What travels with a command for the sake of the chat message alone. */
export interface Enclosure {
  rolls: string[];
  address?: Address;
  /** How the characters look to whoever clicked, who alone knows which of a linked actor's tokens is meant. */
  cast?: readonly Guise[];
}

export function isCardMessage(message: unknown): message is CardMessage {
  return message instanceof ChatMessage && (message.system as unknown) instanceof CardModel;
}

export function messageAt(id: string): CardMessage | undefined {
  const message = game.messages.get(id);
  return isCardMessage(message) ? message : undefined;
}

export function cardOf(message: CardMessage): Card {
  const { id, type, blind, author, system } = message;
  const { revision, command, voided, stretch } = system;
  return { id, type, blind, author: author?.id ?? "", revision, command, voided, stretch, ...system.history };
}

export function cardMessages(): CardMessage[] {
  return game.messages.contents.flatMap((message) => (isCardMessage(message) ? [message] : []));
}

export function latestStretch(): number {
  return cardMessages().reduce((latest, { system }) => Math.max(latest, system.stretch ?? 0), 0);
}

/** Foundry keeps a blind message from its author only if it has dice, and a card's may all be left off. */
export function isReadable(message: ChatMessage.Implementation): boolean {
  return message.isContentVisible && (game.user.isGM || !message.blind);
}

export function marshalIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

export function playedOn(message: CardMessage): Played {
  return { type: message.type, state: stateOf(cardOf(message)) } as Played;
}

export function isGathering({ type }: CardMessage): boolean {
  return ["call", "session"].includes(type);
}

/** The cards that a call or a game session's end gathers, less any that have been deleted. */
export function membersOf(message: CardMessage): CardMessage[] {
  if (!isGathering(message)) return [];
  const { members } = playedOn(message).state as GatheringState;
  return members.flatMap((id) => messageAt(id) ?? []);
}

/** The cards that a card has opened, such as an attack's wound cards. */
export function followOnsOf({ id }: CardMessage): CardMessage[] {
  return cardMessages().filter(({ system }) => system.follows === id);
}

/** Modules draw a portrait from the speaker, so a hidden one is given no actor. */
function speakerFor(actor: Actor.Implementation, guise: Guise): object {
  const alias = publicName(guise);
  return guise.hidden ? { alias } : { ...ChatMessage.getSpeaker({ actor, token: wornBy(actor) }), alias };
}

export function messageData(
  id: string,
  type: string,
  progress: Progress,
  enclosure: Enclosure & { address: Address },
): object {
  const { actor: uuid, author, blind, group = "", follows = "", timestamp, whisper: chosen } = enclosure.address;
  const actor = anyActorAt(uuid);
  const cast = castOf([uuid, stateOf(progress)], enclosure.cast);
  const speaker = actor && speakerFor(actor, guiseOn(cast, uuid) ?? guiseOf(actor));
  // A card about the hidden alone would tell the players that something is there.
  const isUnseen = actor !== undefined && cast.every(({ hidden }) => hidden);
  const whisper = isUnseen && chosen.length === 0 ? marshalIds() : chosen;

  // The card is drawn from its data. This is what an exported log shows, and it stops Foundry drawing the rolls.
  const content = `<p>${foundry.utils.escapeHTML(game.i18n.localize(`TYPES.ChatMessage.${type}`))}</p>`;
  return {
    _id: id,
    type,
    author,
    whisper,
    blind,
    content,
    rolls: enclosure.rolls,
    ...(speaker && { speaker }),
    ...(timestamp !== undefined && { timestamp }),
    ...(enclosure.rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    system: { ...progress, actor: uuid, group, follows, cast },
  };
}

/** Creates cards under the ids that they were given, in one request. */
export async function createMessages(data: object[]): Promise<void> {
  const created = await ChatMessage.implementation.createDocuments(data as ChatMessage.CreateData[], { keepId: true });
  if (created.length !== data.length) throw new Error("Foundry did not create the chat card.");
}

/** Marks a deletion as the system's own, which may take an unfinished card. */
export const DISCARDING = `${SYSTEM_ID}-discarding`;

export async function discardCard(message: CardMessage): Promise<void> {
  const operation: object = { [DISCARDING]: true };
  await message.delete(operation);
}
