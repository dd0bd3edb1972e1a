import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { chooseClassic, countCards, openScreen } from "../support/apps.ts";
import { cardButton, giveChips, rollAs } from "../support/cards.ts";
import { openTable, type Table } from "../support/table.ts";
import { openTab } from "../support/table-ui.ts";

describe.each([13, 14] as const)("keys that Foundry binds, on v%i", (generation) => {
  let table: Table;
  let marshal: Page;

  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation });
    marshal = await table.join("Marshal");
    await chooseClassic(marshal);
  });

  afterAll(() => table.close());

  test("Tab and Space work on a chat card, which keeps the place when it is drawn again", async () => {
    await giveChips(marshal, "Player1", ["white"]);
    await marshal.evaluate(() => game.user.update({ character: game.users.getName("Player1").character.id }));
    await openTab(marshal, "Chat");
    const { id, card } = await rollAs(marshal, "vigor", Array(5).fill(3));
    await marshal.keyboard.press("Shift");
    await cardButton(card, "white").waitFor();
    await cardButton(card, "oppose").focus();
    const focused = () => marshal.evaluate(() => document.activeElement.dataset.fgAction);
    for (let step = 0; step < 4 && (await focused()) !== "white"; step++) await marshal.keyboard.press("Tab");
    expect(await focused()).toBe("white");
    await card.evaluate((drawn) => drawn.setAttribute("data-old", ""));
    await marshal.evaluate((card) => game.messages.get(card).update({ flavor: "Drawn again" }), id);
    await expect.poll(() => card.getAttribute("data-old")).toBe(null);
    await expect.poll(focused).toBe("white");
    await marshal.keyboard.press("Space");
    await expect.poll(() => marshal.evaluate((card) => game.messages.get(card).rolls.length, id)).toBe(2);
  });

  test("Space does not press again a button that was clicked", async () => {
    await marshal.locator(".fg-fear-badge__open").click();
    const before = await countCards(marshal, "deed");
    const start = marshal.locator('#fg-screen [data-do="startSession"]');
    await start.click();
    await expect.poll(() => countCards(marshal, "deed")).toBe(before + 1);
    await start.evaluate((control) => control.addEventListener("click", () => control.setAttribute("data-again", "")));
    await marshal.keyboard.press("Space");
    expect(await start.getAttribute("data-again")).toBe(null);
    expect(table.problems).toEqual([]);
  });

  if (generation === 14)
    test("Tab and Space work on the Marshal's screen in a window of its own", async () => {
      const screen = await openScreen(marshal, "Posse");
      await screen.locator("[data-action=toggleControls]").click();
      const [popup] = await Promise.all([
        marshal.waitForEvent("popup"),
        screen.locator("[data-action=detach]").click(),
      ]);
      const before = await countCards(marshal, "deed");
      await popup.keyboard.press("Shift");
      await popup.locator('[data-do="endEncounter"]').focus();
      await popup.keyboard.press("Tab");
      expect(await popup.evaluate(() => document.activeElement.dataset.do)).toBe("startSession");
      await popup.keyboard.press("Shift+Tab");
      await popup.keyboard.press("Space");
      await expect.poll(() => countCards(marshal, "deed")).toBe(before + 1);
      expect(table.problems).toEqual([]);
    });
});
