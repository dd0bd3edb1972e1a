import { drawCards } from "../../shared/playing-cards.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { type Card, matches } from "../core/cards.ts";
import { findGhost, freeCards, type Pc, readHeld } from "../core/character.ts";
import { flipCard, stirWoe } from "../core/moves.ts";
import { allRead, type Fields, isBlank, readOwn } from "../core/reading.ts";
import { TABLE, type Turn } from "../core/world.ts";
import { type Calling, readSecret, readUnused, type TestState, woeInEffect } from "./state.ts";

function readCalling({ characteristic, flaw }: Record<string, unknown>, pc: Pc): Calling | null | Refusal {
  if (isBlank(characteristic) && isBlank(flaw)) return null;
  if (!isBlank(characteristic) && !isBlank(flaw)) return refuse("bothCallings");
  const kind = isBlank(flaw) ? "characteristic" : "flaw";
  const { flaws, characteristics } = pc.record;
  const name = kind === "flaw" ? readOwn(flaw, flaws, pc.name) : readUnused(characteristic, characteristics, pc);
  return isRefusal(name) ? name : { kind, name };
}

export function playCard(state: TestState, pc: Pc, given: Fields, turn: Turn): TestState | Refusal {
  const { world } = turn;
  const read = allRead({
    played: readHeld(pc, given.card, world),
    calling: readCalling(given, pc),
    invocation: state.invocation && readUnused(state.invocation, [state.invocation], pc),
  });
  if (isRefusal(read)) return read;
  const session = world.table.session.number;
  for (const name of [read.calling?.kind === "characteristic" ? read.calling.name : "", read.invocation]) {
    if (name) turn.change(pc.id, { kind: "use", use: { session, name } });
  }
  const lines = stirWoe(turn, TABLE, [read.played]);
  return { ...state, ...read, stage: "scores", penalty: pc.injuries, lines };
}

/** For a player who is away. The Dealer may not see the hand, so chance picks the card. */
export function playBlind(state: TestState, pc: Pc, turn: Turn): TestState | Refusal {
  const [card] = drawCards(freeCards(pc, turn.world), 1, turn.world.luck);
  return card ? playCard(state, pc, { card }, turn) : refuse("cardInPlay", { name: pc.name });
}

/** Puts the Difficulty and the Woe on the card. The Woe leaves the pool only now, since that would give it away. */
export function reveal(state: TestState, given: Fields, turn: Turn): TestState | Refusal {
  if (state.revealed) return state;
  const revealed = readSecret(given, state, turn.world);
  if (isRefusal(revealed)) return revealed;
  if (revealed.woe > 0) turn.change(TABLE, { kind: "woe", by: -revealed.woe });
  return { ...state, revealed };
}

export function flipFor(state: TestState, by: "player" | "dealer", turn: Turn): TestState | Refusal {
  const card = flipCard(turn, TABLE);
  if (isRefusal(card)) return card;
  return { ...state, flips: [...state.flips, { by, card }], lines: [...state.lines, ...stirWoe(turn, TABLE, [card])] };
}

/** The three ways in which a ghost can step into a test. The fourth, lending a proficiency, comes before one. */
export const INTERVENTIONS = ["assist", "trait", "ward"] as const;
type Intervention = (typeof INTERVENTIONS)[number];

/** The cards of which a ghost has to match one. */
function toMatch({ flips, played }: TestState, how: Intervention): Card[] {
  if (how === "ward") return flips.flatMap(({ by, card }) => (by === "dealer" ? [card] : []));
  return played ? [played] : [];
}

export function barToIntervening(state: TestState, how: Intervention): Refusal | undefined {
  if (state.kind === "shootout") return refuse("noHelpInShootout");
  if (how === "ward" && (woeInEffect(state) === 0 || toMatch(state, how).length === 0)) return refuse("noWoeToWard");
  return undefined;
}

export function fits(state: TestState, how: Intervention, card: Card): boolean {
  return toMatch(state, how).some((other) => matches(card, other));
}

export function intervene(
  state: TestState,
  how: Intervention,
  as: string | undefined,
  given: Fields,
  turn: Turn,
): TestState | Refusal {
  const ghost = as === undefined ? refuse("whichGhost") : findGhost(turn.world, as);
  if (isRefusal(ghost)) return ghost;
  const read = allRead({
    card: readHeld(ghost, given.card, turn.world),
    trait: how === "trait" ? readOwn(given.trait, ghost.traits, ghost.name) : "",
  });
  if (isRefusal(read)) return read;
  if (!fits(state, how, read.card)) return refuse(how === "ward" ? "noMatchFlip" : "noMatchPlayed");
  turn.change(TABLE, { kind: "spend", holder: ghost.id, cards: [read.card], replace: false });
  const line = { say: how, details: { name: ghost.name, trait: read.trait }, cards: [read.card] };
  const lent = how === "trait" ? [...state.lent, { ghost: ghost.id, trait: read.trait }] : state.lent;
  return { ...state, lent, warded: state.warded || how === "ward", lines: [...state.lines, line] };
}
