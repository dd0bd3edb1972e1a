import { DataField } from "../../../common/data/fields/index.ts";
import { ApplicationV2 } from "../../applications/api/application.ts";
import { HandlebarsApplicationMixin } from "../../applications/api/handlebars-application.ts";
import type { PartialOptions, RenderContext } from "../../applications/api/types.ts";
import type { FormDataExtended } from "../../applications/ux/form-data-extended.ts";
import { game } from "../../core/game.ts";
import { ClientSettings, type SettingConfig } from "../../core/settings.ts";
import { confirmed } from "../menus.ts";
import { attempt } from "../reactions.ts";
import { FIELDS_PART, fieldRow, input, type Row, select } from "./rows.ts";

const localize = (key: string | undefined): string => game.i18n.localize(key ?? "");
const stored = ({ namespace, key }: SettingConfig): unknown => game.settings.get(namespace, key);

function editableSettings(): [string, SettingConfig][] {
  const mayChangeWorld = game.user.can("SETTINGS_MODIFY");
  const fitsAnInput = (setting: SettingConfig): boolean =>
    setting.type instanceof DataField || !(stored(setting) instanceof Object);
  return [...game.settings.settings].filter(
    ([, setting]) => setting.config && (mayChangeWorld || setting.scope !== "world") && fitsAnInput(setting),
  );
}

function settingRow(id: string, setting: SettingConfig, rootId: string): Row {
  const { type, choices, range } = setting;
  const [label, hint, value] = [localize(setting.name), localize(setting.hint), stored(setting)];
  if (type instanceof DataField)
    return fieldRow(type, id, value, { rootId, label: label || undefined, hint: hint || undefined });
  if (!choices) return input(id, label, value, { hint, required: type === Number, ...range });
  return {
    ...select(
      id,
      label,
      value,
      Object.entries(choices).map(([key, text]) => [key, localize(text)]),
    ),
    hint,
  };
}

/** Evidence: types applications/settings/config.d.mts; `restricted` and `requiresReload` in helpers/client-settings. */
export class SettingsConfig extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: PartialOptions = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game settings", icon: "fa-solid fa-gears" },
    position: { width: 640 },
    form: { handler: SettingsConfig.#onSubmit, closeOnSubmit: true },
    actions: { openSubmenu: SettingsConfig.#onOpenSubmenu },
  };

  static override PARTS = FIELDS_PART;

  override async _prepareContext(): Promise<RenderContext> {
    const menus = [...game.settings.menus].filter(([, menu]) => !menu.restricted || game.user.can("SETTINGS_MODIFY"));
    const settings = editableSettings();
    const rows = [
      ...menus.map(([id, { name, label, hint, icon }]) => ({
        action: "openSubmenu",
        name: id,
        label: localize(name),
        value: localize(label),
        hint: localize(hint),
        icon,
      })),
      ...settings.map(([id, setting]) => settingRow(id, setting, this.id)),
    ];
    return {
      formId: this.id,
      rows: [{ heading: rows.length ? game.system.title : "There is nothing for you to set." }, ...rows],
    };
  }

  /** Inferred: like Foundry, this saves every value that the form shows, even one that has changed since. */
  static async #onSubmit(
    this: SettingsConfig,
    _event: Event,
    _form: HTMLFormElement,
    { object }: FormDataExtended,
  ): Promise<void> {
    let needsReload = false;
    for (const [id, setting] of editableSettings()) {
      if (!(id in object) || JSON.stringify(object[id]) === JSON.stringify(stored(setting))) continue;
      await game.settings.set(setting.namespace, setting.key, object[id]);
      needsReload ||= Boolean(setting.requiresReload);
    }
    if (needsReload)
      void confirmed("Reload", "A setting takes effect after a reload. Reload now?").then(
        (yes) => yes && location.reload(),
      );
  }

  static #onOpenSubmenu(_event: MouseEvent, target: HTMLElement): void {
    const Menu = game.settings.menus.get(target.dataset.key ?? "")?.type as typeof ApplicationV2;
    void attempt(() => new Menu().render({ force: true }));
  }
}

ClientSettings.Form = SettingsConfig;
