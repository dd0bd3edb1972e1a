import { running } from "../../common/generation.ts";
import type { Data } from "../../common/utils/index.ts";
import { game } from "../core/game.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";

function everyActor(): Actor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  return [...game.actors.contents, ...tokens.flatMap(({ actor }) => actor ?? [])];
}

/**
 * v14 marks an effect as expired once its duration is over and its expiry event comes. Evidence: types (v14)
 * client/helpers/active-effect-registry.d.mts. Inferred: the active GM writes it.
 */
export async function refreshEffects(event: string, context: { combat?: Combat } & Data = {}): Promise<void> {
  if (running.generation === 13 || !game.user.isActiveGM) return;
  for (const effect of everyActor().flatMap(({ effects }) => effects.contents)) {
    if (!effect.duration.expired && effect._hasElapsed() && effect.isExpiryEvent(event, context))
      await effect.update({ "duration.expired": true });
  }
}
