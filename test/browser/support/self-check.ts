import type { Page } from "playwright-core";
import type { Verdict } from "../../../src/ui/self-check/report.ts";
import { effectsLanded } from "./cards.ts";
import { fixture, historySlotted, replaceWorld } from "./saved-world.ts";
import type { Table } from "./table.ts";

export function selfCheck(page: Page): Promise<Verdict> {
  return page.evaluate(() => game.system.api.selfCheck());
}

/** Every document that a tab holds, the world's settings and users among them, and its browser's own settings. */
export function everything(page: Page) {
  return page.evaluate(() => ({
    ...Object.fromEntries(game.collections.map((all) => [all.documentName, all.map((each) => each.toObject())])),
    browser: { ...localStorage },
    menus: [...game.settings.menus.keys()],
    windows: [...foundry.applications.instances.keys()].filter((id) => id !== "fg-self-check").sort(),
  }));
}

/** Seats a Marshal and a player in a played-in world, once what was pending in it has landed. */
export async function seatIn(table: Table, world: string): Promise<{ marshal: Page; player: Page }> {
  await replaceWorld(table, fixture(world));
  const marshal = await table.join("Marshal");
  const player = await table.join("Player1");
  await effectsLanded(marshal);
  await historySlotted(player);
  return { marshal, player };
}
