import type { Input } from "../../rules/shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/shared/refusal.ts";
import { playPress } from "../../table/advance.ts";
import { stateOf } from "../../table/card.ts";
import { isRuling, type Press } from "../../table/command.ts";
import { playOpening, playRolling, procedureFor } from "../../table/play.ts";
import type { Answers, Click, Sender } from "../../table/sender.ts";
import { act, resolveCards } from "../../table/sequences.ts";
import { asSent } from "../../table/store.ts";
import { isWaiting, waitingCards } from "../../table/unfinished.ts";
import { type Address, type CardMessage, cardOf, createMessages, isReadable, messageAt, messageData } from "./cards.ts";
import { DiceCup } from "./dice.ts";
import { castOf, guiseOn } from "./guise.ts";
import { hosted, TABLE_IN_PLAY } from "./host.ts";
import { anyActorAt } from "./lookup.ts";
import { send } from "./relay/relay.ts";
import { orThrow, RefusedError } from "./text.ts";

export function posted(id: string): CardMessage {
  const message = messageAt(id);
  if (!message) throw new RefusedError(refuse("cardGone"));
  return message;
}

/** Starts a procedure. One that changes nothing yet, such as a roll, is a single write and needs no writer. */
export async function postCard(
  type: string,
  spec: unknown,
  address: Address,
  id = foundry.utils.randomID(),
): Promise<CardMessage> {
  const cup = new DiceCup({ ...address, type });
  const noted = { modifiers: {} };
  const play = playOpening(asSent(TABLE_IN_PLAY, game.user.id, noted), game.user.id, id, type, spec);
  const progress = orThrow(await playRolling(play, (request) => cup.roll(request)));
  const parts = { ...noted, rolls: cup.rolls, address, cast: castOf([address.actor, stateOf(progress)]) };
  await Promise.all(cup.landings);
  const isAlone = progress.pending.length === 0 && !procedureFor(TABLE_IN_PLAY, type)?.isExchange;
  if (isAlone) await createMessages([messageData(id, type, progress, parts)]);
  else orThrow(await send({ id, type, spec, dice: cup.faces, parts }));
  return posted(id);
}

/** The presses that this browser has under way, by card. A second would roll dice for nothing. */
const busy = new Map<string, Promise<unknown>>();

/**
 * The step is played here first, so that an illegal press rolls nothing and the dice are rolled by the person who
 * clicked; the writer then plays it again with those faces.
 */
async function prepare({ card: cardId, input }: Click, landings: Promise<unknown>[]): Promise<Press | Refusal> {
  const message = messageAt(cardId);
  if (!message) return refuse("cardGone");
  const card = cardOf(message);
  const id = foundry.utils.randomID();
  const isOfLurker = card.follows !== "" && guiseOn(message.system.cast, message.system.actor)?.hidden;
  const cup = new DiceCup({ ...card, whisper: message.whisper, isOfLurker });
  const noted = { modifiers: {} };
  if (isRuling(input)) {
    if (!game.user.isGM) return refuse("marshalOnly");
  } else {
    const play = playPress(asSent(TABLE_IN_PLAY, game.user.id, noted), game.user.id, id, card, input);
    const tried = await playRolling(play, (request) => cup.roll(request));
    const { actor } = message.system;
    if (isRefusal(tried))
      return tried.refused === "notOffered" && actor && !anyActorAt(actor) ? refuse("actorGone") : tried;
  }
  landings.push(Promise.all(cup.landings));
  const parts = { ...noted, rolls: cup.rolls, cast: castOf(input) };
  return { id, card: cardId, revision: card.revision, input, dice: cup.faces, parts };
}

async function rollAndSend(clicks: readonly (Click | Refusal)[], unattended: boolean): Answers {
  const prepared: (Press | Refusal)[] = [];
  const landings: Promise<unknown>[] = [];
  for (const click of clicks) prepared.push(isRefusal(click) ? click : await prepare(click, landings));
  await Promise.all(landings);
  const replies = await Promise.all(prepared.map((each) => (isRefusal(each) ? each : send({ ...each, unattended }))));
  return replies.map((reply) => (isRefusal(reply) ? reply : undefined));
}

async function press(clicks: readonly Click[], unattended = false): Answers {
  // What follows by itself from a press can be set off before that press has ended.
  if (unattended) await Promise.allSettled(clicks.map(({ card }) => busy.get(card)));
  const free = clicks.filter(({ card }) => !busy.has(card));
  const sending = clicks.map((click) => (free.includes(click) ? click : refuse("stale")));
  const answers = rollAndSend(sending, unattended).finally(() => {
    for (const { card } of free) busy.delete(card);
  });
  for (const { card } of free) busy.set(card, answers);
  return answers;
}

/** This browser, as the sequences of `table/` use it. */
export const SENDER: Sender = {
  table: TABLE_IN_PLAY,
  get user() {
    return game.user.id;
  },
  character: () => game.user.character?.uuid,
  speaker: () => hosted().speaker(),
  send: press,
  mayRead(id) {
    const message = messageAt(id);
    return message !== undefined && isReadable(message);
  },
  changedAt: (id) => messageAt(id)?._stats.modifiedTime ?? 0,
  secret: (id) => (game.user.isGM ? hosted().secret(id) : undefined),
  keepSecret: (id, secret) => hosted().keepSecret(id, secret),
  waivesHits: () => hosted().waivesHits(),
  reveals: new Map(),
};

export function actOn(message: CardMessage, input: Input): Promise<Refusal | undefined> {
  return act(SENDER, message.id, input);
}

export function awaitsDefault(message: CardMessage): boolean {
  return isWaiting(TABLE_IN_PLAY, cardOf(message));
}

export async function resolveWaiting(): Promise<void> {
  orThrow(game.user.isGM ? await resolveCards(SENDER, waitingCards(TABLE_IN_PLAY)) : refuse("marshalOnly"));
}
