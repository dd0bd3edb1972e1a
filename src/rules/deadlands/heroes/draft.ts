import { clamp, keyed } from "../../shared/basics.ts";
import type { PlayingCard } from "../../shared/playing-cards.ts";
import { APTITUDES, type Aptitude, type Aptitudes, toKey } from "../core/aptitudes.ts";
import type { ItemData } from "../core/items.ts";
import { modifiersFrom, type NamedModifier, type Traits } from "../core/modifiers.ts";
import { type DealtCard, traitFrom } from "../core/trait-cards.ts";
import { TRAITS, type Trait } from "../core/traits.ts";
import { type Catalog, isArcanePower, isPerk, withPoints } from "./wares.ts";

export const DISCARDS = ["discard1", "discard2"] as const;
export const SEATS = [...TRAITS, ...DISCARDS] as const;
export type Seat = (typeof SEATS)[number];

/** A hero in the making. It is stored on the hero, and changes nothing else there until it is finished. */
export interface Draft {
  cards: DealtCard[];
  seats: Record<Seat, PlayingCard | "">;
  concept: string;
  /** The native language as typed. Blank is English. */
  tongue: string;
  /** Levels include the free ones. An Aptitude at its free level need not be listed. */
  aptitudes: (Aptitude & { key: string })[];
  /** `count` is the points of an Edge or Hindrance, and the quantity of anything else. The player wrote any that is `own`. */
  picks: { source: string; count: number; own?: { type: string; name: string } }[];
  /** The step of the window that was last open. */
  step: string;
  /** The Marshal has lifted the budgets and requirements. */
  waived: boolean;
  finished: boolean;
}

/** Stands in for a Trait that has no card yet, so that figures only rise as cards are placed. */
const UNSEATED: Trait = { level: 1, sides: 4, bonus: 0 };

export function draftOf(cards: DealtCard[]): Draft {
  const seats = keyed(SEATS, (): "" => "");
  return { cards, seats, concept: "", tongue: "", aptitudes: [], picks: [], step: "", waived: false, finished: false };
}

export function cardAt(draft: Draft, seat: Seat): DealtCard | undefined {
  return draft.cards.find(({ card }) => card === draft.seats[seat]);
}

export function cardsInHand({ cards, seats }: Draft): DealtCard[] {
  return cards.filter(({ card }) => !Object.values(seats).includes(card));
}

export function traitsOf(draft: Draft): Traits {
  return keyed(TRAITS, (id) => {
    const dealt = cardAt(draft, id);
    return dealt ? traitFrom(dealt) : UNSEATED;
  });
}

export function freeAptitudes({ tongue }: Draft): Aptitudes {
  const language = toKey(tongue) || "english";
  const free = (level: number, name = ""): Aptitude => ({ level, trait: null, name });
  return {
    climbin: free(1),
    search: free(1),
    sneak: free(1),
    "areaKnowledge:homeCounty": free(2),
    [`language:${language}`]: free(2, APTITUDES.language?.concentrations?.includes(language) ? "" : tongue),
  };
}

export function aptitudesOf(draft: Draft): Aptitudes {
  const aptitudes = freeAptitudes(draft);
  for (const { key, ...aptitude } of draft.aptitudes) {
    if (aptitude.level > (aptitudes[key]?.level ?? 0)) aptitudes[key] = aptitude;
  }
  return aptitudes;
}

/** The most that an Edge or Hindrance of the player's own can be worth, as for those of the book. */
export const MOST_OWN_POINTS = 5;

/** The Edges and Hindrances that the player has written, as wares that come in ranks. */
export function ownWares({ picks }: Draft): Catalog {
  const wares = picks.flatMap(({ source, own }): [string, ItemData][] => {
    const item = own && { type: own.type, name: own.name, system: { points: 1, maxPoints: MOST_OWN_POINTS } };
    return item && isPerk(item) ? [[source, item]] : [];
  });
  return Object.fromEntries(wares);
}

/** What has been picked, less anything that is no longer on offer. */
export function itemsOf(draft: Draft, catalog: Catalog): ItemData[] {
  const written = ownWares(draft);
  return draft.picks.flatMap(({ source, count }) => {
    const own = Object.hasOwn(written, source) && written[source];
    if (own) return { ...own, system: { points: clamp(count, 1, MOST_OWN_POINTS) } };
    const item = Object.hasOwn(catalog, source) ? catalog[source] : undefined;
    if (!item) return [];
    if (isArcanePower(item)) return item;
    if (isPerk(item)) return withPoints(item, count);
    const stack = (quantity: number): ItemData => ({ ...item, system: { ...item.system, quantity } });
    // Each gun keeps count of its own shots.
    return item.type === "weapon" && item.system.shots?.max
      ? Array.from({ length: count }, () => stack(1))
      : stack(count);
  });
}

export function modifiersOf(draft: Draft, catalog: Catalog): NamedModifier[] {
  return itemsOf(draft, catalog).flatMap(modifiersFrom);
}
