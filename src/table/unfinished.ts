import type { Choice } from "../rules/shared/procedure.ts";
import { isDone } from "../rules/shared/procedure.ts";
import type { Card } from "./card.ts";
import { stateOf } from "./card.ts";
import { choicesOn, procedureFor, unlessRuined } from "./play.ts";
import type { Table } from "./store.ts";

function isOwed(choice: Choice): boolean {
  return !choice.barred && (choice.owed === true || !isDone([choice]));
}

/** Whether the card has a default that is safe to take in bulk. */
export function isWaiting(table: Table, card: Card, world = table.store.world()): boolean {
  return choicesOn(table, card, world).some(
    ({ action, barred, singly, lasting }) => action === "accept" && !barred && !singly && !lasting,
  );
}

function isPinned(table: Table, card: Card, world: unknown): boolean {
  const isIt = (): boolean | undefined => procedureFor(table, card.type)?.isPinned?.(stateOf(card), world);
  return !card.voided && unlessRuined(table, card, isIt) === true;
}

function isUnfinished(table: Table, card: Card, world: unknown): boolean {
  return card.pending.length > 0 || choicesOn(table, card, world).some(isOwed);
}

export function mayDismiss(table: Table, card: Card, world = table.store.world()): boolean {
  return isUnfinished(table, card, world) && !isPinned(table, card, world);
}

/** Whether deleting the card would change the game. */
export function mustStay(table: Table, card: Card): boolean {
  const world = table.store.world();
  const gathered = unlessRuined(table, card, () =>
    procedureFor(table, card.type)
      ?.gathers?.(stateOf(card))
      .flatMap((id) => table.store.card(id) ?? []),
  );
  return isPinned(table, card, world) || [card, ...(gathered ?? [])].some((each) => isUnfinished(table, each, world));
}
