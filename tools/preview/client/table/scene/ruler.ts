import { CONFIG } from "../../core/config.ts";
import { canvas, game } from "../../core/game.ts";
import { actionOf } from "../../documents/movement.ts";
import { element } from "../dom.ts";
import type { Point } from "./grid.ts";
import type { Token } from "./token.ts";
import { place } from "./viewport.ts";

interface Waypoint {
  action: string;
  /** From the start of the token's movement history. */
  measurement: { cost: number };
}

/** Evidence: types client/canvas/placeables/tokens/ruler.d.mts; dnd5e canvas/ruler.mjs. */
export class TokenRuler {
  readonly token: Token;

  constructor(token: Token) {
    this.token = token;
  }

  _getSegmentStyle(_waypoint: Waypoint): { width: number; color: number } {
    return { width: 4, color: Number(game.user.color) };
  }

  _getGridHighlightStyle(_waypoint: Waypoint, _offset: object): { color: number; alpha: number } {
    return { color: Number(game.user.color), alpha: 0.5 };
  }

  _getWaypointLabelContext({ measurement }: Waypoint, _state: object): { cost: { total: string; units: string } } {
    return { cost: { total: String(Math.round(measurement.cost * 100) / 100), units: canvas.grid.units } };
  }
}

function costOf({ x, y }: Token, to: Point): number {
  return canvas.grid.measurePath([{ x, y }, to]).distance;
}

const css = (color: number): string => `#${color.toString(16).padStart(6, "0")}`;

/** Draws a drag as one straight segment, with its last square highlighted and labelled. */
export function drawRuler(token: Token, to: Point): HTMLElement {
  const { rulerClass } = CONFIG.Token as unknown as { rulerClass: typeof TokenRuler };
  const ruler = new rulerClass(token);
  const cost = token.document.movementHistory.reduce((sum, move) => sum + move.cost, costOf(token, to));
  const waypoint = { action: actionOf(token.document), measurement: { cost } };
  const { width, color } = ruler._getSegmentStyle(waypoint);
  const label = ruler._getWaypointLabelContext(waypoint, {}).cost;
  const [dx, dy] = [to.x - token.x, to.y - token.y];
  const line = element("div", { class: "segment" });
  place(line, { ...token.center, width: Math.hypot(dx, dy), height: width });
  Object.assign(line.style, { background: css(color), rotate: `${Math.atan2(dy, dx)}rad` });
  const square = element("div", { class: "highlight" }, element("output", {}, `${label.total} ${label.units}`));
  place(square, { ...token.bounds, x: to.x, y: to.y });
  square.style.outlineColor = css(ruler._getGridHighlightStyle(waypoint, {}).color);
  return element("div", { class: "token-ruler" }, line, square);
}
