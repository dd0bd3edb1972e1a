import * as v from "valibot";
import type { Played } from "../../table/card.ts";
import { type Card, isWithdrawn, type Progress, stateOf } from "../../table/card.ts";
import { procedureFor, procedureOf } from "../../table/play.ts";
import { flag, optionalWhole, records, text, whole } from "./fields.ts";
import { castOf, type Guise, guiseOf, guiseOn, publicName, wornBy } from "./guise.ts";
import { TABLE_IN_PLAY } from "./host.ts";
import { anyActorAt, anyItemAt } from "./lookup.ts";
import { SYSTEM_ID } from "./system.ts";

function cardSchema() {
  return {
    /** The uuid of the actor that the card is about; blank for one that is about the table. */
    actor: text(),
    /** The id of the card that gathers this one with others; blank if it stands alone. */
    group: text(),
    /** The id of the card that opened this one; blank if a user did. */
    follows: text(),
    revision: whole(0),
    command: text(),
    steps: records(),
    pending: records(),
    voided: flag(),
    news: records(),
    stretch: optionalWhole(),
    /** How each character that it names looked at the time. */
    cast: new foundry.data.fields.ArrayField(
      new foundry.data.fields.SchemaField({ id: text(), name: text(), img: text(), hidden: flag() }),
    ),
  };
}

/** A procedure in progress. Every subtype of chat message uses this model, and its `type` names the procedure. */
export class CardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof cardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof cardSchema> {
    return cardSchema();
  }

  get history(): Pick<Progress, "steps" | "pending" | "news"> {
    return { steps: this.steps, pending: this.pending, news: this.news } as unknown as Progress;
  }
}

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
}

/** What travels with a command for the sake of the chat message alone. */
export interface MessageParts {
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
  const { revision, command, voided, stretch, group, follows, history } = system;
  return { id, type, blind, author: author?.id ?? "", revision, command, voided, stretch, group, follows, ...history };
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

/** The cards that a card has opened, such as an attack's wound cards, less any that an amendment has withdrawn. */
export function followOnsOf({ id }: CardMessage): CardMessage[] {
  return cardMessages().filter((message) => message.system.follows === id && !isWithdrawn(cardOf(message)));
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
  parts: MessageParts & { address: Address },
): object {
  const { actor: uuid, author, blind, group = "", follows = "", whisper: chosen } = parts.address;
  const actor = anyActorAt(uuid);
  const cast = castOf([uuid, stateOf(progress)], parts.cast);
  const speaker = actor && speakerFor(actor, guiseOn(cast, uuid) ?? guiseOf(actor));
  // A card about the hidden alone would tell the players that something is there.
  const isUnseen = actor !== undefined && cast.every(({ hidden }) => hidden);
  const whisper = isUnseen && chosen.length === 0 ? marshalIds() : chosen;

  const item = anyItemAt(procedureFor(TABLE_IN_PLAY, type)?.uses?.(stateOf(progress))?.item);
  const used = item && actor && { itemUuid: item.uuid, tokenUuid: wornBy(actor)?.uuid };
  return {
    _id: id,
    type,
    author,
    whisper,
    blind,
    ...(used && { flags: { [SYSTEM_ID]: used } }),
    rolls: parts.rolls,
    ...(speaker && { speaker }),
    ...(parts.rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    system: { ...progress, actor: uuid, group, follows, cast },
  };
}

/** Creates cards under the ids that they were given, in one request. */
export async function createMessages(data: object[]): Promise<void> {
  const now = Date.now();
  // The log is sorted by time when it loads, so equal times could shuffle the cards.
  const timed = data.length > 1 ? data.map((each, place) => ({ timestamp: now + place, ...each })) : data;
  const created = await ChatMessage.implementation.createDocuments(timed as ChatMessage.CreateData[], { keepId: true });
  if (created.length !== data.length) throw new Error("Foundry did not create the chat card.");
}

/** Marks a deletion as the system's own, which may take an unfinished card. */
export const DISCARDING = `${SYSTEM_ID}-discarding`;

export async function discardCard(message: CardMessage): Promise<void> {
  const operation: object = { [DISCARDING]: true };
  await message.delete(operation);
}

/** A card's state, if it is a sound card of this procedure's. */
export function stateOn<State>(
  message: CardMessage,
  procedure: { state: v.GenericSchema<unknown, State> },
): State | undefined {
  const card = cardOf(message);
  return procedureOf(TABLE_IN_PLAY, card) === procedure ? v.parse(procedure.state, stateOf(card)) : undefined;
}

/** A card's type and state, if it is a sound card of one of these procedures. */
export function playedOn<States>(
  message: CardMessage,
  procedures: { [T in keyof States]: { state: v.GenericSchema<unknown, States[T]> } },
): Played<States> | undefined {
  for (const type in procedures) {
    const state = type === message.type && stateOn(message, procedures[type]);
    if (state) return { type, state };
  }
  return undefined;
}

/** The cards of a procedure, each with its state, oldest first. */
export function cardsOf<State>(procedure: {
  state: v.GenericSchema<unknown, State>;
}): { message: CardMessage; state: State }[] {
  return cardMessages().flatMap((message) => {
    const state = procedureFor(TABLE_IN_PLAY, message.type) === procedure ? stateOn(message, procedure) : undefined;
    return state === undefined ? [] : [{ message, state }];
  });
}

export function isGathering({ type }: CardMessage): boolean {
  return procedureFor(TABLE_IN_PLAY, type)?.gathers !== undefined;
}
