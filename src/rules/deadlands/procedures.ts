import { onDemand } from "../shared/on-demand.ts";
import { ARCANE_PROCEDURES } from "./arcane/procedures.ts";
import { attack } from "./attack/attack.ts";
import { reload } from "./attack/reload.ts";
import { cashOut } from "./chips/cash-out.ts";
import { deed } from "./deeds/deed.ts";
import { guts } from "./fear/guts.ts";
import { tale } from "./fear/tale.ts";
import { interrupt } from "./fight/contest.ts";
import { round } from "./fight/round.ts";
import { wills } from "./fight/wills.ts";
import { gathering } from "./gathering.ts";
import { dominion } from "./harrowed/dominion.ts";
import { grave } from "./harrowed/grave.ts";
import { healing } from "./healing/healing.ts";
import { affliction } from "./heroes/affliction.ts";
import { roll } from "./roll.ts";
import type { Procedure } from "./world.ts";
import { recovery } from "./wounds/recovery.ts";
import { wound } from "./wounds/wound.ts";

/** Every procedure, under the name of the chat message subtype that holds it. */
export const PROCEDURES = {
  roll,
  guts,
  wound,
  attack,
  reload,
  recovery,
  tale,
  cashOut,
  deed,
  career: onDemand(
    async () => (await import("./heroes/career.ts")).career,
    () => [],
  ),
  affliction,
  round,
  interrupt,
  wills,
  healing,
  grave,
  dominion,
  ...ARCANE_PROCEDURES,
  call: gathering,
  session: gathering,
};

export type CardType = keyof typeof PROCEDURES;
export type SpecOf<T extends CardType> = (typeof PROCEDURES)[T] extends Procedure<infer Spec, infer _> ? Spec : never;
export type StateOf<T extends CardType> =
  (typeof PROCEDURES)[T] extends Procedure<infer _, infer State> ? State : never;

/** A card's type together with its state, so that a switch on one narrows the other. */
export type Played = { [T in CardType]: { type: T; state: StateOf<T> } }[CardType];

export const CARD_TYPES = Object.keys(PROCEDURES) as CardType[];
