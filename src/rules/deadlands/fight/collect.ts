import { hasCondition } from "../fear/conditions.ts";
import { cardsIn, countIn, type Seat } from "./fight.ts";
import { giveUp, giveUpAll, loseHighest } from "./hand.ts";
import { canAct, type Fighter, type Move, report } from "./move.ts";

function collectFrom(move: Move, fighter: Fighter, seat: Seat): void {
  const { fight, turn } = move;
  const { id, conditions } = fighter.character;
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
    turn.change(id, { kind: "lift", conditions: ["lostTurn"] });
    report(move, fighter, "lostTurn");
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
