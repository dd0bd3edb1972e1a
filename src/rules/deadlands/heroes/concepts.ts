import { keyed, keysOf } from "../../shared/basics.ts";
import { drawCards } from "../../shared/playing-cards.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { backgroundsFrom } from "../arcane/arcana.ts";
import { splitKey } from "../core/aptitudes.ts";
import type { ItemData } from "../core/items.ts";
import type { TableNumbers } from "../core/table-numbers.ts";
import { barToDiscard, type DealtCard, dealTraitCards, traitFrom } from "../core/trait-cards.ts";
import { TRAITS, type TraitId } from "../core/traits.ts";
import { HIGHEST_STARTING_LEVEL } from "./budget.ts";
import { setAptitude, stepPick } from "./choices.ts";
import { aptitudesOf, type Draft, draftOf, itemsOf, SEATS } from "./draft.ts";
import { type Catalog, pointsOf } from "./wares.ts";

interface Concept {
  /** All ten, from the one that should have the best card. */
  traits: readonly TraitId[];
  /** Aptitudes from the most wanted, each with the level to aim for. */
  aptitudes: Readonly<Record<string, number>>;
}

function ranking(...first: TraitId[]): TraitId[] {
  const anyone: TraitId[] = ["spirit", "vigor", "cognition", "smarts", "deftness", "nimbleness", "quickness"];
  return [...new Set([...first, ...anyone, ...TRAITS])];
}

const CONCEPTS = {
  gunslinger: {
    traits: ranking("deftness", "quickness", "vigor"),
    aptitudes: {
      "shootin:pistol": 5,
      guts: 3,
      "quickDraw:pistol": 3,
      dodge: 3,
      "speedLoad:pistol": 2,
      horseRidin: 2,
      overawe: 3,
      "fightin:brawlin": 2,
      scrutinize: 2,
      search: 2,
    },
  },
  brawler: {
    traits: ranking("nimbleness", "strength", "vigor"),
    aptitudes: {
      "fightin:brawlin": 5,
      guts: 3,
      dodge: 3,
      overawe: 3,
      "shootin:shotgun": 2,
      climbin: 2,
      horseRidin: 1,
      streetwise: 2,
      "throwin:unbalanced": 2,
      search: 2,
    },
  },
  huckster: {
    traits: ranking("spirit", "smarts", "knowledge"),
    aptitudes: {
      hexslingin: 4,
      "academia:occult": 3,
      guts: 3,
      gamblin: 3,
      sleightOfHand: 3,
      "shootin:pistol": 2,
      bluff: 3,
      scrutinize: 2,
      dodge: 2,
      horseRidin: 1,
    },
  },
  blessed: {
    traits: ranking("spirit", "knowledge", "smarts", "mien"),
    aptitudes: {
      faith: 5,
      guts: 4,
      "professional:theology": 3,
      persuasion: 3,
      taleTellin: 3,
      "fightin:brawlin": 2,
      "medicine:general": 2,
      scrutinize: 2,
      leadership: 2,
      horseRidin: 1,
    },
  },
  shaman: {
    traits: ranking("spirit", "nimbleness", "cognition"),
    aptitudes: {
      "ritual:song": 4,
      "ritual:dance": 3,
      guts: 3,
      faith: 2,
      "medicine:general": 2,
      bow: 2,
      "survival:plains": 2,
      trackin: 2,
      horseRidin: 2,
      scrutinize: 2,
    },
  },
  madScientist: {
    traits: ranking("knowledge", "smarts", "deftness"),
    aptitudes: {
      madScience: 5,
      tinkerin: 4,
      "science:engineering": 3,
      guts: 2,
      "science:chemistry": 3,
      "shootin:pistol": 2,
      scroungin: 3,
      demolition: 2,
      "drivin:steamWagon": 2,
      search: 2,
    },
  },
  scout: {
    traits: ranking("cognition", "smarts", "mien", "deftness"),
    aptitudes: {
      trackin: 5,
      "shootin:rifle": 3,
      guts: 3,
      search: 4,
      sneak: 3,
      "survival:plains": 3,
      horseRidin: 3,
      "fightin:knife": 2,
      scrutinize: 2,
      dodge: 2,
    },
  },
} as const satisfies Record<string, Concept>;

type ConceptId = keyof typeof CONCEPTS;
export const CONCEPT_IDS = keysOf(CONCEPTS);

