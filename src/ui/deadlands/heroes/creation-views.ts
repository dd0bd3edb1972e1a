import { labelOf } from "../../../foundry/deadlands/labels.ts";
import type { StoredHero } from "../../../foundry/deadlands/state/heroes.ts";
import { refusalText, t } from "../../../foundry/shared/text.ts";
import { POWER_TYPE } from "../../../rules/deadlands/arcane/powers.ts";
import { figure, type Profile } from "../../../rules/deadlands/core/character.ts";
import { lastingEffect } from "../../../rules/deadlands/core/effects.ts";
import type { ItemData } from "../../../rules/deadlands/core/items.ts";
import { alteredTraits } from "../../../rules/deadlands/core/modifiers.ts";
import { type DealtCard, traitFrom } from "../../../rules/deadlands/core/trait-cards.ts";
import { CORPOREAL, formatTrait, isTrait, MENTAL, TRAITS } from "../../../rules/deadlands/core/traits.ts";
import {
  type Allowance,
  allowancesOf,
  budgetOf,
  faultInCards,
  faultsOf,
  MOST_HINDRANCES,
  powerShortfalls,
} from "../../../rules/deadlands/heroes/budget.ts";
import { countOf } from "../../../rules/deadlands/heroes/choices.ts";
import { CONCEPT_IDS } from "../../../rules/deadlands/heroes/concepts.ts";
import {
  aptitudesOf,
  cardAt,
  cardsInHand,
  type Draft,
  freeAptitudes,
  itemsOf,
  MOST_OWN_POINTS,
  modifiersOf,
  ownWares,
  SEATS,
  type Seat,
  traitsOf,
} from "../../../rules/deadlands/heroes/draft.ts";
import { relativesOf } from "../../../rules/deadlands/heroes/training.ts";
import { isArcanePower, isPerk, mostPoints, pointsOf } from "../../../rules/deadlands/heroes/wares.ts";
import { hasStartingTraits } from "../../../rules/deadlands/sheets/actor-fields.ts";
import { money } from "../../../rules/shared/money.ts";
import { playingCardView } from "../../shared/playing-card.ts";
import { adderView } from "../core/trait-views.ts";
import { withNeedLabel } from "./needs.ts";
import { aptitudeBoard, type Desk, type PageSet, waresOf } from "./pages.ts";

/** The note that holds the card which has been chosen and waits for a seat. */
export const HELD_CARD = "card";

const cardView = (dealt: DealtCard, { notes }: Desk) => {
  const face = playingCardView(dealt.card);
  const dice = formatTrait(traitFrom(dealt));
  return { code: dealt.card, face, dice, held: notes.get(HELD_CARD) === dealt.card };
};

const seatView = (seat: Seat, desk: Desk) => {
  const dealt = cardAt(desk.record.draft, seat);
  const card = dealt && cardView(dealt, desk);
  const label = isTrait(seat) ? labelOf(seat) : t("Creation.discard");
  return { seat, label, card, use: isTrait(seat) && t(`Creation.Use.${seat}`) };
};

const dealPage = (desk: Desk) => {
  const { draft } = desk.record;
  const held = desk.notes.get(HELD_CARD);
  const fault = faultInCards(draft);
  return {
    stranded: fault && fault.refused !== "unseated" && refusalText(fault),
    concepts: CONCEPT_IDS.map((id) => ({ id, label: t(`Creation.Concept.${id}`), chosen: id === draft.concept })),
    hand: cardsInHand(draft).map((dealt) => cardView(dealt, desk)),
    seats: [...CORPOREAL, "discard1" as const, ...MENTAL, "discard2" as const].map((seat) => seatView(seat, desk)),
    holding: held !== undefined,
    takeBack: SEATS.some((seat) => draft.seats[seat] === held),
    past: draft.cards.some(({ suitCard }) => suitCard),
  };
};

