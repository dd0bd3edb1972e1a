import { callIn, countName, type Entrant, isShared } from "../../rules/deadlands/fight/fight.ts";
import type { RoundState } from "../../rules/deadlands/fight/round.ts";
import type { Input } from "../../rules/shared/procedure.ts";
import { refuse } from "../../rules/shared/refusal.ts";
import { UNDO } from "../../table/command.ts";
import { barToUndoingAll } from "../../table/undo.ts";
import { actorAt, targetedActors } from "../actors.ts";
import { recoverFromStun } from "../attack/attacks.ts";
import { type CardMessage, cardOf, isCardMessage, playedOn } from "../cards.ts";
import { toTable } from "../play/address.ts";
import { openCard } from "../play/open.ts";
import { orThrow, RefusedError } from "../refusals.ts";
import { TABLE } from "../store.ts";
import { actOn } from "../texarkana/play.ts";
import { challenge } from "./contests.ts";
import { entrantsOf, fightOf } from "./record.ts";

type Encounter = Combat.Implementation;

let queue: Promise<unknown> = Promise.resolve();

/** This browser's moves go one at a time, so that a card collected unasked never makes a click stale. */
function inOrder<T>(move: () => Promise<T>): Promise<T> {
  const result = queue.then(move);
  queue = result.catch(() => undefined);
  return result;
}

function roundOn(message: CardMessage): RoundState {
  return playedOn(message).state as RoundState;
}

/** Only a Marshal deals, so a card by anyone else is not one of the fight's. */
function roundCards({ uuid }: Encounter): CardMessage[] {
  return game.messages.contents.flatMap((message) =>
    isCardMessage(message) && message.type === "round" && message.author?.isGM && roundOn(message)?.fight === uuid
      ? [message]
      : [],
  );
}

function currentCard(combat: Encounter): CardMessage | undefined {
  const { round } = fightOf(combat);
  return roundCards(combat).findLast((card) => !card.system.voided && roundOn(card).round === round);
}

/** The card of the round in play. A world of format 1 may have lost it, and then a Marshal posts another. */
export async function roundCard(combat: Encounter): Promise<CardMessage> {
  const { round } = fightOf(combat);
  if (round === 0) throw new RefusedError(refuse("noDealYet"));
  if (!game.users.activeGM) throw new RefusedError(refuse("countWaits"));
  const card = currentCard(combat);
  if (!card && !game.user.isGM) throw new RefusedError(refuse("noRoundCard"));
  return card ?? openCard("round", { fight: combat.uuid, round, resume: true }, toTable());
}

/** A move that uses up the card that is up names it, since another may be up by the time that the move arrives. */
export function makeMove(combat: Encounter, input: Input): Promise<void> {
  const seen = ["accept", "play", "sleeve"].includes(input.action) && { value: { seen: countName(fightOf(combat)) } };
  return inOrder(async () => void orThrow(await actOn(await roundCard(combat), { ...input, ...seen })));
}

export function dealRound(combat: Encounter): Promise<CardMessage> {
  const round = fightOf(combat).round + 1;
  return inOrder(() => openCard("round", { fight: combat.uuid, round }, toTable()));
}

/** Deals to whoever has no cards for want of a deal: latecomers, or everyone before the fight and between rounds. */
export function dealWaiting(combat: Encounter, ids?: string[]): Promise<unknown> {
  const fight = fightOf(combat);
  const isLate = entrantsOf(combat).some(({ id }) => !fight.seats[id]);
  const isOver = !ids && !isLate && !callIn(fight);
  return fight.round === 0 || isOver ? dealRound(combat) : makeMove(combat, { action: "join", value: ids });
}

/** The Marshal calls the next card, or deals when there is none. A player ends their own action. */
export function callNext(combat: Encounter): Promise<unknown> {
  const call = callIn(fightOf(combat));
  if (game.user.isGM) return call ? makeMove(combat, { action: "accept" }) : dealRound(combat);
  const own = entrantsOf(combat).find(({ id, actor }) => call?.seats.includes(id) && actorAt(actor)?.isOwner);
  return makeMove(combat, own ? { action: "play", as: own.actor } : { action: "accept" });
}

async function undoStep(combat: Encounter): Promise<void> {
  const card = await roundCard(combat);
  if (roundOn(card).resume) throw new RefusedError(refuse("roundForgotten"));
  orThrow(await actOn(card, { action: UNDO }));
}

export function stepBack(combat: Encounter): Promise<void> {
  return inOrder(() => undoStep(combat));
}

/** Takes back every step of this round, and then its deal, or else nothing. */
export function takeBackRound(combat: Encounter): Promise<void> {
  return inOrder(async () => {
    const card = await roundCard(combat);
    orThrow(barToUndoingAll(TABLE, cardOf(card)));
    const steps = card.system.steps.length;
    for (let step = 0; step < steps; step++) await undoStep(combat);
  });
}

/** Plays a sleeved card against whoever is acting: the user's target among them, or else one of the other side. */
export async function interruptWith(combat: Encounter, actor: string): Promise<CardMessage> {
  const entrants = entrantsOf(combat);
  const call = callIn(fightOf(combat));
  // The contest is public, so it would name a hidden combatant.
  const acting = entrants.filter(({ id, hidden }) => call?.seats.includes(id) && !hidden);
  const own = entrants.find((entrant) => entrant.actor === actor);
  const targets = targetedActors().map(({ uuid }) => uuid);
  const rival =
    acting.find((each) => targets.includes(each.actor)) ?? acting.find(({ side }) => side !== own?.side) ?? acting[0];
  if (!rival) throw new RefusedError(refuse("noneToInterrupt", { name: actorAt(actor)?.name ?? "" }));
  await makeMove(combat, { action: "interrupt", as: actor });
  return challenge(actorAt(actor), actorAt(rival.actor));
}

/** Spends the card that is up on shaking off a stun. A shared card stays up for the others. */
export async function recoverOnCard(combat: Encounter, { actor, side }: Entrant): Promise<void> {
  await recoverFromStun(actorAt(actor));
  const fight = fightOf(combat);
  const call = callIn(fight);
  if (call && !isShared(fight, side, call.card)) await makeMove(combat, { action: "play", as: actor });
}

/**
 * Has the fight take the cards that are owed. A round card that is still landing its own effects is left alone: it
 * has collected already, or is being undone and would take back at once what the Marshal has just returned.
 */
export async function collectCards(combat: Encounter, writes: Promise<boolean>): Promise<void> {
  if (fightOf(combat).round === 0 || roundCards(combat).some(({ system }) => system.pending.length > 0)) return;
  if (await writes) await makeMove(combat, { action: "collect" });
}
