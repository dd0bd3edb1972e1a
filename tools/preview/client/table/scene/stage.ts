import { canvas } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import type { Scene } from "../../documents/index.ts";
import { element } from "../dom.ts";
import { drawRegions } from "./regions.ts";
import { drawTemplates } from "./templates.ts";
import { place, Viewport } from "./viewport.ts";

/** The elements that show a scene: its background, grid, regions, templates and tokens, from the bottom up. */
export class Stage {
  readonly board: HTMLElement;
  readonly surface = element("div", { class: "stage" });
  readonly viewport: Viewport;
  readonly #background = element("div", { class: "scene-background" });
  readonly #grid = element("div", { class: "scene-grid" });
  readonly #regions = element("div", { role: "group", "aria-label": "Regions" });

  constructor(board: HTMLElement) {
    this.board = board;
    this.surface.append(this.#background, this.#grid, this.#regions, canvas.tokens._element);
    board.append(this.surface, element("p", { class: "no-scene" }, "No scene is active."));
    this.viewport = new Viewport(board, this.surface, () => {
      canvas.hud.token.followToken();
      Hooks.callAll("canvasPan", canvas, { ...this.viewport.center, scale: this.viewport.scale });
    });
  }

  paint(scene: Scene | null): void {
    this.board.classList.toggle("has-scene", scene !== null);
    this.paintRegions();
    if (!scene) return;
    const { sceneRect, size } = canvas.dimensions;
    const { src } = scene.background;
    place(this.#background, sceneRect);
    this.#background.style.backgroundColor = String(scene.backgroundColor);
    this.#background.style.backgroundImage = src ? `url("${CSS.escape(src)}")` : "";
    place(this.#grid, sceneRect);
    this.#grid.hidden = canvas.grid.isGridless;
    this.#grid.style.backgroundSize = `${size}px ${size}px`;
  }

  paintRegions(): void {
    this.#regions.replaceChildren(...drawRegions(), ...drawTemplates());
  }

  showWholeScene(): void {
    const { x, y, width, height } = canvas.dimensions.sceneRect;
    this.viewport.pan({
      x: x + width / 2,
      y: y + height / 2,
      scale: this.viewport.scaleToFit({ x, y, width, height }),
    });
  }
}
