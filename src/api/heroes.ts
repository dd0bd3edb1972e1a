import type { CardMessage } from "../foundry/cards.ts";
import { dealCards } from "../foundry/heroes/career.ts";
import type { ExtraOptions } from "../foundry/heroes/extra.ts";
import { orThrow } from "../foundry/refusals.ts";
import { readDealtCard, traitFrom } from "../rules/deadlands/core/trait-cards.ts";
import { formatTrait } from "../rules/deadlands/core/traits.ts";
import { optionsOf } from "./options.ts";

export const HERO_API = {
  traitFromCard: (card: string, suitCard?: string): string =>
    formatTrait(traitFrom(orThrow(readDealtCard(card, suitCard)))),

  dealHero: async (hero: Actor.Implementation, options?: { again?: boolean }): Promise<CardMessage> =>
    dealCards(hero, optionsOf(options, ["again"]).again === true),

  async dealExtra(options?: ExtraOptions): Promise<Actor.Implementation> {
    const { dealExtra } = await import("../foundry/heroes/extra.ts");
    return dealExtra(optionsOf(options, ["concept", "name"]));
  },
};
