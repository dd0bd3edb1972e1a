import { canvas, game } from "../../core/game.ts";
import { confirmed } from "../menus.ts";
import { warn } from "../reactions.ts";
import { type Point, snap } from "./grid.ts";
import type { Token } from "./token.ts";
import { contains } from "./viewport.ts";

/** Where a token lands when it is moved by `offset`; a move off the scene leaves it where it is. */
export function destination(token: Token, offset: Point, snapped: boolean): Point {
  const free = { x: Math.round(token.x + offset.x), y: Math.round(token.y + offset.y) };
  const { x, y } = snapped ? snap(canvas.grid, free) : free;
  return contains(canvas.dimensions.rect, { x: x + token.w / 2, y: y + token.h / 2 }) ? { x, y } : token;
}

export function movable(): Token[] {
  return canvas.tokens.controlled.filter((token) => !token.document.locked);
}

export async function moveControlled(offset: Point, snapped = true): Promise<void> {
  const updates = movable().map((token) => {
    const { x, y } = destination(token, offset, snapped);
    return { _id: token.id, x, y };
  });
  if (updates.length) await canvas.scene?.updateEmbeddedDocuments("Token", updates);
}

export async function deleteControlled(): Promise<void> {
  const { scene } = canvas;
  const ids = canvas.tokens.controlled.map((token) => token.id);
  if (ids.length === 0) return;
  if (!game.user.isGM) return warn("Only a Gamemaster may delete tokens.");
  if (ids.length > 1 && !(await confirmed("Delete tokens", `Delete these ${ids.length} tokens?`))) return;
  await scene?.deleteEmbeddedDocuments("Token", ids);
}
