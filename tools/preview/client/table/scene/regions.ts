import { CONST } from "../../../common/constants.ts";
import { canvas, game } from "../../core/game.ts";
import type { RegionDocument } from "../../documents/index.ts";
import { element } from "../dom.ts";
import { confirmed } from "../menus.ts";
import { snap } from "./grid.ts";
import { around, place, type Rectangle, spanning } from "./viewport.ts";

function drawRegion(region: RegionDocument): HTMLElement[] {
  const { LAYER, ALWAYS } = CONST.REGION_VISIBILITY;
  if (!game.user.isGM && region.visibility !== ALWAYS) return [];
  return region.shapes
    .filter((shape) => !shape.hole)
    .map((shape) => {
      const css = region.visibility === LAYER ? "region layer-only" : "region";
      const control = game.user.isGM ? { role: "button", tabindex: "0" } : {};
      const node = element("div", { class: css, "data-region-id": region.id, ...control }, region.name);
      node.style.setProperty("--region-color", String(region.color));
      node.addEventListener("dblclick", () => openRegion(region));
      node.addEventListener("click", (event) => event.detail === 0 && openRegion(region));
      node.classList.toggle("round", shape.type === "circle");
      place(node, shape.type === "circle" ? around(shape) : shape);
      return node;
    });
}

function openRegion(region: RegionDocument): void {
  void region.sheet?.render({ force: true });
}

export function drawRegions(): HTMLElement[] {
  return canvas.scene?.regions.contents.flatMap(drawRegion) ?? [];
}

export async function createRegion({ x, y, width, height }: Rectangle): Promise<void> {
  const { scene, grid } = canvas;
  const box = spanning(snap(grid, { x, y }), snap(grid, { x: x + width, y: y + height }));
  if (!scene || box.width === 0 || box.height === 0) return;
  const data = { name: `Region ${scene.regions.size + 1}`, color: "#b04ad8", shapes: [{ type: "rectangle", ...box }] };
  const [region] = await scene.createEmbeddedDocuments("Region", [data]);
  if (region) openRegion(region as RegionDocument);
}

export async function deleteRegion(id: string): Promise<void> {
  const region = canvas.scene?.regions.get(id);
  if (region && (await confirmed("Delete region", `Delete ${region.name} and its behaviors?`))) await region.delete();
}
