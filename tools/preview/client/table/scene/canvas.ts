import { CONFIG } from "../../core/config.ts";
import { canvas, game, ui } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import { strictNamespace } from "../../core/strict.ts";
import { Scene } from "../../documents/index.ts";
import { MOVEMENT_ACTIONS } from "../../documents/movement.ts";
import { find } from "../dom.ts";
import { acceptDrops } from "../drag-data.ts";
import { attempt, batched, onChange } from "../reactions.ts";
import { dropOnScene } from "./drop.ts";
import { Grid, type Point } from "./grid.ts";
import { bindMouse } from "./mouse.ts";
import { TokenRuler } from "./ruler.ts";
import { Stage } from "./stage.ts";
import { announceTargets, followOthersAttention, showOthersTargets } from "./targets.ts";
import { TokenHUD } from "./token-hud.ts";
import { TokenLayer } from "./token-layer.ts";
import type { Rectangle } from "./viewport.ts";

declare module "../../core/game.ts" {
  interface Canvas {
    tokens: TokenLayer;
    grid: Grid;
    dimensions: { size: number; distance: number; rect: Rectangle; sceneRect: Rectangle };
    hud: { token: TokenHUD };
    app: { view: HTMLElement };
    canvasCoordinatesFromClient(point: Point): Point;
    clientCoordinatesFromCanvas(point: Point): Point;
    draw(scene?: Scene | null): Promise<void>;
    pan(view: Partial<Point & { scale: number }>): void;
    animatePan(view: Partial<Point & { scale: number }>): Promise<boolean>;
    /** The preview's own member. */
    _stage: Stage;
  }
}

declare module "../../core/config.ts" {
  interface Config {
    Canvas: { layers: { tokens: { layerClass: typeof TokenLayer } } };
  }
}

declare module "../../documents/scene.ts" {
  interface Scene {
    view(): Promise<void>;
  }
}

/** Inferred: the padding is rounded up to whole squares. */
function measureScene({ width, height, padding, grid }: Scene): void {
  const { size, distance } = grid;
  const [x, y] = [Math.ceil((width * padding) / size) * size, Math.ceil((height * padding) / size) * size];
  canvas.grid = new Grid({ ...grid, diagonals: game.system.grid.diagonals });
  canvas.dimensions = {
    size,
    distance,
    sceneRect: { x, y, width, height },
    rect: { x: 0, y: 0, width: width + 2 * x, height: height + 2 * y },
  };
}

async function draw(scene: Scene | null = canvas.scene): Promise<void> {
  if (canvas.ready) Hooks.callAll("canvasTearDown", canvas);
  Object.assign(canvas, { ready: false, scene: null });
  canvas.tokens._sync();
  // Without a scene, Foundry's canvas has no grid either.
  Object.assign(canvas, { grid: null, dimensions: null });
  if (scene) measureScene(scene);
  canvas.scene = scene;
  canvas._stage.paint(scene);
  if (scene) {
    canvas.tokens._sync();
    canvas._stage.showWholeScene();
    canvas.ready = true;
    announceTargets();
    showOthersTargets();
    Hooks.callAll("canvasReady", canvas);
  }
  void ui.nav.render();
  void ui.combat.render();
}

function followScenes(): void {
  Hooks.on("updateScene", (scene: Scene, changes: object) => {
    const redraws = ["background", "backgroundColor", "width", "height", "padding", "grid"].some(
      (key) => key in changes,
    );
    if ("active" in changes && scene.active) void attempt(() => draw(scene));
    else if (scene === canvas.scene && redraws) void attempt(() => draw(scene));
  });
  Hooks.on("createScene", (scene: Scene) => void (scene.active && attempt(() => draw(scene))));
  Hooks.on("deleteScene", (scene: Scene) => void (scene === canvas.scene && draw(game.scenes.active ?? null)));
  onChange(["Region", "MeasuredTemplate"], () => canvas.ready && canvas._stage.paintRegions());
}

function followTokens(): void {
  const refresh = batched(() => {
    canvas.tokens._refresh();
    void canvas.hud.token.render();
  });
  for (const hook of ["createToken", "deleteToken"]) Hooks.on(hook, () => canvas.ready && void canvas.tokens._sync());
  onChange(["Token", "Actor", "Item", "ActiveEffect", "Combat", "Combatant", "User"], () => canvas.ready && refresh());
  Hooks.on("targetToken", refresh);
  Hooks.on("userConnected", showOthersTargets);
}

/** Registers before the system's `init`, so that its hooks find the scene already up to date. */
export function installCanvas(): void {
  const movement = strictNamespace("CONFIG.Token.movement", { actions: MOVEMENT_ACTIONS });
  Object.assign(CONFIG.Token, { hudClass: TokenHUD, rulerClass: TokenRuler, movement });
  // Evidence: types client/config.d.mts; dnd5e dnd5e.mjs.
  const layers = strictNamespace("CONFIG.Canvas.layers", { tokens: { layerClass: TokenLayer } });
  CONFIG.Canvas = strictNamespace("CONFIG.Canvas", { layers });
  Scene.prototype.view = async function (): Promise<void> {
    if (!this.isView) await draw(this);
  };
  followScenes();
  followTokens();
}

export async function startCanvas(): Promise<void> {
  const { hudClass } = CONFIG.Token as unknown as { hudClass: typeof TokenHUD };
  canvas.tokens = new CONFIG.Canvas.layers.tokens.layerClass();
  canvas.hud = { token: new hudClass() };
  const stage = new Stage(find(document, "#board"));
  canvas._stage = stage;
  // Evidence: types client/canvas/board.d.mts. Foundry's view is a <canvas>, with no elements inside it.
  canvas.app = strictNamespace("canvas.app", { view: stage.board });
  canvas.canvasCoordinatesFromClient = ({ x, y }) => stage.viewport.toScene({ clientX: x, clientY: y });
  canvas.clientCoordinatesFromCanvas = (point) => stage.viewport.toClient(point);
  canvas.draw = draw;
  canvas.pan = (view) => stage.viewport.pan(view);
  canvas.animatePan = async (view) => {
    canvas.pan(view);
    return true;
  };
  bindMouse(stage);
  acceptDrops(stage.board, (data, event) => attempt(() => dropOnScene(data, stage.viewport.toScene(event), event)));
  followOthersAttention();
  await draw(game.scenes.active ?? null);
}
