import { sum } from "../../shared/basics.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { DECK } from "../core/cards.ts";
import { findPc, type Pc, posseOf } from "../core/character.ts";
import { readWholeOr } from "../core/reading.ts";
import { GHOST_HAND, keyOf, MAX_STARTING, MAX_TYPED, type Seat } from "../core/records.ts";
import { type Line, TABLE, type Turn, type World } from "../core/world.ts";

export interface StartDeed {
  deed: "startSession";
  /** By default, one for each character who takes part. */
  players?: number | string;
}

function startingWoe(session: number, players: number): number {
  return session + 1 + players;
}

/** What a character will be in the next game session. */
function seatFor({ status, record }: Pc, world: World): Seat | undefined {
  if (status === "out") return undefined;
  if (status === "alive" || status === "undealt") return "living";
  return record.lingers && !world.oneShot ? "ghost" : "dead";
}

export function playersIn(world: World): number {
  return posseOf(world).filter((pc) => ["living", "ghost"].includes(seatFor(pc, world) ?? "")).length;
}

function barToStarting({ id, name, record }: Pc, world: World): Refusal | undefined {
  if (world.table.seats[keyOf(id)]) return undefined;
  const resource = (["coin", "luck"] as const).find((key) => record[key] < 1 || record[key] > MAX_STARTING);
  return resource && refuse("startingScore", { name, resource, held: record[resource] });
}

/** Gives each of these characters a new hand. The dead who do not linger only hand theirs in. */
function dealTo(pcs: readonly Pc[], turn: Turn): Line[] | Refusal {
  const { world } = turn;
  const deals = pcs.map((pc) => {
    const seat = seatFor(pc, world) ?? "dead";
    return { pc, seat, count: { living: pc.record.startingWill, ghost: GHOST_HAND, dead: 0 }[seat] };
  });
  const bar = deals.map(({ pc, seat }) => seat === "living" && barToStarting(pc, world)).find(isRefusal);
  if (bar) return bar;
  const kept = posseOf(world).filter(({ id }) => !pcs.some((pc) => pc.id === id));
  const held = sum([...kept.map(({ hand }) => hand.length), ...deals.map(({ count }) => count)]);
  if (held > DECK.length) return refuse("deckEmpty");
  // Hands that shrink go first, so that their cards are there to be dealt.
  for (const { pc, seat, count } of deals.toSorted((a, b) => a.count - a.pc.hand.length - b.count + b.pc.hand.length)) {
    turn.change(TABLE, { kind: "deal", holder: pc.id, count, seat });
  }
  return deals.flatMap(({ pc: { name }, seat, count }) =>
    seat === "dead" ? [] : [{ say: seat === "ghost" ? "lingers" : "dealt", details: { name, count } }],
  );
}

/** A latecomer, or one who was dead before this game session and has only now chosen to linger. */
export function awaitsDeal(pc: Pc, world: World): boolean {
  if (pc.status !== "dead") return pc.status === "undealt";
  return world.table.seats[keyOf(pc.id)] !== "living" && seatFor(pc, world) === "ghost";
}

export function dealIn(actor: string, turn: Turn): Line[] | Refusal {
  const pc = findPc(turn.world, actor);
  if (isRefusal(pc)) return pc;
  if (awaitsDeal(pc, turn.world)) return dealTo([pc], turn);
  return refuse(pc.status === "alive" ? "dealtAlready" : pc.status, { name: pc.name });
}

/** The living keep the hands that they hold, since those are their Will. */
export function startSession(deed: StartDeed, turn: Turn): Line[] | Refusal {
  const { world } = turn;
  const { session, woe } = world.table;
  if (session.open) return refuse("sessionOpen", { session: session.number });
  if (playersIn(world) === 0) return refuse("nobody");
  const players = readWholeOr(playersIn(world), deed.players, "players", 1, MAX_TYPED);
  if (isRefusal(players)) return players;
  const number = session.number + 1;
  const pool = startingWoe(number, players);
  turn.change(TABLE, { kind: "session", number, open: true }, { kind: "woe", by: pool - woe }, { kind: "reshuffle" });
  const dealt = dealTo(
    posseOf(world).filter(({ status }) => status !== "alive" && status !== "out"),
    turn,
  );
  return isRefusal(dealt) ? dealt : [{ say: "sessionStarts", details: { session: number, woe: pool } }, ...dealt];
}
