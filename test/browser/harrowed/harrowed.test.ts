import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import { chooseClassic, countCards, expectPresentable, heroOf, updateHero } from "../support/apps.ts";
import { cardButton, newestCard, plainHero, queueFaces } from "../support/cards.ts";
import { enter, field, openSheet, takeWarning } from "../support/sheets.ts";
import { openTable, type Table } from "../support/table.ts";
import { button, closeWindow } from "../support/table-ui.ts";

describe("the Harrowed", () => {
  let table: Table;
  let marshal: Page;
  let player: Page;

  const hero = () => heroOf(player, "Player1");
  const graveOf = (user: string) =>
    marshal.evaluate((name) => game.users.getName(name).character.system.harrowed.grave, user);

  /** Blind draws take from the bottom of a fresh deck, where the jokers are, until the click's card has changed. */
  async function drawJoker(): Promise<void> {
    await marshal.evaluate(() => {
      window.fair = CONFIG.Dice.randomUniform;
      CONFIG.Dice.randomUniform = () => 0.999;
    });
    await cardButton(newestCard(marshal, "grave"), "accept").click();
    await newestCard(player, "dominion").waitFor();
    await marshal.evaluate(() => void Object.assign(CONFIG.Dice, { randomUniform: window.fair }));
  }

  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation: 13 });
    marshal = await table.join("Marshal");
    await chooseClassic(marshal);
    await plainHero(marshal, "Player1");
    player = await table.join("Player1");
  });
  afterEach(() => expect(table.problems.splice(0)).toEqual([]));
  afterAll(() => table.close());

  test("a hero is shot dead, comes back, wrestles the manitou and buys a power", async () => {
    await updateHero(marshal, "Player1", { "system.grit": 2, "system.bounty": 12 });
    const sheet = await openSheet(player, (await hero()).uuid);
    const marshals = await openSheet(marshal, (await hero()).uuid);
    for (const living of [sheet, marshals])
      expect(await living.textContent()).not.toMatch(/harrowed|dominion|manitou/i);

    await queueFaces(player, [1, 1, 1, 1, 1]);
    await player.evaluate(async () => {
      const { api } = game.system;
      await api.damage(game.user.character, {
        amount: 5 * api.describe(game.user.character).size,
        location: "gizzards",
      });
    });
    await expect.poll(() => graveOf("Player1")).toBe("offered");
    await expect.poll(() => cardButton(newestCard(marshal, "grave"), "accept").textContent()).toBe("Draw 3 cards");
    expect(await newestCard(player, "grave").count()).toBe(0);

    await drawJoker();
    await expect.poll(hero).toMatchObject({ dead: false, grit: 3, dominion: { own: 4, manitou: 4 } });
    await cardButton(newestCard(marshal, "grave"), "undo").click();
    await expect.poll(hero).toMatchObject({ dead: true, grit: 2 });
    await expect.poll(() => countCards(player, "dominion")).toBe(0);
    await drawJoker();
    expect(await countCards(marshal, "grave")).toBe(1);

    await button(marshals, "Harrowed").click();
    await enter(field(marshals, "system.harrowed.manitou.spirit"), "2 D6");
    await player.waitForFunction(() => game.user.character.system.harrowed.manitou.spirit.sides === 6);
    // 7 + 4 Dominion − 2 for the Critical wound, against 3 + 4.
    await queueFaces(player, [7, 2, 3, 2]);
    await cardButton(newestCard(player, "dominion"), "accept").click();
    await expect.poll(hero).toMatchObject({ dominion: { own: 5, manitou: 3 } });
    await newestCard(player, "dominion").getByText("takes 1 Dominion").waitFor();
    expect(await newestCard(player, "dominion").textContent()).not.toContain("2d6");
    await newestCard(marshal, "dominion").getByText("2d6").waitFor();

    await button(sheet, "Harrowed").click();
    expect(await field(sheet, "system.harrowed.manitou.spirit").count()).toBe(0);
    const { pace } = await hero();
    await sheet.locator('[data-action="spendBounty"]').click();
    const shop = player.locator(".fg-advancement");
    await button(shop, "Harrowed").click();
    await shop.getByRole("button", { name: /Long Walk Home/ }).click();
    await expect.poll(hero).toMatchObject({ bounty: 2, pace: pace + 2 });
    await closeWindow(shop);
    await expectPresentable(sheet.locator(".fg-harrowed"));

    await marshal.evaluate(() => game.system.api.startSession());
    await expect.poll(() => countCards(player, "dominion")).toBe(2);
    const contest = newestCard(player, "dominion", "stirs");
    // 2 + 5 − 2 against 11 + 3: a success and a raise.
    await queueFaces(player, [2, 2, 6, 5, 2]);
    await cardButton(contest, "accept").click();
    await newestCard(marshal, "dominion").locator('[data-fg-action^="resist-"]').first().waitFor();
    await button(newestCard(player, "dominion"), "Let it stand").click();
    await newestCard(marshal, "dominion").getByText("the manitou may yet answer").waitFor({ state: "attached" });
    await button(newestCard(marshal, "dominion"), "Let it stand").dispatchEvent("click");
    await expect.poll(hero).toMatchObject({ dominion: { own: 3, manitou: 5 } });
    await expectPresentable(marshals.locator(".fg-harrowed"));

    await button(marshals, "No longer Harrowed").click();
    await expect.poll(hero).toMatchObject({ grit: 2, pace });
    await expect.poll(() => sheet.textContent()).not.toMatch(/harrowed|dominion|manitou|long walk/i);
    await sheet.locator('.fg-page[data-tab="play"]').waitFor();
    await closeWindow(marshals);

    await sheet.evaluate(async (root) => {
      const [power] = await game.packs.get("fear-and-grit.harrowed").getDocuments();
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(power.toDragData()));
      root.querySelector(".fg-page").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    expect(await takeWarning(player)).toContain("Only the Harrowed");
  });

  test("a death with no Marshal by is offered once, and the offer goes if the hero lives after all", async () => {
    const before = await countCards(marshal, "grave");
    const other = await table.join("Player2");
    await marshal.close();
    await other.waitForFunction(() => !game.users.activeGM);
    await other.evaluate(async () => void (await game.user.character.toggleStatusEffect("dead")));
    marshal = await table.join("Marshal");
    await expect.poll(() => graveOf("Player2")).toBe("offered");
    await marshal.reload();
    await marshal.waitForFunction("globalThis.game?.ready");
    expect(await countCards(marshal, "grave")).toBe(before + 1);

    await updateHero(marshal, "Player2", { "system.slain": false });
    await expect.poll(() => graveOf("Player2")).toBe("none");
    await expect.poll(() => countCards(marshal, "grave")).toBe(before);
  });
});
