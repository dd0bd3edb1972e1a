import * as v from "valibot";
import { keyed } from "../../shared/basics.ts";
import { noDice } from "../../shared/dice.ts";
import { ONE_STEP } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { alteredTraits, modifiersFrom, modifierToStat } from "../core/modifiers.ts";
import { DealtCardSchema, dealTraitCards } from "../core/trait-cards.ts";
import { TRAITS, TraitSchema } from "../core/traits.ts";
import { findCharacter, type Procedure, type Turn } from "../core/world.ts";
import { type Buying, buy, refund } from "./advancement.ts";
import { budgetOf, faultsOf } from "./budget.ts";
import { aptitudesOf, draftOf, itemsOf, traitsOf } from "./draft.ts";
import { type Buyer, type HeroRecord, PurchaseSummarySchema } from "./record.ts";
import { type Catalog, heldOnceAs, isPerk } from "./wares.ts";

interface Finishing {
  event: "finish";
  actor: string;
  /** The items that the draft has picked. */
  catalog: Catalog;
  /** Twelve letters and digits, with which the new items' ids begin. */
  stem: string;
  /** Written on a sheet that names none. */
  occupation: string;
}

export type CareerSpec =
  /** `again` throws away an earlier deal, which only the Marshal may do. */
  | { event: "deal"; actor: string; again?: boolean }
  | Finishing
  | Buying
  | { event: "refund"; actor: string; id: string };

const CareerStateSchema = v.union([
  v.object({ event: v.literal("deal"), cards: v.array(DealtCardSchema), again: v.boolean() }),
  v.object({
    event: v.literal("finish"),
    traits: v.object(keyed(TRAITS, () => TraitSchema)),
    perks: v.array(v.string()),
    /** The items that gave extra points, each of which owes the Marshal a secret drawback. */
    veteran: v.array(v.string()),
    waived: v.boolean(),
  }),
  v.object({ event: v.picklist(["buy", "refund"]), purchase: PurchaseSummarySchema }),
]);
export type CareerState = v.InferOutput<typeof CareerStateSchema>;

function deal({ draft }: HeroRecord, actor: string, again: boolean, turn: Turn): CareerState | Refusal {
  if (draft.cards.length > 0 && !again) return refuse("dealtAlready");
  const cards = dealTraitCards(turn.world.luck);
  turn.change(actor, { kind: "inscribe", draft: draftOf(cards) });
  return { event: "deal", cards, again: draft.cards.length > 0 };
}

function finish(
  hero: HeroRecord & Buyer,
  { actor, catalog, stem, occupation }: Finishing,
  turn: Turn,
): CareerState | Refusal {
  const { draft } = hero;
  const { numbers } = turn.world;
  const [fault] = draft.finished ? [refuse("finishedAlready")] : faultsOf(draft, catalog, numbers);
  if (fault) return fault;
  const traits = traitsOf(draft);
  const items = itemsOf(draft, catalog);
  turn.change(actor, {
    kind: "inscribe",
    traits,
    aptitudes: aptitudesOf(draft),
    occupation: hero.occupation || occupation,
    cash: Math.max(0, budgetOf(draft, catalog, numbers).cashLeft),
    draft: { ...draft, finished: true },
  });
  const picked = items.flatMap((item) => heldOnceAs(item));
  // What was dropped on the sheet beforehand gives way to the copy that was paid for.
  for (const item of hero.items) {
    if (heldOnceAs(item).some((likeness) => picked.includes(likeness))) turn.create(actor, { kind: "loseItem", item });
  }
  for (const [index, item] of items.entries()) {
    turn.create(actor, { kind: "gainItem", item: { ...item, _id: stem + String(index).padStart(4, "0") } });
  }
  const veteran = items.filter((item) => modifierToStat(modifiersFrom(item), "creationPoints") > 0);
  return {
    event: "finish",
    traits: alteredTraits(traits, items.flatMap(modifiersFrom)),
    waived: draft.waived,
    perks: items.filter(isPerk).map(({ name }) => name),
    veteran: veteran.map(({ name }) => name),
  };
}

function perform(spec: CareerSpec, turn: Turn): CareerState | Refusal {
  const { actor } = spec;
  const character = findCharacter(turn.world, actor);
  if (isRefusal(character)) return character;
  const hero = turn.world.storedHero(actor);
  if (!hero) return refuse("heroesOnly", { name: character.name });
  if (spec.event === "deal") return deal(hero, actor, spec.again === true, turn);
  if (spec.event === "finish") return finish(hero, spec, turn);
  const purchase = spec.event === "buy" ? buy(hero, spec, turn) : refund(hero, actor, spec.id, turn);
  if (isRefusal(purchase)) return purchase;
  const { kind, what, name, from, to, price, paid } = purchase;
  return { event: spec.event, purchase: { kind, what, name, from, to, price, paid } };
}

/** The deal, the finished hero, and each purchase or refund after that. Every one is over in a single step. */
export const career: Procedure<CareerSpec, CareerState> = {
  ...ONE_STEP,
  state: CareerStateSchema,
  opener: (spec) =>
    ("again" in spec && spec.again) || ("override" in spec && spec.override) ? "marshal" : { owner: spec.actor },
  start: (spec, turn) => noDice(perform(spec, turn)),
};
