import { canvas } from "../../core/game.ts";
import { element, nearest } from "../dom.ts";
import { attempt } from "../reactions.ts";
import { follow } from "./gesture.ts";
import type { Point } from "./grid.ts";
import { createRegion } from "./regions.ts";
import { drawRuler } from "./ruler.ts";
import type { Stage } from "./stage.ts";
import type { Token } from "./token.ts";
import { destination, movable, moveControlled } from "./token-moves.ts";
import { contains, place, type Rectangle, spanning } from "./viewport.ts";

const tokenAt = (event: Event): Token | undefined => canvas.tokens.get(nearest(event.target, "token-id"));

function pressRight({ viewport }: Stage, press: PointerEvent): void {
  const token = tokenAt(press);
  const { x, y } = viewport.center;
  follow(press, {
    move: ({ clientX, clientY }) =>
      viewport.pan({
        x: x - (clientX - press.clientX) / viewport.scale,
        y: y - (clientY - press.clientY) / viewport.scale,
      }),
    click: () => {
      const hud = canvas.hud.token;
      if (!token?.isOwner || hud.object === token) return void hud.close();
      token.control({ releaseOthers: !token.controlled && !press.shiftKey });
      void hud.bind(token);
    },
  });
}

function pressToken({ viewport, surface }: Stage, press: PointerEvent, token: Token): void {
  const wasControlled = token.controlled;
  if (!wasControlled && !token.control({ releaseOthers: !press.shiftKey })) return;
  const start = viewport.toScene(press);
  const offset = (event: PointerEvent): Point => {
    const { x, y } = viewport.toScene(event);
    return { x: x - start.x, y: y - start.y };
  };
  const ruler = element("div", {});
  follow(press, {
    move: (event) => {
      ruler.replaceChildren(drawRuler(token, destination(token, offset(event), !event.shiftKey)));
      surface.append(ruler);
      for (const moved of movable()) {
        const { x, y } = destination(moved, offset(event), !event.shiftKey);
        place(moved._element, { ...moved.bounds, x, y });
      }
    },
    cleanUp: () => {
      ruler.remove();
      canvas.tokens._refresh();
    },
    drop: (event) => void attempt(() => moveControlled(offset(event), !event.shiftKey)),
    click: () => {
      if (!press.shiftKey) token.control();
      else if (wasControlled) token.release();
    },
  });
}

function dragBox(
  { viewport, surface }: Stage,
  press: PointerEvent,
  use: (box: Rectangle) => void,
  click?: () => void,
): void {
  const start = viewport.toScene(press);
  const marquee = element("div", { class: "marquee" });
  follow(press, {
    move: (event) => {
      surface.append(marquee);
      place(marquee, spanning(start, viewport.toScene(event)));
    },
    cleanUp: () => marquee.remove(),
    drop: (event) => use(spanning(start, viewport.toScene(event))),
    click,
  });
}

function pressLeft(stage: Stage, press: PointerEvent): void {
  void canvas.hud.token.close();
  const { layer, tool } = stage.board.dataset;
  const token = tokenAt(press);
  const within = (box: Rectangle): Token[] =>
    canvas.tokens.placeables.filter((each) => each.isVisible && contains(box, each.center));
  const release = (): unknown => press.shiftKey || canvas.tokens.releaseAll();
  const target = (box: Rectangle): void =>
    canvas.tokens.setTargets(
      within(box).map(({ id }) => id),
      { mode: press.shiftKey ? "acquire" : "replace" },
    );
  const select = (box: Rectangle): void => {
    release();
    for (const each of within(box)) each.control({ releaseOthers: false });
  };

  if (layer === "regions") dragBox(stage, press, (box) => void attempt(() => createRegion(box)));
  else if (tool === "target" && token) token.setTarget(!token.isTargeted, { releaseOthers: !press.shiftKey });
  else if (tool === "target") dragBox(stage, press, target, () => canvas.tokens.setTargets([]));
  else if (token) pressToken(stage, press, token);
  else dragBox(stage, press, select, release);
}

/** Inferred: the sheet needs LIMITED ownership. */
export function openSheet(token: Token): void {
  if (token.actor?.visible) void attempt(() => token.actor?.sheet?.render({ force: true }));
}

export function bindMouse(stage: Stage): void {
  const { board } = stage;
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("pointerdown", (event) => {
    if (!canvas.ready) return;
    if (event.button === 0) pressLeft(stage, event);
    else pressRight(stage, event);
  });
  board.addEventListener("dblclick", (event) => {
    const token = tokenAt(event);
    if (token) openSheet(token);
  });
  // A click with no pointer behind it comes from Enter or Space on a focused token.
  board.addEventListener("click", (event) => {
    const token = event.detail === 0 ? tokenAt(event) : undefined;
    if (token?.controlled) openSheet(token);
    else token?.control();
  });
  board.addEventListener("pointerover", (event) => {
    canvas.tokens.hover = tokenAt(event) ?? null;
  });
  board.addEventListener("pointerleave", () => {
    canvas.tokens.hover = null;
  });
}
