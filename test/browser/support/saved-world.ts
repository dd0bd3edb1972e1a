import { readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import type { Page } from "playwright-core";
import { parse } from "yaml";
import { WORLD_DOCUMENTS } from "../../../tools/preview/common/documents/metadata.ts";
import { WorldStore } from "../../../tools/preview/server/store.ts";
import type { Table } from "./table.ts";

/** Every top-level document on the server's disk, by kind. */
export type SavedWorld = Record<string, Record<string, unknown>[]>;

export const FIXTURES = path.join(import.meta.dirname, "../../fixtures/worlds");

/** A played-in world, such as "deadlands-1". The file that records it says who is in it. */
export function fixture(name: string): SavedWorld {
  return parse(readFileSync(path.join(FIXTURES, `${name}.yaml`), "utf8"));
}

export function storedSetting(world: SavedWorld, name: string): unknown {
  return world.Setting.find(({ key }) => key === `fear-and-grit.${name}`)?.value;
}

/** Restarts the table, to read what is really on disk. */
export async function readWorld(table: Table): Promise<SavedWorld> {
  const world: SavedWorld = {};
  await table.restart(async (folder) => {
    const store = await WorldStore.open(folder);
    for (const name of WORLD_DOCUMENTS) if (store.all(name).length > 0) world[name] = store.all(name);
    await store.close();
  });
  return world;
}

export function replaceWorld(table: Table, world: SavedWorld): Promise<void> {
  return table.restart(async (folder) => {
    await rm(folder, { recursive: true });
    const store = await WorldStore.open(folder);
    const writes = WORLD_DOCUMENTS.flatMap((name) => (world[name] ?? []).map((data) => ({ name, id: data._id, data })));
    await store.write(writes);
    await store.close();
  });
}

/** Waits until the Marshal's browser has moved every list that older data keeps in an array. */
export async function historySlotted(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    const actors = [...game.actors, ...game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => actor))];
    const holders = [
      ...actors.flatMap((actor) => (actor ? [actor, ...actor.items] : [])).map(({ system }) => system),
      ...game.combats.map(({ flags }) => flags["fear-and-grit"] ?? {}),
      ...["bank", "atlas", "almanac", "texarkanaTable"].map((key) => game.settings.get("fear-and-grit", key)),
    ];
    return holders.every(({ receipts, purchases }) => !receipts?.length && !purchases?.length);
  });
}
