import { foundPlace, keepHeroes, keepMaps, keepScenes } from "../../foundry/deadlands/library/adventures.ts";
import { SYSTEM_ID } from "../../foundry/shared/system.ts";
import { attempt } from "../notices.ts";
import { registerTours } from "./tours.ts";

export function registerLibrary(): void {
  Hooks.once("setup", registerTours);
  Hooks.on("updateScene", (scene, { active }) => void (active && attempt(() => foundPlace(scene))));
  Hooks.on("canvasReady", ({ scene }) => void (game.ready && attempt(() => foundPlace(scene))));
  Hooks.on("preImportAdventure", ({ pack }, _options, toCreate, toUpdate) => {
    keepMaps(toCreate.Scene);
    keepMaps(toUpdate.Scene);
    keepHeroes(toUpdate.Actor);
    // Another author may ship a new map this way.
    if (pack?.startsWith(`${SYSTEM_ID}.`)) keepScenes(toUpdate.Scene);
  });
  Hooks.on("importAdventure", ({ pack }, _options, created) => {
    const sheet = pack?.startsWith(`${SYSTEM_ID}.`) && created.JournalEntry?.[0]?.sheet;
    if (sheet instanceof foundry.applications.api.ApplicationV2) void sheet.render({ force: true });
  });
}
