import * as v from "valibot";
import { noDice } from "../../shared/dice.ts";
import { type Authority, ONE_STEP } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { holderOf, type Line, LineSchema, type Procedure, type Turn } from "../core/world.ts";
import { dealHarm, type HarmDeed, type TreatDeed, treat } from "./body.ts";
import {
  type AdjustDeed,
  adjust,
  type BoardDeed,
  type CoinDeed,
  chargeBoard,
  moveCoin,
  moveWoe,
  type WoeDeed,
} from "./chips.ts";
import { dealIn, type StartDeed, startSession } from "./dealing.ts";
import {
  drawCard,
  flipTop,
  type GrantDeed,
  grantProficiency,
  reshuffleDeck,
  type SpendDeed,
  spendCards,
} from "./hand.ts";

/** Something that is over in one step. It gets a card all the same, for the one write path and for undo. */
export type Deed =
  | SpendDeed
  | GrantDeed
  | HarmDeed
  | TreatDeed
  | CoinDeed
  | AdjustDeed
  | BoardDeed
  | WoeDeed
  | StartDeed
  | { deed: "draw" | "deal"; actor: string }
  | { deed: "flip"; actor?: string }
  | { deed: "reshuffle" };

export const DeedStateSchema = v.object({ deed: v.string(), lines: v.array(LineSchema) });
export type DeedState = v.InferOutput<typeof DeedStateSchema>;

const PLAYERS_DEEDS: readonly Deed["deed"][] = ["replace", "burn", "discard", "flip", "grant", "spend", "earn"];

function perform(deed: Deed, turn: Turn): Line[] | Refusal {
  switch (deed.deed) {
    case "replace":
    case "burn":
    case "discard":
      return spendCards(deed, turn);
    case "draw":
      return drawCard(deed.actor, turn);
    case "flip":
      return flipTop(deed.actor, turn);
    case "reshuffle":
      return reshuffleDeck(turn);
    case "grant":
      return grantProficiency(deed, turn);
    case "harm":
      return dealHarm(deed, turn);
    case "treat":
      return treat(deed, turn);
    case "spend":
    case "earn":
      return moveCoin(deed, turn);
    case "adjust":
      return adjust(deed, turn);
    case "board":
      return chargeBoard(deed, turn);
    case "woe":
      return moveWoe(deed, turn);
    case "deal":
      return dealIn(deed.actor, turn);
    case "startSession":
      return startSession(deed, turn);
    default:
      return refuse("notOffered");
  }
}

function opener(deed: Deed): Authority {
  return PLAYERS_DEEDS.includes(deed.deed) && "actor" in deed && deed.actor ? { owner: deed.actor } : "marshal";
}

export const deed: Procedure<Deed, DeedState> = {
  ...ONE_STEP,
  state: DeedStateSchema,
  opener,
  start(spec, turn) {
    const lines = perform(spec, turn);
    if (isRefusal(lines)) return noDice(lines);
    // A card that waited in a hand for the Dealer's return could be spent twice.
    const stranded = !turn.world.dealerPresent && turn.effects.some(({ target }) => holderOf(target));
    return noDice(stranded ? refuse("noDealer") : { deed: spec.deed, lines });
  },
  cause: (state) => state.deed,
};
