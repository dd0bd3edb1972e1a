import * as v from "valibot";
import type { Aptitude, Aptitudes } from "../core/aptitudes.ts";
import { isDormant, type OwnedItem } from "../core/items.ts";
import { alteredTraits, modifiersFrom, type NamedModifier, type Traits } from "../core/modifiers.ts";
import type { Trait, TraitId } from "../core/traits.ts";
import type { Draft } from "./draft.ts";

/** Some lines of a sheet. A null Aptitude is one that is not there. */
interface Entries {
  traits?: Partial<Record<TraitId, Trait>>;
  aptitudes?: Record<string, Aptitude | null>;
}

/** What a purchase was, as its card tells it. */
export const PurchaseSummarySchema = v.object({
  kind: v.picklist(["aptitude", "concentration", "traitLevel", "dieType", "edge", "buyOff", "power"]),
  /** The key of the Trait or Aptitude, or blank for an item. */
  what: v.string(),
  /** The name of the item, or of a custom Aptitude. */
  name: v.string(),
  from: v.string(),
  to: v.string(),
  price: v.number(),
  /** Less than the price if the Marshal let it through. */
  paid: v.number(),
});
export type PurchaseSummary = v.InferOutput<typeof PurchaseSummarySchema>;

/** One line of a hero's history, with all that a refund needs. */
export interface Purchase extends PurchaseSummary {
  id: string;
  /** In milliseconds since 1970. */
  at: number;
  before: Entries;
  after: Entries;
  gained?: OwnedItem;
  lost?: OwnedItem;
  refunded: boolean;
}

/** What is stored of a hero's making and growth: the values as written, before items and Active Effects. */
export interface HeroRecord {
  traits: Traits;
  aptitudes: Aptitudes;
  occupation: string;
  cash: number;
  bounty: number;
  draft: Draft;
  purchases: Purchase[];
  harrowed: { risen: boolean };
}

/** `purchase` is added to the history, or replaces the line of the same id. An older card has all the `purchases`. */
export type Inscription = { kind: "inscribe"; purchase?: Purchase } & Entries &
  Partial<Pick<HeroRecord, "occupation" | "cash" | "draft" | "purchases">>;

/** Alters `record`, which must be a copy. */
export function inscribe(record: Partial<HeroRecord>, change: Inscription): void {
  const { traits, aptitudes = {}, purchase } = change;
  if (!record.traits || !record.aptitudes) return;
  Object.assign(record.traits, traits);
  for (const [key, aptitude] of Object.entries(aptitudes)) {
    if (aptitude) record.aptitudes[key] = aptitude;
    else delete record.aptitudes[key];
  }
  for (const field of ["occupation", "cash", "draft", "purchases"] as const) {
    if (change[field] !== undefined) Object.assign(record, { [field]: change[field] });
  }
  if (!purchase || !record.purchases) return;
  const index = record.purchases.findIndex(({ id }) => id === purchase.id);
  record.purchases = index < 0 ? [...record.purchases, purchase] : record.purchases.with(index, purchase);
}

export type Buyer = Pick<HeroRecord, "traits" | "aptitudes" | "harrowed"> & { items: OwnedItem[] };

export function modifiersHeld({ items, harrowed }: Buyer): NamedModifier[] {
  return items.filter((item) => !isDormant(item, harrowed)).flatMap(modifiersFrom);
}

/** The Traits as the sheet shows them, with what items do to their dice. */
export function shownTraits(buyer: Buyer): Traits {
  return alteredTraits(buyer.traits, modifiersHeld(buyer));
}

declare module "../core/world.ts" {
  interface World {
    /** Undefined for anyone but a hero. */
    storedHero(id: string): (HeroRecord & { items: OwnedItem[] }) | undefined;
  }
  interface Changes {
    hero: Inscription;
  }
}
