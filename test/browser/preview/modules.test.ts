import { fileURLToPath } from "node:url";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { buildLedger, removeScratchFolders } from "../../preview/data/fixture.ts";
import { openTable } from "../support/table.ts";

const GREETER = fileURLToPath(new URL("../../preview/fixtures/module", import.meta.url));

afterAll(removeScratchFolders);

test("a module runs before init and brings a language, which falls back to English", async () => {
  const table = await openTable({ system: await buildLedger(), generation: 14, modules: [GREETER], language: "fr" });
  onTestFinished(() => table.close());
  const page = await table.join("Player1");
  const seen = await page.evaluate(() => ({
    module: game.modules.get("greeter"),
    lang: game.i18n.lang,
    words: [game.i18n.format("LEDGER.Greeting", { name: "Ann" }), game.i18n.localize("TYPES.Item.thing")],
    has: [game.i18n.has("TYPES.Item.thing"), game.i18n.has("TYPES.Item.thing", false)],
  }));
  expect(seen).toMatchObject({
    module: { active: true, title: "Greeter", version: "2.1.0", api: { heardInit: true } },
    lang: "fr",
    words: ["Bonjour, Ann", "Thing"],
    has: [true, false],
  });
  expect(table.problems).toEqual([]);
});

test("a folder that holds no module is refused", async () => {
  const system = await buildLedger();
  await expect(openTable({ system, generation: 14, modules: [system] })).rejects.toThrow("module.json cannot be read");
});
