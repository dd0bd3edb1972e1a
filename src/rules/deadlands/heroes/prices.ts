import { keyed } from "../../shared/basics.ts";
import { areNamesakes } from "../../shared/names.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf } from "../../shared/typed.ts";
import { backgroundsFrom } from "../arcane/arcana.ts";
import { POWER_TYPE } from "../arcane/powers.ts";
import { type Aptitude, standardAptitude } from "../core/aptitudes.ts";
import type { ItemData } from "../core/items.ts";
import { alteredTrait, modifiersFrom, modifiersToStat, type NamedModifier } from "../core/modifiers.ts";
import type { TableNumbers } from "../core/table-numbers.ts";
import {
  dieSize,
  formatTrait,
  isTrait,
  MAX_BONUS,
  MAX_LEVEL,
  stepUp,
  TRAITS,
  type Trait,
  type TraitId,
} from "../core/traits.ts";
import { newPowerTerms, type PowerTerms, powerLevelTerms } from "../harrowed/powers.ts";
import { type Buyer, modifiersHeld, type Purchase, shownTraits } from "./record.ts";
import { priceFactor, relativesOf } from "./training.ts";
import { barToPerk, isArcanePower, isPerk, mostPoints, pointsOf, withPoints } from "./wares.ts";

export type Order =
  /** `custom` describes an Aptitude or concentration that is not on the standard list. */
  | { buy: "aptitude"; what: string; custom?: Pick<Aptitude, "trait" | "name"> }
  | { buy: "traitLevel" | "dieType"; what: string }
  | { buy: "edge" | "power"; item: ItemData }
  /** `what` is the id of an item that the hero has. */
  | { buy: "rank" | "buyOff" | "powerLevel"; what: string };

/** A purchase before it is made. `needsLeave` is a reason against it that the Marshal may overrule. */
export type Terms = Omit<Purchase, "id" | "at" | "paid" | "refunded" | "gained"> & {
  gained?: ItemData;
  needsLeave?: Refusal;
};

const HIGH_LEVEL = 6;
const NO_ENTRIES = { what: "", from: "", to: "", before: {}, after: {} };

function aptitudeTerms(buyer: Buyer, what: string, numbers: TableNumbers, custom?: Partial<Aptitude>): Terms | Refusal {
  const { aptitudes } = buyer;
  const held = Object.hasOwn(aptitudes, what) ? aptitudes[what] : undefined;
  const { trait = null, name = "" } = { ...custom, ...held };
  if (isTrait(what)) return refuse("traitAsAptitude", { value: what });
  if (/\./.test(what) || (!standardAptitude(what) && !trait)) return refuse("unknownAptitude", { value: what });
  const relatives = relativesOf(what, aptitudes);
  const from = held?.level ?? 0;
  const joins = from === 0 && relatives.length > 0;
  const level = joins ? Math.max(...relatives.map((key) => aptitudes[key]?.level ?? 0)) : from + 1;
  if (level > MAX_LEVEL) return refuse("topLevel");
  // On a sheet that was typed in, related concentrations may differ. Only those at this level rise with it.
  const keys = [what, ...relatives.filter((key) => aptitudes[key]?.level === from)];
  const rate = level < HIGH_LEVEL ? numbers.aptitudePrice : numbers.highAptitudePrice;
  const price = joins ? numbers.concentrationPrice : rate * level;
  return {
    kind: joins ? "concentration" : "aptitude",
    what,
    name,
    from: String(from),
    to: String(level),
    price: price * priceFactor(what, modifiersHeld(buyer)),
    before: { aptitudes: keyed(keys, (key) => aptitudes[key] ?? null) },
    after: { aptitudes: keyed(keys, (key) => ({ trait, name, ...aptitudes[key], level })) },
  };
}

/**
 * What to write for the next die type, and that type's size. Edges and Hindrances such as Geezer are part of the hero,
 * so their steps count. Goods and ticks do not, since they could be changed for the price's sake.
 */
function nextDie({ traits, items }: Buyer, what: TraitId): { to: Trait; size: number } {
  const lasting = items.filter(isPerk).flatMap(modifiersFrom);
  const steps = lasting.filter(({ target, always }) => always && target === `steps:${what}`);
  const sizeOf = (trait: Trait): number => dieSize(alteredTrait(what, trait, steps));
  let to = stepUp(traits[what]);
  // Steps down that stopped at d4 would swallow the step that is paid for.
  while (sizeOf(to) <= sizeOf(traits[what]) && to.bonus <= MAX_BONUS) to = stepUp(to);
  return { to, size: sizeOf(to) };
}

/** The item, if any, that holds a Trait below the die that these written dice would give it. */
export function capAgainst(buyer: Buyer, what: TraitId, written: Trait): NamedModifier | undefined {
  const modifiers = modifiersHeld(buyer);
  const free = alteredTrait(what, written, modifiersToStat(modifiers, `steps:${what}`));
  return modifiersToStat(modifiers, `cap:${what}`).find(
    (cap) => dieSize(alteredTrait(what, free, [cap])) < dieSize(free),
  );
}

