import { DocumentSheetConfig } from "../applications/apps/document-sheet-config.ts";
import { registerCoreTemplate } from "../applications/templates/loader.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { strictNamespace } from "../core/strict.ts";
import { ChatLog } from "./chat/chat-log.ts";
import { createInterface, installInterface, renderInterface } from "./interface.ts";
import { bindKeyboard } from "./keyboard.ts";
import { buildLayout } from "./layout.ts";
import { installCanvas, startCanvas } from "./scene/canvas.ts";
import { TokenRuler } from "./scene/ruler.ts";
import { Token } from "./scene/token.ts";
import { TokenHUD } from "./scene/token-hud.ts";
import { AdventureImporter } from "./sheets/adventure-importer.ts";
import { ActiveEffectConfig } from "./sheets/effect-config.ts";
import { JournalEntrySheet } from "./sheets/journal-sheet.ts";
import { RegionBehaviorConfig, RegionConfig } from "./sheets/region-config.ts";
import { RollTableSheet } from "./sheets/roll-table-sheet.ts";
import { JournalEntryPageSheet, MacroConfig, SceneConfig, UserConfig } from "./sheets/simple-sheets.ts";
import { TokenConfig } from "./sheets/token-config.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { Compendium } from "./sidebar/compendium.ts";
import { CompendiumDirectory } from "./sidebar/compendium-directory.ts";
import * as directories from "./sidebar/directories.ts";
import { DocumentDirectory } from "./sidebar/document-directory.ts";
import { Settings } from "./sidebar/settings.ts";
import { applyTheme, registerTheme } from "./theme.ts";
import { Tour, ToursCollection } from "./ui/tour.ts";

export { renderJoinPage } from "./join-page.ts";

export const sidebar = strictNamespace("foundry.applications.sidebar", {
  DocumentDirectory,
  apps: strictNamespace("foundry.applications.sidebar.apps", { Compendium }),
  tabs: strictNamespace("foundry.applications.sidebar.tabs", {
    ...directories,
    ChatLog,
    CombatTracker,
    CompendiumDirectory,
    Settings,
  }),
});
export const hud = strictNamespace("foundry.applications.hud", { TokenHUD });
export const nue = strictNamespace("foundry.nue", { Tour });
export const placeables = strictNamespace("foundry.canvas.placeables", { Token, tokens: { TokenRuler } });

const TEMPLATES = import.meta.glob<string>("./templates/**/*.hbs", { query: "?raw", import: "default", eager: true });

const CORE_SHEETS = {
  ActiveEffect: ActiveEffectConfig,
  Adventure: AdventureImporter,
  JournalEntry: JournalEntrySheet,
  JournalEntryPage: JournalEntryPageSheet,
  Macro: MacroConfig,
  Region: RegionConfig,
  RegionBehavior: RegionBehaviorConfig,
  RollTable: RollTableSheet,
  Scene: SceneConfig,
  Token: TokenConfig,
  User: UserConfig,
};

/** Runs before `init`. */
export function installTable(): void {
  for (const [path, source] of Object.entries(TEMPLATES)) registerCoreTemplate(path.slice("./".length), source);
  CONFIG.ChatMessage.template = "templates/sidebar/chat-message.hbs";
  for (const [name, sheet] of Object.entries(CORE_SHEETS)) {
    DocumentSheetConfig.registerSheet(CONFIG[name as keyof typeof CORE_SHEETS].documentClass, "core", sheet);
  }
  game.tours = new ToursCollection();
  registerTheme();
  installInterface();
  installCanvas();
}

/** Runs after `setup` and before `ready`. */
export async function renderTable(): Promise<void> {
  applyTheme();
  buildLayout();
  createInterface();
  await startCanvas();
  await renderInterface();
  bindKeyboard();
}
