import type { Die, Rolling } from "../../shared/dice.ts";
import { drawCards, isJoker } from "../../shared/playing-cards.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import { without } from "../core/character.ts";
import { type Check, resultOf, rollCheck } from "../core/check.ts";
import { endsBy, hasCondition } from "../core/effects.ts";
import { modifierToStat } from "../core/modifiers.ts";
import { qualityOf } from "../core/qualities.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import { countIn, countOf, newSeat, reshuffle, type Seat, SIDES, waitingIn } from "./fight.ts";
import { dealTo, giveUp, payLostTurn, redrawLowest } from "./hand.ts";
import { canAct, cardsEarned, type Fighter, type Move, report } from "./move.ts";
import { passRound, spreadAuras } from "./round-time.ts";

function acingDie(sides: number, luck: () => number): Die {
  const face = 1 + Math.floor(luck() * sides);
  return face === sides && sides > 1 ? [face, ...acingDie(sides, luck)] : [face];
}

/** The dice of the Marshal's side and of the hidden are rolled blind. Shown, they would tell how many cards each holds. */
function* rollFor({ turn: { world } }: Move, fighter: Fighter, what: string): Rolling<Check | Refusal> {
  // A roll for cards is not an action, so what spoils the next action leaves it alone.
  const roller = without(fighter.character, (held) => endsBy(held, "action"));
  const rolling = rollCheck(roller, { what }, world);

  if (fighter.side === "posse" && !fighter.hidden) return yield* rolling;
  let next = rolling.next();
  while (!next.done) {
    const { count, sides } = next.value;
    next = rolling.next(Array.from({ length: count }, () => acingDie(sides, world.luck)));
  }
  return next.value;
}

function show(move: Move, { actor, side, hidden }: Fighter, seat: Seat, roll: NonNullable<Seat["roll"]>): void {
  if (side !== "posse") return;
  seat.roll = roll;
  if (!hidden) move.rolls.push({ actor, check: roll.check, tn: roll.tn, cards: waitingIn(seat) });
}

/** With every card in somebody's hand, an extra acts on one that another holds. */
function runDry(move: Move, fighter: Fighter, seat: Seat): void {
  if (seat.side === "marshal" && seat.cards.length === 0) {
    const held = Object.values(move.fight.seats).flatMap(({ side, cards }) => (side === seat.side ? cards : []));
    const suited = held.filter((card) => !isJoker(card));
    seat.shares = drawCards(suited, 1, move.turn.world.luck)[0] ?? null;
  }
  report(move, fighter, seat.shares ? "sharesCard" : "deckDry");
}

/** Brings a hand into line with its Quickness roll, which chips may since have bettered or spoiled. */
export function takeQuickness(move: Move, fighter: Fighter, seat: Seat, check: Check, had = 0): void {
  const earned = cardsEarned(resultOf(check, DEFAULT_TN), modifierToStat(fighter.character.modifiers, "actionCards"));
  const dealt = dealTo(move, fighter, seat, earned - had);
  if (dealt < earned - had) runDry(move, fighter, seat);
  // A hand that is smaller than the deal has had the black joker.
  else if (had === 0 && seat.cards.length === dealt) redrawLowest(move, fighter, seat);
  for (const card of drawCards(seat.cards, Math.max(0, had - earned), move.turn.world.luck)) {
    giveUp(move.fight, seat, card);
  }
  show(move, fighter, seat, { check, tn: DEFAULT_TN, earned });
}

function* rollQuickness(move: Move, fighter: Fighter, seat: Seat): Rolling<void> {
  const check = yield* rollFor(move, fighter, "quickness");
  if (!isRefusal(check)) takeQuickness(move, fighter, seat, check);
}

/** Takes the roll that a surprise calls for. One who passes it draws in the same round. */
export function* takeAlarm(move: Move, fighter: Fighter, seat: Seat, check: Check, tn: number): Rolling<void> {
  seat.surprised = !resultOf(check, tn).success;
  show(move, fighter, seat, { check, tn, earned: 0 });
  if (!seat.surprised && fighter.group === null) yield* rollQuickness(move, fighter, seat);
}

