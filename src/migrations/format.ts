import { SYSTEM_ID } from "../foundry/shared/system.ts";
import { t } from "../foundry/shared/text.ts";

/** The version of the stored data that this build reads and writes. A new world has 0 until a Marshal opens it. */
export const FORMAT = 2;

function storedFormat(): number {
  return game.settings.get(SYSTEM_ID, "format");
}

export function isNewerWorld(): boolean {
  return storedFormat() > FORMAT;
}

export async function stampFormat(): Promise<void> {
  if (storedFormat() < FORMAT) await game.settings.set(SYSTEM_ID, "format", FORMAT);
}

/** Documents that hold the system's data, or hold documents that do. */
const GUARDED = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant", "RegionBehavior", "ChatMessage"];

function veto(): false {
  ui.notifications.warn(t("NewerWorldLocked"));
  return false;
}

/**
 * This build's data models drop the fields that a newer one added, so any write might lose some. Must run during
 * `init`, before anything can write.
 */
export function lockNewerWorld(): void {
  for (const action of ["preCreate", "preUpdate", "preDelete"]) {
    for (const name of GUARDED) Hooks.on(`${action}${name}` as "preCreateActor", veto);
    Hooks.on(`${action}Setting` as "preCreateSetting", ({ key }) => !key.startsWith(`${SYSTEM_ID}.`) || veto());
  }
  Hooks.once("ready", () => {
    ui.notifications.error(t("NewerWorld", { stored: storedFormat(), known: FORMAT }), { permanent: true });
  });
}
