import { registerHooks } from "../../foundry/deadlands/play/hooks.ts";
import { presetChosen } from "../../foundry/deadlands/state/settings.ts";
import { registerAnimations } from "../../foundry/modules/animations.ts";
import { isNewerWorld } from "../../migrations/format.ts";
import { registerMenu, registerScreenOpeners } from "../shared/openers.ts";
import { registerCommands } from "./commands.ts";
import { registerHotbar } from "./core/hotbar.ts";
import { openNumbers } from "./core/numbers.ts";
import { openPresets } from "./core/presets.ts";
import { showFearBadge } from "./fear/places.ts";
import { PaceRuler } from "./fight/ruler.ts";
import { showStrip } from "./fight/strip.ts";
import { registerTracker } from "./fight/tracker.ts";
import { registerHarrowedMenu } from "./harrowed/actions.ts";
import { addExtraButton } from "./heroes/actions.ts";
import { registerLibrary } from "./library.ts";
import { openScreen } from "./screen/window.ts";
import { registerSheets } from "./sheets/register.ts";
import { registerTokenHud } from "./token-hud.ts";

async function greetMarshal(): Promise<void> {
  if (!game.user.isGM || isNewerWorld()) return;
  await showFearBadge(openScreen);
  if (!presetChosen()) await openPresets();
}

/** The sheets, windows, menus and hooks that only a Deadlands world sees. */
export function registerDeadlandsUi(): void {
  registerSheets();
  registerTracker();
  CONFIG.Token.rulerClass = PaceRuler;
  registerHooks();
  registerAnimations();
  registerMenu("presets", "Presets.Menu", "fa-solid fa-book", openPresets);
  registerMenu("numbers", "Numbers.Menu", "fa-solid fa-scale-balanced", openNumbers);
  registerLibrary();
  registerHotbar();
  registerHarrowedMenu();
  registerTokenHud();
  registerCommands();
  registerScreenOpeners({ name: "marshalScreen", icon: "fa-solid fa-hat-cowboy", strings: "Screen", open: openScreen });
  Hooks.on("renderActorDirectory", (_directory, element) => addExtraButton(element));
  Hooks.once("ready", () => void greetMarshal().finally(showStrip));
}
