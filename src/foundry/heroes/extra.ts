import { budgetOf } from "../../rules/deadlands/heroes/budget.ts";
import { CONCEPT_IDS, EXTRA_CONCEPTS, randomDraft } from "../../rules/deadlands/heroes/concepts.ts";
import { aptitudesOf, itemsOf, traitsOf } from "../../rules/deadlands/heroes/draft.ts";
import { drawCards } from "../../rules/shared/playing-cards.ts";
import { refuse } from "../../rules/shared/refusal.ts";
import { readOneOf } from "../../rules/shared/typed.ts";
import { orThrow } from "../refusals.ts";
import { t } from "../text.ts";
import { liveWorld } from "../world.ts";
import { catalogWith, compendiumItems } from "./catalog.ts";

export interface ExtraOptions {
  concept?: string;
  name?: string;
}

export async function dealExtra(options: ExtraOptions = {}): Promise<Actor.Implementation> {
  if (!game.user.can("ACTOR_CREATE")) orThrow(refuse("mayNotCreate"));
  const { luck } = liveWorld();
  const oneOf = (list: readonly string[]): string => drawCards(list, 1, luck).join().trim();
  const concept = orThrow(readOneOf(options.concept ?? oneOf(EXTRA_CONCEPTS), "concept", CONCEPT_IDS));
  const [first, last] = [oneOf(t("Extra.first").split(",")), oneOf(t("Extra.last").split(","))];
  const name = String(options.name ?? "").trim() || t("Extra.name", { first, last });
  const catalog = catalogWith(await compendiumItems());
  const draft = randomDraft(concept, catalog, luck);
  const system = {
    traits: traitsOf(draft),
    aptitudes: aptitudesOf(draft),
    cash: budgetOf(draft, catalog).cashLeft,
    occupation: t(`Creation.Concept.${concept}`),
  };
  const data = { type: "extra", name, system, items: itemsOf(draft, catalog) };
  const actor = await Actor.implementation.create(data as unknown as Actor.CreateData);
  return orThrow(actor ?? refuse("notCreated", { name }));
}
