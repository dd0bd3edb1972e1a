import * as v from "valibot";
import { keyed } from "../../shared/basics.ts";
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
import { correctPage, type PageDeed } from "./ledger.ts";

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
  | PageDeed
  | { deed: "draw" | "deal"; actor: string }
  | { deed: "flip"; actor?: string }
  | { deed: "reshuffle" };

export const DeedStateSchema = v.object({ deed: v.string(), lines: v.array(LineSchema) });
export type DeedState = v.InferOutput<typeof DeedStateSchema>;

const PLAYERS_DEEDS: readonly Deed["deed"][] = ["replace", "burn", "discard", "flip", "grant", "spend", "earn"];

type Named = { [Name in Deed["deed"]]: Deed & { deed: Name } };

const DEEDS: { [Name in keyof Named]: (deed: Named[Name], turn: Turn) => Line[] | Refusal } = {
  ...keyed(["replace", "burn", "discard"], () => spendCards),
  ...keyed(["spend", "earn"], () => moveCoin),
  draw: ({ actor }, turn) => drawCard(actor, turn),
  flip: ({ actor }, turn) => flipTop(actor, turn),
  deal: ({ actor }, turn) => dealIn(actor, turn),
  reshuffle: (_, turn) => reshuffleDeck(turn),
  grant: grantProficiency,
  harm: dealHarm,
  treat,
  adjust,
  board: chargeBoard,
  woe: moveWoe,
  correctPage,
  startSession,
};

function perform<Name extends keyof Named>(deed: Named[Name] & { deed: Name }, turn: Turn): Line[] | Refusal {
  return Object.hasOwn(DEEDS, deed.deed) ? DEEDS[deed.deed](deed, turn) : refuse("notOffered");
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
