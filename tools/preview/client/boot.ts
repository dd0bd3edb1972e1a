import { type DocumentName, METADATA } from "../common/documents/metadata.ts";
import type { Manifest } from "../common/manifest.ts";
import type { DocumentChange, WorldData } from "../common/protocol.ts";
import { Collection, type Data } from "../common/utils/index.ts";
import { applications, installApplications } from "./applications/index.ts";
import { CONFIG } from "./core/config.ts";
import { game, ui } from "./core/game.ts";
import { Hooks } from "./core/hooks.ts";
import { Localization } from "./core/i18n.ts";
import { installMessageModes } from "./core/message-modes.ts";
import { imitatePlainHttp } from "./core/plain-http.ts";
import { installPrimitives } from "./core/primitives.ts";
import { closeRegistration } from "./core/registration.ts";
import { services } from "./core/services.ts";
import { ClientSettings } from "./core/settings.ts";
import { connection, GameSocket } from "./core/socket.ts";
import { installStatusEffects } from "./core/status-effects.ts";
import { report } from "./core/strict.ts";
import { GameTime } from "./core/time.ts";
import { installDice } from "./dice/index.ts";
import { installDocuments, loadDocuments } from "./documents/install.ts";
import { applyChange } from "./documents/responses.ts";
import { installGlobals } from "./globals.ts";
import { installTable, renderTable } from "./table/index.ts";
import { askAndCreate } from "./table/sheets/create-dialog.ts";

/** What the server says while the tab is still starting waits here, so that no change is missed. */
let backlog: (() => void)[] | undefined = [];

function whenLoaded<A extends unknown[]>(handler: (...args: A) => unknown): (...args: A) => void {
  return (...args) => void (backlog ? backlog.push(() => handler(...args)) : handler(...args));
}

function setActivity(userId: string, active: boolean): void {
  const user = game.users.get(userId);
  if (!user || user.active === active) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}

function connect(userId: string): Promise<WorldData> {
  connection.on(
    "modifyDocument",
    whenLoaded((change: DocumentChange) => applyChange(change)),
  );
  connection.on("userActivity", whenLoaded(setActivity));
  connection.on("problem", report);
  connection.on(
    "disconnect",
    whenLoaded(() => ui.notifications.warn("The table's server has stopped. Waiting for it to return.")),
  );
  // Changes may have been missed meanwhile.
  connection.io.on("reconnect", () => location.reload());
  connection.auth = { userId };
  return new Promise((resolve, reject) => connection.once("world", resolve).once("connect_error", reject).connect());
}

function installCore(world: WorldData): void {
  game.system = { ...world.manifest };
  game.world = { id: "preview", title: "Preview table" };
  game.userId = world.userId;
  game.modules = new Collection();
  game.i18n = new Localization();
  game.socket = new GameSocket(world.manifest);
  game.settings = new ClientSettings(installDocuments(world));
  game.time = new GameTime();
  const { api, handlebars, ux } = applications;
  Object.assign(services, {
    renderTemplate: handlebars.renderTemplate,
    enrichHTML: (html: string, options: Data) => ux.TextEditor.enrichHTML(html, options),
    confirm: (options: Data) => api.DialogV2.confirm(options),
    askAndCreate,
    notifyError: (message: string) => ui.notifications.error(message, { console: false }),
  });
  installMessageModes();
  installStatusEffects();
}

/** Inferred: a system's styles go in the `system` layer unless the manifest names another, or null. */
function loadStyles({ id, styles }: Manifest): Promise<unknown> {
  const style = document.createElement("style");
  const rules = styles.map(
    ({ src, layer = "system" }) => `@import "/systems/${id}/${src}"${layer ? ` layer(${layer})` : ""};`,
  );
  style.textContent = rules.join("\n");
  return new Promise((resolve) => {
    style.onload = resolve;
    style.onerror = resolve;
    document.head.append(style);
    if (rules.length === 0) resolve(undefined);
  });
}

async function loadLanguage({ id, languages }: Manifest): Promise<void> {
  const files = languages.filter(({ lang }) => lang === game.i18n.lang);
  game.i18n.initialize(
    await Promise.all(files.map(async ({ path }) => (await fetch(`/systems/${id}/${path}`)).json())),
  );
  for (const name of Object.keys(METADATA) as DocumentName[]) {
    for (const model of Object.values(CONFIG[name].dataModels)) game.i18n.localizeModel(model);
  }
}

/** Evidence for the order of the hooks: foundryvtt.com/api, hookEvents. */
export async function boot(userId: string): Promise<void> {
  const world = await connect(userId);
  const { manifest } = world;
  for (const problem of world.problems) report(problem);
  document.title = `${manifest.title} (preview table)`;
  document.body.classList.add(`system-${manifest.id}`);
  imitatePlainHttp();
  installPrimitives();
  installCore(world);
  installApplications();
  installDice(new URLSearchParams(location.search).get("seed"));
  installTable();
  installGlobals();
  const styles = loadStyles(manifest);
  for (const path of manifest.esmodules) await import(/* @vite-ignore */ `/systems/${manifest.id}/${path}`);

  Hooks.callAll("init");
  closeRegistration();
  await Promise.all([loadLanguage(manifest), styles]);
  Hooks.callAll("i18nInit");
  loadDocuments(world);
  Hooks.callAll("setup");
  await renderTable();
  const waiting = backlog ?? [];
  backlog = undefined;
  for (const handle of waiting) handle();
  game.ready = true;
  Hooks.callAll("ready");
}
