import { keysOf } from "../../shared/basics.ts";
import type { ConditionKind } from "../core/effects.ts";

export type Scart =
  | "uneasy"
  | "queasy"
  | "willies"
  | "heebieJeebies"
  | "weakInTheKnees"
  | "deadFaint"
  | "minorPhobia"
  | "majorPhobia"
  | "corporealAlteration"
  | "shakes"
  | "heartAttack"
  | "corporealAging";

export const PHOBIA_PENALTY = { minor: -2, major: -4 } as const;
export type Severity = keyof typeof PHOBIA_PENALTY;

/** The rolls that a Scart result can call for. */
export const FOLLOW_UPS = {
  faith: { what: "faith", tn: 7 },
  shakes: { what: "spirit", tn: 9 },
  heart: { what: "vigor", tn: 9 },
  heartAgain: { what: "vigor", tn: 9 },
  medicine: { what: "medicine", tn: 11 },
} as const;
export type FollowUp = keyof typeof FOLLOW_UPS;

export interface ScartRow {
  /** The lowest total that gives this row. */
  from: number;
  /** The row whose effects this one also has. */
  includes?: Scart;
  /** How many d6 of Wind are lost. */
  wind?: number;
  conditions?: readonly ConditionKind[];
  /** The victim flees a terrible sight or is sick at a grotesque one. */
  routed?: true;
  /** The victim faints if the Wind loss leaves none. */
  faints?: true;
  phobia?: Severity;
  defect?: true;
  ages?: true;
  followUp?: "faith" | "shakes" | "heart";
}

export const SCART_TABLE: Readonly<Record<Scart, ScartRow>> = {
  uneasy: { from: 1, conditions: ["lostCard"] },
  queasy: { from: 4, conditions: ["lostCard", "queasy"] },
  willies: { from: 7, wind: 1, conditions: ["lostTurn", "willies"] },
  heebieJeebies: { from: 10, wind: 1, conditions: ["lostTurn", "heebieJeebies"] },
  weakInTheKnees: { from: 13, wind: 1, conditions: ["weakInTheKnees"], routed: true },
  deadFaint: { from: 16, wind: 3, faints: true, followUp: "faith" },
  minorPhobia: { from: 19, includes: "weakInTheKnees", phobia: "minor" },
  majorPhobia: { from: 22, includes: "weakInTheKnees", phobia: "major" },
  corporealAlteration: { from: 25, includes: "minorPhobia", defect: true },
  shakes: { from: 28, includes: "majorPhobia", followUp: "shakes" },
  heartAttack: { from: 31, wind: 3, followUp: "heart" },
  corporealAging: { from: 36, includes: "heartAttack", ages: true },
};

export const SCARTS = keysOf(SCART_TABLE);

export function scartFor(total: number): Scart {
  return SCARTS.findLast((id) => SCART_TABLE[id].from <= total) ?? "uneasy";
}

/** A row together with the rows that it names. */
export function effectsOf(scart: Scart): ScartRow {
  const row = SCART_TABLE[scart];
  return row.includes ? { ...effectsOf(row.includes), ...row } : row;
}
