import { drawCards } from "../../shared/playing-cards.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { type Card, isSkulls } from "./cards.ts";
import type { Mortal, Pc } from "./character.ts";
import { stockOf } from "./deck.ts";
import { afterBlow, type Blow } from "./harm.ts";
import { MAX_WILL } from "./records.ts";
import { type Line, TABLE, type Turn, type World } from "./world.ts";

// What tests and deeds have in common. Each records its effects and returns what the card says of them.

export function harm(turn: Turn, victim: Mortal, blow: Blow, description: string): Line[] {
  if (blow.grit === 0) return [];
  const { name } = victim;
  turn.change(victim.id, { kind: "harm", blow, description });
  return [
    { say: blow.injuries === 1 ? "hurt" : "hurtBadly", details: { name, ...blow, count: blow.injuries } },
    ...(description ? [{ say: "note", details: { note: description } }] : []),
    ...(afterBlow(victim, blow).dead ? [{ say: "dies", details: { name } }] : []),
  ];
}

/** Skulls add one Woe, however many of them there are. */
export function stirWoe(turn: Turn, target: string, cards: readonly Card[]): Line[] {
  if (!cards.some(isSkulls)) return [];
  turn.change(target, { kind: "woe", by: 1 });
  return [{ say: "skulls", details: {} }];
}

export function flipCard(turn: Turn, target: string): Card | Refusal {
  const [card] = drawCards(stockOf(turn.world.table, turn.world), 1, turn.world.luck);
  if (!card) return refuse("deckEmpty");
  turn.change(target, { kind: "flip", card });
  return card;
}

export function willLeft({ name }: Pc, will: number): Line {
  return { say: will === 0 ? "out" : "will", details: { name, will } };
}

function barToDrawing({ name, hand }: Pc, world: World): Refusal | undefined {
  if (hand.length >= MAX_WILL) return refuse("handFull", { name });
  return stockOf(world.table, world).length === 0 ? refuse("deckEmpty") : undefined;
}

export function gainWill(turn: Turn, pc: Pc): Line[] | Refusal {
  const bar = barToDrawing(pc, turn.world);
  if (bar) return bar;
  turn.change(TABLE, { kind: "draw", holder: pc.id });
  return [{ say: "drew", details: { name: pc.name, will: pc.hand.length + 1 } }];
}
