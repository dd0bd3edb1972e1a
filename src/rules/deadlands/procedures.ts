import { keysOf } from "../shared/basics.ts";
import type { SpecIn } from "../shared/procedure.ts";
import { ability, knack } from "./arcane/ability.ts";
import { miracle, protection, sin } from "./arcane/blessed.ts";
import { favor } from "./arcane/favor.ts";
import { gizmo } from "./arcane/gizmo.ts";
import { hex } from "./arcane/hex.ts";
import { manitou } from "./arcane/manitou.ts";
import { blueprint, construction } from "./arcane/workshop.ts";
import { attack } from "./attack/attack.ts";
import { blast } from "./attack/blast.ts";
import { reload } from "./attack/reload.ts";
import { hits } from "./attack/taking-hits.ts";
import { volley } from "./attack/volley.ts";
import { gathering } from "./core/gathering.ts";
import { roll } from "./core/roll.ts";
import { callOut } from "./duel/call-out.ts";
import { duel } from "./duel/duel.ts";
import { guts } from "./fear/guts.ts";
import { tale } from "./fear/tale.ts";
import { interrupt } from "./fight/interrupt.ts";
import { round } from "./fight/round.ts";
import { tussle } from "./fight/tussle.ts";
import { wills } from "./fight/wills.ts";
import { breakFree } from "./happenings/escape.ts";
import { resist } from "./happenings/resist.ts";
import { coup } from "./harrowed/coup.ts";
import { dominion } from "./harrowed/dominion.ts";
import { grave } from "./harrowed/grave.ts";
import { hazard } from "./hazards/hazard.ts";
import { healing } from "./healing/healing.ts";
import { affliction } from "./heroes/affliction.ts";
import { career } from "./heroes/career.ts";
import { saddle } from "./riding/saddle.ts";
import { cashOut } from "./session/cash-out.ts";
import { deed } from "./session/deed.ts";
import { gamble } from "./trade/gamble.ts";
import { trade } from "./trade/trade.ts";
import { recovery } from "./wounds/shock.ts";
import { wound } from "./wounds/wound.ts";

/** Every procedure, under the name of the chat message subtype that holds it. */
export const PROCEDURES = {
  roll,
  guts,
  wound,
  attack,
  volley,
  hits,
  blast,
  tussle,
  reload,
  recovery,
  tale,
  trade,
  gamble,
  cashOut,
  deed,
  career,
  affliction,
  round,
  interrupt,
  wills,
  duel,
  callOut,
  healing,
  grave,
  dominion,
  hex,
  miracle,
  protection,
  sin,
  favor,
  manitou,
  blueprint,
  construction,
  gizmo,
  ability,
  knack,
  resist,
  breakFree,
  saddle,
  hazard,
  coup,
  call: gathering,
  session: gathering,
};

export type CardType = keyof typeof PROCEDURES;
export type SpecOf<T extends CardType> = SpecIn<(typeof PROCEDURES)[T]>;

export const CARD_TYPES = keysOf(PROCEDURES);
