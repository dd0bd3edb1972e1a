import { running } from "../../../common/generation.ts";
import { canvas, game } from "../../core/game.ts";
import type { MeasuredTemplateDocument } from "../../documents/index.ts";
import { element } from "../dom.ts";
import { around, place } from "./viewport.ts";

function drawTemplate({ id, x, y, distance, fillColor, borderColor }: MeasuredTemplateDocument): HTMLElement {
  const node = element("div", { class: "template round", "data-template-id": id });
  node.style.setProperty("--region-color", String(fillColor));
  node.style.borderColor = String(borderColor);
  place(node, around({ x, y, radius: (distance / canvas.dimensions.distance) * canvas.dimensions.size }));
  return node;
}

export function drawTemplates(): HTMLElement[] {
  if (running.generation === 14) return [];
  return canvas.scene?.templates.filter(({ hidden }) => !hidden || game.user.isGM).map(drawTemplate) ?? [];
}
