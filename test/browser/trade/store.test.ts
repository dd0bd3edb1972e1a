import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { chooseClassic, notice } from "../support/apps.ts";
import { cardButton, effectsLanded, newestCard } from "../support/cards.ts";
import { drop, entryOf } from "../support/drops.ts";
import { openTable, type Table } from "../support/table.ts";
import { button, closeWindow, dragFromCompendium, openTab, windowTitled } from "../support/table-ui.ts";

let table: Table;
let marshal: Page;
let inez: Page;
let ox: Page;

const cashOf = (page) => () => page.evaluate(() => game.user.character.system.cash);
const stacks = (page, name) => () =>
  page.evaluate(
    (wanted) => game.user.character.items.filter((item) => item.name === wanted).map(({ system }) => system.quantity),
    name,
  );

async function gearTab(page) {
  await page.evaluate(() => game.user.character.sheet.render({ force: true }).then(() => 0));
  const sheet = page.locator(".fg-sheet--hero");
  await sheet.locator('[data-action="tab"][data-tab="gear"]').click();
  return sheet;
}

beforeAll(async () => {
  table = await openTable({ system: inject("system"), generation: 13 });
  marshal = await table.join("Marshal");
  await chooseClassic(marshal);
  [inez, ox] = [await table.join("Player1"), await table.join("Player2")];
});
afterAll(() => table.close());

test("goods that are dropped on a hero are paid for and stack, and the cash field does sums", async () => {
  const sheet = await gearTab(inez);
  const page = sheet.locator('.tab[data-tab="gear"]');
  await drop(page, "Item", await entryOf(inez, "gear", "Box of 50 cartridges"), 2);
  await expect.poll(cashOf(inez)).toBe(208 - 2 * 3);
  await expect.poll(stacks(inez, "Box of 50 cartridges")).toEqual([4]);

  const cash = sheet.locator('[name="system.cash"]');
  await cash.fill("-150.25");
  await cash.press("Enter");
  await expect.poll(() => cash.inputValue()).toBe("51.75");
  await drop(page, "Item", await entryOf(inez, "gear", "Boilerplate vest"));
  await notice(inez, "That takes $60, and Inez Calloway has only $51.75.").waitFor();
  expect(await stacks(inez, "Boilerplate vest")()).toEqual([]);
  await cardButton(newestCard(marshal, "trade"), "undo").click();
  await expect.poll(() => cash.inputValue()).toBe("202");

  // A sum that is typed after the figure holds, though money arrives meanwhile.
  await cash.press("End");
  await cash.pressSequentially("-52");
  await marshal.evaluate(async () => void (await game.system.api.reward(game.users.getName("Player1").character, 200)));
  await expect.poll(cashOf(inez)).toBe(402);
  await cash.press("Enter");
  await expect.poll(cashOf(inez)).toBe(350);

  await drop(page, "Item", await entryOf(inez, "gear", "Horse"));
  await button(newestCard(marshal, "trade", "Horse"), "Lead it out").click();
  await button(sheet, "Mount: Inez Calloway’s Horse").waitFor({ state: "attached" });
  await expect.poll(stacks(inez, "Horse")).toEqual([]);

  await sheet.getByRole("button", { name: "Give Box of 50 cartridges" }).click();
  const dialog = windowTitled(inez, "Give Box of 50 cartridges");
  await dialog.getByText("Ox Halloran").click();
  await button(dialog, "Give").click();
  await expect.poll(stacks(ox, "Box of 50 cartridges")).toEqual([1]);
  await expect.poll(stacks(inez, "Box of 50 cartridges")).toEqual([3]);
  await closeWindow(sheet);
  expect(table.problems).toEqual([]);
});

test("the Marshal stocks and prices a store, and two players reach for its last rifle", async () => {
  await (await dragFromCompendium(marshal, "Folk and Animals", "Storekeeper", { column: 9, row: 2 })).dblclick();
  await openTab(marshal, "Chat");
  const keeper = windowTitled(marshal, "Storekeeper");
  await button(keeper, "Goods").click();
  const store = marshal.locator("#fg-counter");
  const rifle = (window) => window.locator(".fg-counter__shelves .fg-lot", { hasText: "Winchester '73" });
  for (const [field, typed] of [
    ["Stock", "1"],
    ["Price", "$40"],
  ]) {
    await rifle(store).getByLabel(field).fill(typed);
    await rifle(store).getByLabel(field).press("Tab");
  }
  await button(store, "Stock the usual goods").click();
  await store.getByText("Sharps Big 50", { exact: true }).waitFor();
  expect(await rifle(store).count()).toBe(1);

  const before = (await cashOf(inez)()) + (await cashOf(ox)());
  for (const player of [inez, ox]) {
    const sheet = await gearTab(player);
    await button(sheet, "Stores and Spoils").click();
    await button(player.locator("#fg-counter"), "Buy Winchester '73 at $40").waitFor();
  }
  const buys = await Promise.all(
    [inez, ox].map((player) => button(player, "Buy Winchester '73 at $40").elementHandle()),
  );
  await Promise.all(buys.map((buy) => buy.evaluate((element) => element.click())));
  await newestCard(marshal, "trade", "Winchester").waitFor();
  await effectsLanded(marshal);
  expect([...(await stacks(inez, "Winchester '73")()), ...(await stacks(ox, "Winchester '73")())]).toEqual([1]);
  expect((await cashOf(inez)()) + (await cashOf(ox)())).toBe(before - 40);
  expect(await store.getByLabel("Cash").inputValue()).toBe("340");
  await closeWindow(store);
  await closeWindow(keeper);
  expect(table.problems).toEqual([]);
});

test("a body is searched once the Marshal allows it, and Undo puts its rifle back", async () => {
  await dragFromCompendium(marshal, "Folk and Animals", "Outlaw", { column: 10, row: 3 });
  await openTab(marshal, "Chat");
  const carried = () =>
    marshal.evaluate(() =>
      canvas.scene.tokens
        .getName("Outlaw (1)")
        .actor.items.map(({ name }) => name)
        .sort(),
    );
  const all = await carried();
  await marshal.evaluate(async () => {
    const { actor } = canvas.scene.tokens.getName("Outlaw (1)");
    await actor.update({ "system.cash": 6.5 });
    await actor.toggleStatusEffect("dead");
  });
  await marshal.locator("#fg-fear-badge").click();
  await button(marshal.locator("#fg-screen"), "Stores and Spoils").click();
  await button(marshal, "Let them search the body").click();
  await button(newestCard(inez, "trade"), "Search").click();
  const cash = await cashOf(inez)();
  await button(inez.locator("#fg-counter"), "Take all").click();
  await expect.poll(carried).toEqual([]);
  await expect.poll(cashOf(inez)).toBe(cash + 6.5);
  await effectsLanded(marshal);
  await cardButton(newestCard(marshal, "trade", "takes"), "undo").click();
  await expect.poll(carried).toEqual(all);
  await expect.poll(cashOf(inez)).toBe(cash);
  expect(table.problems).toEqual([]);
});
