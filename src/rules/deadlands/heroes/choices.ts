import { answersTo } from "../../shared/names.ts";
import type { PlayingCard } from "../../shared/playing-cards.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { fold, readOneOf, readWhole, tidy } from "../../shared/typed.ts";
import type { Aptitude } from "../core/aptitudes.ts";
import type { TableNumbers } from "../core/table-numbers.ts";
import { barToDiscard } from "../core/trait-cards.ts";
import { isTrait, MAX_LEVEL, TRAITS } from "../core/traits.ts";
import { budgetOf, excessesOf } from "./budget.ts";
import {
  aptitudesOf,
  cardsInHand,
  DISCARDS,
  type Draft,
  freeAptitudes,
  MOST_OWN_POINTS,
  ownWares,
  SEATS,
  type Seat,
} from "./draft.ts";
import { relativesOf } from "./training.ts";
import { type Catalog, isArcanePower, isPerk, mostPoints, pointsOf } from "./wares.ts";

// Each choice gives a new draft or the reason against it. Giving something up is always allowed, even if that leaves
// the budget short: the shortfall then shows until it is made good.

/** Once every Trait has a card, what is left in the hand is the discard. */
function withLeftoversDiscarded(draft: Draft): Draft {
  if (TRAITS.some((id) => !draft.seats[id])) return draft;
  const spare = cardsInHand(draft).filter(({ card }) => !barToDiscard(card));
  const seats = { ...draft.seats };
  for (const seat of DISCARDS) seats[seat] ||= spare.shift()?.card ?? "";
  return { ...draft, seats };
}

/** Moves a card to a seat, or back to the hand for null. A card that was there takes its place, if it may. */
export function placeCard(draft: Draft, card: PlayingCard, to: Seat | null): Draft | Refusal {
  if (!draft.cards.some((dealt) => dealt.card === card)) return refuse("notDealt", { value: card });
  const bar = to && !isTrait(to) ? barToDiscard(card) : undefined;
  if (bar) return bar;
  const from = SEATS.find((seat) => draft.seats[seat] === card);
  const displaced = to ? draft.seats[to] : "";
  const seats = { ...draft.seats };
  if (from) seats[from] = displaced && !isTrait(from) && barToDiscard(displaced) ? "" : displaced;
  if (!to) return { ...draft, seats };
  return withLeftoversDiscarded({ ...draft, seats: { ...seats, [to]: card } });
}

/** Refuses a purchase that passes a limit, or that goes further past one. */
function ifAffordable(before: Draft, after: Draft, catalog: Catalog, numbers: TableNumbers): Draft | Refusal {
  const old = excessesOf(before, catalog, numbers).map((refusal) => JSON.stringify(refusal));
  const [was, now] = [budgetOf(before, catalog, numbers), budgetOf(after, catalog, numbers)];
  const isNew = (refusal: Refusal): boolean => {
    if (refusal.refused === "pointsShort") return now.pointsLeft < was.pointsLeft;
    if (refusal.refused === "cashShort") return now.cashLeft < was.cashLeft;
    return !old.includes(JSON.stringify(refusal));
  };
  return excessesOf(after, catalog, numbers).find(isNew) ?? after;
}

/**
 * Sets the level of an Aptitude and of its related concentrations. A new concentration joins them at their level,
 * and level 0 drops this one alone.
 */
export function setAptitude(
  draft: Draft,
  key: string,
  wanted: Pick<Aptitude, "level"> & Partial<Aptitude>,
  catalog: Catalog,
  numbers: TableNumbers,
): Draft | Refusal {
  const known = aptitudesOf(draft);
  const free = freeAptitudes(draft)[key]?.level ?? 0;
  if (wanted.level < free) return refuse("freeLevel", { level: free });
  if (wanted.level > MAX_LEVEL) return refuse("topLevel");
  const relatives = relativesOf(key, known);
  const level = (!known[key] && known[relatives[0] ?? ""]?.level) || wanted.level;
  const aptitudes = { ...known, [key]: { trait: null, name: "", ...known[key], ...wanted, level } };
  const list = Object.entries(aptitudes).flatMap(([other, aptitude]) => {
    const entry = { ...aptitude, key: other, ...(level > 0 && relatives.includes(other) && { level }) };
    return entry.level > (freeAptitudes(draft)[other]?.level ?? 0) ? entry : [];
  });
  const after = { ...draft, aptitudes: list };
  return level > (known[key]?.level ?? 0) ? ifAffordable(draft, after, catalog, numbers) : after;
}

export function countOf({ picks }: Draft, source: string): number {
  return picks.find((pick) => pick.source === source)?.count ?? 0;
}

/** Takes one more or one fewer of an item: a unit of gear, or a rank of an Edge or Hindrance. */
export function stepPick(
  draft: Draft,
  source: string,
  by: 1 | -1,
  catalog: Catalog,
  numbers: TableNumbers,
): Draft | Refusal {
  const item = [ownWares(draft), catalog].find((wares) => Object.hasOwn(wares, source))?.[source];
  if (!item) return refuse("wareGone");
  const held = draft.picks.some((pick) => pick.source === source);
  const least = isPerk(item) ? pointsOf(item) : 1;
  const count = held ? countOf(draft, source) + by : least;
  if (by < 0 && (!held || count < least)) return { ...draft, picks: draft.picks.filter((p) => p.source !== source) };
  if (by > 0 && (isArcanePower(item) ? held : isPerk(item) && count > mostPoints(item)))
    return refuse("perkHeld", { name: item.name });
  const picks = held
    ? draft.picks.map((pick) => (pick.source === source ? { ...pick, count } : pick))
    : [...draft.picks, { source, count }];
  return by > 0 ? ifAffordable(draft, { ...draft, picks }, catalog, numbers) : { ...draft, picks };
}

const LONGEST_NAME = 60;

/** Adds an Edge or Hindrance of the player's own. One that is on the shelves must be taken from there, with its rules. */
export function writePerk(
  draft: Draft,
  typed: Record<"type" | "name" | "points", string>,
  catalog: Catalog,
  numbers: TableNumbers,
): Draft | Refusal {
  const type = readOneOf(typed.type, "choice", ["edge", "hindrance"]);
  if (isRefusal(type)) return type;
  const name = tidy(typed.name);
  if (!fold(name)) return refuse("blank", { field: "name" });
  if (name.length > LONGEST_NAME) return refuse("textTooLong", { max: LONGEST_NAME });
  const count = readWhole(typed.points.replace(/\s*(points?|pts?\.?)\s*$/i, ""), "points", 1, MOST_OWN_POINTS);
  if (isRefusal(count)) return count;
  const namesakeIn = (wares: Catalog) => Object.values(wares).find((item) => isPerk(item) && answersTo(item, name));
  if (namesakeIn(ownWares(draft))) return refuse("perkHeld", { name });
  const shelved = namesakeIn(catalog);
  if (shelved) return refuse("perkOnShelf", { name: shelved.name });
  const picks = [...draft.picks, { source: `own-${fold(name)}`, count, own: { type, name } }];
  return ifAffordable(draft, { ...draft, picks }, catalog, numbers);
}
