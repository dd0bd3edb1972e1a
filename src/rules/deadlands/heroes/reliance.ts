import { backgroundsFrom } from "../arcane/arcana.ts";
import { POWER_TYPE } from "../arcane/powers.ts";
import { isTrait } from "../traits.ts";
import type { OwnedItem, Purchase } from "./papers.ts";
import { capAgainst } from "./prices.ts";
import { type Buyer, modifiersHeld, shownTraits } from "./standing.ts";
import { priceFactor } from "./training.ts";
import { barToPerk, isArcanePower, isPerk } from "./wares.ts";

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
export function isReliedOn(hero: Buyer, { before, gained, lost }: Purchase, later: readonly Purchase[]): boolean {
  const kept = hero.items.filter(({ _id }) => _id !== gained?._id);
  const without = { ...hero, traits: { ...hero.traits, ...before.traits }, items: lost ? [...kept, lost] : kept };
  const excused = unlawfulItems(hero);
  return (
    unlawfulItems(without).some((item) => item !== lost && !excused.includes(item)) ||
    later.some((purchase) => restsOn(purchase, hero, without))
  );
}
