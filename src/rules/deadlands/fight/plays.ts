import { isOneOf } from "../../shared/basics.ts";
import type { Rolling } from "../../shared/dice.ts";
import { type PlayingCard, RED_JOKER } from "../../shared/playing-cards.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { isStunned } from "../core/character.ts";
import { chipChoices, spendOnCheck } from "../core/check.ts";
import type { ChipAction } from "../core/spending.ts";
import { BANK, type World } from "../core/world.ts";
import { takeAlarm, takeQuickness } from "./deal.ts";
import { callIn, type Fight, isShared, type Seat, waitingIn } from "./fight.ts";
import { giveUp } from "./hand.ts";
import { canAct, type Fighter, liftFrom, type Move } from "./move.ts";

/** What a combatant can do with their own cards. `play` ends the action on the card that is up. */
export const PLAYS = ["play", "sleeve", "unsleeve", "interrupt", "joker"] as const;

export type Play = (typeof PLAYS)[number];

export function isPlay(action: string): action is Play {
  return isOneOf(PLAYS, action);
}

/** Why a fighter cannot make a play now, if there is a reason. */
/** Whoever asks of many fighters passes the `call`, which takes a look at every hand. */
export function barToPlay(play: Play, fight: Fight, fighter: Fighter, call = callIn(fight)): Refusal | undefined {
  const seat = fight.seats[fighter.id];
  const isUp = call?.seats.includes(fighter.id) ?? false;
  const not = (reason: string): Refusal => refuse(reason, { name: fighter.character.name });
  if (play === "play") return isUp ? undefined : not("notUp");
  if (!seat || !canAct(fighter)) return not("outOfFight");
  if (play === "sleeve") {
    if (!call || !isUp || fight.cutting.length > 0) return not("notUp");
    const shared = isShared(fight, seat.side, call.card);
    return seat.sleeve ? not("sleeveFull") : call.card === RED_JOKER || shared ? not("notSleevable") : undefined;
  }
  if (play === "joker") return waitingIn(seat).includes(RED_JOKER) ? undefined : not("noJoker");
  if (!seat.sleeve) return not("noSleeve");
  if (play === "interrupt" && isStunned(fighter.character))
    return refuse("cannotAct", { name: fighter.character.name, condition: "stunned" });
  return play === "interrupt" && (!call || isUp) ? not("noneToInterrupt") : undefined;
}

/** Ends the action of those who are up: all of them, or with a `seat`, that one and any who share its card. */
export function finish(move: Move, seat?: Seat): void {
  const { fight } = move;
  const call = callIn(fight);
  if (!call) return;
  const done = call.seats.filter((id) => !seat || fight.seats[id]?.side === seat.side);
  fight.moved = true;
  liftFrom(move, done, "action");
  if (fight.cutting.shift()) return;
  for (const each of done.flatMap((id) => fight.seats[id] ?? [])) giveUp(fight, each, call.card);
}

function cutIn(move: Move, { id }: Fighter, card: PlayingCard): void {
  move.fight.cutting.unshift({ seat: id, card });
  liftFrom(move, [id], "nextCard");
}

export function makePlay(play: Play, move: Move, fighter: Fighter, seat: Seat): void {
  const { fight } = move;
  fight.moved = true;
  if (play === "play") finish(move, seat);
  else if (play === "sleeve") seat.sleeve = seat.cards.shift() ?? null;
  else if (play === "joker") {
    // A group's joker takes all of its members with it.
    for (const each of Object.values(fight.seats)) if (each.side === seat.side) giveUpJoker(each);
    cutIn(move, fighter, RED_JOKER);
  } else if (seat.sleeve) {
    cutIn(move, fighter, seat.sleeve);
    seat.sleeve = null;
  }
}

function giveUpJoker(seat: Seat): void {
  seat.cards = seat.cards.filter((card) => card !== RED_JOKER);
  if (seat.shares === RED_JOKER) seat.shares = null;
}

/** The chips that a hero could put on this round's roll, each with the reason against it if there is one. */
export function chipsFor(fight: Fight, fighter: Fighter, world: World): { action: string; barred?: Refusal }[] {
  const roll = fight.seats[fighter.id]?.roll;
  if (!roll || fighter.character.purse === BANK) return [];
  const choices = chipChoices(roll.check, roll.tn, world);
  return fight.moved ? choices.map(({ action }) => ({ action, barred: refuse("roundMoved") })) : choices;
}

export function* spendOnRoll(
  action: ChipAction,
  move: Move,
  fighter: Fighter,
  seat: Seat,
): Rolling<Refusal | undefined> {
  const choice = chipsFor(move.fight, fighter, move.turn.world).find((each) => each.action === action);
  if (!choice || !seat.roll) return refuse("notOffered");
  const { tn, earned } = seat.roll;
  const check = choice.barred ?? (yield* spendOnCheck(seat.roll.check, action, move.turn));
  if (isRefusal(check)) return check;
  if (check.pool.what === "quickness") takeQuickness(move, fighter, seat, check, earned);
  else yield* takeAlarm(move, fighter, seat, check, tn);
  return undefined;
}
