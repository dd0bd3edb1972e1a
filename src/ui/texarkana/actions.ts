import { orThrow } from "../../foundry/shared/text.ts";
import { inPlay } from "../../foundry/texarkana/actors.ts";
import { doDeed } from "../../foundry/texarkana/play.ts";
import { liveWorld } from "../../foundry/texarkana/world.ts";
import type { Card } from "../../rules/texarkana/core/cards.ts";
import { findPc, freeCards } from "../../rules/texarkana/core/character.ts";
import { askCoin, askGrant, askHarm, askTest, askTreatment } from "./dialogs.ts";

/** The cards that this user has picked out of each hand, by its holder's uuid. None of it is stored. */
const picks = new Map<string, Set<string>>();

function togglePick(holder: string, card: string): void {
  const picked = picks.get(holder) ?? new Set();
  if (!picked.delete(card)) picked.add(card);
  picks.set(holder, picked);
}

export function pickedAmong(holder: string, cards: readonly Card[]): Card[] {
  return cards.filter((card) => picks.get(holder)?.has(card));
}

type Action = (actor: Actor.Implementation, data: DOMStringMap) => unknown;

function withId(action: (id: string, data: DOMStringMap) => unknown): Action {
  return (actor, data) => action(inPlay(actor).uuid, data);
}

function spendPicked(deed: "replace" | "burn" | "discard"): Action {
  return withId(async (actor) => {
    const world = liveWorld();
    await doDeed({ deed, actor, cards: pickedAmong(actor, freeCards(orThrow(findPc(world, actor)), world)) });
    picks.delete(actor);
  });
}

/** What can be done for one character, from their sheet or from the Dealer's screen. */
export const CHARACTER_ACTIONS: Record<string, Action> = {
  pick(actor, { card = "" }) {
    togglePick(inPlay(actor).uuid, card);
    actor.render();
  },
  replace: spendPicked("replace"),
  burn: spendPicked("burn"),
  discard: spendPicked("discard"),
  flip: withId((actor) => doDeed({ deed: "flip", actor })),
  draw: withId((actor) => doDeed({ deed: "draw", actor })),
  deal: withId((actor) => doDeed({ deed: "deal", actor })),
  adjust: withId((actor, { resource = "", by = "" }) => doDeed({ deed: "adjust", actor, resource, by })),
  test: withId(askTest),
  harm: withId(askHarm),
  treat: withId(askTreatment),
  grant: withId(askGrant),
  spend: withId((actor) => askCoin(actor, "spend")),
  earn: withId((actor) => askCoin(actor, "earn")),
  wager: withId((actor) => askCoin(actor, "wager")),
};
