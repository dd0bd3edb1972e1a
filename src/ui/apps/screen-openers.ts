import { SYSTEM_ID } from "../../foundry/shared/system.ts";
import { t } from "../../foundry/shared/text.ts";
import { menuFor } from "./launchers.ts";

/** The window from which the GM runs a game. */
interface Screen {
  /** The name of its scene tool. */
  name: string;
  icon: string;
  /** The key under `FG` that holds its `title`, `open` and `hint`. */
  strings: string;
  open(): Promise<void>;
}

type Controls = Record<string, foundry.applications.ui.SceneControls.Control>;

function addSceneTool(controls: Controls, { name, icon, strings, open }: Screen): void {
  const tools = controls.tokens?.tools;
  if (!tools || !game.user.isGM) return;
  const order = Object.keys(tools).length + 1;
  tools[name] = { name, title: `FG.${strings}.title`, icon, order, button: true, onChange: () => void open() };
}

function addDirectoryButton(directory: HTMLElement, { icon, strings, open }: Screen): void {
  if (!game.user.isGM || directory.querySelector(".fg-open-screen")) return;
  const page = directory.ownerDocument;
  const button = Object.assign(page.createElement("button"), { type: "button", className: "fg-open-screen" });
  button.append(Object.assign(page.createElement("i"), { className: icon, inert: true }), t(`${strings}.title`));
  button.addEventListener("click", () => void open());
  (directory.querySelector(".header-actions") ?? directory).append(button);
}

/** Offers the screen in the settings, among the token tools and in the Actors tab. */
export function registerScreenOpeners(screen: Screen): void {
  const { icon, strings, open } = screen;
  game.settings.registerMenu(SYSTEM_ID, "screen", {
    name: `FG.${strings}.title`,
    label: `FG.${strings}.open`,
    hint: `FG.${strings}.hint`,
    icon,
    type: menuFor(open),
    restricted: true,
  });
  Hooks.on("getSceneControlButtons", (controls) => addSceneTool(controls, screen));
  Hooks.on("renderActorDirectory", (_directory, element) => addDirectoryButton(element, screen));
}
