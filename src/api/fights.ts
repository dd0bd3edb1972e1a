import type { CardMessage } from "../foundry/cards.ts";
import { testWills, type WillsOptions } from "../foundry/fight/contests.ts";
import { combatAt, entrantsOf, fightOf } from "../foundry/fight/record.ts";
import { Roster } from "../foundry/fight/roster.ts";
import { dealRound } from "../foundry/fight/rounds.ts";
import { healNaturally, treat } from "../foundry/healing/healing.ts";
import { inPlay } from "../foundry/play/address.ts";
import { orThrow } from "../foundry/refusals.ts";
import { callIn, waitingIn } from "../rules/deadlands/fight/fight.ts";
import type { PlayingCard } from "../rules/shared/playing-cards.ts";
import { refuse } from "../rules/shared/refusal.ts";
import { optionsOf } from "./options.ts";

export interface ActionCards {
  cards: PlayingCard[];
  sleeve: PlayingCard | null;
  /** Whether the actor is acting now. */
  up: boolean;
}

/** Null for an actor who has not been dealt into a fight, or whose hand this user may not see. */
function actionCards(who: Actor.Implementation): ActionCards | null {
  const { uuid, isOwner } = inPlay(who);
  for (const combat of new Roster().fightsOf(uuid)) {
    const fight = fightOf(combat);
    const { id = "", hidden } = entrantsOf(combat).find(({ actor }) => actor === uuid) ?? {};
    const seat = fight.seats[id];
    if (!seat || (seat.side === "marshal" && !game.user.isGM) || (hidden && !isOwner)) continue;
    return { cards: waitingIn(seat), sleeve: seat.sleeve, up: callIn(fight)?.seats.includes(id) ?? false };
  }
  return null;
}

export const FIGHT_API = {
  async dealRound(combat: Combat.Implementation | null | undefined = game.combat): Promise<CardMessage> {
    return dealRound(orThrow(combatAt(String(combat?.uuid)) ?? refuse("noFight")));
  },
  actionCards,
  testWills: async (who: unknown, whom: unknown, test: string, options?: WillsOptions): Promise<CardMessage> =>
    testWills(who, whom, test, optionsOf(options, ["modifier"])),
  treat,
  healNaturally,
};
