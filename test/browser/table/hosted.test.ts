import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { openScreen } from "../support/apps.ts";
import { cardButton, effectsLanded, giveChips, newestCard, queueFaces } from "../support/cards.ts";
import { seatPosse } from "../support/posse.ts";
import { openSheet } from "../support/sheets.ts";
import { button, closeWindow } from "../support/table-ui.ts";

let marshal: Page;
let player: Page;

seatPosse((seats) => {
  ({ marshal, player } = seats);
});

/** Keeps from the server each of a tab's messages that matches, until the function that it gives is called. */
async function holdBack(page: Page, pattern: string): Promise<() => Promise<void>> {
  await page.evaluate((source) => {
    const { send } = WebSocket.prototype;
    window.held = [];
    WebSocket.prototype.send = function (data) {
      if (new RegExp(source).test(data)) held.push(() => send.call(this, data));
      else send.call(this, data);
    };
    window.letGo = () => {
      WebSocket.prototype.send = send;
      for (const go of held) go();
    };
  }, pattern);
  return () => page.evaluate(() => letGo());
}

async function failedRoll(): Promise<string> {
  await queueFaces(player, [2, 3]);
  return player.evaluate(async () => (await api.roll(hero(1), "vigor", { tn: 11 })).id);
}

test("a player's red chip is answered by its effects, before the Marshal has cleared up", async () => {
  await giveChips(marshal, "Player1", ["red"]);
  const card = await failedRoll();
  const held = (chips) => chips.white + chips.red + chips.blue;
  const before = held(await player.evaluate(() => api.chips().marshal));
  const letGo = await holdBack(marshal, '"pending":\\[\\]');
  const seen = await player.evaluate(async (id) => {
    const { ok } = await api.act(game.messages.get(id), "red");
    const { pending } = game.messages.get(id).system;
    return { ok, red: api.describe(hero(1)).chips.red, drawn: api.chips().marshal, pending: pending.length };
  }, card);
  expect({ ...seen, drawn: held(seen.drawn) - before }).toEqual({ ok: true, red: 0, drawn: 1, pending: 2 });
  await letGo();
  await effectsLanded(marshal);
});

test("a player's wound is not answered until its icon shows", async () => {
  const card = await marshal.evaluate(async () => (await api.damage(hero(1), { amount: 7, location: "leftArm" })).id);
  const statuses = await player.evaluate(async (id) => {
    while (!game.messages.get(id)) await new Promise(requestAnimationFrame);
    while ((await api.act(game.messages.get(id), "accept")).ok && !api.outcome(game.messages.get(id)).done);
    return [...hero(1).statuses];
  }, card);
  expect(statuses).toContain("wound1");
});

test("a pressed button shows that it was heard before the server answers", async () => {
  await giveChips(marshal, "Player1", ["white"]);
  await failedRoll();
  const sheet = await openSheet(marshal, await marshal.evaluate(() => hero(1).uuid));
  const presses = [
    async () => cardButton(newestCard(player, "roll"), "white"),
    async () => button(sheet, "Hand over a red chip"),
    async () => {
      await closeWindow(sheet);
      return button(await openScreen(marshal, "Posse"), "End encounter");
    },
  ];
  for (const find of presses) {
    const pressed = await find();
    const letGo = await holdBack(pressed.page(), "modifyDocument|command");
    await pressed.click();
    expect(await pressed.evaluate((each) => [each.ariaBusy, getComputedStyle(each).cursor])).toEqual([
      "true",
      "progress",
    ]);
    await letGo();
    await expect.poll(() => pressed.page().locator('[aria-busy="true"]').count()).toBe(0);
  }
  await closeWindow(marshal.locator("#fg-screen"));
});

test("a click that waits behind long work lands, for as long as the Marshal is seen to be at it", async () => {
  await giveChips(marshal, "Player1", ["white"]);
  const card = await failedRoll();
  const letGo = await holdBack(marshal, "chips");
  await marshal.evaluate(() => void api.giveChip(hero(2), "blue"));
  await marshal.waitForFunction(() => held.length > 0);
  await player.evaluate((id) => {
    window.answer = api.act(game.messages.get(id), "white");
  }, card);
  // Twice 20 seconds pass on the server's clock, with a write of the Marshal's after each.
  for (const name of ["Still", "Here"]) {
    for (const page of [marshal, player]) {
      await page.evaluate(() => {
        window.skipped = (window.skipped ?? 0) + 20_000;
        Object.defineProperty(game.time, "serverTime", { configurable: true, get: () => Date.now() + skipped });
      });
    }
    await marshal.evaluate(
      (occupation) =>
        hero(2)
          .update({ system: { occupation } })
          .then(() => 0),
      name,
    );
    await player.waitForFunction((occupation) => hero(2).system.occupation === occupation, name);
  }
  await letGo();
  expect(await player.evaluate(() => answer)).toMatchObject({ ok: true });
  expect(await player.evaluate(() => api.describe(hero(1)).chips.white)).toBe(0);
  for (const page of [marshal, player]) await page.evaluate(() => void delete game.time.serverTime);
});
