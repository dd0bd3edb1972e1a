import * as v from "valibot";
import type { Rolling } from "../../shared/dice.ts";
import { rolledAbout } from "../../shared/dice.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Amendment, Terms } from "../core/amendment.ts";
import { HARMS } from "../core/rulings.ts";
import type { Turn, World } from "../core/world.ts";
import { amendShot, shotBasis, shotTerms } from "./amendments.ts";
import { AttackStateSchema, mayLand } from "./hits.ts";

// The shots of a volley. Each keeps its line, counted from 1, on its own card and on its victim's.

export const LineSchema = v.object({
  line: v.number(),
  /** Its attacker's token was hidden from the players. */
  unseen: v.optional(v.literal(true)),
});

export const ShotSchema = v.object({ ...LineSchema.entries, shot: AttackStateSchema });
export type Shot = v.InferOutput<typeof ShotSchema>;

/** One amendment can be for them all, with the modifiers that any of them has, or for one line. */
export function termsOfShots(shots: readonly Shot[], hasTarget: boolean): Terms | undefined {
  const lines = shots.flatMap(({ line, shot }) => {
    const { target, ...terms } = shotTerms(shot) ?? {};
    return terms.check ? { line, terms: { ...terms, ...(hasTarget && { target }) } } : [];
  });
  const { check, tn } = lines[0]?.terms ?? {};
  if (!check) return undefined;
  const all = lines.flatMap(({ terms }) => terms.check?.pool.modifiers ?? []);
  const modifiers = [...new Map(all.map((modifier) => [JSON.stringify(modifier), modifier])).values()];
  const { called: _, ...rolled } = check;
  const shared = { ...rolled, pool: { ...check.pool, modifiers } };
  return { check: shared, tn, location: null, harms: HARMS, lines, ...(hasTarget && { target: null }) };
}

export function* amendShots(shots: readonly Shot[], amendment: Amendment, turn: Turn): Rolling<Shot[] | Refusal> {
  const amended: Shot[] = [];
  for (const each of shots) {
    const { line, shot: before } = each;
    const isMeant = amendment.line === line || (amendment.line === undefined && shotTerms(before)?.check);
    const distance = turn.world.yardsApart(before.actor, amendment.target ?? "");
    const shot = isMeant ? yield* rolledAbout(`${line}`, amendShot(before, { ...amendment, distance }, turn)) : before;
    if (isRefusal(shot)) return shot;
    amended.push({ ...each, shot });
  }
  return amended;
}

/** The damage of somebody who has been deleted cannot be rolled again, so playing it over would lose their hit. */
export function barToReplayingShots({ shots }: { shots: readonly Shot[] }, world: World): Refusal | undefined {
  return shots.some(({ shot }) => mayLand(shot) && !world.character(shot.actor)) ? refuse("actorGone") : undefined;
}

export function basisOfShots({ shots }: { shots: readonly Shot[] }): unknown {
  return shots.map(({ shot }) => shotBasis(shot));
}
