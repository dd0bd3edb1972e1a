import { countOf, type Fight, type Side, waitingIn } from "../../../rules/deadlands/fight/fight.ts";
import type { Fighter } from "../../../rules/deadlands/fight/move.ts";

/** A combatant whom this user can see. One whose actor is of no type of ours has no fighter, and is still listed. */
export interface Listed {
  id: string;
  name: string;
  img: string;
  hidden: boolean;
  defeated: boolean;
  owned: boolean;
  /** This user has targeted their token. */
  targeted?: boolean;
  side: Side | undefined;
  fighter: Fighter | undefined;
}

export interface Row extends Listed {
  /** Whether this user may see the hand, and so its place in the order. */
  open: boolean;
}

const LAST = -10;

function placeOf({ id, open }: Row, fight: Fight): number {
  const seat = fight.seats[id];
  if (!open || !seat) return LAST;
  if (fight.cutting[0]?.seat === id) return Number.MAX_SAFE_INTEGER;
  const [next] = waitingIn(seat);
  return next ? countOf(next) : LAST + 1;
}

/** In the order of the count. The Marshal's side follows the posse, by name, for all but a Marshal. */
export function rowsOf(fight: Fight, listed: readonly Listed[], isGM: boolean): Row[] {
  return listed
    .map((each): Row => ({ ...each, open: isGM || (fight.seats[each.id]?.side ?? each.side) === "posse" }))
    .sort(
      (a, b) =>
        placeOf(b, fight) - placeOf(a, fight) ||
        Number(b.fighter?.side === "posse") - Number(a.fighter?.side === "posse") ||
        a.name.localeCompare(b.name, undefined, { numeric: true }),
    );
}
