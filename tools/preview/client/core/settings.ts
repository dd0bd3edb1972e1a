import { DataField } from "../../common/data/fields/index.ts";
import { DataModel, reportLosses } from "../../common/data/model.ts";
import type { Data } from "../../common/utils/index.ts";
import type { WorldCollection } from "../collections/world.ts";
import type { Setting } from "../documents/setting.ts";
import { CONFIG } from "./config.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";

export interface SettingConfig {
  id: string;
  namespace: string;
  key: string;
  scope: "world" | "client" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId: string) => void;
}

export interface MenuConfig {
  key: string;
  namespace: string;
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(options: Data): unknown };
}

function isModel(type: unknown): type is typeof DataModel {
  return typeof type === "function" && type.prototype instanceof DataModel;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (value === null || value === undefined) return value;
  if (type instanceof DataField) return type.initialize(value, { _source: {} });
  if (isModel(type)) return type.fromSource(value);
  return type === String || type === Number || type === Boolean ? (type as (given: unknown) => unknown)(value) : value;
}

function serialize(setting: SettingConfig, value: unknown): string {
  const { type, id } = setting;
  const json = JSON.stringify(value instanceof Set ? [...value] : (value ?? setting.default ?? null));
  const notice = reportLosses(`The setting ${id}`);
  if (isModel(type)) return JSON.stringify(new type(JSON.parse(json) ?? {}, { notice }));
  if (!(type instanceof DataField)) return value === null ? "null" : json;
  const cleaned = type.clean(value === null ? null : JSON.parse(json), { notice, path: "value" });
  const failure = type.validate(cleaned);
  if (failure) throw failure.asError(id);
  return JSON.stringify(cleaned ?? null);
}

/** Evidence: types client/helpers/client-settings.d.mts. */
export class ClientSettings {
  /** The form imports the settings, so it hands its class over instead. */
  static Form: new () => object;

  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();
  readonly #stored: WorldCollection<Setting>;
  readonly #values = new WeakMap<Setting, { json: string; value: unknown }>();
  #sheet: object | undefined;

  constructor(stored: WorldCollection<Setting>) {
    this.#stored = stored;
  }

  get sheet(): object {
    this.#sheet ??= new ClientSettings.Form();
    return this.#sheet;
  }

  register(namespace: string, key: string, data: Partial<SettingConfig>): void {
    if (!namespace || !key) throw new Error("A setting needs both a namespace and a key.");
    const id = `${namespace}.${key}`;
    const scope = data.scope === "world" || data.scope === "user" ? data.scope : "client";
    const initial = data.type instanceof DataField ? data.type.getInitialValue({}) : undefined;
    this.settings.set(id, { ...data, id, namespace, key, scope, default: data.default ?? initial ?? null });
  }

  registerMenu(namespace: string, key: string, data: Omit<MenuConfig, "key" | "namespace">): void {
    if (typeof data.type?.prototype?.render !== "function")
      throw new Error("A settings menu's type must be an application.");
    this.menus.set(`${namespace}.${key}`, { ...data, key: `${namespace}.${key}`, namespace });
  }

  #config(namespace: string, key: string): SettingConfig {
    const setting = this.settings.get(`${namespace}.${key}`);
    if (!setting) throw new Error(`"${namespace}.${key}" is not a registered game setting.`);
    return setting;
  }

  #document({ id, scope }: SettingConfig): Setting | undefined {
    return this.#stored.find(({ key, user }) => key === id && user === (scope === "user" ? game.userId : null));
  }

  /** A stored value is its document's own, so every reader shares it. Evidence: types client/documents/setting.d.mts. */
  get(namespace: string, key: string): unknown {
    const setting = this.#config(namespace, key);
    const document = setting.scope === "client" ? undefined : this.#document(setting);
    const stored = setting.scope === "client" ? localStorage.getItem(setting.id) : document?._source.value;
    const json = typeof stored === "string" ? stored : JSON.stringify(setting.default);
    const known = document && this.#values.get(document);
    if (known?.json === json) return known.value;
    const value = cast(setting, JSON.parse(json));
    if (document) this.#values.set(document, { json, value });
    return value;
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const setting = this.#config(namespace, key);
    const json = serialize(setting, value);
    if (setting.scope === "client") this.#setLocally(setting, json, options);
    else {
      if (!game.ready) throw new Error(`The setting ${setting.id} cannot be saved before the game is ready.`);
      const user = setting.scope === "user" ? game.userId : null;
      const existing = this.#document(setting);
      await (existing?.update({ value: json }, options) ??
        CONFIG.Setting.documentClass.create({ key: setting.id, user, value: json }, options));
    }
    return this.get(namespace, key);
  }

  #setLocally(setting: SettingConfig, json: string, options: Data): void {
    if (localStorage.getItem(setting.id) === json) return;
    localStorage.setItem(setting.id, json);
    const value = this.get(setting.namespace, setting.key);
    setting.onChange?.(value, options, game.userId);
    Hooks.callAll("clientSettingChanged", setting.id, value, options);
  }
}
