import { SYSTEM_ID } from "../../foundry/shared/system.ts";
import { t } from "../../foundry/shared/text.ts";

/** Adds a button for a GM to the settings. `strings` is the key under `FG` that holds its `title`, `open` and `hint`. */
export function registerMenu(key: string, strings: string, icon: string, open: () => Promise<unknown>): void {
  // A menu must be an application class. This one opens another window in its place.
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  const words = { name: `FG.${strings}.title`, label: `FG.${strings}.open`, hint: `FG.${strings}.hint` };
  game.settings.registerMenu(SYSTEM_ID, key, { ...words, icon, type: Launcher, restricted: true });
}

/** Adds a button to the head of a sidebar tab, unless it is there from an earlier render. */
export function addDirectoryButton(
  directory: HTMLElement,
  { className, icon, label }: Record<"className" | "icon" | "label", string>,
  onClick: (event: MouseEvent) => void,
): void {
  if (directory.querySelector(`.${className}`)) return;
  const page = directory.ownerDocument;
  const button = Object.assign(page.createElement("button"), { type: "button", className });
  button.append(Object.assign(page.createElement("i"), { className: icon, inert: true }), label);
  button.addEventListener("click", onClick);
  (directory.querySelector(".header-actions") ?? directory).append(button);
}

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

/** Offers the screen in the settings, among the token tools and in the Actors tab. */
export function registerScreenOpeners(screen: Screen): void {
  const { icon, strings, open } = screen;
  registerMenu("screen", strings, icon, open);
  Hooks.on("getSceneControlButtons", (controls) => addSceneTool(controls, screen));
  Hooks.on("renderActorDirectory", (_directory, element) => {
    const button = { className: "fg-open-screen", icon, label: t(`${strings}.title`) };
    if (game.user.isGM) addDirectoryButton(element, button, () => void open());
  });
}
