import type { CardType, SpecOf } from "../../rules/deadlands/procedures.ts";
import { playOpening, replay } from "../../table/play.ts";
import type { CharacterActor } from "../actors.ts";
import { type Address, type CardMessage, createMessages, messageData } from "../cards.ts";
import { orThrow } from "../refusals.ts";
import { TABLE } from "../store.ts";
import { asCalled, toTable } from "./address.ts";
import { postCard, posted } from "./post.ts";

export function openCard<T extends CardType>(type: T, spec: SpecOf<T>, address: Address): Promise<CardMessage> {
  return postCard(type, spec, address);
}

/** Posts a waiting card for each actor, then the card with this `id` that gathers them, in one request. */
export async function openGathering<T extends CardType>(
  gathering: { id: string; type: "call" | "session" },
  type: T,
  members: readonly { actor: CharacterActor; spec: SpecOf<T> }[],
): Promise<CardMessage> {
  const now = Date.now();
  const waiting = (id: string, type: string, spec: unknown, address: Address, place: number): object => {
    const progress = orThrow(replay(playOpening(TABLE, game.user.id, id, type, spec), []));
    // The log is sorted by time when it loads, so equal times could shuffle the cards.
    return messageData(id, type, progress, { rolls: [], address: { ...address, timestamp: now + place } });
  };
  const cards = members.map(({ actor, spec }) => {
    const address = gathering.type === "call" ? asCalled(actor) : toTable(actor);
    return { spec, address, id: foundry.utils.randomID() };
  });
  // The foot counts those who have yet to pass, so it is for those who may read the members.
  const foot = { ...toTable(), whisper: [...new Set(cards.flatMap(({ address }) => address.whisper))] };
  await createMessages([
    ...cards.map(({ id, address, spec }, place) => waiting(id, type, spec, { ...address, group: gathering.id }, place)),
    waiting(gathering.id, gathering.type, { members: cards.map(({ id }) => id) }, foot, cards.length),
  ]);
  return posted(gathering.id);
}
