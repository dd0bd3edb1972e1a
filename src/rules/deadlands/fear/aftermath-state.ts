import type { Throw } from "../../shared/dice.ts";
import type { Check } from "../check.ts";
import type { Dated } from "../chips/spending.ts";
import type { ConditionKind } from "./conditions.ts";
import type { FollowUp, Scart, Severity } from "./scart.ts";
import type { Horror } from "./terror.ts";

export type Note =
  "gritLost" | "standsFast" | "faithLost" | "defect" | "aged" | "deftnessLost" | "vigorLost" | "died" | "saved";

export interface DiceBeat extends Dated {
  kind: "scart" | "wind" | "days" | "rounds";
  roll: Throw;
}

/** A follow-up roll. `check` is null until someone rolls it. */
export interface TestBeat {
  kind: "test";
  test: FollowUp;
  check: Check | null;
}

/** One line of the story that the card tells. */
export type Beat =
  | DiceBeat
  | TestBeat
  | { kind: "condition"; condition: ConditionKind }
  | { kind: "phobia"; severity: Severity }
  | { kind: "note"; note: Note };

export type Task = { kind: "scart" | "wind"; count: number } | { kind: "test"; test: FollowUp } | { kind: "vigorLoss" };

/** What follows a failed guts check: what has happened, what waits for a decision, and what is still to come. */
export interface Aftermath {
  actor: string;
  horror: Horror;
  scart: Scart | null;
  log: Beat[];
  open: DiceBeat | TestBeat | null;
  queue: Task[];
}
