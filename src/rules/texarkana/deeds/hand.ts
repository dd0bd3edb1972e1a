import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf } from "../../shared/typed.ts";
import { type Card, SKILL_SUITS } from "../core/cards.ts";
import { findGhost, findPc, living, posseOf, readHeld } from "../core/character.ts";
import { discardsOf } from "../core/deck.ts";
import { flipCard, gainWill, stirWoe, willLeft } from "../core/moves.ts";
import { allRead } from "../core/reading.ts";
import { isAtLeast, RATINGS } from "../core/records.ts";
import { handTarget, type Line, TABLE, type Turn } from "../core/world.ts";

export interface SpendDeed {
  deed: "replace" | "burn" | "discard";
  actor: string;
  cards: string[];
}

export interface GrantDeed {
  deed: "grant";
  /** The ghost. */
  actor: string;
  card: string;
  to: string;
  suit: string;
  rating: string;
}

export function spendCards({ deed, actor, cards: given }: SpendDeed, turn: Turn): Line[] | Refusal {
  const pc = living(findPc(turn.world, actor));
  if (isRefusal(pc)) return pc;
  const read = [given ?? []].flat().map((card) => readHeld(pc, card, turn.world));
  const refusal = read.length === 0 ? refuse("noCardPicked") : read.find(isRefusal);
  if (refusal) return refusal;
  const cards = [...new Set(read as Card[])];
  const target = handTarget(pc.id);
  turn.change(target, { kind: "spend", holder: pc.id, cards, replace: deed === "replace" });
  return [
    { say: deed, details: { name: pc.name }, cards },
    // The sources do not say whether burned Skulls add Woe, so that is left to the Dealer.
    ...(deed === "burn" ? [] : stirWoe(turn, target, cards)),
    ...(deed === "replace" ? [] : [willLeft(pc, pc.hand.length - cards.length)]),
  ];
}

export function drawCard(actor: string, turn: Turn): Line[] | Refusal {
  const pc = living(findPc(turn.world, actor));
  return isRefusal(pc) ? pc : gainWill(turn, pc);
}

/** With no actor, it is the Dealer who flips. */
export function flipTop(actor: string | undefined, turn: Turn): Line[] | Refusal {
  const pc = actor === undefined ? undefined : living(findPc(turn.world, actor));
  if (isRefusal(pc)) return pc;
  const target = pc ? handTarget(pc.id) : TABLE;
  const card = flipCard(turn, target);
  if (isRefusal(card)) return card;
  const line = { say: pc ? "flipped" : "dealerFlipped", details: { name: pc?.name ?? "" }, cards: [card] };
  return [line, ...stirWoe(turn, target, [card])];
}

export function reshuffleDeck(turn: Turn): Line[] | Refusal {
  const count = discardsOf(turn.world.table, turn.world).length;
  if (count === 0) return refuse("noDiscards");
  turn.change(TABLE, { kind: "reshuffle" });
  return [{ say: "reshuffled", details: { count } }];
}

/** A ghost burns any card to lend a rating, no better than its own, that none of the living has. */
export function grantProficiency(deed: GrantDeed, turn: Turn): Line[] | Refusal {
  const { world } = turn;
  const ghost = findGhost(world, deed.actor);
  if (isRefusal(ghost)) return ghost;
  const read = allRead({
    card: readHeld(ghost, deed.card, world),
    to: living(findPc(world, deed.to)),
    suit: readOneOf(deed.suit, "suit", SKILL_SUITS),
    rating: readOneOf(deed.rating, "rating", RATINGS),
  });
  if (isRefusal(read)) return read;
  const { card, to, suit, rating } = read;
  const own = ghost.record.ratings[suit];
  if (!isAtLeast(own, rating)) return refuse("beyondGhost", { name: ghost.name, inSuit: suit, rating: own });
  const able = posseOf(world).find(
    ({ status, record }) => status === "alive" && isAtLeast(record.ratings[suit], rating),
  );
  if (able) return refuse("alreadyProficient", { name: able.name, inSuit: suit, rating: able.record.ratings[suit] });
  turn.change(
    handTarget(ghost.id),
    { kind: "spend", holder: ghost.id, cards: [card], replace: false },
    { kind: "grant", to: to.id, grant: { suit, rating } },
  );
  return [{ say: "granted", details: { name: ghost.name, to: to.name, inSuit: suit, rating }, cards: [card] }];
}
