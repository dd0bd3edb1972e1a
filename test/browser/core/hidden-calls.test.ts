import type { Page } from "playwright-core";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { clearChat, updateHero } from "../support/apps.ts";
import { cardButton, newestCard, plainHero, queueFaces } from "../support/cards.ts";
import { drawnFor, leaksIn, record, teachDisguises, useMode } from "../support/secrets.ts";
import { seatTable } from "../support/sheets.ts";
import { button, openTokenHud, say, token } from "../support/table-ui.ts";

const seats = seatTable(14);
let marshal: Page;
let player: Page;

beforeAll(async () => {
  ({ marshal, player } = seats);
  for (const user of ["Player1", "Player2"]) await plainHero(marshal, user);
  await teachDisguises(marshal);
});
afterEach(() => useMode(marshal, "public"));

describe("a call", () => {
  /** The cards of the log as the player reads them, once the last has been drawn. */
  async function read(): Promise<string> {
    const size = await marshal.evaluate(() => game.messages.size);
    await player.waitForFunction((count) => game.messages.size === count, size);
    return drawnFor(player);
  }

  async function journal(page: Page, text: string) {
    await page.evaluate(async (content) => {
      const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(content);
      document.querySelector("#handout")?.remove();
      document.body.insertAdjacentHTML("beforeend", `<div id="handout">${html}</div>`);
    }, text);
    await page.locator("#handout .fg-command").dispatchEvent("click");
  }

  test.each([
    ["/check in chat", "roll", () => say(marshal, "/check scrutinize 173")],
    ["a journal's button", "roll", () => journal(marshal, "[[/check scrutinize 173]]")],
    [
      "a tale",
      "tale",
      () => marshal.evaluate(() => game.system.api.callTale(game.users.getName("Player1").character).then(() => 0)),
    ],
    ["guts", "guts", () => say(marshal, "/guts 173")],
  ])("in Blind mode lets a player roll and shows them nothing of it: %s", async (_, type, call) => {
    await marshal.evaluate(() => game.system.api.setFearLevel(2));
    await clearChat(marshal, player);
    await record(player);
    await useMode(marshal, "blind");
    await call();
    await cardButton(newestCard(player, type), "accept").click();
    await marshal.locator(`#chat .fg-card--${type} .fg-check__total`).waitFor();
    if (type !== "tale") await marshal.evaluate(() => game.system.api.act(game.messages.contents.at(-1), "accept"));
    expect(leaksIn(await read(), ["TN 173", "TN 5", "fg-check__total", "fg-die", "Waiting on"])).toEqual([]);
    const known = await player.evaluate(() => game.messages.map((card) => game.system.api.outcome(card).total));
    expect(known.filter(Boolean)).toEqual([]);
  });

  test("follows a player's own Blind mode for a tale", async () => {
    await clearChat(marshal, player);
    await record(player);
    await useMode(player, "blind");
    await player.evaluate(() => game.system.api.tellTale(game.user.character).then(() => 0));
    await useMode(player, "public");
    await marshal.locator("#chat .fg-card--tale .fg-check__total").waitFor();
    expect(leaksIn(await read(), ["fg-check__total", "fg-die"])).toEqual([]);
  });

  test("tells the Marshal alone why a hero is excused", async () => {
    await clearChat(marshal, player);
    await record(player);
    await updateHero(marshal, "Player2", { "system.immune": ["vampire"] });
    await say(marshal, "/guts 9 vampire");
    await marshal.getByText("Immune to this horror.").waitFor();
    await player.getByText("Makes no check this time.").waitFor();
    expect(leaksIn(await read(), ["Immune", "vampire", "TN 9"])).toEqual([]);
  });

  test("in a handout is rolled once by a player, and keeps its TN until the Marshal reveals it", async () => {
    await clearChat(marshal, player);
    await record(player);
    await queueFaces(player, [7, 2]);
    await journal(player, "[[/guts 173 the tallyman]]");
    await newestCard(player, "guts").getByText("Waiting for the Marshal to reveal the TN.").waitFor();
    await journal(player, "[[/guts 173 the tallyman]]");
    await player
      .locator(".notification")
      .getByText(/reveal/)
      .waitFor();
    expect(leaksIn(await read(), ["TN 173", "guts 173", "tallyman", "Failed"])).toEqual([]);
    await expect.poll(() => marshal.locator("#chat .fg-card--guts").count()).toBe(1);
    await button(newestCard(marshal, "guts"), "Reveal TN 173").click();
    await newestCard(player, "guts").getByText("Failed").waitFor();
  });

  test("from a disguised creature's token is named for the disguise", async () => {
    await clearChat(marshal, player);
    await record(player);
    await marshal.evaluate(async () => {
      window.horror = await disguised({ type: "creature", system: { terror: 3, breed: "Revenant" } }, false);
      await horror.token.update({ x: canvas.dimensions.sceneRect.x + 400, y: canvas.dimensions.sceneRect.y + 200 });
    });
    await button(await openTokenHud(token(marshal, "Masked Rider")), /guts/i).click();
    await cardButton(newestCard(marshal, "call"), "accept").click();
    await player.locator("#chat .fg-card__banner").getByText("Guts: Masked Rider").first().waitFor();
    expect(leaksIn(await read())).toEqual([]);
    await marshal.keyboard.press("Escape");
    await marshal.evaluate(() => horror.token.delete().then(() => 0));
  });
});

test("a player's medicine in Self mode can still be applied by the Marshal", async () => {
  await updateHero(marshal, "Player2", { "system.wounds.head": 1 });
  await player.waitForFunction(() => game.users.getName("Player2").character.system.wounds.head === 1);
  await useMode(player, "self");
  await player.evaluate(() =>
    game.system.api.treat(game.user.character, game.users.getName("Player2").character).then(() => 0),
  );
  await useMode(player, "public");
  await cardButton(newestCard(marshal, "healing"), "release").click();
  await marshal.waitForFunction(() => game.users.getName("Player2").character.system.care.head.treated);
});
