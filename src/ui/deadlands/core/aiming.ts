import { type CharacterActor, targetedActors } from "../../../foundry/deadlands/state/actors.ts";
import { pixelsPerYard } from "../../../foundry/deadlands/state/ground.ts";
import { wornBy } from "../../../foundry/shared/guise.ts";
import { pickPoint } from "../../shared/pick-point.ts";

/**
 * Does something that bursts over so many yards. With no target, and its user on the scene in view, that is at the next
 * point to be clicked, and not at all if the user thinks better of it.
 */
export async function withBurst(
  actor: CharacterActor,
  yards: number | null | undefined,
  act: (aim: { at?: { x: number; y: number } }) => Promise<unknown>,
): Promise<unknown> {
  const scene = canvas?.ready && wornBy(actor)?.parent === canvas.scene ? canvas.scene : undefined;
  if (!yards || !scene || targetedActors().length > 0) return act({});
  const at = await pickPoint(yards * pixelsPerYard(scene));
  return at && act({ at });
}
