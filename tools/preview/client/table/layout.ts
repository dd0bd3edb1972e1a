import { element, pressWithKeyboard } from "./dom.ts";

const slot = (id: string): HTMLElement => element("template", { id });

/**
 * Lays out the page. An application replaces the element that has its id, so each <template> holds a place.
 * Evidence: `#ui-middle #ui-top` in dnd5e calendar/base-calendar-hud.mjs. Inferred: the other containers' ids.
 */
export function buildLayout(): void {
  const board = element("main", { id: "board", tabindex: "0", "aria-label": "Scene" });
  const left = element("div", { id: "ui-left" }, slot("scene-controls"), slot("players"));
  const top = element("div", { id: "ui-top" }, slot("scene-navigation"));
  const middle = element("div", { id: "ui-middle" }, top, slot("hotbar"));
  const notifications = element("ol", { id: "chat-notifications", class: "plain" });
  const right = element("div", { id: "ui-right" }, notifications, slot("sidebar"));
  const frame = element("div", { id: "interface" }, board, element("div", { id: "hud" }), left, middle, right);
  frame.addEventListener("keydown", pressWithKeyboard);
  document.body.prepend(frame);
}
