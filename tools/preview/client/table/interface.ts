import type { ApplicationV2 } from "../applications/api/application.ts";
import { CONFIG } from "../core/config.ts";
import { game, ui } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import type { ChatMessage } from "../documents/index.ts";
import { ChatLog } from "./chat/chat-log.ts";
import { modeKey } from "./chat/modes.ts";
import { batched, onChange } from "./reactions.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { Compendium } from "./sidebar/compendium.ts";
import { CompendiumDirectory } from "./sidebar/compendium-directory.ts";
import {
  ActorDirectory,
  ItemDirectory,
  JournalDirectory,
  MacroDirectory,
  RollTableDirectory,
  SceneDirectory,
} from "./sidebar/directories.ts";
import { Settings } from "./sidebar/settings.ts";
import { Sidebar } from "./sidebar/sidebar.ts";
import { Hotbar } from "./ui/hotbar.ts";
import { Players } from "./ui/players.ts";
import { SceneControls } from "./ui/scene-controls.ts";
import { SceneNavigation } from "./ui/scene-navigation.ts";

/** Evidence: types client/config.d.mts (CONFIG.ui). Each key becomes a member of `ui`. */
const APPLICATIONS = {
  sidebar: Sidebar,
  chat: ChatLog,
  combat: CombatTracker,
  scenes: SceneDirectory,
  actors: ActorDirectory,
  items: ItemDirectory,
  journal: JournalDirectory,
  tables: RollTableDirectory,
  macros: MacroDirectory,
  compendium: CompendiumDirectory,
  settings: Settings,
  controls: SceneControls,
  nav: SceneNavigation,
  players: Players,
  hotbar: Hotbar,
};

type Applications = { [Key in keyof typeof APPLICATIONS]: InstanceType<(typeof APPLICATIONS)[Key]> };

declare module "../core/game.ts" {
  interface Ui extends Applications {}
}

/** The documents whose changes redraw each application. */
const SHOWS: Partial<Record<keyof Applications, string[]>> = {
  combat: ["Combatant", "ActiveEffect", "Token"],
  scenes: ["Scene", "Folder"],
  actors: ["Actor", "Folder"],
  items: ["Item", "Folder"],
  journal: ["JournalEntry", "Folder"],
  tables: ["RollTable", "Folder"],
  macros: ["Macro", "Folder"],
  nav: ["Scene"],
  players: ["User", "Actor"],
  hotbar: ["Macro", "User"],
};

/** A wound or a chip changes none of these, so it does not redraw a long directory. */
const LISTED_FIELDS = /name|img|ownership|folder|sort|active|navigation|hotbar|character|color|role/;

const TIMESTAMP_INTERVAL = 15_000;

function followWorld(): void {
  for (const [key, documentNames] of Object.entries(SHOWS)) {
    const render = batched(() => (ui[key] as ApplicationV2).render());
    onChange(documentNames, render, key === "combat" ? undefined : LISTED_FIELDS);
  }
  game.combats.apps.push(ui.combat);
  Hooks.on("deleteChatMessage", (message: ChatMessage) => void ui.chat.deleteMessage(message.id));
  Hooks.on("clientSettingChanged", (key: string) => key === `core.${modeKey()}` && ui.chat._updateMode());
  Hooks.on("userConnected", () => void ui.players.render());
  Hooks.on("updateWorldTime", () => void ui.settings.render());
  setInterval(() => ui.chat.updateTimestamps(), TIMESTAMP_INTERVAL);
}

export function installInterface(): void {
  Object.assign(CONFIG.ui, APPLICATIONS);
}

/** Builds the applications from CONFIG.ui as the system left it. */
export function createInterface(): void {
  for (const key of Object.keys(APPLICATIONS)) ui[key] = new (CONFIG.ui[key] as typeof ApplicationV2)();
  for (const collection of game.packs) collection.apps.push(new Compendium({ collection }));
  followWorld();
}

export async function renderInterface(): Promise<void> {
  await Promise.all([ui.sidebar, ui.controls, ui.nav, ui.players, ui.hotbar].map((app) => app.render({ force: true })));
}
