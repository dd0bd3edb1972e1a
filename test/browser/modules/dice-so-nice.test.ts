import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, inject, test } from "vitest";
import { chooseClassic, heroOf, updateHero } from "../support/apps.ts";
import { cardButton, effectsLanded, giveChips, outcome, plainHero, queueFaces, rollAs } from "../support/cards.ts";
import { setUpFight } from "../support/fight.ts";
import { openTable, standIn, type Table } from "../support/table.ts";
import { message } from "../support/table-ui.ts";

let table: Table;
let marshal: Page;
let player: Page;

const showDice = (page: Page, shown = true) =>
  page.evaluate((on) => void Object.assign(game.dice3d, { isInstant: !on }), shown);
const inAir = (page: Page) => page.waitForFunction(() => game.dice3d.count > 0);
const land = (page: Page) => page.evaluate(() => game.dice3d.land());
/** Long enough for whatever does not wait for the dice to have been saved and drawn. */
const aWhile = (page: Page) => page.waitForTimeout(1200);

beforeAll(async () => {
  table = await openTable({ system: inject("system"), generation: 13, modules: [standIn("dice-so-nice")] });
  marshal = await table.join("Marshal");
  await chooseClassic(marshal);
  await plainHero(marshal, "Player1");
  await setUpFight(marshal, ["Player1"], 1);
  player = await table.join("Player1");
});
beforeEach(async () => {
  for (const page of [marshal, player]) await showDice(page);
});
afterEach(async () => {
  for (const page of [marshal, player]) await land(page);
  expect(table.problems).toEqual([]);
});
afterAll(() => table?.close());

test("a roll, and then a chip's die, show in each browser when its own dice land", async () => {
  await giveChips(marshal, "Player1", ["white"]);
  const { id, card } = await rollAs(player, "spirit", [2, 3]);
  await aWhile(player);
  expect(await card.isVisible()).toBe(false);
  await land(player);
  await card.getByText("Failed").waitFor();
  expect(await message(marshal, id).isVisible()).toBe(false);
  await land(marshal);

  await queueFaces(player, [7]);
  await cardButton(card, "white").click();
  await inAir(player);
  // The chip is only the price, so it goes at once.
  await effectsLanded(player);
  await aWhile(player);
  expect(await card.textContent()).toContain("Failed");
  await land(player);
  await card.getByText("Success").waitFor();
  expect(await message(marshal, id).textContent()).toContain("Failed");
  await land(marshal);
  await message(marshal, id).getByText("Success").waitFor();
});

test("a wound and its Wind wait for a player's dice, though the Marshal has theirs turned off", async () => {
  await showDice(marshal, false);
  await giveChips(marshal, "Player1", ["white"]);
  const before = await heroOf(player, "Player1");
  const id = await marshal.evaluate(async () => {
    const hero = game.users.getName("Player1").character;
    return (await game.system.api.damage(hero, { amount: 7, location: "leftArm" })).id;
  });
  await queueFaces(player, [4, 7, 7]);
  await cardButton(message(player, id), "accept").click();
  await inAir(player);
  await aWhile(player);
  expect(await heroOf(player, "Player1")).toEqual(before);
  await land(player);
  await expect.poll(async () => (await heroOf(player, "Player1")).wind.value).toBe(before.wind.value - 4);
});

test("dice that only the Marshal sees land before their card is posted", async () => {
  const count = () => player.evaluate(() => game.messages.size);
  const before = await count();
  await queueFaces(marshal, [2, 2]);
  await marshal.evaluate(() => {
    const [outlaw, hero] = ["Outlaw 1", game.users.getName("Player1").character.name];
    const { tokens } = canvas.scene;
    void game.system.api.attack(tokens.getName(outlaw).actor, "Hogleg", { target: tokens.getName(hero) });
  });
  await inAir(marshal);
  await aWhile(marshal);
  expect(await count()).toBe(before);
  await land(marshal);
  await expect.poll(count).toBe(before + 1);
});

test("a private roll that the module does not throw for a user keeps nobody waiting", async () => {
  await marshal.evaluate(() => game.settings.set("core", "rollMode", "gmroll"));
  await player.evaluate(() => {
    window.stepped = [];
    Hooks.on("fear-and-grit.cardStepped", ({ id }) => stepped.push(id));
  });
  const id = await marshal.evaluate(
    async () => (await game.system.api.roll(game.users.getName("Player2").character, "vigor")).id,
  );
  await marshal.evaluate(() => game.settings.set("core", "rollMode", "publicroll"));
  expect(await player.evaluate(() => stepped)).toEqual([id]);
});

test("what modules add to a message, as it is drawn or as it is stored, outlasts a step", async () => {
  for (const page of [marshal, player]) await showDice(page, false);
  await giveChips(marshal, "Player1", ["white"]);
  await player.evaluate(() => {
    Hooks.on("renderChatMessageHTML", (_message, html) => {
      html.querySelector(".message-content").innerHTML += "<p>Drawn by a module</p>";
    });
  });
  await updateHero(marshal, "Player1", { "system.wounds.leftArm": 0 });
  const { id, card } = await rollAs(player, "spirit", [2, 3]);
  const stored = () => player.evaluate((of) => game.messages.get(of).content, id);
  const added = `${await stored()}<p>Stored by a module</p>`;
  await player.evaluate(async ([of, content]) => void (await game.messages.get(of).update({ content })), [id, added]);
  await queueFaces(player, [7]);
  await cardButton(card, "white").click();
  await card.getByText("Success").waitFor();
  expect(await card.locator(".message-content > p").allTextContents()).toEqual([
    "Stored by a module",
    "Drawn by a module",
  ]);
  expect(await stored()).toBe('<p class="fg-summary">Spirit · TN 5 · Total 7 · Success</p><p>Stored by a module</p>');
});

test("dice that never land hold play up once, and then no more", async () => {
  const hit = () =>
    marshal.evaluate(async () => {
      const { api } = game.system;
      const card = await api.damage(game.users.getName("Player1").character, { dice: "1d4", location: "leftLeg" });
      return { id: card.id, result: await api.act(card, "accept") };
    });
  await queueFaces(marshal, [2, 2]);
  const first = await hit();
  await message(player, first.id).locator(".fg-card").waitFor();
  await effectsLanded(player);
  expect(await outcome(player, first.id)).toMatchObject({ done: true });

  await player.evaluate(() => stepped.splice(0));
  const { id, card } = await rollAs(player, "spirit", [2, 3]);
  expect(await player.evaluate(() => stepped)).toEqual([id]);
  await card.getByText("Failed").waitFor();
});
