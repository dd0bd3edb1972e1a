import { afterAll, expect, inject, test } from "vitest";
import { notice } from "../support/apps.ts";
import { readWorld, replaceWorld } from "../support/saved-world.ts";
import { openTable } from "../support/table.ts";

const table = await openTable({ system: inject("system"), generation: 14 });

afterAll(() => table.close());

test("a world from a newer format says so to everyone, and nothing can change it", async () => {
  const newer = await readWorld(table);
  newer.Setting = [{ _id: "formatSetting001", key: "fear-and-grit.format", value: "3", user: null }];
  for (const actor of newer.Actor) actor.system.addedLater = { kept: true };
  await replaceWorld(table, newer);

  for (const user of ["Marshal", "Player1"]) {
    const page = await table.join(user);
    await notice(page, /newer Fear & Grit \(data format 3; this one knows 2\)/).waitFor();
    const refusal = await page.evaluate(async () => {
      const hero = game.users.getName("Player1").character;
      await hero.update({ "system.grit": 3 });
      await hero.items.contents[0].delete();
      await hero.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
      if (game.user.isGM) await game.system.api.usePreset("lethal");
      return game.system.api.roll(hero, "vigor").then(String, (error) => error.message);
    });
    expect(refusal).toMatch(/did not create the chat card/);
    await notice(page, "That was not saved").first().waitFor();
    expect(await page.locator("#fg-presets").count()).toBe(0);
  }
  expect(await readWorld(table)).toEqual(newer);
  expect(table.problems).toEqual([]);
});
