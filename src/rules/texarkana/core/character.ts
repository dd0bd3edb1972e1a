import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { type Holding, likenessOf } from "../../shared/typed.ts";
import { type Card, readCard } from "./cards.ts";
import { handOf } from "./deck.ts";
import { type Body, isDead } from "./harm.ts";
import { type BodyRecord, type Grant, keyOf, type Status } from "./records.ts";
import type { PcSheet, World } from "./world.ts";

/** Anyone who can be hurt. */
export interface Mortal extends Body {
  id: string;
  name: string;
  status: Status;
}

export interface Pc extends Mortal, PcSheet {
  /** Its length is the character's Will. */
  hand: Card[];
  grant: Grant | undefined;
  /** The Characteristics and Invocations that are spent for this game session. */
  used: string[];
}

function bodyOf({ grit, injuries }: BodyRecord): Body {
  return { grit: grit.value, injuries: injuries.length };
}

function statusOf(world: World, id: string, body: Body, will: number): Status {
  const seat = world.table.seats[keyOf(id)];
  if (seat === "living" && will === 0) return "out";
  if (isDead(body)) return seat === "ghost" && !world.oneShot ? "lingering" : "dead";
  return seat === "living" ? "alive" : "undealt";
}

export function findPc(world: World, id: string): Pc | Refusal {
  const sheet = world.sheet(id);
  if (!sheet) return refuse("actorGone");
  if (sheet.kind !== "pc") return refuse("notPc", { name: sheet.name });
  const { table } = world;
  const [body, hand] = [bodyOf(sheet.record), handOf(table, id)];
  const status = statusOf(world, id, body, hand.length);
  return {
    ...sheet,
    ...body,
    id,
    hand,
    status,
    grant: table.grants[keyOf(id)],
    medicineBag: sheet.medicineBag && status !== "lingering",
    used: sheet.record.used.flatMap(({ session, name }) => (session === table.session.number ? [name] : [])),
  };
}

export function findMortal(world: World, id: string): Mortal | Refusal {
  const sheet = world.sheet(id);
  if (sheet?.kind !== "npc") return findPc(world, id);
  const body = bodyOf(sheet.record);
  return { ...body, id, name: sheet.name, status: isDead(body) ? "dead" : "alive" };
}

/** Refuses a character who is not in play, with the reason. */
export function living<T extends Mortal>(found: T | Refusal): T | Refusal {
  return isRefusal(found) || found.status === "alive" ? found : refuse(found.status, { name: found.name });
}

export function findGhost(world: World, id: string): Pc | Refusal {
  const pc = findPc(world, id);
  if (isRefusal(pc) || pc.status === "lingering") return pc;
  return refuse(pc.status === "dead" && world.oneShot ? "oneShot" : "notLingering", { name: pc.name });
}

export function posseOf(world: World): Pc[] {
  return world.posse().flatMap((id) => {
    const pc = findPc(world, id);
    return isRefusal(pc) ? [] : [pc];
  });
}

/** The cards of a hand that are not lying on a test. */
export function freeCards({ hand }: Pc, world: World): Card[] {
  const committed = world.committed();
  return hand.filter((card) => !committed.includes(card));
}

export function readHeld(pc: Pc, given: unknown, world: World): Card | Refusal {
  const card = readCard(given);
  if (isRefusal(card) || freeCards(pc, world).includes(card)) return card;
  return refuse(pc.hand.includes(card) ? "cardInPlay" : "notInHand", { name: pc.name });
}

/** What two copies of an item have in common, if a character can hold only one. */
export function heldOnceAs(item: Holding): string | undefined {
  return ["texarkanaTrait", "texarkanaInvocation"].includes(item.type) ? likenessOf(item) : undefined;
}
