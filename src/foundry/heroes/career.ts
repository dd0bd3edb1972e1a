import type { Buying } from "../../rules/deadlands/heroes/advancement.ts";
import type { CareerSpec } from "../../rules/deadlands/heroes/career.ts";
import type { Order } from "../../rules/deadlands/heroes/prices.ts";
import type { Catalog } from "../../rules/deadlands/heroes/wares.ts";
import type { CardMessage } from "../cards.ts";
import { inPlay, toTable } from "../play/address.ts";
import { openCard } from "../play/open.ts";
import { t } from "../text.ts";
import { keeperOf, papersOf } from "./papers.ts";

type Event<Spec = CareerSpec> = Spec extends unknown ? Omit<Spec, "actor"> : never;

function record(given: unknown, event: Event): Promise<CardMessage> {
  const actor = inPlay(keeperOf(inPlay(given)));
  return openCard("career", { ...event, actor: actor.uuid }, toTable(actor));
}

export function dealCards(actor: Actor.Implementation, again = false): Promise<CardMessage> {
  return record(actor, { event: "deal", again });
}

export function finishHero(actor: Actor.Implementation, offered: Catalog): Promise<CardMessage> {
  const { picks = [], concept = "" } = papersOf(keeperOf(actor))?.draft ?? {};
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
