import * as v from "valibot";
import { DECK, type PlayingCard, RED_JOKER } from "../../shared/playing-cards.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import { AttackStateSchema } from "../attack/hits.ts";
import { AmendmentSchema } from "../core/amendment.ts";
import { type Check, CheckSchema, resultOf } from "../core/check.ts";
import { type Contest, ContestSchema } from "../core/contest.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import { LineSchema } from "../core/world.ts";
import { countOf } from "../fight/fight.ts";
import { SHAKINGS, shakingsOf, TESTS, WillsStateSchema } from "../fight/wills.ts";
import { WoundStateSchema } from "../wounds/wound-state.ts";

export const MODES = ["signal", "nerve"] as const;

/** The two ends of the street. A duellist's own actions begin with theirs, as in "a-bank". */
export const ENDS = ["a", "b"] as const;
export type End = (typeof ENDS)[number];

export const PLAYS = [...TESTS, "draw"] as const;
export type Play = (typeof PLAYS)[number];

const CardSchema = v.picklist(DECK);

const DuellistSchema = v.object({
  actor: v.string(),
  gun: v.object({ id: v.string(), name: v.string() }),
  quickness: CheckSchema,
  /** All that this round has dealt them. */
  cards: v.array(CardSchema),
  /** They were dealt the black joker too. */
  jinxed: v.boolean(),
  /** What they mean to do next, in secret: bank every card, or bank those above one and play that. */
  intent: v.nullable(v.union([v.literal("bank"), v.object({ play: v.picklist(PLAYS), card: CardSchema })])),
  /** The worst that the tests of earlier rounds did to them. */
  shaken: v.nullable(v.picklist(SHAKINGS)),
});
export type Duellist = v.InferOutput<typeof DuellistSchema>;

const FiringSchema = v.object({
  end: v.picklist(ENDS),
  shot: v.nullable(AttackStateSchema),
  /** Why there was no shot. */
  why: v.optional(v.custom<Refusal>(isRefusal)),
  /** What it did to the other duellist. */
  wounds: v.array(WoundStateSchema),
});
export type Firing = v.InferOutput<typeof FiringSchema>;

export const DuelStateSchema = v.object({
  /** The first duellist. */
  actor: v.string(),
  mode: v.picklist(MODES),
  /** In yards. Null to measure it when the shots are fired. */
  distance: v.nullable(v.number()),
  round: v.number(),
  a: DuellistSchema,
  b: DuellistSchema,
  /** The cards that have left the deck, which is fresh for each round. */
  drawn: v.array(CardSchema),
  signal: v.nullable(CardSchema),
  /** The card that the count has come down to. */
  count: v.nullable(CardSchema),
  /** This round's tests of wills. The last takes chips until the count moves on. */
  tests: v.array(v.object({ card: CardSchema, wills: WillsStateSchema })),
  /** What the jokers have brought. */
  lines: v.array(LineSchema),
  /** The quick draw rolls, of which `check` is the first duellist's. */
  draw: v.nullable(ContestSchema),
  /** Those who have let the draw stand as it is. */
  stood: v.array(v.picklist(ENDS)),
  firings: v.array(FiringSchema),
  /** The Marshal's amendments to the shots, which are made again whenever those are. */
  rulings: v.array(AmendmentSchema),
  phase: v.picklist(["stare", "draw", "shots", "done"]),
});
export type DuelState = v.InferOutput<typeof DuelStateSchema>;

export function otherEnd(end: End): End {
  return end === "a" ? "b" : "a";
}

export function endOf({ a }: DuelState, actor: string): End {
  return actor === a.actor ? "a" : "b";
}

/** The number by which an amendment names a duellist's shot. */
export function lineOf(end: End): number {
  return ENDS.indexOf(end) + 1;
}

export function withDuellist(state: DuelState, end: End, changes: Partial<Duellist>): DuelState {
  return { ...state, [end]: { ...state[end], ...changes } };
}

export function withFiring(state: DuelState, before: Firing, changes: Partial<Firing>): DuelState {
  return { ...state, firings: state.firings.map((each) => (each === before ? { ...each, ...changes } : each)) };
}

/** Higher comes first. The red joker may be played at any time, and in a duel no time beats the first. */
export function heightOf(card: PlayingCard): number {
  return card === RED_JOKER ? DECK.length : countOf(card);
}

/** A duellist's cards, highest first, by whether the count has reached them. Those spent on tests are in neither. */
export function handOf(state: DuelState, end: End): { banked: PlayingCard[]; waiting: PlayingCard[] } {
  const { count, tests } = state;
  const held = state[end].cards
    .filter((card) => !tests.some((test) => test.card === card))
    .sort((x, y) => heightOf(y) - heightOf(x));
  const banked = held.filter((card) => count !== null && heightOf(card) >= heightOf(count));
  return { banked, waiting: held.slice(banked.length) };
}

/** The worst that any test of wills has done to a duellist. They do not add up. */
export function shakenOf(state: DuelState, end: End): Duellist["shaken"] {
  const { actor, shaken } = state[end];
  const suffered = state.tests.flatMap(({ wills }) => (wills.target === actor ? shakingsOf(wills) : []));
  return SHAKINGS.findLast((each) => each === shaken || suffered.includes(each)) ?? null;
}

export function drawOf(draw: Contest, end: End): Check {
  return end === "a" ? draw.check : draw.resistance;
}

/** Who fires, in order, and whether they do so at the same moment. A bust fires nothing. */
export function orderOf(draw: Contest): { ends: End[]; together: boolean } {
  function speed(end: End): number {
    const check = drawOf(draw, end);
    if (check.called === undefined) return resultOf(check, DEFAULT_TN).total;
    return check.called ? Number.MAX_SAFE_INTEGER : Number.MIN_SAFE_INTEGER;
  }
  const ends = ENDS.filter((end) => !resultOf(drawOf(draw, end), DEFAULT_TN).bust).sort((x, y) => speed(y) - speed(x));
  return { ends, together: ends.length === ENDS.length && speed("a") === speed("b") };
}
