import { type CardMessage, cardMessages, messageAt } from "../../../foundry/shared/cards.ts";

// Which finished cards this browser shows open. None of it is saved.

/** The newest card that has been shown, and the story that it belongs to. */
let latest: { id: string; story: string } | undefined;

/** The older cards whose result has come since then. */
const fresh = new Set<string>();

/** Whether each card that the user has opened or folded is open. */
const chosen = new Map<string, boolean>();

/** The same for a card, all that follows from it, and the rest of its call. */
function storyOf(message: CardMessage): string {
  // Its author can edit a card to follow itself.
  const chain = new Set([message]);
  let first = message;
  for (const { system } of chain) {
    const opener = messageAt(system.follows);
    if (opener) chain.add(opener);
    first = opener ?? first;
  }
  return first.system.group || first.system.follows || first.id;
}

function markLatest(message: CardMessage | undefined): void {
  latest = { id: message?.id ?? "", story: message ? storyOf(message) : "" };
}

export function isLeftOpen(message: CardMessage): boolean {
  if (!latest) markLatest(cardMessages().findLast(({ visible }) => visible));
  return chosen.get(message.id) ?? (fresh.has(message.id) || storyOf(message) === latest?.story);
}

/** A new card folds the finished cards of other stories, unless a later one was shown while its dice rolled. */
export function noteArrival(message: CardMessage): void {
  const log = game.messages.contents;
  const placeOf = (wanted?: string): number => log.findLastIndex(({ id }) => id === wanted);
  if (placeOf(latest?.id) > placeOf(message.id)) keepOpen(message.id);
  else {
    fresh.clear();
    markLatest(message);
  }
}

/** Until the next card comes. */
export function keepOpen(id: string): void {
  fresh.add(id);
  if (chosen.get(id) === false) chosen.delete(id);
}

export function choose(id: string, isOpen: boolean): void {
  chosen.set(id, isOpen);
}

export function forgetChoice(id: string | null): void {
  chosen.delete(id ?? "");
}
