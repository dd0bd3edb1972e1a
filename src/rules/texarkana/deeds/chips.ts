import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf, readWhole } from "../../shared/typed.ts";
import { findPc, living, type Pc, posseOf } from "../core/character.ts";
import { allRead, readText, readWholeOr } from "../core/reading.ts";
import { MAX_CHIPS, MAX_GRIT, MAX_TYPED } from "../core/records.ts";
import { type Line, TABLE, type Turn } from "../core/world.ts";

type Typed = number | string;

export interface CoinDeed {
  deed: "spend" | "earn";
  actor: string;
  amount: Typed;
  note?: string;
}

/** The Dealer's way to add or take chips for a reason that no other button covers. It brings no Injury. */
export interface AdjustDeed {
  deed: "adjust";
  actor: string;
  resource: string;
  by: Typed;
}

export interface BoardDeed {
  deed: "board";
  /** By default, every living player character. */
  actors?: string[];
  days?: Typed;
  rate?: Typed;
}

export interface WoeDeed {
  deed: "woe";
  by: Typed;
  note?: string;
}

export function noted(note: unknown): Line[] {
  return readText(note) ? [{ say: "note", details: { note: readText(note) } }] : [];
}

/** Reads an amount of Coin that the character can pay. */
export function readPayable({ name, record }: Pc, amount: unknown): number | Refusal {
  const cost = readWhole(amount, "coin", 1, MAX_CHIPS);
  return !isRefusal(cost) && cost > record.coin ? refuse("tooLittleCoin", { name, cost, held: record.coin }) : cost;
}

export function moveCoin({ deed, actor, amount, note }: CoinDeed, turn: Turn): Line[] | Refusal {
  const pc = living(findPc(turn.world, actor));
  if (isRefusal(pc)) return pc;
  const count = deed === "spend" ? readPayable(pc, amount) : readWhole(amount, "coin", 1, MAX_CHIPS);
  if (isRefusal(count)) return count;
  turn.change(pc.id, { kind: "coin", by: deed === "spend" ? -count : count });
  return [{ say: deed, details: { name: pc.name, count } }, ...noted(note)];
}

export function adjust(deed: AdjustDeed, turn: Turn): Line[] | Refusal {
  const read = allRead({
    pc: findPc(turn.world, deed.actor),
    resource: readOneOf(deed.resource, "resource", ["grit", "coin", "luck"]),
    by: readWhole(deed.by, "change", -MAX_CHIPS, MAX_CHIPS),
  });
  if (isRefusal(read)) return read;
  const { pc, resource, by } = read;
  const { name } = pc;
  const held = resource === "grit" ? pc.grit : pc.record[resource];
  if (held + by < 0) return refuse("tooFewChips", { name, resource, held });
  if (resource === "grit" && held + by > MAX_GRIT) return refuse("gritFull", { name });
  turn.change(pc.id, { kind: resource, by });
  const line = { say: by < 0 ? "loses" : "gains", details: { name, resource, count: Math.abs(by) } };
  return resource === "grit" && by < 0 && held + by === 0 ? [line, { say: "dies", details: { name } }] : [line];
}

/** Whoever cannot pay in full pays what they have, and the card says what is still owed. */
export function chargeBoard(deed: BoardDeed, turn: Turn): Line[] | Refusal {
  const read = allRead({
    days: readWholeOr(1, deed.days, "days", 1, MAX_CHIPS),
    rate: readWholeOr(1, deed.rate, "rate", 1, MAX_TYPED),
  });
  if (isRefusal(read)) return read;
  const cost = read.days * read.rate;
  const guests = posseOf(turn.world).filter(
    ({ id, status }) => status === "alive" && (deed.actors?.includes(id) ?? true),
  );
  if (guests.length === 0) return refuse("nobody");
  return guests.map(({ id, name, record }) => {
    const count = Math.min(cost, record.coin);
    turn.change(id, { kind: "coin", by: -count });
    return { say: count < cost ? "owes" : "spend", details: { name, count, owed: cost - count } };
  });
}

export function moveWoe({ by: given, note }: WoeDeed, turn: Turn): Line[] | Refusal {
  const by = readWhole(given, "woe", -MAX_TYPED, MAX_TYPED);
  if (isRefusal(by)) return by;
  const held = turn.world.table.woe;
  if (held + by < 0) return refuse("tooLittleWoe", { cost: -by, held });
  turn.change(TABLE, { kind: "woe", by });
  return [{ say: by < 0 ? "woeSpent" : "woeAdded", details: { count: Math.abs(by), woe: held + by } }, ...noted(note)];
}