/** The die type matters most, since every Aptitude of the Trait rolls it. */
function worth(dealt: DealtCard): number {
  const { sides, level } = traitFrom(dealt);
  return sides * 10 + level;
}

/** Discards the two worst cards that may go, and seats the rest from the best down. */
export function suggestSeats(draft: Draft, concept: ConceptId): Draft {
  const best = draft.cards.toSorted((a, b) => worth(b) - worth(a));
  const discards = best.filter(({ card }) => !barToDiscard(card)).slice(-2);
  const inOrder = [...best.filter((dealt) => !discards.includes(dealt)), ...discards];
  const order = [...new Set([...CONCEPTS[concept].traits, ...SEATS])];
  return { ...draft, concept, seats: keyed(SEATS, (seat) => inOrder[order.indexOf(seat)]?.card ?? "") };
}

/** An arcane concept is nothing without its Edge, so that is bought before the points are gone. */
function withBackground(draft: Draft, concept: string, catalog: Catalog, numbers: TableNumbers): Draft {
  const grants = (items: ItemData[]): boolean => backgroundsFrom(items).some((background) => background === concept);
  const [source] = Object.entries(catalog).find(([, item]) => grants([item])) ?? [];
  const bought = source && !grants(itemsOf(draft, catalog)) ? stepPick(draft, source, 1, catalog, numbers) : draft;
  return isRefusal(bought) ? draft : bought;
}

/** Spends the points that are left: first on the concept's aims in order, then a level at a time all round. */
export function suggestAptitudes(start: Draft, concept: ConceptId, catalog: Catalog, numbers: TableNumbers): Draft {
  let draft = withBackground({ ...start, waived: false }, concept, catalog, numbers);
  const raise = (key: string, aim: number): void => {
    for (let level = (aptitudesOf(draft)[key]?.level ?? 0) + 1; level <= aim; level++) {
      const raised = setAptitude(draft, key, { level }, catalog, numbers);
      if (isRefusal(raised)) return;
      draft = raised;
      level = aptitudesOf(draft)[key]?.level ?? aim;
    }
  };
  const aims = Object.entries(CONCEPTS[concept].aptitudes);
  for (const [key] of aims.slice(0, 6)) raise(key, 1);
  for (let extra = 0; extra < HIGHEST_STARTING_LEVEL; extra++) {
    for (const [key, aim] of aims) raise(key, Math.min(aim + extra, HIGHEST_STARTING_LEVEL));
  }
  return { ...draft, waived: start.waived };
}

/** Arcane concepts are left out, since their powers are a matter for the Marshal. */
export const EXTRA_CONCEPTS = ["gunslinger", "brawler", "scout"] as const satisfies readonly ConceptId[];

/** More than a passer-by would spend on one thing, in dollars. */
const DEAR = 50;

/** Adds one item at random from those that fit and that the rules allow. */
function withOne(
  draft: Draft,
  catalog: Catalog,
  numbers: TableNumbers,
  luck: () => number,
  fits: (item: ItemData) => boolean,
): Draft {
  const sources = Object.entries(catalog).flatMap(([source, item]) => (fits(item) ? source : []));
  for (const source of drawCards(sources, sources.length, luck)) {
    const picked = stepPick(draft, source, 1, catalog, numbers);
    if (!isRefusal(picked)) return picked;
  }
  return draft;
}

/** A whole, legal character: cards, a Hindrance and an Edge, Aptitudes, a weapon for each way of fighting, and gear. */
export function randomDraft(concept: ConceptId, catalog: Catalog, numbers: TableNumbers, luck: () => number): Draft {
  let draft = suggestSeats(draftOf(dealTraitCards(luck)), concept);
  const add = (fits: (item: ItemData) => boolean): void => {
    draft = withOne(draft, catalog, numbers, luck, (item) => (item.system.price ?? 0) <= DEAR && fits(item));
  };
  const isMinor = (item: ItemData): boolean =>
    pointsOf(item) > 0 && pointsOf(item) <= 3 && Object.keys(item.system.modifiers ?? {}).length > 0;
  for (const type of ["hindrance", "edge"]) add((item) => item.type === type && isMinor(item));
  draft = suggestAptitudes(draft, concept, catalog, numbers);
  for (const key of Object.keys(CONCEPTS[concept].aptitudes)) {
    const fights = ["shootin", "fightin"].includes(splitKey(key).base) && key in aptitudesOf(draft);
    if (fights) add((item) => item.type === "weapon" && item.system.aptitude === key);
  }
  add((item) => item.type === "gear");
  return draft;
}
