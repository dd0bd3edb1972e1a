import * as v from "valibot";
import { keysOf } from "../../shared/basics.ts";
import { noDice } from "../../shared/dice.ts";
import { DECK, drawCards, isJoker } from "../../shared/playing-cards.ts";
import { plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { MAIMED } from "../core/body.ts";
import type { Character } from "../core/character.ts";
import { awaitsDraw, evenShare, unharrowed } from "../core/harrowing.ts";
import { dealTraitCards, traitFrom } from "../core/trait-cards.ts";
import { AVERAGE_TRAIT, TraitSchema } from "../core/traits.ts";
import { findCharacter, type Procedure, type Turn } from "../core/world.ts";

export interface GraveSpec {
  actor: string;
  /** `offer` waits for the Marshal. `rise` skips the draw, for the living too, and `release` takes it all back. */
  event: "offer" | "draw" | "rise" | "release";
}

const GraveStateSchema = v.object({
  actor: v.string(),
  /** How many cards the draw takes. */
  count: v.number(),
  /** By the book no manitou takes such a body. The Marshal may draw all the same. */
  headless: v.boolean(),
  cards: v.array(v.picklist(DECK)),
  fate: v.picklist(["waiting", "rests", "risen", "released"]),
  /** Set once risen. */
  gains: v.nullable(v.object({ grit: v.boolean(), manitou: TraitSchema })),
});
type GraveState = v.InferOutput<typeof GraveStateSchema>;

const CRITICAL = MAIMED - 1;

export function cardsOwed({ grit }: Pick<Character, "grit">): number {
  return 1 + grit;
}

/** The chance that so many cards from a fresh deck hold a joker. */
export function chanceOfReturn(count: number): number {
  const { length } = DECK;
  return 1 - ((length - count) * (length - count - 1)) / (length * (length - 1));
}

/** What killed the body closes to Critical, and it wakes rested with nothing else ailing it. */
function mend({ id, wounds, wind, conditions }: Character, turn: Turn): void {
  for (const track of ["head", "guts"] as const) {
    if (wounds[track] > CRITICAL) turn.change(id, { kind: "wounds", track, by: -1 });
  }
  turn.change(id, { kind: "wind", by: wind.max - wind.value }, { kind: "revive" });
  turn.change(id, { kind: "lift", conditions: conditions.map(({ kind }) => kind) });
}

function rise(state: GraveState, host: Character, turn: Turn): GraveState {
  const { id } = host;
  const [card] = dealTraitCards(turn.world.luck);
  const manitou = { dominion: evenShare(host), spirit: card ? traitFrom(card) : AVERAGE_TRAIT };
  const gainedGrit = host.grit < turn.world.numbers.gritLimit;
  if (host.dead) mend(host, turn);
  else turn.change(id, { kind: "lift", conditions: ["dying"] });
  if (gainedGrit) turn.change(id, { kind: "grit", by: 1 });
  turn.change(id, { kind: "harrow", harrowed: { risen: true, grave: "none", gainedGrit, manitou } });
  turn.open(id, "dominion", { actor: id, stake: "nightmare" });
  return { ...state, fate: "risen", gains: { grit: gainedGrit, manitou: manitou.spirit } };
}

function close(state: GraveState, turn: Turn): GraveState {
  turn.change(state.actor, { kind: "harrow", harrowed: { grave: "closed" } });
  return { ...state, fate: "rests" };
}

function draw(state: GraveState, host: Character, turn: Turn): GraveState {
  const count = cardsOwed(host);
  const drawn = { ...state, count, cards: drawCards(DECK, count, turn.world.luck) };
  return drawn.cards.some(isJoker) ? rise(drawn, host, turn) : close(drawn, turn);
}

function release(state: GraveState, { id, name, harrowed, dead, wounds }: Character, turn: Turn): GraveState | Refusal {
  if (!harrowed.risen) return refuse("notHarrowed", { name });
  if (harrowed.gainedGrit) turn.change(id, { kind: "grit", by: -1 });
  const grave = dead || wounds.guts >= MAIMED ? "closed" : "none";
  turn.change(
    id,
    { kind: "harrow", harrowed: { ...unharrowed(), grave } },
    { kind: "lift", conditions: ["possessed"] },
  );
  return { ...state, fate: "released" };
}

function begin({ actor, event }: GraveSpec, turn: Turn): GraveState | Refusal {
  const host = findCharacter(turn.world, actor);
  if (isRefusal(host)) return host;
  const { name } = host;
  const headless = host.wounds.head >= MAIMED;
  const state: GraveState = { actor, count: cardsOwed(host), headless, cards: [], fate: "waiting", gains: null };
  if (event === "release") return release(state, host, turn);
  if (host.harrowed.risen) return refuse("harrowedAlready", { name });
  if (event === "rise") return rise(state, host, turn);
  if (!awaitsDraw(host)) return refuse(host.dead ? "drawnAlready" : "notDead", { name });
  return event === "draw" ? draw(state, host, turn) : state;
}

const INPUTS = plain("accept", "rest");

/** The draw for a dead character, and the Marshal's rulings on who is Harrowed. */
export const grave: Procedure<GraveSpec, GraveState, typeof INPUTS> = {
  state: GraveStateSchema,
  inputs: INPUTS,
  dice: "veiled",
  opener: () => "marshal",
  start: (spec, turn) => noDice(begin(spec, turn)),

  prompt({ actor, fate }, world) {
    const host = world.character(actor);
    const open = fate === "waiting" && host && awaitsDraw(host);
    return open ? keysOf(INPUTS).map((action) => ({ action, by: "marshal", lasting: true })) : [];
  },

  step(state, { action }, turn) {
    const host = findCharacter(turn.world, state.actor);
    if (isRefusal(host)) return noDice(host);
    return noDice(action === "accept" ? draw(state, host, turn) : close(state, turn));
  },

  outcome: ({ fate }) => (fate === "waiting" ? {} : { success: fate === "risen" }),
};
