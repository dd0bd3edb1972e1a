import { BLACK_JOKER, isJoker, type PlayingCard, RANKS, RED_JOKER, rankOf } from "../../shared/playing-cards.ts";
import { endsBy, hasCondition } from "../core/effects.ts";
import { modifiersToStat } from "../core/modifiers.ts";
import { drawInto } from "../core/spending.ts";
import { BANK } from "../core/world.ts";
import { cardsIn, countIn, countOf, drawCard, type Fight, type Seat, waitingIn } from "./fight.ts";
import { canAct, type Fighter, MOST_CARDS, type Move, report } from "./move.ts";

/** Takes a card from a seat. One that others act on passes to the first of them; any other is then a discard. */
export function giveUp({ seats }: Fight, seat: Seat, card: PlayingCard): void {
  if (seat.shares === card) {
    seat.shares = null;
    return;
  }
  seat.cards = seat.cards.filter((held) => held !== card);
  const heir = Object.values(seats).find(({ side, shares }) => side === seat.side && shares === card);
  if (!heir) return;
  heir.shares = null;
  heir.cards.push(card);
}

function giveUpAll(fight: Fight, seat: Seat): void {
  for (const card of waitingIn(seat)) giveUp(fight, seat, card);
}

/** A sleeved card counts as the highest, and the red joker as the next. Returns false if there is none to lose. */
function loseHighest(fight: Fight, seat: Seat): boolean {
  const waiting = waitingIn(seat);
  const highest = waiting.includes(RED_JOKER) ? RED_JOKER : waiting[0];
  if (seat.sleeve) seat.sleeve = null;
  else if (highest) giveUp(fight, seat, highest);
  else return false;
  return true;
}

function blackJoker(move: Move, fighter: Fighter, seat: Seat): void {
  move.fight.decks[seat.side].jinxed = true;
  if (seat.side === "posse") {
    drawInto(BANK, move.pot, move.turn);
    report(move, fighter, seat.sleeve ? "blackJokerSleeve" : "blackJoker");
  }
  seat.sleeve = null;
}

function redJoker(move: Move, fighter: Fighter): void {
  const { purse, name } = fighter.character;
  const color = fighter.side === "posse" && purse !== BANK && drawInto(purse, move.pot, move.turn);
  const secret = fighter.hidden;
  if (color) move.lines.push({ say: "redJoker", details: { name }, chips: [color], ...(secret && { secret }) });
}

/** Deals cards and settles any jokers among them. Returns how many there were to deal. */
export function dealTo(move: Move, fighter: Fighter, seat: Seat, count: number): number {
  for (let dealt = 0; dealt < count; dealt++) {
    const card = drawCard(move.fight, seat.side, move.turn.world.luck);
    if (!card) return dealt;
    if (card === BLACK_JOKER) blackJoker(move, fighter, seat);
    else seat.cards = [...seat.cards, card].sort((a, b) => countOf(b) - countOf(a));
    if (card === RED_JOKER) redJoker(move, fighter);
  }
  return count;
}

/** The next card is likelier to be worse than better from here up, so nobody would ask for it. */
const WORTH_KEEPING = RANKS.indexOf("8");

/** Trades the lowest card for a fresh one, as often as the fighter's items allow and while that is a good bet. */
export function redrawLowest(move: Move, fighter: Fighter, seat: Seat): void {
  for (const { name: item, value } of modifiersToStat(fighter.character.modifiers, "redraws")) {
    for (let count = 0; count < Math.min(value, MOST_CARDS); count++) {
      const lowest = seat.cards.findLast((card) => !isJoker(card));
      const held = seat.cards.length;
      if (!lowest || RANKS.indexOf(rankOf(lowest)) >= WORTH_KEEPING) return;
      if (dealTo(move, fighter, seat, 1) === 0) return;
      giveUp(move.fight, seat, lowest);
      report(move, fighter, "redraws", { item });
      if (seat.cards.length < held) return;
    }
  }
}

/** One turn settles it, unless it was given an ending of its own. Then every turn is lost until that comes. */
export function payLostTurn(move: Move, fighter: Fighter): void {
  const isSettled = fighter.character.conditions.some((held) => held.kind === "lostTurn" && endsBy(held, "round"));
  if (isSettled) move.turn.change(fighter.actor, { kind: "lift", conditions: ["lostTurn"] });
  report(move, fighter, "lostTurn");
}

/** Deals the cards that a power has given. One that the count has passed is played next. */
function dealExtra(move: Move, fighter: Fighter, seat: Seat): void {
  const due = fighter.character.conditions.filter(({ kind }) => kind === "extraCard").length;
  if (due === 0 || !canAct(fighter)) return;
  move.turn.change(fighter.actor, { kind: "lift", conditions: ["extraCard"] });
  report(move, fighter, "extraCards", { count: dealTo(move, fighter, seat, due) });
}

function collectFrom(move: Move, fighter: Fighter, seat: Seat): void {
  const { fight, turn } = move;
  const { id, conditions } = fighter.character;
  dealExtra(move, fighter, seat);
  const debts = conditions.filter(({ kind }) => kind === "lostCard");
  const unpaid = debts.filter(() => !loseHighest(fight, seat));
  if (unpaid.length < debts.length) {
    turn.change(id, { kind: "lift", conditions: ["lostCard"] });
    for (const condition of unpaid) turn.change(id, { kind: "suffer", condition });
    for (let lost = unpaid.length; lost < debts.length; lost++) report(move, fighter, "lostCard");
  }
  if (hasCondition(conditions, "lostTurn") && cardsIn(seat) > 0) {
    giveUpAll(fight, seat);
    seat.sleeve = null;
    payLostTurn(move, fighter);
  }
}

function clearEmptySeats({ fight, fighters }: Move): void {
  for (const [id, seat] of Object.entries(fight.seats)) {
    if (fighters.some((fighter) => fighter.id === id)) continue;
    giveUpAll(fight, seat);
    delete fight.seats[id];
  }
  fight.cutting = fight.cutting.filter(({ seat }) => seat in fight.seats);
}

/** The fallen lose each card only as the count reaches it, so one who gets back up still has the rest. */
function skipTheFallen({ fight, fighters }: Move): void {
  for (;;) {
    const call = countIn(fight);
    const fallen = fighters.find((fighter) => call?.seats.includes(fighter.id) && !canAct(fighter));
    const seat = fight.seats[fallen?.id ?? ""];
    if (!call || !seat) return;
    giveUp(fight, seat, call.card);
  }
}

/**
 * Discards whatever is owed, and the cards of those who have left or fallen. Every step ends with this. A debt is paid
 * in the fight where its debtor acts, which a deal makes this one.
 */
export function collect(move: Move, isDeal: boolean): void {
  clearEmptySeats(move);
  for (const fighter of move.fighters) {
    const seat = move.fight.seats[fighter.id];
    const [own = move.id] = move.turn.world.fightsOf(fighter.actor);
    if (seat && (isDeal || own === move.id)) collectFrom(move, fighter, seat);
  }
  skipTheFallen(move);
}
