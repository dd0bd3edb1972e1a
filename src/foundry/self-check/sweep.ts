import { DISCARDING } from "../shared/cards.ts";
import { inTurn } from "../shared/relay/relay.ts";
import { isScratch } from "./scratch.ts";

type Leftover =
  | Combat.Implementation
  | ChatMessage.Implementation
  | Scene.Implementation
  | Actor.Implementation
  | JournalEntry.Implementation;

/** In the order in which they can go: a fight that has lost its round's card would post another. */
export function leftovers(): Leftover[] {
  const { combats, messages, scenes, actors, journal } = game;
  const kinds: Iterable<Leftover>[] = [combats, messages, scenes, actors, journal];
  return kinds.flatMap((kind) => [...kind].filter(isScratch));
}

async function remove(document: Leftover): Promise<void> {
  if (document instanceof Combat && document.round > 0) {
    // Deleting a fight that has begun ends an encounter, which raises the table's counter.
    await document.update({ round: 0, turn: null });
    if (document.round > 0) return;
  }
  const operation: object = { [DISCARDING]: true };
  await document.delete(operation);
}

/** Deletes every scratch document that it can. It waits its turn, since an effect that is landing may open a card. */
export function sweep(): Promise<void> {
  return inTurn(async () => {
    for (const document of leftovers()) await remove(document).catch(console.warn);
  });
}
