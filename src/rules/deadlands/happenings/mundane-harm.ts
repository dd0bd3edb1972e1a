import type { WrittenHappening } from "../core/happening.ts";

/** The values of an actor's `mundaneHarm`, which format 1 stores in place of an ability. */
export const MUNDANE_HARMS = ["full", "unfelt", "none"] as const;
export type MundaneHarm = (typeof MUNDANE_HARMS)[number];

/** The happenings of the ability that does the same. */
export function proofAgainstMundane(harm: MundaneHarm): WrittenHappening[] {
  if (harm === "full") return [];
  return [{ when: "always", whom: "self", consequences: [{ effect: "immunity", amount: harm, tags: ["mundane"] }] }];
}
