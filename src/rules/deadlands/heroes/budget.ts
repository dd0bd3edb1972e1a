import { sum } from "../../shared/basics.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { backgroundsFrom } from "../arcane/arcana.ts";
import { BACKGROUNDS, type Background, POWER_TYPE } from "../arcane/powers.ts";
import { trainingIn, traitOf } from "../core/aptitudes.ts";
import { alteredTraits, modifierToStat } from "../core/modifiers.ts";
import type { TableNumbers } from "../core/table-numbers.ts";
import { barToDiscard } from "../core/trait-cards.ts";
import { dieSize, TRAITS } from "../core/traits.ts";
import { aptitudesOf, cardAt, type Draft, freeAptitudes, itemsOf, modifiersOf, traitsOf } from "./draft.ts";
import { CONCENTRATION_PRICE, priceFactor, relativesOf } from "./training.ts";
import { barToPerk, type Catalog, isPerk, pointsOf } from "./wares.ts";

/** A new hero knows one power for each level of this Aptitude. A scientist may have any number of ideas. */
const LIMITED_BY: Partial<Record<Background, string>> = { huckster: "hexslingin", blessed: "faith", shaman: "ritual" };

export interface Allowance {
  background: Background;
  /** Whether the draft has the Edge. */
  granted: boolean;
  count: number;
  limit: { aptitude: string; max: number } | null;
}

/** One for each background whose Edge or powers the draft has. */
export function allowancesOf(draft: Draft, catalog: Catalog): Allowance[] {
  const items = itemsOf(draft, catalog);
  const backgrounds = backgroundsFrom(items);
  return BACKGROUNDS.map((background) => {
    const aptitude = LIMITED_BY[background];
    return {
      background,
      granted: backgrounds.includes(background),
      count: items.filter(({ type }) => type === POWER_TYPE[background]).length,
      limit: aptitude ? { aptitude, max: trainingIn(aptitude, aptitudesOf(draft)).level } : null,
    };
  }).filter(({ granted, count }) => granted || count > 0);
}

function powerExcesses(draft: Draft, catalog: Catalog): Refusal[] {
  return allowancesOf(draft, catalog).flatMap(({ background, granted, count, limit }) => {
    if (!granted) return refuse("powersNeedEdge", { background, count });
    return limit && count > limit.max ? refuse(`powerLimit.${background}`, { count, max: limit.max }) : [];
  });
}

/** The backgrounds that would start with no powers, or with fewer than are free. */
export function powerShortfalls(draft: Draft, catalog: Catalog): Allowance[] {
  return allowancesOf(draft, catalog).filter(({ granted, count, limit }) => granted && count < (limit?.max || 1));
}

export const MOST_HINDRANCES = 10;
export const HIGHEST_STARTING_LEVEL = 5;

interface Budget {
  /** Cognition + Knowledge + Smarts, and what items add. */
  aptitudePoints: number;
  hindrances: number;
  edges: number;
  /** Points that are good only for Knowledge Aptitudes, and are spent first. */
  knowledgeLeft: number;
  pointsLeft: number;
  cashLeft: number;
}

export function budgetOf(draft: Draft, catalog: Catalog, numbers: TableNumbers): Budget {
  const items = itemsOf(draft, catalog);
  const modifiers = modifiersOf(draft, catalog);
  const { cognition, knowledge, smarts } = alteredTraits(traitsOf(draft), modifiers);
  const [aptitudes, free] = [aptitudesOf(draft), freeAptitudes(draft)];
  const priceOf = (key: string): number => {
    const levels = (aptitudes[key]?.level ?? 0) - (free[key]?.level ?? 0);
    return (relativesOf(key, aptitudes)[0] === key ? levels : CONCENTRATION_PRICE) * priceFactor(key, modifiers);
  };
  const keys = Object.keys(aptitudes);
  const pointsIn = (type: string): number => sum(items.filter((item) => item.type === type).map(pointsOf));
  const [edges, hindrances] = [pointsIn("edge"), pointsIn("hindrance")];
  const aptitudePoints = sum([cognition, knowledge, smarts].map(dieSize)) + modifierToStat(modifiers, "creationPoints");
  const lore = modifierToStat(modifiers, "knowledgePoints");
  const loreUsed = Math.min(lore, sum(keys.filter((key) => traitOf(key, aptitudes) === "knowledge").map(priceOf)));
  const cents = sum(items.map(({ system }) => Math.round((system.price ?? 0) * 100) * (system.quantity ?? 0)));
  const cash = Math.max(0, numbers.startingCash + modifierToStat(modifiers, "startingCash"));
  return {
    aptitudePoints,
    hindrances,
    edges,
    knowledgeLeft: lore - loreUsed,
    pointsLeft: aptitudePoints + hindrances + loreUsed - edges - sum(keys.map(priceOf)),
    cashLeft: (Math.round(cash * 100) - cents) / 100,
  };
}

/** Every limit that the draft is past. The Marshal's waiver lifts them all. */
export function excessesOf(draft: Draft, catalog: Catalog, numbers: TableNumbers): Refusal[] {
  if (draft.waived) return [];
  const { pointsLeft, hindrances, cashLeft } = budgetOf(draft, catalog, numbers);
  const perks = itemsOf(draft, catalog).filter(isPerk);
  const traits = alteredTraits(traitsOf(draft), modifiersOf(draft, catalog));
  return [
    ...perks.map((perk, index) => barToPerk(perk, perks.toSpliced(index, 1), traits)).reverse(),
    draft.aptitudes.some(({ level }) => level > HIGHEST_STARTING_LEVEL) &&
      refuse("startingLevel", { max: HIGHEST_STARTING_LEVEL }),
    hindrances > MOST_HINDRANCES && refuse("hindranceLimit", { count: hindrances, max: MOST_HINDRANCES }),
    ...powerExcesses(draft, catalog),
    pointsLeft < 0 && refuse("pointsShort", { count: -pointsLeft }),
    cashLeft < 0 && refuse("cashShort", { amount: (-cashLeft).toFixed(2) }),
  ].flatMap((refusal) => refusal || []);
}

/** What is wrong with the placing of the cards. No waiver covers it. */
export function faultInCards(draft: Draft): Refusal | undefined {
  const count = TRAITS.filter((id) => !cardAt(draft, id)).length;
  const seated = TRAITS.map((id) => draft.seats[id]);
  if (count > 0 || new Set(seated).size < TRAITS.length) return refuse("unseated", { count });
  const unused = draft.cards.filter(({ card }) => !seated.includes(card));
  return unused.map(({ card }) => barToDiscard(card)).find(Boolean);
}

/** What stands between the draft and a finished hero. */
export function faultsOf(draft: Draft, catalog: Catalog, numbers: TableNumbers): Refusal[] {
  const fault = faultInCards(draft);
  return fault ? [fault] : excessesOf(draft, catalog, numbers);
}
