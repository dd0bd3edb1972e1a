import type { PoolRequest } from "../../rules/deadlands/core/pool.ts";
import type { CardMessage } from "../cards.ts";
import { allInPlay, asRolled, inPlay } from "./address.ts";
import { openCard, openGathering } from "./open.ts";

export interface RollOptions {
  tn?: number | string;
  /** The id of the card whose roll this one opposes. */
  against?: string;
}

export async function rollFor(who: unknown, request: PoolRequest, options: RollOptions = {}): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard("roll", { actor: actor.uuid, request, ...options }, asRolled(actor));
}

export async function callRoll(who: unknown, request: PoolRequest, tn?: number | string): Promise<CardMessage> {
  const members = allInPlay(who).map((actor) => ({ actor, spec: { actor: actor.uuid, request, tn, called: true } }));
  return openGathering({ id: foundry.utils.randomID(), type: "call" }, "roll", members);
}
