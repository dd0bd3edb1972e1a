import { type Choice, isDone } from "../rules/shared/procedure.ts";
import { EVERYONE, type Reach, reaches } from "../rules/shared/stretches.ts";
import { type Card, stateOf, subjectOf } from "./card.ts";
import { hasLanded } from "./landed.ts";
import { legacyOf } from "./past.ts";
import { choicesFor, choicesOn, procedureFor, procedureOf } from "./play.ts";
import type { Table } from "./store.ts";
import { vouches } from "./trust.ts";

export function isOwed(choice: Choice): boolean {
  return !choice.barred && (choice.owed === true || !isDone([choice]));
}

/** Whether the card has a default that is safe to take in bulk. */
export function isWaiting(table: Table, card: Card, world = table.store.world()): boolean {
  return choicesOn(table, card, world).some(
    ({ action, barred, singly, lasting }) => action === "accept" && !barred && !singly && !lasting,
  );
}

function isPinned(table: Table, card: Card, world: unknown): boolean {
  return !card.voided && procedureOf(table, card)?.isPinned?.(stateOf(card), world) === true;
}

function owesChoice(table: Table, card: Card, world: unknown): boolean {
  return choicesOn(table, card, world).some(isOwed);
}

export function mayDismiss(table: Table, card: Card, world = table.store.world()): boolean {
  return (card.pending.length > 0 || owesChoice(table, card, world)) && !isPinned(table, card, world);
}

export function isPlayersChoice({ store }: Table, { by }: Choice): boolean {
  return by === "anyone" || (by !== "marshal" && "owner" in by && store.isPlayers(by.owner));
}

/** Whether play waits for this very user. A Marshal may press any button, but is not waited for on a player's. */
export function waitsOn(table: Table, card: Card, user: string): boolean {
  const { store } = table;
  const isMarshal = store.isMarshal(user);
  if (isMarshal && card.pending.some((pending) => !vouches(table, card.author, pending))) return true;
  // A call reveals itself when its last roll is in.
  const owed = choicesFor(table, card, user).filter((choice) => isOwed(choice) && choice.action !== "reveal");
  return owed.some((choice) => !(isMarshal && isPlayersChoice(table, choice))) && !isPinned(table, card, store.world());
}

/** The cards that a card gathers, less any that have been deleted. */
export function membersOf(table: Table, card: Card): Card[] {
  const ids = procedureFor(table, card.type)?.gathers && procedureOf(table, card)?.gathers?.(stateOf(card));
  return ids?.flatMap((id) => table.store.card(id) ?? []) ?? [];
}

/** The cards that are played with dice which an amendment has kept on this one, or on one before it. */
function heirsOf(table: Table, card: Card): Card[] {
  if (!legacyOf(table, card)) return [];
  const cards = table.store.cards();
  const followOns = cards.filter(({ follows }) => follows === card.id);
  return [...followOns, ...cards.filter(({ follows }) => followOns.some(({ id }) => id === follows))];
}

/** Whether deleting the card would change the game. */
export function mustStay(table: Table, card: Card): boolean {
  const world = table.store.world();
  const isUnfinished = (each: Card): boolean =>
    each.pending.some((pending) => !hasLanded(table, pending)) || owesChoice(table, each, world);
  return isPinned(table, card, world) || [card, ...membersOf(table, card), ...heirsOf(table, card)].some(isUnfinished);
}

/** Format 1 never closed a card, and its Resolve waiting reached this far up the log. What is older stays forgotten. */
const REACH_OF_FORMAT_1 = 100;

/** The cards whose default is safe to take in bulk, oldest first. */
export function waitingCards(table: Table, reach: Reach = EVERYONE): Card[] {
  const world = table.store.world();
  return table.store.cards().filter((card, index, all) => {
    if (card.stretch === null && index < all.length - REACH_OF_FORMAT_1) return false;
    return reaches(reach, subjectOf(card)) && isWaiting(table, card, world);
  });
}
