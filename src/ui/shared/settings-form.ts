import { SYSTEM_ID } from "../../foundry/shared/system.ts";

// Foundry's Settings form saves every value that it shows, so one left open would put old values back.

function isOnTheForm(key: string): key is foundry.helpers.ClientSettings.KeyFor<typeof SYSTEM_ID> {
  return [...game.settings.settings.values()].some(
    (one) => one.namespace === SYSTEM_ID && one.key === key && one.config,
  );
}

/** Makes any open form show the stored value of each of these settings of ours. */
export function showStoredSettings(keys: readonly string[]): void {
  for (const key of keys.filter(isOnTheForm)) {
    const value = game.settings.get(SYSTEM_ID, key);
    for (const app of foundry.applications.instances.values()) {
      const control = app.element?.querySelector<HTMLInputElement>(`[name="${SYSTEM_ID}.${key}"]`);
      if (control?.type === "checkbox") control.checked = value === true;
      else if (control) control.value = String(value);
    }
  }
}

export function keepSettingsFormCurrent(): void {
  const follow = (setting: { key: string }): void => {
    const [namespace, key = ""] = setting.key.split(".");
    if (namespace === SYSTEM_ID) showStoredSettings([key]);
  };
  Hooks.on("createSetting", follow);
  Hooks.on("updateSetting", follow);
}