/** The caption of the button that spends the points, for a draft that has a concept. */
function suggestLabel(draft: Draft): string | undefined {
  const concept = CONCEPT_IDS.find((id) => id === draft.concept);
  return concept && t("Creation.suggest", { concept: t(`Creation.Concept.${concept}`).toLocaleLowerCase() });
}

const aptitudesPage = ({ record: { draft }, catalog }: Desk) => {
  const [known, free] = [aptitudesOf(draft), freeAptitudes(draft)];
  const traits = alteredTraits(traitsOf(draft), modifiersOf(draft, catalog));
  return {
    board: aptitudeBoard(traits, known, ({ key, level }) => ({
      free: free[key] && t("Creation.free", { level: free[key].level }),
      lowest: level <= (free[key]?.level ?? 0),
      droppable: relativesOf(key, known).length > 1,
    })),
    suggest: suggestLabel(draft),
    tongue: draft.tongue,
    adder: { ...adderView(), button: t("Sheet.Adder.add") },
  };
};

/** The line on which a player writes an Edge or Hindrance of their own. */
const writerView = (type: string) => ({
  type,
  label: t(`Creation.Own.${type}`),
  points: Array.from({ length: MOST_OWN_POINTS }, (_, less) => ({
    value: less + 1,
    label: t("Sheet.Fact.points", { count: less + 1 }),
  })),
});

/** Offers the catalog's items of some types, in columns. Its hint is the string `FG.Creation.<id>Hint`. */
const shelvesPage = (id: string, columns: string[][], desk: Desk) => {
  const { draft } = desk.record;
  const search = desk.notes.get(id);
  const shelf = (type: string) => ({
    title: t(`Sheet.Items.${type}`),
    writer: (type === "edge" || type === "hindrance") && writerView(type),
    wares: [...waresOf({ ...desk, catalog: ownWares(draft) }, type), ...waresOf(desk, type, search)].map(
      ({ item, ...ware }) => ({
        ...ware,
        picked: draft.picks.some(({ source }) => source === ware.source),
        count: countOf(draft, ware.source),
        single: isArcanePower(item) || (isPerk(item) && mostPoints(item) === pointsOf(item)),
      }),
    ),
  });
  return { id, hint: t(`Creation.${id}Hint`), search, columns: columns.map((types) => types.map(shelf)) };
};

function allowances({ record, catalog }: Desk): Allowance[] {
  return allowancesOf(record.draft, catalog);
}

/** The shelves of whichever arcane backgrounds have been picked. */
const powersPage = (desk: Desk) => {
  const held = allowances(desk);
  const hints = held.map(({ background, count, limit }) =>
    t(`Creation.Powers.${background}`, { count, max: limit?.max ?? 0 }),
  );
  const columns = held.map(({ background }) => [POWER_TYPE[background]]);
  return { ...shelvesPage("powers", columns, desk), hint: [...hints, t("Creation.powersHint")].join(" ") };
};

function listed({ name, system: { quantity = 1, points } }: ItemData): string {
  if (points !== undefined) return `${name} ${points}`;
  return quantity > 1 ? t("Sheet.Times", { name, count: quantity }) : name;
}

function shortfallText({ background, count, limit }: Allowance): string {
  if (!limit) return t("Creation.Short.ideas");
  const powers = t(`Sheet.Items.${POWER_TYPE[background]}`);
  if (limit.max === 0) return t("Creation.Short.untrained", { powers, aptitude: labelOf(limit.aptitude) });
  return t("Creation.Short.unchosen", { powers, count, max: limit.max });
}

