import { type Ground, LIGHTS, type Light, type Spot } from "../../../rules/deadlands/core/ground.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { quote, readOneOf } from "../../../rules/shared/typed.ts";
import { wornBy } from "../../shared/guise.ts";
import { linkedTokensOn, tokenOf } from "../../shared/lookup.ts";
import { SYSTEM_ID } from "../../shared/system.ts";
import { orThrow, RefusedError } from "../../shared/text.ts";
import { actorAt, isCharacter } from "./actors.ts";
import { centreOf, inYards, lengthOn, wayMoved, yardsBetween, yardsMoved } from "./distance.ts";

// The scenes as the rules see them: where everyone stands, and in what light.

type TokenDoc = TokenDocument.Implementation;
type MaybeScene = Scene.Implementation | null | undefined;

function tokenAt(id: string): TokenDoc | undefined {
  const actor = actorAt(id);
  return actor && tokenOf(actor);
}

export function pixelsPerYard({ grid }: Scene.Implementation): number {
  // A hundred squares are measured, since a distance is rounded to a tenth of a yard.
  return (100 * grid.size) / inYards(100 * grid.distance, grid.units);
}

function spotUnder(token: TokenDoc, scene: Scene.Implementation): Spot {
  const { x, y, elevation } = centreOf(token);
  return { scene: scene.id ?? "", x, y, height: inYards(elevation, scene.grid.units) };
}

export function spotOf(id: string): Spot | undefined {
  const token = tokenAt(id);
  return token?.parent ? spotUnder(token, token.parent) : undefined;
}

export function groundOf(id: string): Ground | undefined {
  const scene = game.scenes.get(id);
  if (!scene) return undefined;
  const scale = pixelsPerYard(scene);
  const standing = scene.tokens.contents.flatMap((token) => {
    const radius = (token.width * scene.grid.size) / scale / 2;
    return isCharacter(token.actor) ? { ...spotUnder(token, scene), id: token.actor.uuid, radius } : [];
  });
  return { pixelsPerYard: scale, standing };
}

export function yardsApart(a: string, b: string): number | undefined {
  const [from, other] = [tokenAt(a), actorAt(b)];
  const to = from?.parent && other && (other.token ?? linkedTokensOn(from.parent, other)[0]);
  return to && to.parent === from?.parent ? yardsBetween(from, to) : undefined;
}

export function movedBy(id: string): { yards: number; way: string } | undefined {
  const token = tokenAt(id);
  const yards = token && yardsMoved(token);
  return token && yards !== undefined ? { yards, way: wayMoved(token) } : undefined;
}

/** A point that a macro or a click has named, on the actor's own scene and at its height, with the range to it. */
export function pointFrom(
  given: unknown,
  actor: Actor.Implementation,
  viewed: MaybeScene,
): { at: Spot; yards?: number } {
  const { x, y } = Object(given);
  if (!Number.isFinite(x) || !Number.isFinite(y)) throw new RefusedError(refuse("notPoint", { value: quote(given) }));
  const token = wornBy(actor);
  const scene = orThrow(token?.parent ?? viewed ?? refuse("noSceneForPoint"));
  if (!token) return { at: { scene: scene.id ?? "", x, y, height: 0 } };
  const from = spotUnder(token, scene);
  return { at: { ...from, x, y }, yards: inYards(lengthOn(scene, from, { x, y }), scene.grid.units) };
}

export function lightOf(scene: MaybeScene): Light {
  return LIGHTS.find((light) => light === scene?.getFlag(SYSTEM_ID, "light")) ?? "day";
}

/** One who has no token is in the light of the active scene. */
export function lightOn(id: string): Light {
  return lightOf(tokenAt(id)?.parent ?? game.scenes.active);
}

export async function setLight(given: unknown, scene: MaybeScene = game.scenes.active): Promise<void> {
  const light = orThrow(readOneOf(given, "light", LIGHTS));
  if (!game.user.isGM) throw new RefusedError(refuse("marshalOnly"));
  await orThrow(scene ?? refuse("noSceneForLight")).setFlag(SYSTEM_ID, "light", light);
}
