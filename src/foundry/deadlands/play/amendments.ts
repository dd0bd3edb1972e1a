import type { CardMessage } from "../../shared/cards.ts";
import { actorAt } from "../state/actors.ts";
import { targetFrom, yardsTo } from "./attack.ts";

/** Makes an amendment plain data. Its target is an actor, a token or a uuid, and its distance is measured on the scene. */
export function amendmentFor({ system }: CardMessage, given: unknown): unknown {
  if (typeof given !== "object" || given === null || !("target" in given) || given.target === undefined) return given;
  const target = targetFrom(typeof given.target === "string" ? (actorAt(given.target) ?? given.target) : given.target);
  const actor = actorAt(system.actor);
  return { distance: actor && yardsTo(target, actor), ...given, target: target.actor.uuid };
}
