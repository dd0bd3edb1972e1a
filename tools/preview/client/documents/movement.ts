import type { Data } from "../../common/utils/index.ts";
import { game } from "../core/game.ts";
import { unimplemented } from "../core/strict.ts";
import { Grid } from "../table/scene/grid.ts";
import type { TokenDocument } from "./token.ts";

/** A point of a token's movement history. Its action and cost are those of the leg that ends there. */
export interface Waypoint {
  x: number;
  y: number;
  action: string;
  cost: number;
  userId: string;
}

const TRAVEL = { teleport: false, measure: true };

/** `CONFIG.Token.movement.actions`. Evidence: types client/config.d.mts. */
export const MOVEMENT_ACTIONS: Record<string, typeof TRAVEL> = {
  walk: TRAVEL,
  fly: TRAVEL,
  swim: TRAVEL,
  burrow: TRAVEL,
  blink: { teleport: true, measure: true },
  displace: { teleport: true, measure: false },
};

export function actionOf(token: TokenDocument): string {
  return String(token._source.movementAction ?? "walk");
}

/**
 * The token's history once an update has moved it, or nothing if the update does not.
 * Evidence: foundryvtt#11730; Crucible models/action.mjs for the origin as first waypoint.
 */
export function historyAfter(token: TokenDocument, changes: Data, action: string): Waypoint[] | undefined {
  const from = { x: token.x, y: token.y };
  const to = { x: Number(changes.x ?? from.x), y: Number(changes.y ?? from.y) };
  const grid = token.parent?.grid;
  if ((to.x === from.x && to.y === from.y) || !(grid instanceof Grid)) return undefined;
  const { measure } = MOVEMENT_ACTIONS[action] ?? unimplemented(`The movement action "${action}"`);
  const { userId } = game;
  const before = token.movementHistory.length > 0 ? token.movementHistory : [{ ...from, action, cost: 0, userId }];
  return [...before, { ...to, action, cost: measure ? grid.measurePath([from, to]).distance : 0, userId }];
}
