import type { Ruleset } from "../rules/deadlands/core/ruleset.ts";
import { SYSTEM_ID } from "./system.ts";

/** The one option that an actor's derived data depends on. */
export function woundRules(): Pick<Ruleset, "wounds"> {
  return { wounds: game.settings.get(SYSTEM_ID, "wounds") as Ruleset["wounds"] };
}

/** Figures every Size and Pace again, after the wound model has changed. */
export function refigureActors(): void {
  for (const actor of game.actors) actor.reset();
  for (const scene of game.scenes) for (const token of scene.tokens) if (!token.actorLink) token.actor?.reset();
}
