import type { Point } from "./grid.ts";

export interface Rectangle extends Point {
  width: number;
  height: number;
}

const MIN_SCALE = 0.1;
const MAX_SCALE = 3;

/** Pans and zooms the stage inside the board, and converts between screen and scene coordinates. */
export class Viewport {
  /** The scene point in the middle of the board. */
  center: Point = { x: 0, y: 0 };
  scale = 1;
  readonly #board: HTMLElement;
  readonly #stage: HTMLElement;
  readonly #onChange: () => void;

  constructor(board: HTMLElement, stage: HTMLElement, onChange: () => void) {
    this.#board = board;
    this.#stage = stage;
    this.#onChange = onChange;
    board.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    new ResizeObserver(() => this.pan({})).observe(board);
  }

  pan({ x = this.center.x, y = this.center.y, scale = this.scale }: Partial<Point & { scale: number }>): void {
    this.center = { x, y };
    this.scale = Math.min(MAX_SCALE, Math.max(MIN_SCALE, scale));
    const origin = this.toBoard({ x: 0, y: 0 });
    this.#stage.style.transform = `translate(${origin.x}px, ${origin.y}px) scale(${this.scale})`;
    this.#stage.style.setProperty("--pixel", `${1 / this.scale}px`);
    this.#onChange();
  }

  /** The scale at which the area fits the board, clear of the controls round its edge. */
  scaleToFit({ width, height }: Rectangle): number {
    return Math.min(1, (this.#board.clientWidth - 120) / width, (this.#board.clientHeight - 120) / height);
  }

  toBoard({ x, y }: Point): Point {
    return {
      x: (x - this.center.x) * this.scale + this.#board.clientWidth / 2,
      y: (y - this.center.y) * this.scale + this.#board.clientHeight / 2,
    };
  }

  toClient(point: Point): Point {
    const [{ left, top }, { x, y }] = [this.#board.getBoundingClientRect(), this.toBoard(point)];
    return { x: left + x, y: top + y };
  }

  toScene({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const box = this.#board.getBoundingClientRect();
    return {
      x: (clientX - box.left - box.width / 2) / this.scale + this.center.x,
      y: (clientY - box.top - box.height / 2) / this.scale + this.center.y,
    };
  }

  #onWheel(event: WheelEvent): void {
    event.preventDefault();
    const before = this.toScene(event);
    this.pan({ scale: this.scale * 1.0015 ** -event.deltaY });
    const after = this.toScene(event);
    this.pan({ x: this.center.x + before.x - after.x, y: this.center.y + before.y - after.y });
  }
}

export function spanning(a: Point, b: Point): Rectangle {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

export function around({ x, y, radius }: Point & { radius: number }): Rectangle {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

export function contains({ x, y, width, height }: Rectangle, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

export function place({ style }: HTMLElement, { x, y, width, height }: Rectangle): void {
  Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}
