import { PROCEDURES } from "../../../src/rules/deadlands/procedures.ts";
import { stateOf } from "../../../src/table/card.ts";
import { deadlandsFrame } from "../../../src/ui/deadlands/cards.ts";
import type { Reading } from "../../../src/ui/deadlands/core/card-look.ts";
import { readCard } from "../../../src/ui/shared/cards/view.ts";
import { viaJson } from "../../support/documents.ts";
import { MARSHAL, playerOf, type TestTable } from "../../support/table.ts";
import { htmlOf } from "../shared/cards/drawing.ts";

export const DOC = playerOf("doc");
export const ONLOOKER = "a player with no hero";

/** A card of the table in memory as one user reads it. A character's name is its id in capitals. */
export function readingOf(table: TestTable, id: string, user: string): Reading {
  const { cards, actors } = table.documents;
  const card = viaJson(cards.get(id));
  return {
    ...readCard(table.client.tableOf(user), card, user, table.documents.world()),
    actor: stateOf(card).actor ?? "",
    isUnseen: false,
    isInGroup: [...cards.values()].some((other) => stateOf(other).members?.includes(id)),
    isReadable: user === MARSHAL || !card.blind,
    nameOf: (actor) => actor.toUpperCase(),
    portraitOf: () => undefined,
    isVeiled: (actor) => user !== MARSHAL && actors.get(actor)?.kind !== "hero",
    holderOf(target) {
      const [actor, item] = target.split("/");
      return actors.has(actor) ? { actor, item } : undefined;
    },
    cardAt: (other) => (cards.has(other) ? readingOf(table, other, user) : undefined),
    stateAs: (procedure) => (procedure === PROCEDURES[card.type] ? stateOf(card) : undefined),
  };
}

/** `differently` replaces parts of the reading, and `state` parts of the card's state. */
export function frameOf(table: TestTable, { id }: { id: string }, user: string, differently = {}, state = {}) {
  const reading = { ...readingOf(table, id, user), ...differently };
  return deadlandsFrame({ type: reading.card.type, state: { ...stateOf(reading.card), ...state } }, reading);
}

export function drawn(...card: Parameters<typeof frameOf>): string {
  return htmlOf(frameOf(...card));
}
