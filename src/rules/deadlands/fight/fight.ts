import { BLACK_JOKER, DECK, drawCards, type PlayingCard, RED_JOKER } from "../../shared/playing-cards.ts";
import type { Check } from "../core/check.ts";

/** Each side has an Action Deck of its own. */
export const SIDES = ["posse", "marshal"] as const;
export type Side = (typeof SIDES)[number];

/** One combatant's place in a fight. */
export interface Seat {
  side: Side;
  /** Highest first. */
  cards: PlayingCard[];
  sleeve: PlayingCard | null;
  /** A card in another hand that this combatant acts on: its group's, or any when the deck has run dry. */
  shares: PlayingCard | null;
  surprised: boolean;
  /** A hero's latest roll of this round, and the cards that it has earned. It is kept for chips to be spent on. */
  roll: { check: Check; tn: number; earned: number } | null;
}

export interface Deck {
  /** Every card that has left the deck since it was shuffled. Those that no seat holds are the discards. */
  drawn: PlayingCard[];
  /** The black joker has turned up, so the deck is shuffled before the next round. */
  jinxed: boolean;
}

/** Everything that is stored about one fight. It is one record, so that a deal is one write. */
export interface Fight {
  /** Counts the steps taken, so that only the latest can be undone. */
  revision: number;
  round: number;
  /** By combatant id. A combatant who has yet to be dealt in has none. */
  seats: Record<string, Seat>;
  decks: Record<Side, Deck>;
  /** Sleeved cards and red jokers that are being played ahead of the count, the latest first. */
  cutting: { seat: string; card: PlayingCard }[];
  /** Whether anyone has acted this round. */
  moved: boolean;
}

/** A combatant as the Marshal has entered it in the tracker. */
export interface Entrant {
  id: string;
  actor: string;
  side: Side;
  /** The same for all who share one card, and null for one who rolls Quickness. */
  group: string | null;
  /** The TN of the Cognition roll against surprise that comes before its first cards. */
  ambush: number | null;
  defeated: boolean;
  hidden: boolean;
}

export interface Encounter {
  fight: Fight;
  entrants: Entrant[];
}

interface FightChange {
  kind: "fight";
  fight: Fight;
}

export function newFight(): Fight {
  const deck = (): Deck => ({ drawn: [], jinxed: false });
  return { revision: 0, round: 0, seats: {}, decks: { posse: deck(), marshal: deck() }, cutting: [], moved: false };
}

export function newSeat(side: Side): Seat {
  return { side, cards: [], sleeve: null, shares: null, surprised: false, roll: null };
}

/** Higher goes first. The red joker may be played at any time, so the count calls it only after the deuces. */
export function countOf(card: PlayingCard): number {
  return card === RED_JOKER || card === BLACK_JOKER ? -1 : DECK.indexOf(card);
}

/** The cards on which a seat has yet to act as the count comes down, in that order. */
export function waitingIn({ cards, shares }: Seat): PlayingCard[] {
  return [...cards, ...(shares ? [shares] : [])].sort((a, b) => countOf(b) - countOf(a));
}

/** Whether several act on this card of a side's deck. */
export function isShared({ seats }: Fight, side: Side, card: PlayingCard): boolean {
  return Object.values(seats).some((seat) => seat.side === side && seat.shares === card);
}

/** How many cards a seat could give up. */
export function cardsIn(seat: Seat): number {
  return waitingIn(seat).length + (seat.sleeve ? 1 : 0);
}

export interface Call {
  card: PlayingCard;
  /** More than one for a group, or when both decks have dealt the same card. */
  seats: string[];
}

/** The card that the count has come down to, or null when all have been played. */
export function countIn({ seats }: Fight): Call | null {
  const tops = Object.entries(seats).flatMap(([id, seat]) => waitingIn(seat).map((card) => ({ id, card })));
  const [top] = tops.sort((a, b) => countOf(b.card) - countOf(a.card));
  return top ? { card: top.card, seats: tops.filter(({ card }) => card === top.card).map(({ id }) => id) } : null;
}

/** Who is acting now, and on what. */
export function callIn(fight: Fight): Call | null {
  const [cut] = fight.cutting;
  return cut ? { card: cut.card, seats: [cut.seat] } : countIn(fight);
}

/** Names where the count stands. */
export function countName(fight: Fight): string {
  return `${fight.round} ${callIn(fight)?.card ?? "over"}`;
}

/** A name for the action that an actor is taking, which no later one has. Null if a whole group shares the card. */
export function actionIn({ fight, entrants }: Encounter, actor: string): string | null {
  const call = callIn(fight);
  const own = entrants.find((entrant) => entrant.actor === actor);
  const acting = entrants.filter(({ id, side }) => side === own?.side && call?.seats.includes(id));
  return call && acting.length === 1 && acting[0] === own ? countName(fight) : null;
}

/** The cards of one deck that are in hands, up sleeves, or being played ahead of the count. */
export function heldCards({ seats, cutting }: Fight, side: Side): PlayingCard[] {
  return [
    ...Object.values(seats).flatMap((seat) => (seat.side === side ? [...seat.cards, seat.sleeve ?? []].flat() : [])),
    ...cutting.flatMap(({ seat, card }) => (seats[seat]?.side === side ? [card] : [])),
  ];
}

export function undrawnCards(fight: Fight, side: Side): PlayingCard[] {
  return DECK.filter((card) => !fight.decks[side].drawn.includes(card));
}

/** Puts the discards back, but for a black joker of this round, which could be drawn without end. Alters `fight`. */
export function reshuffle(fight: Fight, side: Side): void {
  const deck = fight.decks[side];
  deck.drawn = heldCards(fight, side);
  if (deck.jinxed) deck.drawn.push(BLACK_JOKER);
}

/** Takes a card from the deck, reshuffling if it is empty. Undefined when every card is held. Alters `fight`. */
export function drawCard(fight: Fight, side: Side, luck: () => number): PlayingCard | undefined {
  if (undrawnCards(fight, side).length === 0) reshuffle(fight, side);
  const [card] = drawCards(undrawnCards(fight, side), 1, luck);
  if (card) fight.decks[side].drawn.push(card);
  return card;
}

declare module "../core/world.ts" {
  interface World {
    /** A copy of a fight, and who is entered in it. */
    encounter(id: string): Encounter | undefined;
  }
  interface Changes {
    fight: FightChange;
  }
}
