import { type DuelSpec, duel } from "../../../rules/deadlands/duel/duel.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { newQueue } from "../../../table/queue.ts";
import { mayDismiss } from "../../../table/unfinished.ts";
import { type CardMessage, cardOf, cardsOf } from "../../shared/cards.ts";
import { guiseOf, publicName } from "../../shared/guise.ts";
import { RefusedError } from "../../shared/text.ts";
import type { CharacterActor } from "../state/actors.ts";
import { TABLE } from "../state/store.ts";
import { inPlay, openCard, toOwners } from "./core.ts";

export type DuelOptions = Pick<DuelSpec, "mode" | "distance">;

function isDuelling({ uuid }: CharacterActor): boolean {
  return cardsOf(duel).some(
    ({ message, state }) => [state.a.actor, state.b.actor].includes(uuid) && mayDismiss(TABLE, cardOf(message)),
  );
}

const inOrder = newQueue();

/** Calls go one at a time, so that a double click finds the duel already begun. */
export function startDuel(first: unknown, second: unknown, options: DuelOptions = {}): Promise<CardMessage> {
  return inOrder(async () => {
    const [a, b] = [inPlay(first), inPlay(second)];
    const busy = game.user.isGM && [a, b].find(isDuelling);
    if (busy) throw new RefusedError(refuse("inDuel", { name: publicName(guiseOf(busy)) }));
    // The card is both duellists', so it is headed by neither.
    const address = { ...toOwners(a, b), actor: "", author: game.user.id };
    return openCard("duel", { ...options, a: a.uuid, b: b.uuid }, address);
  });
}

export async function callOut(who: unknown, whom: unknown): Promise<CardMessage> {
  const [actor, target] = [inPlay(who), inPlay(whom)];
  return openCard("callOut", { actor: actor.uuid, target: target.uuid }, toOwners(actor, target));
}
