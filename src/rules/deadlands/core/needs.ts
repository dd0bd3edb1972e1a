import { sum } from "../../shared/basics.ts";
import { fold } from "../../shared/typed.ts";
import type { Condition } from "./effects.ts";

// Wind that hunger or the like has taken is counted on a condition, and nothing gives it back until that is lifted.

/** The id of the condition that goes with a hazard. "Fire (engulfed)" shares that of "Fire", and so takes its place. */
export function hazardId(name: string): string {
  return `hazard-${fold(name.replace(/\(.*/s, "")) || fold(name)}`;
}

export function windWithheld(conditions: readonly Condition[]): number {
  return sum(conditions.map(({ withheld = 0 }) => withheld));
}

/** The most Wind that rest, medicine, a chip or a power can give back. */
export function windToRegain(bearer: {
  wind: { value: number; max: number };
  conditions: readonly Condition[];
}): number {
  return Math.max(0, bearer.wind.max - windWithheld(bearer.conditions) - bearer.wind.value);
}

/** The conditions once a need has taken so much more Wind. One that holds Wind outlasts the encounter. */
export function withNeed(conditions: readonly Condition[], name: string, wind: number): Condition[] {
  const id = hazardId(name);
  const held = conditions.find((each) => each.id === id);
  const { ends: _, ...need }: Condition = held ?? { kind: "altered", id, name, until: null, tn: null };
  const deeper = { ...need, withheld: (need.withheld ?? 0) + wind };
  return held ? conditions.map((each) => (each === held ? deeper : each)) : [...conditions, deeper];
}
