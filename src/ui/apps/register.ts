import { presetChosen } from "../../foundry/deadlands/state/settings.ts";
import { SYSTEM_ID } from "../../foundry/shared/system.ts";
import { isNewerWorld } from "../../migrations/format.ts";
import { registerChatCommands } from "../commands/chat.ts";
import { registerEnricher } from "../commands/enricher.ts";
import { registerHotbar } from "../hotbar.ts";
import { registerLibrary } from "../library/register.ts";
import { showFearBadge } from "./fear-badge.ts";
import { registerHarrowedMenu } from "./harrowed-menu.ts";
import { addExtraButton } from "./heroes/launchers.ts";
import { registerImporter } from "./import/register.ts";
import { menuFor, openScreen } from "./launchers.ts";
import { PresetChooser } from "./preset-chooser.ts";
import { registerScreenOpeners } from "./screen-openers.ts";
import { registerTokenHud } from "./token-hud.ts";

function registerMenus(): void {
  game.settings.registerMenu(SYSTEM_ID, "presets", {
    name: "FG.Presets.menu",
    label: "FG.Presets.choose",
    hint: "FG.Presets.hint",
    icon: "fa-solid fa-book",
    type: menuFor(PresetChooser.open),
    restricted: true,
  });
}

async function greetMarshal(): Promise<void> {
  if (!game.user.isGM || isNewerWorld()) return;
  await showFearBadge();
  if (!presetChosen()) await PresetChooser.open();
}

export function registerApps(): void {
  registerMenus();
  registerImporter();
  registerLibrary();
  registerHotbar();
  registerHarrowedMenu();
  registerTokenHud();
  registerEnricher();
  registerChatCommands();
  registerScreenOpeners({ name: "marshalScreen", icon: "fa-solid fa-hat-cowboy", strings: "Screen", open: openScreen });
  Hooks.on("renderActorDirectory", (_directory, element) => addExtraButton(element));
  Hooks.once("ready", () => void greetMarshal());
}
