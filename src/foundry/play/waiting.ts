import type { Refusal } from "../../rules/shared/refusal.ts";
import { refuse } from "../../rules/shared/refusal.ts";
import type { Reach } from "../../rules/shared/stretches.ts";
import { EVERYONE, reaches } from "../../rules/shared/stretches.ts";
import { subjectOf } from "../../table/card.ts";
import { isWaiting } from "../../table/unfinished.ts";
import type { CardMessage } from "../cards.ts";
import { cardMessages } from "../cards.ts";
import { hosted, TABLE_IN_PLAY } from "../host.ts";
import { orThrow, RefusedError } from "../refusals.ts";

/** Format 1 never closed a card, and its Resolve waiting reached this far up the log. What is older stays forgotten. */
const REACH_OF_FORMAT_1 = 100;

export function awaitsDefault(message: CardMessage): boolean {
  const card = TABLE_IN_PLAY.store.card(message.id);
  return card !== undefined && isWaiting(TABLE_IN_PLAY, card);
}

/** The cards whose default is safe to take in bulk, oldest first. */
export function waitingCards(reach: Reach = EVERYONE): CardMessage[] {
  const { store } = TABLE_IN_PLAY;
  const world = store.world();
  return cardMessages().filter((message, index, all) => {
    const card = store.card(message.id);
    if (!card || (card.stretch === null && index < all.length - REACH_OF_FORMAT_1)) return false;
    return reaches(reach, subjectOf(card)) && isWaiting(TABLE_IN_PLAY, card, world);
  });
}

/** Takes the default on each card until none waits. One that is refused does not hold up the others. */
export async function resolveCards(cards: readonly CardMessage[]): Promise<Refusal | undefined> {
  const refused = new Map<CardMessage, Refusal>();
  const next = (): CardMessage | undefined => cards.find((card) => !refused.has(card) && awaitsDefault(card));
  for (let card = next(); card; card = next()) {
    const refusal = await hosted().actOn(card, { action: "accept" });
    if (refusal) refused.set(card, refusal);
  }
  return [...refused].find(([card]) => awaitsDefault(card))?.[1];
}

export async function resolveWaiting(): Promise<void> {
  orThrow(game.user.isGM ? await resolveCards(waitingCards()) : refuse("marshalOnly"));
}

/** Before a stretch of play closes: takes the default on what waits, and on whatever that opens. */
export async function settleStretch(reach: Reach = EVERYONE): Promise<void> {
  if (!game.user.isGM) throw new RefusedError(refuse("marshalOnly"));
  const tried = new Set<string>();
  const keyOf = ({ id, system }: CardMessage): string => `${id} ${system.revision}`;
  for (;;) {
    const cards = waitingCards(reach).filter((card) => !tried.has(keyOf(card)));
    if (cards.length === 0) return;
    for (const card of cards) tried.add(keyOf(card));
    await resolveCards(cards);
  }
}
