import { makeMove } from "../../foundry/deadlands/play/fight.ts";
import { actorAt } from "../../foundry/deadlands/state/actors.ts";
import { Roster } from "../../foundry/deadlands/state/roster.ts";
import { type CardMessage, playedOn } from "../../foundry/shared/cards.ts";
import { orThrow } from "../../foundry/shared/text.ts";
import { refuse } from "../../rules/shared/refusal.ts";

// A card that costs an action can end it, which saves a trip to the tracker.

/** The fight in which the action that this card was made on is still going, if this user may end it. */
export function fightWaitingOn(message: CardMessage): Combat.Implementation | undefined {
  const { state } = playedOn(message);
  const { actor, voided } = message.system;
  if (voided || !("action" in state) || !state.action || !actorAt(actor)?.isOwner) return undefined;
  const now = new Roster().actionOf(actor);
  return now?.action === state.action ? now.combat : undefined;
}

export function endAction(message: CardMessage): Promise<void> {
  return makeMove(orThrow(fightWaitingOn(message) ?? refuse("stale")), { action: "play", as: message.system.actor });
}
