import { type Circle, showCirclesOn } from "../../foundry/shared/circles.ts";
import { discKind } from "../../foundry/shared/generation.ts";
import { pickPoint } from "../shared/pick-point.ts";
import { type Check, ensure, type Trial } from "./shared/check.ts";
import { scratchTokens } from "./shared/props.ts";

async function circles(trial: Trial): Promise<void> {
  const { scene } = await scratchTokens(trial, []);
  const stored = (): object[] => discKind(scene).drawn.map((disc) => disc.toObject());
  const at = (x: number): Circle[] => [{ key: "", scene: scene.id ?? "", x, y: 500, radii: [125, 250] }];
  await showCirclesOn(scene, at(500));
  ensure(stored().length === 2, `A circle of two rings was stored as ${stored().length} documents.`);
  const isOnOneLevel = (data: object): boolean => Object.keys(Reflect.get(data, "levels") ?? []).length > 0;
  ensure(!stored().some(isOnOneLevel), "A circle was put on only some of the scene's Levels.");

  const before = JSON.stringify(stored());
  await showCirclesOn(scene, at(700));
  ensure(stored().length === 2 && JSON.stringify(stored()) !== before, "The circle did not move.");

  let isRewritten = false;
  const name = `preUpdate${discKind(scene).name}` as const;
  const hook = Hooks.on(name, ({ parent }: { parent: unknown }) => {
    isRewritten ||= parent === scene;
  });
  trial.afterwards(() => Hooks.off(name, hook));
  await showCirclesOn(scene, at(700));
  ensure(!isRewritten, "A circle is not stored as it was given, so it is written again each time.");

  await showCirclesOn(scene, []);
  ensure(stored().length === 0, "The circle was not deleted.");
}

async function picking(trial: Trial): Promise<void> {
  const board = canvas?.ready ? canvas.app?.view : undefined;
  if (!board) return trial.note("No scene is in view, so no point was picked.");
  const { left, top, width, height } = board.getBoundingClientRect();
  const [clientX, clientY] = [Math.round(left + width / 3), Math.round(top + height / 3)];
  let isHeard = false;
  const hear = (): void => {
    isHeard = true;
  };
  board.addEventListener("pointerdown", hear, { capture: true });
  trial.afterwards(() => board.removeEventListener("pointerdown", hear, { capture: true }));

  const picked = pickPoint(100);
  board.dispatchEvent(new PointerEvent("pointerdown", { clientX, clientY, bubbles: true, cancelable: true }));
  ensure(!isHeard, "The press reached the canvas.");
  const point = await picked;
  const shown = point && canvas?.clientCoordinatesFromCanvas(point);
  ensure(shown && Math.hypot(shown.x - clientX, shown.y - clientY) < 5, "The point is not where the press was.");
}

export const SCENE_CHECKS: Check[] = [
  { name: "A circle is drawn, moved and deleted", run: circles },
  { name: "A press on the scene picks a point", run: picking },
];
