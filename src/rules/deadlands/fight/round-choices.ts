import type { Choice } from "../../shared/procedure.ts";
import { lasting } from "../../shared/procedure.ts";
import { HELD } from "../chips/chips.ts";
import type { World } from "../world.ts";
import { callIn } from "./fight.ts";

/** What a combatant can do with their own cards. `play` ends the action on the card that is up. */
export const PLAYS = ["play", "sleeve", "unsleeve", "interrupt", "joker"] as const;
export type Play = (typeof PLAYS)[number];

export function roundChoices(state: { fight: string; round: number }, world: World): Choice[] {
  const fight = world.encounter(state.fight)?.fight;
  if (fight?.round !== state.round) return [];
  const marshals = [...(callIn(fight) ? ["accept"] : []), "join", "rouse", "collect"];
  // A fight can go on past the end of a game session.
  return lasting([
    ...marshals.map((action): Choice => ({ action, by: "marshal" })),
    ...[...PLAYS, ...HELD, "reroll"].map((action): Choice => ({ action, by: "anyone" })),
  ]);
}

/** Every round of a fight is kept until the fight ends, since the Marshal can step back through them. */
export function isUnderWay(state: { fight: string }, world: World): boolean {
  return world.encounter(state.fight) !== undefined;
}
