import { isVehicle } from "../core/carrying.ts";
import type { Character } from "../core/character.ts";
import type { QualityKind } from "../core/happening.ts";
import { type Credit, creditFor, meetHarm, qualityOf } from "../core/qualities.ts";
import { isSupernatural } from "../core/tags.ts";
import type { World } from "../core/world.ts";
import { type Stage, woundModelOf } from "../core/wound-models.ts";
import { divisorFor } from "./durability.ts";
import { isFrail, type WoundState } from "./wound-state.ts";

const SPARES: Record<Stage, QualityKind> = { wind: "unwinded", vigor: "unstunned" };

type Body = Pick<WoundState, "size" | "harmless" | "felt" | "frail" | "share" | "spared" | "credits" | "divisor">;

/** All that a hit with these tags must know of its victim. */
export function bodyOf(victim: Character, tags: readonly string[], { rules }: Pick<World, "rules">): Body {
  const { share, felt: isFelt, credits } = meetHarm(victim, tags);
  const felt = isFelt && !isVehicle(victim) && woundModelOf(victim, rules).feels(isSupernatural(tags));
  const credit = (kind: QualityKind): Credit[] => {
    const quality = share > 0 && qualityOf(victim, kind);
    return quality ? [creditFor(kind, quality)] : [];
  };
  const spared = (["wind", "vigor"] as const).filter((stage) => felt && credit(SPARES[stage]).length > 0);
  return {
    size: victim.size,
    harmless: share === 0,
    felt,
    frail: isFrail(victim, rules),
    share,
    ...(isVehicle(victim) && { divisor: divisorFor(tags) }),
    spared,
    credits: [...credits, ...credit("undead"), ...spared.flatMap((stage) => credit(SPARES[stage]))],
  };
}

export function tagsOfHit({ tags, supernatural }: Pick<WoundState, "tags" | "supernatural">): string[] {
  return tags ?? (supernatural ? ["magic"] : []);
}

/** A hit that has yet to land meets the body as it is now, which may have grown or risen since the card was opened. */
export function asItWouldLand(state: WoundState, victim: Character, world: World): WoundState {
  const isAhead = state.phase === "waiting" || state.phase === "chips";
  return isAhead && state.supernatural !== undefined ? { ...state, ...bodyOf(victim, tagsOfHit(state), world) } : state;
}