const reviewPage = ({ name, record: { draft, occupation }, catalog, numbers }: Desk) => {
  const traits = alteredTraits(traitsOf(draft), modifiersOf(draft, catalog));
  const items = itemsOf(draft, catalog);
  const { pointsLeft, knowledgeLeft } = budgetOf(draft, catalog, numbers);
  const count = Math.max(0, pointsLeft) + knowledgeLeft;
  const aptitudes = Object.entries(aptitudesOf(draft)).map(([key, own]) => `${labelOf(key, own.name)} ${own.level}`);
  const lists = {
    cards: TRAITS.map((id) => `${labelOf(id)} ${formatTrait(traits[id])}`),
    aptitudes: aptitudes.sort(),
    perks: items.filter(isPerk).map(listed),
    ...(allowancesOf(draft, catalog).length > 0 && { powers: items.filter(isArcanePower).map(listed) }),
    gear: items.filter((item) => !isPerk(item) && !isArcanePower(item)).map(listed),
  };
  return {
    name,
    occupation,
    suggested: draft.concept && t(`Creation.Concept.${draft.concept}`),
    faults: faultsOf(draft, catalog, numbers).map((fault) => refusalText(withNeedLabel(fault, catalog))),
    shortfalls: powerShortfalls(draft, catalog).map(shortfallText),
    unspent: count > 0 && t("Creation.unspent", { count }),
    suggest: pointsLeft > 0 && suggestLabel(draft),
    lists: Object.entries(lists).map(([id, lines]) => ({ title: t(`Creation.Step.${id}`), lines })),
  };
};

function minus(text: string): string {
  return text.replace(/^(\D*)-/, "−$1");
}

/** The running figures above every step. */
const ledgerView = ({ record, catalog, rules, numbers }: Desk) => {
  const { draft } = record;
  const profile = { ...(record as unknown as Profile), traits: traitsOf(draft) };
  const { pace, wind, size } = figure(profile, [lastingEffect("", modifiersOf(draft, catalog))], rules);
  const { aptitudePoints, hindrances, knowledgeLeft, pointsLeft, cashLeft } = budgetOf(draft, catalog, numbers);
  const lines: [id: string, value: string | number, over?: boolean][] = [
    ["pace", pace],
    ["wind", wind.max],
    ["size", size],
    ["aptitudePoints", aptitudePoints],
    ["hindrances", `${hindrances}/${MOST_HINDRANCES}`, hindrances > MOST_HINDRANCES],
    ["knowledge", knowledgeLeft],
    ["points", pointsLeft, pointsLeft < 0],
    ["cash", t("Sheet.Fact.price", { value: money(cashLeft) }), cashLeft < 0],
  ];
  return lines
    .filter(([id, value]) => id !== "knowledge" || value !== 0)
    .map(([id, value, over]) => ({ id, label: t(`Creation.Ledger.${id}`), value: minus(String(value)), over }));
};

/** The steps in order. The items that any of them picks arrive with the hero. */
export const CREATION: PageSet = {
  folder: "creation",
  names: "Creation.Step",
  pages: [
    { id: "cards", template: "deal", view: dealPage },
    { id: "aptitudes", view: aptitudesPage },
    { id: "perks", template: "shelves", view: (desk) => shelvesPage("perks", [["hindrance"], ["edge"]], desk) },
    { id: "powers", template: "shelves", applies: (desk) => allowances(desk).length > 0, view: powersPage },
    { id: "gear", template: "shelves", view: (desk) => shelvesPage("gear", [["weapon"], ["armor", "gear"]], desk) },
    { id: "review", view: reviewPage },
  ],
  openPage: ({ record }) => record.draft.step,
  frame: (desk) => ({ ledger: ledgerView(desk), waived: desk.record.draft.waived }),
};

/** A blank hero is offered the deal. One whose Traits have been typed in sees an unfinished deal only while editing. */
export const invitationView = ({ draft: { cards, finished }, traits }: StoredHero, editing: boolean) => {
  if (finished || !(hasStartingTraits(traits) || (editing && cards.length > 0))) return null;
  const [text, button] = cards.length > 0 ? ["inviteBack", "resume"] : ["invite", "deal"];
  return { text: t(`Creation.${text}`), button: t(`Creation.${button}`) };
};