function traitTerms(
  buyer: Buyer,
  kind: "traitLevel" | "dieType",
  typed: string,
  numbers: TableNumbers,
): Terms | Refusal {
  const what = readOneOf(typed, "trait", TRAITS);
  if (isRefusal(what)) return what;
  const from = buyer.traits[what];
  const die = nextDie(buyer, what);
  const to = kind === "dieType" ? die.to : { ...from, level: from.level + 1 };
  if (to.level > MAX_LEVEL || to.bonus > MAX_BONUS) return refuse("topLevel");
  const cap = capAgainst(buyer, what, to);
  const shown = (trait: Trait): string => formatTrait(alteredTrait(what, trait, modifiersHeld(buyer)));
  return {
    kind,
    what,
    name: "",
    from: shown(from),
    to: shown(to),
    before: { traits: { [what]: from } },
    after: { traits: { [what]: to } },
    price: kind === "dieType" ? numbers.dieTypePrice * die.size : numbers.traitLevelPrice * to.level,
    ...(kind === "dieType" && cap && { needsLeave: refuse("dieCapped", { name: cap.name, sides: cap.value }) }),
  };
}

function edgeTerms(buyer: Buyer, item: ItemData, numbers: TableNumbers): Terms | Refusal {
  if (item?.type !== "edge") return refuse("notEdge");
  const bar = barToPerk(item, buyer.items, shownTraits(buyer));
  if (bar?.refused === "perkHeld") return bar;
  const { name } = item;
  const needsLeave = pointsOf(item) > 0 ? bar : refuse("priceless", { name });
  const price = numbers.edgePrice * pointsOf(item);
  return { ...NO_ENTRIES, kind: "edge", name, price, gained: item, ...(needsLeave && { needsLeave }) };
}

function heldItemTerms({ items }: Buyer, buy: "rank" | "buyOff", id: string, numbers: TableNumbers): Terms | Refusal {
  const lost = items.find(({ _id, type }) => _id === id && type === (buy === "rank" ? "edge" : "hindrance"));
  if (!lost) return refuse("wareGone");
  const { name } = lost;
  const points = pointsOf(lost);
  if (buy === "buyOff") {
    const leave = points === 0 && { needsLeave: refuse("priceless", { name }) };
    return { ...NO_ENTRIES, kind: "buyOff", name, price: numbers.buyOffPrice * points, lost, ...leave };
  }
  if (points >= mostPoints(lost)) return refuse("perkHeld", { name });
  return {
    ...NO_ENTRIES,
    kind: "edge",
    name,
    from: String(points),
    to: String(points + 1),
    price: numbers.edgePrice,
    lost,
    gained: withPoints(lost, points + 1),
  };
}

function powerTerms({ harrowed }: Buyer, terms: PowerTerms | Refusal): Terms | Refusal {
  if (!harrowed.risen) return refuse("powersNeedHarrowed");
  return isRefusal(terms) ? terms : { ...NO_ENTRIES, kind: "power", ...terms };
}

/** A hex, miracle or favor. Gizmos are invented, not learned. */
function arcaneTerms({ items }: Buyer, item: ItemData, numbers: TableNumbers): Terms | Refusal {
  const { name, type } = item;
  if (!learnedPowerTypes(items).includes(type)) return refuse("notLearnable", { name });
  return { ...NO_ENTRIES, kind: "power", name, price: numbers.powerPrice, gained: item };
}

function newPower(buyer: Buyer, item: ItemData, numbers: TableNumbers): Terms | Refusal {
  const terms =
    item && isArcanePower(item)
      ? arcaneTerms(buyer, item, numbers)
      : powerTerms(buyer, newPowerTerms(item, buyer.items, numbers));
  const isHeld = !isRefusal(terms) && buyer.items.some((held) => held.type === item.type && areNamesakes(held, item));
  return isHeld ? refuse("perkHeld", { name: item.name }) : terms;
}

/** The types of arcane power that the Edges among these items let Bounty buy. */
export function learnedPowerTypes(items: readonly ItemData[]): string[] {
  return backgroundsFrom(items).flatMap((background) => (background === "madScientist" ? [] : POWER_TYPE[background]));
}

/** What an order would cost and change. It is what the price list shows, and what the purchase then does. */
export function termsFor(buyer: Buyer, order: Order, numbers: TableNumbers): Terms | Refusal {
  switch (order.buy) {
    case "aptitude":
      return aptitudeTerms(buyer, order.what, numbers, order.custom);
    case "traitLevel":
    case "dieType":
      return traitTerms(buyer, order.buy, order.what, numbers);
    case "edge":
      return edgeTerms(buyer, order.item, numbers);
    case "rank":
    case "buyOff":
      return heldItemTerms(buyer, order.buy, order.what, numbers);
    case "power":
      return newPower(buyer, order.item, numbers);
    case "powerLevel":
      return powerTerms(buyer, powerLevelTerms(order.what, buyer.items, numbers));
    default:
      return refuse("notOffered");
  }
}