function dealGroup(move: Move, members: readonly Fighter[]): void {
  const [first, ...rest] = members.flatMap((fighter) => {
    const seat = move.fight.seats[fighter.id];
    return seat && !seat.surprised ? [{ fighter, seat }] : [];
  });
  if (!first) return;
  if (dealTo(move, first.fighter, first.seat, 1) === 0) runDry(move, first.fighter, first.seat);
  for (const { seat } of rest) seat.shares = waitingIn(first.seat)[0] ?? null;
}

/** Seats a fighter for this round, and says whether they draw. */
function takeSeat(move: Move, fighter: Fighter, seat: Seat): boolean {
  move.fight.seats[fighter.id] = seat;
  const skips = canAct(fighter) && hasCondition(fighter.character.conditions, "lostTurn");
  if (skips) {
    payLostTurn(move, fighter);
  }
  if (canAct(fighter) && !skips) return true;
  seat.sleeve = null;
  return false;
}

/** Extras come last, so that they are the ones to go short if the deck runs dry. */
function* dealIn(move: Move, fighters: readonly Fighter[]): Rolling<void> {
  const isExtra = ({ side, character }: Fighter): number => Number(side === "marshal" && character.kind === "extra");
  const grouped: Fighter[] = [];
  for (const fighter of fighters.toSorted((a, b) => isExtra(a) - isExtra(b))) {
    const earlier = move.fight.seats[fighter.id];
    const seat = earlier ?? newSeat(fighter.side);
    if (!takeSeat(move, fighter, seat)) continue;
    // Surprise is thrown off with guts, which the fearless need not roll.
    if (qualityOf(fighter.character, "fearless")) seat.surprised = false;
    const tn = seat.surprised ? DEFAULT_TN : earlier ? null : fighter.ambush;
    const alarm = tn === null ? null : yield* rollFor(move, fighter, earlier ? "guts" : "cognition");
    if (tn !== null && alarm && !isRefusal(alarm)) yield* takeAlarm(move, fighter, seat, alarm, tn);
    else if (fighter.group === null) yield* rollQuickness(move, fighter, seat);
    if (fighter.group !== null) grouped.push(fighter);
  }
  for (const group of new Set(grouped.map((fighter) => fighter.group))) {
    dealGroup(
      move,
      grouped.filter((fighter) => fighter.group === group),
    );
  }
}

/** Begins the next round: unplayed cards are discarded, sleeves are kept, and everyone draws. */
export function* dealRound(move: Move): Rolling<void> {
  const { fight, fighters } = move;
  if (fight.round > 0) passRound(move);
  spreadAuras(move);
  Object.assign(fight, { round: fight.round + 1, cutting: [], moved: false });
  for (const [id, { side, sleeve, surprised }] of Object.entries(fight.seats)) {
    const now = fighters.find((fighter) => fighter.id === id)?.side;
    fight.seats[id] = { ...newSeat(now ?? side), surprised, sleeve: now === side ? sleeve : null };
  }
  for (const side of SIDES.filter((each) => fight.decks[each].jinxed)) {
    fight.decks[side].jinxed = false;
    reshuffle(fight, side);
    if (side === "posse") move.lines.push({ say: "reshuffled", details: {} });
  }
  yield* dealIn(move, fighters);
}

/** Deals to latecomers, who lose the cards that the count has already passed. */
export function* joinRound(move: Move, latecomers: readonly Fighter[]): Rolling<void> {
  const { fight } = move;
  const call = countIn(fight);
  const reached = !fight.moved ? Number.POSITIVE_INFINITY : call ? countOf(call.card) : -1;
  yield* dealIn(move, latecomers);
  for (const seat of latecomers.flatMap(({ id }) => fight.seats[id] ?? [])) {
    for (const card of waitingIn(seat)) if (countOf(card) > reached) giveUp(fight, seat, card);
  }
}
