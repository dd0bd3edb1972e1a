import type { Trade } from "../../../rules/deadlands/trade/deals.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { quote } from "../../../rules/shared/typed.ts";
import type { CardMessage } from "../../shared/cards.ts";
import { guiseOf } from "../../shared/guise.ts";
import { orThrow } from "../../shared/text.ts";
import { actorAt, type CharacterActor } from "../state/actors.ts";
import { storedItem } from "../state/items.ts";
import { allInPlay, inPlay, openCard, toMarshals, toOwners, toTable } from "./core.ts";

export interface LotOptions {
  quantity?: number | string;
}

const STEM_LENGTH = 12;

/** The posse sees a trade that one of them is party to, and a counter that is opened to them. */
function isSeen(trade: Trade): boolean {
  const parties = [trade.actor, ...("to" in trade ? trade.to : []), ...("other" in trade ? [trade.other] : [])];
  return trade.trade === "open" ? trade.as !== "closed" : parties.some((id) => actorAt(id)?.hasPlayerOwner);
}

export function doTrade(trade: Trade): Promise<CardMessage> {
  const address = isSeen(trade) ? toTable() : toMarshals();
  const actor = trade.trade === "reward" ? "" : trade.actor;
  return openCard("trade", { ...trade, stem: foundry.utils.randomID(STEM_LENGTH) }, { ...address, actor });
}

function asItem(given: unknown): Item.Implementation {
  return orThrow(given instanceof Item ? given : refuse("notItem", { value: quote(given) }));
}

/** Undefined for an item of the world or of a compendium, even one that a compendium's actor carries. */
export function holderOf({ actor }: Item.Implementation): CharacterActor | undefined {
  return actor && !actor.pack ? inPlay(actor) : undefined;
}

export async function buy(who: unknown, what: unknown, { quantity }: LotOptions = {}): Promise<CardMessage> {
  const [{ uuid: actor }, item] = [inPlay(who), asItem(what)];
  const other = holderOf(item)?.uuid;
  return doTrade(
    other
      ? { trade: "buy", actor, other, item: item.uuid, quantity }
      : { trade: "order", actor, ware: storedItem(item), quantity },
  );
}

/** A player who does not own its holder can only take it, from one who is open to be searched. */
export async function give(what: unknown, to: unknown, { quantity }: LotOptions = {}): Promise<CardMessage> {
  const [item, { uuid: receiver }] = [asItem(what), inPlay(to)];
  const holder = holderOf(item);
  if (!holder) return doTrade({ trade: "grant", actor: receiver, ware: storedItem(item), quantity });
  const lot = { item: item.uuid, quantity };
  const isTaken = !holder.isOwner || (holder.system.figures.dead && !holder.hasPlayerOwner);
  return doTrade(
    isTaken
      ? { trade: "take", actor: receiver, other: holder.uuid, ...lot }
      : { trade: "give", actor: holder.uuid, other: receiver, ...lot },
  );
}

export async function sell(what: unknown, store: unknown, { quantity }: LotOptions = {}): Promise<CardMessage> {
  const item = asItem(what);
  const { uuid: actor } = orThrow(holderOf(item) ?? refuse("notCarried", { item: item.name }));
  return doTrade({ trade: "sell", actor, other: inPlay(store).uuid, item: item.uuid, quantity });
}

function idsOf(actors: unknown): string[] {
  return allInPlay([actors].flat()).map(({ uuid }) => uuid);
}

export async function pay(from: unknown, to: unknown, amount: unknown): Promise<CardMessage> {
  return doTrade({ trade: "pay", actor: inPlay(from).uuid, to: idsOf(to), amount });
}

export async function reward(actors: unknown, amount: unknown): Promise<CardMessage> {
  const to = idsOf(actors);
  return doTrade({ trade: "reward", actor: to[0] ?? "", to, amount });
}

export async function changeCash(who: unknown, by: number): Promise<CardMessage> {
  return doTrade({ trade: by < 0 ? "spend" : "gain", actor: inPlay(who).uuid, amount: Math.abs(by) });
}

export async function setCounter(keepers: unknown, as: string): Promise<CardMessage> {
  const [actor = "", ...more] = idsOf(keepers);
  return doTrade({ trade: "open", actor, as, more });
}

export interface GambleOptions {
  stake?: number | string;
  mode?: string;
}

export async function gamble(who: unknown, { stake, mode = "hand" }: GambleOptions): Promise<CardMessage> {
  const seats = allInPlay(who);
  const host = orThrow(seats.find(({ isOwner }) => isOwner) ?? refuse("notOwner"));
  const spec = { actors: seats.map(({ uuid }) => uuid), host: host.uuid, stake, mode };
  const isSeen = seats.some((seat) => !guiseOf(seat).hidden);
  const { whisper } = isSeen ? toOwners(host, ...seats) : toMarshals();
  return openCard("gamble", spec, { ...toTable(), whisper });
}
