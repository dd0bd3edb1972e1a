import { throwTotal } from "../shared/dice.ts";
import type { PlayingCard } from "../shared/playing-cards.ts";
import { hasFailed } from "./arcane/gizmo.ts";
import { verdictAgainstManitou } from "./arcane/manitou.ts";
import { type HandOrNone, handOf } from "./arcane/poker.ts";
import { hasMalfunctioned, hitsOf, tnOf } from "./attack/hits.ts";
import { reloadTn } from "./attack/reload.ts";
import type { Location } from "./core/body.ts";
import { type Check, resultOf, totalOf } from "./core/check.ts";
import { verdictIn } from "./core/contest.ts";
import { DEFAULT_TN } from "./core/target-numbers.ts";
import { type Scart, scartFor } from "./fear/scart.ts";
import { pointsWon } from "./harrowed/dominion.ts";
import type { Played } from "./procedures.ts";
import { damageTotal } from "./wounds/damage.ts";
import { woundsDealt } from "./wounds/wound-state.ts";

export interface Outcome {
  total?: number;
  success?: boolean;
  raises?: number;
  bust?: boolean;
  scart?: Scart;
  wounds?: number;
  tn?: number;
  /** The draw of a hex or a blueprint, and the best hand in it. */
  cards?: PlayingCard[];
  hand?: HandOrNone;
  /** Whether a favor was granted. */
  granted?: boolean;
  /** An attack's hits. Each has its damage, after armor, once that is rolled. */
  hits?: { location: Location; damage?: number }[];
}

/** While the TN is hidden, only the total is known. */
function ofCheck(check: Check | null, tn: number | undefined): Outcome {
  if (!check) return {};
  if (tn === undefined) return { total: totalOf(check) };
  const { total, success, raises, bust } = resultOf(check, tn);
  return { total, success, raises, bust };
}

/** How a card stands, for macros. */
export function outcomeOf({ type, state }: Played): Outcome {
  switch (type) {
    case "roll":
    case "tale":
    case "affliction":
    case "miracle":
    case "sin":
    case "construction":
      return ofCheck(state.check, state.tn);
    case "hex":
    case "blueprint": {
      const { cards } = state;
      return { ...ofCheck(state.check, state.tn), ...(cards.length > 0 && { cards, hand: handOf(cards) }) };
    }
    case "favor":
      return {
        ...ofCheck(state.check, state.tn),
        granted: state.ending !== "manitou" && state.ending?.granted === true,
      };
    case "gizmo":
      return { total: throwTotal(state.roll), success: !hasFailed(state) };
    case "manitou":
      return {
        ...ofCheck(state.check, state.tn),
        ...(state.check && { success: verdictAgainstManitou(state)?.winner !== 1 }),
      };
    case "guts": {
      const open = state.aftermath?.open;
      const scart = open?.kind === "scart" ? scartFor(throwTotal(open.roll)) : state.aftermath?.scart;
      return { ...ofCheck(state.check, state.horror?.tn), ...(scart && { scart }) };
    }
    case "attack": {
      const blows = state.blows.map(({ location, roll }) => ({ location, damage: damageTotal(roll) }));
      const hits = blows.length > 0 ? blows : hitsOf(state).map(({ location }) => ({ location }));
      return {
        success: false,
        ...ofCheck(hasMalfunctioned(state) ? null : state.check, tnOf(state)),
        tn: tnOf(state),
        hits,
      };
    }
    case "reload":
      return ofCheck(state.check, reloadTn(state.method));
    case "recovery":
      return ofCheck(state.check, state.tn);
    case "wound":
      return { wounds: woundsDealt(state) };
    case "interrupt":
    case "protection":
    case "wills": {
      const verdict = verdictIn(state);
      const success = verdict.winner === 0;
      return { ...ofCheck(state.check, DEFAULT_TN), success, raises: success ? verdict.raises : 0 };
    }
    case "grave":
      return state.fate === "waiting" ? {} : { success: state.fate === "risen" };
    case "dominion": {
      if (!state.contest) return {};
      const won = pointsWon(state.contest);
      return { ...ofCheck(state.contest.check, DEFAULT_TN), success: won > 0, raises: Math.max(0, won - 1) };
    }
    case "healing": {
      const first = state.settled[0] ?? state.open;
      return first ? ofCheck(first.check, first.task.tn) : {};
    }
    default:
      return {};
  }
}
