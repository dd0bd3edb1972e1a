import {
  callIn,
  type Entrant,
  type Fight,
  heldCards,
  newFight,
  type Side,
  undrawnCards,
} from "../../src/rules/deadlands/fight/fight.ts";
import type { PlayingCard } from "../../src/rules/shared/playing-cards.ts";
import type { TestCard } from "./card.ts";
import type { Faces } from "./dice.ts";
import { MARSHAL, type TestTable } from "./table.ts";

export const FIGHT = "fight";

/** Enters characters in the table's one fight, under their own ids. Heroes draw from the posse's deck. */
export function enterFight(table: TestTable, ...who: (string | (Partial<Entrant> & { id: string }))[]): void {
  const { records, entrants } = table.documents;
  if (!records.has(FIGHT)) records.set(FIGHT, { record: newFight(), receipts: [] });
  const added = who.map((each): Entrant => {
    const given = typeof each === "string" ? { id: each } : each;
    const side = table.character(given.id).kind === "hero" ? "posse" : "marshal";
    return { actor: given.id, side, group: null, ambush: null, defeated: false, hidden: false, ...given };
  });
  entrants.set(FIGHT, [...(entrants.get(FIGHT) ?? []), ...added]);
}

/** The stored record itself. */
export function fightAt(table: TestTable): Fight {
  return table.documents.record<Fight>(FIGHT);
}

export function deal(table: TestTable, faces: Faces = "random"): Promise<TestCard<"round">> {
  return table.open("round", { fight: FIGHT, round: fightAt(table).round + 1 }, faces, { by: MARSHAL });
}

/** Leaves only these cards to be drawn from a deck. */
export function leaveInDeck(table: TestTable, side: Side, cards: PlayingCard[]): void {
  const fight = fightAt(table);
  fight.decks[side].drawn.push(...undrawnCards(fight, side).filter((card) => !cards.includes(card)));
}

/** Deals a round, and then puts these cards in place of those dealt. Any seat left out has none. */
export async function dealHands(table: TestTable, hands: Record<string, PlayingCard[]>): Promise<TestCard<"round">> {
  const { luck } = table.documents;
  // Each draw then takes a low card, so that no joker turns up, and each of the Marshal's dice shows 2.
  table.documents.luck = () => 0.2;
  const card = await deal(table);
  table.documents.luck = luck;
  const fight = fightAt(table);
  for (const [id, seat] of Object.entries(fight.seats)) {
    Object.assign(seat, { cards: hands[id] ?? [], shares: null });
    fight.decks[seat.side].drawn = [...new Set([...fight.decks[seat.side].drawn, ...seat.cards])];
  }
  return card;
}

/** The card that is up, and whose it is: "KS doc". */
export function called(table: TestTable): string | undefined {
  const call = callIn(fightAt(table));
  return call ? [call.card, ...call.seats].join(" ") : undefined;
}

export function discardedCards(fight: Fight, side: Side): PlayingCard[] {
  const held = heldCards(fight, side);
  return fight.decks[side].drawn.filter((card) => !held.includes(card));
}
