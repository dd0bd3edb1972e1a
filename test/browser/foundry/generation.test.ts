import { describe, expect, test } from "vitest";
import { expectPresentable, HOSTILE } from "../support/apps.ts";
import { newestCard } from "../support/cards.ts";
import {
  described,
  enter,
  field,
  makeActor,
  openSheet,
  pool,
  seatTable,
  stored,
  takeWarning,
} from "../support/sheets.ts";
import { button, chooseFromMenu, openTab, windowTitled } from "../support/table-ui.ts";

// What src/foundry/shared/generation.ts does in two ways is played here on both generations, but for three things: the story
// sees the icon of a lasting wound, the keyboard's tests reach a detached window, and the adventure's import keeps its maps.

describe.each([13, 14] as const)("deleted keys, Active Effects, menus and roll modes on v%i", (generation) => {
  const seats = seatTable(generation);

  test("concentrations and custom Aptitudes are added, moved and removed", async () => {
    const { player } = seats;
    const hero = await makeActor(seats, { system: { traits: { smarts: { level: 1, sides: 10 } } } });
    const sheet = await openSheet(player, hero);
    const name = sheet.getByLabel("Add an Aptitude or concentration");
    await button(sheet, "Edit sheet").click();
    await button(sheet, "Add a concentration of Area Knowledge").click();
    await expect.poll(() => name.inputValue()).toBe("Area Knowledge: ");
    await player.keyboard.type("St. Louis");
    for (const key of ["Tab", "3", "Enter"]) await player.keyboard.press(key);
    await field(sheet, "system.aptitudes.areaKnowledge:stLouis.level").waitFor();

    await enter(name, "Whittlin'");
    expect(await takeWarning(player)).toMatch(/choose a Trait/);
    await sheet.locator('[data-draft="trait"]').selectOption("Deftness");
    await button(sheet, "Add").click();
    await field(sheet, "system.aptitudes.whittlin.trait").selectOption("Smarts");
    await button(sheet, "Done").click();
    await expect.poll(() => pool(sheet, "whittlin")).toBe("1d10");
    await expect.poll(() => sheet.getByRole("button", { name: /^Area Knowledge: St\. Louis 3d6/ }).count()).toBe(1);

    await button(sheet, "Edit sheet").click();
    await button(sheet, "Remove Area Knowledge: St. Louis").click();
    await expect.poll(async () => Object.keys(await stored(player, hero, "system.aptitudes"))).toEqual(["whittlin"]);
  });

  test("Active Effects change the keys in the manual, show by name, and leave the stored hero alone", async () => {
    const { player } = seats;
    const uuid = await makeActor(seats, {
      system: { aptitudes: { guts: { level: 2 } }, traits: { mien: { level: 3 } } },
    });
    const before = await stored(player, uuid, "system");
    const sheet = await openSheet(player, uuid);
    await sheet.locator('[data-action="tab"][data-tab="perks"]').click();
    await button(sheet, "Add an Active Effect").click();
    const config = windowTitled(player, "New Effect");
    await config.getByLabel("Name").fill("Dutch courage");
    await config.getByLabel("Key 1").fill("flags.fear-and-grit.modifier.guts");
    await config.getByLabel("Value 1").fill("+2");
    await config.getByLabel("Value 1").press("Enter");
    await expect.poll(() => pool(sheet, "guts")).toMatch(/2d6\s*\+2/);
    await expectPresentable(sheet);

    const keys = ["traits.strength.level", "aptitudes.guts.level", "grit", "size.bonus", "pace.bonus", "wind.bonus"];
    const added = [...keys.map((key) => `system.${key}`), "flags.fear-and-grit.modifier.steps:strength"];
    await player.evaluate(
      async ([id, all]) => {
        const changes = all.map((key) => ({ key, mode: 2, value: "1" }));
        await fromUuidSync(id).createEmbeddedDocuments("Item", [
          { name: "Tonic", type: "gear", effects: [{ name: "Tonic", changes }] },
        ]);
        await game.system.api.roll(fromUuidSync(id), "guts");
      },
      [uuid, added],
    );
    expect(await described(player, uuid)).toMatchObject({
      ...{ traits: { strength: "3d8" }, aptitudes: { guts: 3 } },
      ...{ grit: 1, size: 7, pace: 7, wind: { max: 13 } },
    });
    await expect.poll(() => newestCard(player, "roll").textContent()).toContain("Dutch courage");
    await button(sheet, "Tonic applies").click();
    await expect.poll(async () => (await described(player, uuid)).size).toBe(6);
    expect(await stored(player, uuid, "system")).toEqual(before);
  });

  test("the Marshal makes a living extra Harrowed from the Actors list", async () => {
    const { marshal } = seats;
    const uuid = await marshal.evaluate(async (name) => (await Actor.create({ type: "extra", name })).uuid, HOSTILE);
    await chooseFromMenu(button(await openTab(marshal, "Actors"), HOSTILE), "Make Harrowed");
    await expect
      .poll(() => marshal.evaluate((id) => game.system.api.describe(fromUuidSync(id)), uuid))
      .toMatchObject({ grit: 1, dominion: { own: 3, manitou: 3 } });
    await openTab(marshal, "Chat");
    await newestCard(marshal, "grave", HOSTILE).waitFor();
    await newestCard(marshal, "dominion", HOSTILE).waitFor();
  });

  test.each([
    ["blindroll", "blind", true, ["Deputy", "Marshal"]],
    ["gmroll", "gm", false, ["Deputy", "Marshal"]],
    ["selfroll", "self", false, ["Player1"]],
    ["publicroll", "public", false, []],
  ])("a roll follows the mode under the chat box: %s, or %s", async (v13, v14, blind, readers) => {
    const sent = await seats.player.evaluate(
      async ([key, mode]) => {
        await game.settings.set("core", key, mode);
        const { blind, whisper } = await game.system.api.roll(game.user.character, "strength");
        return { blind, readers: whisper.map((id) => game.users.get(id).name).sort() };
      },
      generation === 13 ? ["rollMode", v13] : ["messageMode", v14],
    );
    expect(sent).toEqual({ blind, readers });
  });
});
