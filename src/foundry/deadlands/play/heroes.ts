import type { Buying } from "../../../rules/deadlands/heroes/advancement.ts";
import { budgetOf } from "../../../rules/deadlands/heroes/budget.ts";
import type { CareerSpec } from "../../../rules/deadlands/heroes/career.ts";
import { CONCEPT_IDS, EXTRA_CONCEPTS, randomDraft } from "../../../rules/deadlands/heroes/concepts.ts";
import { aptitudesOf, itemsOf, traitsOf } from "../../../rules/deadlands/heroes/draft.ts";
import type { Order } from "../../../rules/deadlands/heroes/prices.ts";
import type { Catalog } from "../../../rules/deadlands/heroes/wares.ts";
import { drawCards } from "../../../rules/shared/playing-cards.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { readOneOf } from "../../../rules/shared/typed.ts";
import type { CardMessage } from "../../shared/cards.ts";
import { orThrow, t } from "../../shared/text.ts";
import { catalogWith, compendiumItems, keeperOf, storedHeroOf } from "../state/heroes.ts";
import { liveWorld } from "../state/world.ts";
import { inPlay, openCard, toTable } from "./core.ts";

type Event<Spec = CareerSpec> = Spec extends unknown ? Omit<Spec, "actor"> : never;

function record(given: unknown, event: Event): Promise<CardMessage> {
  const actor = inPlay(keeperOf(inPlay(given)));
  return openCard("career", { ...event, actor: actor.uuid }, toTable(actor));
}

export function dealCards(actor: Actor.Implementation, again = false): Promise<CardMessage> {
  return record(actor, { event: "deal", again });
}

export function finishHero(actor: Actor.Implementation, offered: Catalog): Promise<CardMessage> {
  const { picks = [], concept = "" } = storedHeroOf(keeperOf(actor))?.draft ?? {};
  const picked = Object.entries(offered).filter(([uuid]) => picks.some(({ source }) => source === uuid));
  const occupation = concept && t(`Creation.Concept.${concept}`);
  const stem = foundry.utils.randomID(12);
  return record(actor, { event: "finish", catalog: Object.fromEntries(picked), stem, occupation });
}

export function spendBounty(
  actor: Actor.Implementation,
  order: Order,
  terms: Pick<Buying, "shown" | "override"> = {},
): Promise<CardMessage> {
  return record(actor, { event: "buy", order, id: foundry.utils.randomID(), at: Date.now(), ...terms });
}

export function refundPurchase(actor: Actor.Implementation, id: string): Promise<CardMessage> {
  return record(actor, { event: "refund", id });
}

export interface ExtraOptions {
  concept?: string;
  name?: string;
}

export async function dealExtra(options: ExtraOptions = {}): Promise<Actor.Implementation> {
  if (!game.user.can("ACTOR_CREATE")) orThrow(refuse("mayNotCreate"));
  const { luck, numbers } = liveWorld();
  const oneOf = (list: readonly string[]): string => drawCards(list, 1, luck).join().trim();
  const concept = orThrow(readOneOf(options.concept ?? oneOf(EXTRA_CONCEPTS), "concept", CONCEPT_IDS));
  const [first, last] = [oneOf(t("Extra.first").split(",")), oneOf(t("Extra.last").split(","))];
  const name = String(options.name ?? "").trim() || t("Extra.name", { first, last });
  const catalog = catalogWith(await compendiumItems());
  const draft = randomDraft(concept, catalog, numbers, luck);
  const system = {
    traits: traitsOf(draft),
    aptitudes: aptitudesOf(draft),
    cash: budgetOf(draft, catalog, numbers).cashLeft,
    occupation: t(`Creation.Concept.${concept}`),
  };
  const data = { type: "extra", name, system, items: itemsOf(draft, catalog) };
  const actor = await Actor.implementation.create(data as unknown as Actor.CreateData);
  return orThrow(actor ?? refuse("notCreated", { name }));
}
