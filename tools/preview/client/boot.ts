import { type DocumentName, METADATA } from "../common/documents/metadata.ts";
import type { Manifest } from "../common/manifest.ts";
import type { DocumentChange, ModuleManifest, WorldData } from "../common/protocol.ts";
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
  game.modules = new Collection(world.modules.map((module) => [module.id, { ...module, active: true }]));
  game.i18n = new Localization(world.language);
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

type Package = ModuleManifest & { root: string };

/** Inferred: the system comes first, so a module's scripts run after its own, and a module's strings replace its own. */
function packagesOf({ manifest, modules }: WorldData): Package[] {
  return [
    { ...manifest, root: `/systems/${manifest.id}` },
    ...modules.map((module) => ({ ...module, root: `/modules/${module.id}` })),
  ];
}

function stringsIn(language: string, packages: Package[]): Promise<Data[]> {
  const files = packages.flatMap(({ root, languages }) =>
    languages.filter(({ lang }) => lang === language).map(({ path }) => `${root}/${path}`),
  );
  return Promise.all(files.map(async (file) => (await fetch(file)).json()));
}

async function loadLanguage(packages: Package[]): Promise<void> {
  const { lang } = game.i18n;
  game.i18n.initialize(await stringsIn(lang, packages), lang === "en" ? [] : await stringsIn("en", packages));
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
  const packages = packagesOf(world);
  for (const { root, esmodules } of packages) {
    for (const path of esmodules) await import(/* @vite-ignore */ `${root}/${path}`);
  }

  Hooks.callAll("init");
  closeRegistration();
  await Promise.all([loadLanguage(packages), styles]);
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
