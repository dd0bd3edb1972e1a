import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { backgroundsFrom } from "../arcane/arcana.ts";
import { POWER_TYPE } from "../arcane/powers.ts";
import type { OwnedItem } from "../core/items.ts";
import { formatTrait, isTrait, TRAITS } from "../core/traits.ts";
import type { Turn } from "../core/world.ts";
import { capAgainst, type Order, type Terms, termsFor } from "./prices.ts";
import { type Buyer, type HeroRecord, modifiersHeld, type Purchase, shownTraits } from "./record.ts";
import { familyOf, priceFactor } from "./training.ts";
import { barToPerk, isArcanePower, isPerk, pointsOf } from "./wares.ts";

/** The Edges and Hindrances that a hero does not qualify for, and the powers that lack their background. */
function unlawfulItems(buyer: Buyer): OwnedItem[] {
  const { items } = buyer;
  const traits = shownTraits(buyer);
  const granted: string[] = backgroundsFrom(items).map((background) => POWER_TYPE[background]);
  return items.filter((item, index) =>
    isPerk(item)
      ? barToPerk(item, items.toSpliced(index, 1), traits)
      : isArcanePower(item) && !granted.includes(item.type),
  );
}

/** Whether the hero `without` would have been barred from a purchase, or charged more for it. */
function restsOn({ kind, what, after }: Purchase, hero: Buyer, without: Buyer): boolean {
  if (!isTrait(what)) return priceFactor(what, modifiersHeld(without)) > priceFactor(what, modifiersHeld(hero));
  const bought = kind === "dieType" && after.traits?.[what];
  return Boolean(bought && capAgainst(without, what, bought) && !capAgainst(hero, what, bought));
}

/** Whether an item that the hero has, or one of the `later` purchases, is allowed only thanks to a purchase. */
function isReliedOn(hero: Buyer, { before, gained, lost }: Purchase, later: readonly Purchase[]): boolean {
  const kept = hero.items.filter(({ _id }) => _id !== gained?._id);
  const without = { ...hero, traits: { ...hero.traits, ...before.traits }, items: lost ? [...kept, lost] : kept };
  const excused = unlawfulItems(hero);
  return (
    unlawfulItems(without).some((item) => item !== lost && !excused.includes(item)) ||
    later.some((purchase) => restsOn(purchase, hero, without))
  );
}

export interface Buying {
  event: "buy";
  actor: string;
  order: Order;
  /** Names the purchase, and any item that it brings. */
  id: string;
  at: number;
  /** The price that the buyer saw. If it has changed since, nothing is bought. */
  shown?: number;
  /** The Marshal lets it through, for whatever Bounty the hero has. */
  override?: boolean;
}

type Hero = HeroRecord & Buyer;

/** Why the hero may not buy on these terms without the Marshal's say-so. */
export function barToBuying({ bounty }: HeroRecord, { price, needsLeave }: Terms): Refusal | undefined {
  return needsLeave ?? (price > bounty ? refuse("bountyShort", { price, bounty }) : undefined);
}

function moveItems(actor: string, turn: Turn, lost?: OwnedItem, gained?: OwnedItem): void {
  if (lost) turn.create(actor, { kind: "loseItem", item: lost });
  if (gained) turn.create(actor, { kind: "gainItem", item: gained });
}

export function buy(hero: Hero, { actor, order, id, at, shown, override }: Buying, turn: Turn): Purchase | Refusal {
  const terms = termsFor(hero, order, turn.world.numbers);
  if (isRefusal(terms)) return terms;
  if (shown !== undefined && shown !== terms.price) return refuse("stale");
  const bar = override ? undefined : barToBuying(hero, terms);
  if (bar) return bar;
  const { needsLeave: _, gained, ...rest } = terms;
  const paid = Math.min(terms.price, hero.bounty);
  const purchase: Purchase = {
    ...rest,
    id,
    at,
    paid,
    refunded: false,
    ...(gained && { gained: { ...gained, _id: id } }),
  };
  turn.change(actor, { kind: "bounty", by: -paid }, { kind: "inscribe", ...terms.after, purchase });
  moveItems(actor, turn, purchase.lost, purchase.gained);
  return purchase;
}

/** A purchase can be taken back only while the sheet still shows just what it bought, and nothing needs it. */
export function barToRefund(hero: Hero, purchase: Purchase): Refusal | undefined {
  if (purchase.refunded) return refuse("refunded");
  const { after, gained, lost } = purchase;
  const held = (item: OwnedItem): boolean =>
    hero.items.some(
      (owned) =>
        owned._id === item._id && pointsOf(owned) === pointsOf(item) && owned.system.level === item.system.level,
    );
  const later = hero.purchases.slice(hero.purchases.indexOf(purchase) + 1).filter(({ refunded }) => !refunded);
  const stands =
    TRAITS.every((id) => formatTrait(after.traits?.[id] ?? hero.traits[id]) === formatTrait(hero.traits[id])) &&
    Object.entries(after.aptitudes ?? {}).every(([key, bought]) => hero.aptitudes[key]?.level === bought?.level) &&
    !later.some(({ what }) => what !== "" && familyOf(what) === familyOf(purchase.what)) &&
    (!gained || held(gained)) &&
    (!lost || !held(lost)) &&
    !isReliedOn(hero, purchase, later);
  return stands ? undefined : refuse("builtUpon");
}

export function refund(hero: Hero, actor: string, id: string, turn: Turn): Purchase | Refusal {
  const purchase = hero.purchases.find((made) => made.id === id);
  if (!purchase) return refuse("purchaseGone");
  const bar = barToRefund(hero, purchase);
  if (bar) return bar;
  const refunded = { ...purchase, refunded: true };
  turn.change(
    actor,
    { kind: "bounty", by: purchase.paid },
    { kind: "inscribe", ...purchase.before, purchase: refunded },
  );
  moveItems(actor, turn, purchase.gained, purchase.lost);
  return purchase;
}
