import { orThrow } from "../../foundry/shared/text.ts";
import { inPlay } from "../../foundry/texarkana/actors.ts";
import { doDeed } from "../../foundry/texarkana/play.ts";
import { liveWorld } from "../../foundry/texarkana/world.ts";
import { findPc, freeCards } from "../../rules/texarkana/core/character.ts";
import { askCoin, askGrant, askHarm, askTreatment } from "./dialogs/character.ts";
import { askTest } from "./dialogs/test.ts";
import { clearPicks, pickedAmong, togglePick } from "./sheets/picks.ts";

type Action = (actor: Actor.Implementation, data: DOMStringMap) => unknown;

function withId(action: (id: string, data: DOMStringMap) => unknown): Action {
  return (actor, data) => action(inPlay(actor).uuid, data);
}

function spendPicked(deed: "replace" | "burn" | "discard"): Action {
  return withId(async (actor) => {
    const world = liveWorld();
    await doDeed({ deed, actor, cards: pickedAmong(actor, freeCards(orThrow(findPc(world, actor)), world)) });
    clearPicks(actor);
  });
}

/** What can be done for one character, from their sheet or from the Dealer's screen. */
export const ACTIONS: Record<string, Action> = {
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
