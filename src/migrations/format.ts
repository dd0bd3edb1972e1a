import { SYSTEM_ID } from "../foundry/system.ts";

/** The version of the stored data that this build reads and writes. A new world has 0 until a Marshal opens it. */
export const FORMAT = 2;

export function storedFormat(): number {
  return game.settings.get(SYSTEM_ID, "format");
}

export function isNewerWorld(): boolean {
  return storedFormat() > FORMAT;
}

export async function stampFormat(): Promise<void> {
  if (storedFormat() < FORMAT) await game.settings.set(SYSTEM_ID, "format", FORMAT);
}
