import { t } from "../../foundry/shared/text.ts";
import { warn } from "./notices.ts";

interface Point {
  x: number;
  y: number;
}

const LEFT = 0;
const RIGHT = 2;

let cancelLast: (() => void) | undefined;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isOver(board: HTMLElement, { target }: Event): boolean {
  return target instanceof Node && board.contains(target);
}

function addToPage(className: string, until: AbortSignal): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className });
  document.body.append(element);
  until.addEventListener("abort", () => element.remove());
  return element;
}

/** The ring is an element above the canvas, so it needs nothing of Foundry's but the zoom. */
function followPointer(board: HTMLElement, radius: number, until: AbortSignal): void {
  const ring = addToPage("fg-pick-ring", until);
  const resize = (): void => {
    const [centre = 0, edge = 0] = [0, radius].map((x) => canvas?.clientCoordinatesFromCanvas({ x, y: 0 }).x);
    ring.style.width = `${2 * (edge - centre)}px`;
  };
  const move = (event: PointerEvent): void => {
    ring.hidden = !isOver(board, event);
    Object.assign(ring.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
  };
  ring.hidden = true;
  resize();
  window.addEventListener("pointermove", move, { capture: true, signal: until });
  const hook = Hooks.on("canvasPan", resize);
  until.addEventListener("abort", () => Hooks.off("canvasPan", hook));
}

function showPicking(board: HTMLElement, radius: number, until: AbortSignal): void {
  Object.assign(addToPage("fg-pick-hint", until), { role: "status", textContent: t("PickPoint.hint") });
  board.classList.add("fg-picking");
  until.addEventListener("abort", () => board.classList.remove("fg-picking"));
  if (radius > 0) followPointer(board, radius, until);
}

/**
 * The user's next left click on the viewed scene, in its pixels, with a ring of this radius under the pointer
 * meanwhile. Escape, a right click, another call or a change of scene gives nothing.
 */
export async function pickPoint(radius: number): Promise<Point | undefined> {
  cancelLast?.();
  const board = canvas?.ready ? canvas.app?.view : undefined;
  if (!board) {
    warn(t("PickPoint.noScene"));
    return undefined;
  }
  return new Promise((resolve) => {
    const picking = new AbortController();
    const end = (point?: Point): void => {
      picking.abort();
      Hooks.off("canvasTearDown", hook);
      cancelLast = undefined;
      resolve(point);
    };
    const hook = Hooks.on("canvasTearDown", () => end());
    cancelLast = end;

    const onPress = (event: PointerEvent): void => {
      if (!isOver(board, event)) return;
      swallow(event);
      if (event.button === RIGHT) end();
      if (event.button !== LEFT) return;
      const point = canvas?.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
      end(point && { x: Math.round(point.x), y: Math.round(point.y) });
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      swallow(event);
      end();
    };
    // The window hears an event before the canvas does, so Foundry never learns of the press.
    const first = { capture: true, signal: picking.signal };
    window.addEventListener("pointerdown", onPress, first);
    window.addEventListener("keydown", onKey, first);
    showPicking(board, radius, picking.signal);
  });
}
