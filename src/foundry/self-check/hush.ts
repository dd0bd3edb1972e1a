import type { Address } from "../shared/cards.ts";
import { deletion } from "../shared/generation.ts";
import { SYSTEM_ID } from "../shared/system.ts";
import { isScratch } from "./scratch.ts";

/** For this user alone. Blind dice are never asked for by hand, and never thrown in 3D. */
export function toSelf(actor?: { uuid: string }): Address {
  return { actor: actor?.uuid ?? "", author: game.user.id, whisper: [game.user.id], blind: true };
}

let isHushing = false;

/**
 * Keeps scratch documents from the rest of the table, whichever code makes them. It stays on once the run is over, for
 * the sake of a check that has outlasted its time limit.
 */
export function hushScratch(): void {
  if (isHushing) return;
  isHushing = true;
  // Everyone is shown that a whisper has dice, and hears them. Modules animate the item that our flags name.
  Hooks.on("preCreateChatMessage", (message) => {
    const hushed = { whisper: [game.user.id], blind: true, rolls: [], sound: null };
    if (isScratch(message)) message.updateSource({ ...hushed, ...deletion(`flags.${SYSTEM_ID}`) });
  });
  Hooks.on("preUpdateChatMessage", (message, changed) => {
    if (isScratch(message)) delete changed.rolls;
  });
  // A world's first scene may be made the active one, which would take every player to it.
  Hooks.on("preCreateScene", (scene) => {
    if (isScratch(scene)) scene.updateSource({ active: false }, {});
  });
}
