import { isDormant } from "../harrowed/powers.ts";
import { modifiersFrom, type NamedModifier } from "../item-modifiers.ts";
import { alteredTraits, type Traits } from "./die-types.ts";
import type { OwnedItem, Papers } from "./papers.ts";

export type Buyer = Pick<Papers, "traits" | "aptitudes" | "harrowed"> & { items: OwnedItem[] };

export function modifiersHeld({ items, harrowed }: Buyer): NamedModifier[] {
  return items.filter((item) => !isDormant(item, harrowed)).flatMap(modifiersFrom);
}

/** The Traits as the sheet shows them, with what items do to their dice. */
export function shownTraits(buyer: Buyer): Traits {
  return alteredTraits(buyer.traits, modifiersHeld(buyer));
}
