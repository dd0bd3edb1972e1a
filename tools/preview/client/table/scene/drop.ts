import type { Data } from "../../../common/utils/index.ts";
import { CONFIG } from "../../core/config.ts";
import { canvas, game } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import type { Actor } from "../../documents/index.ts";
import { warn } from "../reactions.ts";
import { type Point, snap } from "./grid.ts";
import { contains } from "./viewport.ts";

/** Evidence: a token needs a world Actor (foundryvtt#12398). Inferred: each drop imports a new one. */
async function worldActor(data: Data): Promise<Actor | undefined> {
  const actor = (await CONFIG.Actor.documentClass.fromDropData(data)) as Actor;
  if (!actor.pack) return actor;
  const source = game.actors.fromCompendium(actor);
  return (await CONFIG.Actor.documentClass.create(source, { fromCompendium: true })) as Actor | undefined;
}

/** Evidence: types client/hooks.d.mts (dropCanvasData) and client/canvas/layers/tokens.d.mts. */
export async function dropOnScene(data: Data, point: Point, event: DragEvent): Promise<void> {
  const placed = Object.assign(data, point);
  if (canvas.scene && Hooks.call("dropCanvasData", canvas, placed, event) && data.type === "Actor")
    await canvas.tokens._onDropActorData(event, placed);
}

/** Alt drops the token hidden, and Shift off the grid. */
export async function placeActor(event: DragEvent, data: Data & Point): Promise<void> {
  const { scene, grid } = canvas;
  const point = { x: data.x, y: data.y };
  if (!scene) return;
  if (!game.user.isGM) return warn("Only a Gamemaster may place tokens.");
  if (!contains(canvas.dimensions.rect, point)) return warn("Drop the actor inside the scene.");
  const actor = await worldActor(data);
  if (!actor) return;
  const token = await actor.getTokenDocument({ hidden: event.altKey }, { parent: scene });
  const corner = {
    x: Math.round(point.x - (token.width * grid.size) / 2),
    y: Math.round(point.y - (token.height * grid.size) / 2),
  };
  await scene.createEmbeddedDocuments("Token", [
    { ...token.toObject(), ...(event.shiftKey ? corner : snap(grid, corner)) },
  ]);
}
