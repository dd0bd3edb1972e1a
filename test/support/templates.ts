import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import Handlebars from "handlebars";
import { afterAll } from "vitest";
import { type GameId, registerGameSetting } from "../../src/foundry/shared/system.ts";
import { registerCoreHelpers } from "../../tools/preview/client/applications/templates/helpers.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const WORDS = JSON.parse(readFileSync(`${ROOT}lang/en.json`, "utf8"));

/** Every template, by its path under `templates/`. */
export const TEMPLATES = readdirSync(`${ROOT}templates`, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".hbs"))
  .map((path) => path.replaceAll("\\", "/"));

const lookUp = (key: string) => key.split(".").reduce((part, name) => part?.[name], WORDS);

function format(key: string, values = {}): string {
  const text = lookUp(key);
  if (typeof text !== "string") throw new Error(`lang/en.json has no text for ${key}.`);
  return text.replace(/\{(\w+)\}/g, (blank, name) => {
    if (values[name] === undefined || values[name] === null) throw new Error(`Nothing fills ${blank} in ${key}.`);
    return String(values[name]);
  });
}

const i18n = { lang: "en", has: (key) => typeof lookUp(key) === "string", localize: (key) => format(key), format };

function play(id: GameId): void {
  globalThis.game = { i18n, release: { generation: 13 }, settings: { register() {}, get: () => id } };
  registerGameSetting();
  // With the settings gone, a view that reads anything but words from `game` fails.
  delete globalThis.game.settings;
}

/**
 * Call this at the top of a test file. Until the file ends, `game.i18n` answers from lang/en.json in the words of the
 * given game, and throws on a missing key or an unfilled blank.
 */
export function useWords(id: GameId = "deadlands"): void {
  play(id);
  registerCoreHelpers();
  // The preview's own helper asks the preview's `game`.
  Handlebars.registerHelper("localize", (key, { hash }) => format(String(key), hash));
  afterAll(() => {
    play("deadlands");
    delete globalThis.game;
  });
}

const compile = (path: string) =>
  Handlebars.compile(readFileSync(`${ROOT}templates/${path}`, "utf8"), { strict: true });
const COMPILED = Object.fromEntries(TEMPLATES.map((path) => [path, compile(path)]));
const PARTIALS = Object.fromEntries(
  TEMPLATES.map((path) => [`systems/fear-and-grit/templates/${path}`, COMPILED[path]]),
);

/**
 * Runs a real template, given by its path under `templates/`. Printing a field that the context lacks throws, though
 * `{{#if}}` may still ask after one. Partials are known by their full paths, and by any short names in `aliases`.
 */
export function render(path: string, context: object, aliases: Record<string, string> = {}): string {
  if (!COMPILED[path]) throw new Error(`There is no template ${path}.`);
  const named = Object.entries(aliases).map(([name, file]) => [name, COMPILED[file]]);
  return COMPILED[path](context, { partials: { ...PARTIALS, ...Object.fromEntries(named) } });
}
