import { callIn, countName, type Entrant, isShared } from "../../../rules/deadlands/fight/fight.ts";
import { type RoundState, round as roundProcedure } from "../../../rules/deadlands/fight/round.ts";
import type { Input } from "../../../rules/shared/procedure.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { UNDO } from "../../../table/command.ts";
import { newQueue } from "../../../table/queue.ts";
import { barToUndoingAll } from "../../../table/undo.ts";
import { type CardMessage, cardMessages, cardOf, cardsOf, stateOn } from "../../shared/cards.ts";
import { writesFor } from "../../shared/relay/relay.ts";
import { actOn } from "../../shared/sender.ts";
import { chore, orThrow, RefusedError } from "../../shared/text.ts";
import { actorAt, targetedActors } from "../state/actors.ts";
import { entrantsOf, fightOf } from "../state/fight.ts";
import { TABLE } from "../state/store.ts";
import { recoverFromStun } from "./attack.ts";
import { inPlay, openCard, toOwners, toTable } from "./core.ts";

export interface WillsOptions {
  modifier?: number | string;
}

export async function testWills(
  who: unknown,
  whom: unknown,
  test: string,
  options?: WillsOptions,
): Promise<CardMessage> {
  const actor = inPlay(who);
  const spec = { actor: actor.uuid, target: inPlay(whom).uuid, test, modifier: options?.modifier };
  return openCard("wills", spec, toOwners(actor, inPlay(whom)));
}

export async function tussleWith(
  who: unknown,
  whom: unknown,
  move: string,
  options?: WillsOptions,
): Promise<CardMessage> {
  const [actor, target] = [inPlay(who), inPlay(whom)];
  const spec = { actor: actor.uuid, target: target.uuid, move, modifier: options?.modifier };
  return openCard("tussle", spec, toOwners(actor, target));
}

async function challenge(who: unknown, whom: unknown): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard("interrupt", { actor: actor.uuid, target: inPlay(whom).uuid }, toOwners(actor, inPlay(whom)));
}

type Encounter = Combat.Implementation;

/** This browser's moves go one at a time, so that a card collected unasked never makes a click stale. */
const inOrder = newQueue();

function roundCards({ uuid }: Encounter): { message: CardMessage; state: RoundState }[] {
  return cardsOf(roundProcedure).filter(({ state }) => state.fight === uuid);
}

/** The card of the round in play. A world of format 1 may have lost it, and then a Marshal posts another. */
export async function roundCard(combat: Encounter): Promise<CardMessage> {
  const { round } = fightOf(combat);
  if (round === 0) throw new RefusedError(refuse("noDealYet"));
  if (!game.users.activeGM) throw new RefusedError(refuse("countWaits"));
  const card = roundCards(combat).findLast(
    ({ message, state }) => !message.system.voided && state.round === round,
  )?.message;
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
  if (stateOn(card, roundProcedure)?.resume) throw new RefusedError(refuse("roundForgotten"));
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

function isLanding({ uuid }: Encounter): boolean {
  const unsettled = cardMessages().filter(({ system }) => system.pending.length > 0);
  return unsettled.some((message) => stateOn(message, roundProcedure)?.fight === uuid);
}

async function collectCards(combat: Encounter): Promise<void> {
  if (fightOf(combat).round > 0 && (await writesFor())) await makeMove(combat, { action: "collect" });
}

/** One step can write to every combatant, and the fight need be looked at only after the last. */
const GATHER_MS = 100;

/**
 * Has each fight take the cards that are owed. A round card that is still landing its own effects is left alone: it
 * has collected already, or is being undone and would take back at once what the Marshal has just returned.
 */
export function keepFightsUp(): void {
  const due = new Set<Encounter>();
  const collectDue = foundry.utils.debounce(() => {
    for (const combat of game.combats.filter((each) => due.has(each))) chore(collectCards(combat));
    due.clear();
  }, GATHER_MS);
  const collect = (): void => {
    if (!game.user.isGM) return;
    for (const combat of game.combats) if (combat.started && !isLanding(combat)) due.add(combat);
    collectDue();
  };
  for (const hook of ["updateActor", "deleteActor", "updateCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, collect);
}
