import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, inject, test } from "vitest";
import { chooseClassic, expectPresentable, HOSTILE, updateHero } from "../support/apps.ts";
import { cardButton, effectsLanded, newestCard, outcome, plainHero, queueFaces } from "../support/cards.ts";
import { setUpFight, stackHands, strip } from "../support/fight.ts";
import { openTable, type Table } from "../support/table.ts";
import { button, openTab, openTokenHud, targetToken, token } from "../support/table-ui.ts";

let table: Table;
let marshal: Page;
let kate: Page;

const expectUp = (page: Page, text: string) =>
  expect.poll(() => strip(page).getByRole("status").textContent()).toBe(text);
const cardsOn = (page: Page) =>
  strip(page)
    .getByRole("img")
    .evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel));
const press = (page: Page, label: string) => button(strip(page), label).click();
const toggleSidebar = (page: Page) => button(page, "Show or hide the sidebar").click();

beforeAll(async () => {
  table = await openTable({ system: inject("system"), generation: 14 });
  marshal = await table.join("Marshal");
  await chooseClassic(marshal);
  await plainHero(marshal, "Player1");
  await updateHero(marshal, "Player1", { name: "Kate" });
  await updateHero(marshal, "Player2", { name: HOSTILE });
  await setUpFight(marshal, ["Player1", "Player2"], 2);
  await marshal.evaluate(() => void Object.assign(CONFIG.Dice, { randomUniform: () => 0.4 }));
  kate = await table.join("Player1");
});
afterEach(() => expect(table.problems).toEqual([]));
afterAll(() => table?.close());

test("a player and the Marshal play a whole round, and neither leaves the Chat tab", async () => {
  for (const page of [marshal, kate]) {
    await page.evaluate(() => {
      window.tabs = [];
      Hooks.on("changeSidebarTab", ({ tabName }) => tabs.push(tabName));
    });
  }
  expect(await strip(kate).count()).toBe(0);
  await press(marshal, "Deal");
  await strip(kate).getByText("Round 1").waitFor();
  await effectsLanded(marshal);
  await stackHands(marshal, { Kate: ["AS", "KH", "4C"], "Outlaw 1": ["QD"], [HOSTILE]: ["9S"], "Outlaw 2": ["7H"] });

  await expectUp(kate, "Kate");
  await expect
    .poll(() => cardsOn(kate))
    .toEqual([
      ...["Ace of Spades", "King of Hearts", "Nine of Spades", "Four of Clubs"],
      ...["Ace of Spades", "King of Hearts", "Four of Clubs"],
    ]);
  await expect.poll(() => cardsOn(marshal)).toContain("Queen of Diamonds");
  for (const page of [marshal, kate]) await expectPresentable(strip(page));

  await targetToken(token(kate, "Outlaw 1"));
  await queueFaces(kate, [2, 2, 2, 2, 2]);
  await (await openTokenHud(token(kate, "Kate")))
    .getByRole("button", { name: /Hogleg/ })
    .first()
    .click();
  await newestCard(kate, "attack").waitFor();
  await press(kate, "Done");
  await expect.poll(async () => (await cardsOn(kate))[0]).toBe("King of Hearts");
  await press(kate, "Sleeve");

  await expectUp(kate, "The Marshal’s move");
  await expectUp(marshal, "Outlaw 1");
  expect(await strip(kate).innerHTML()).not.toMatch(/Outlaw|Queen|Seven/);
  await press(kate, "Interrupt");
  await newestCard(kate, "interrupt").waitFor();
  await expectUp(marshal, "Kate");
  await press(kate, "Done");
  for (const name of ["Outlaw 1", HOSTILE, "Outlaw 2"]) {
    await expectUp(marshal, name);
    await press(marshal, "Next");
  }
  await expectUp(kate, "Kate");
  await press(kate, "Done");
  await expectUp(marshal, "The count is done");
  await press(marshal, "Deal");
  await strip(kate).getByText("Round 2").waitFor();
  for (const page of [marshal, kate]) expect(await page.evaluate(() => tabs)).toEqual([]);
});

test("every button stays on the strip, however full a hand is", async () => {
  await effectsLanded(marshal);
  await stackHands(marshal, { Kate: ["AS", "KH"], "Outlaw 1": ["QD"] });
  await press(kate, "Sleeve");
  await button(strip(kate), "Play sleeve").waitFor();
  await effectsLanded(marshal);
  await stackHands(marshal, { Kate: ["KH", "9D", "8C", "4C", "2C", "RJ"], "Outlaw 1": ["QD"] });
  await updateHero(marshal, "Player1", { "system.conditions": [{ kind: "stunned" }] });
  for (const page of [marshal, kate]) {
    await button(strip(page), "Recover").waitFor();
    const overhang = await strip(page).evaluate((bar) => {
      const edges = [...bar.querySelectorAll("button")].map((each) => each.getBoundingClientRect().right);
      return Math.max(...edges) - bar.getBoundingClientRect().right;
    });
    expect(overhang).toBeLessThan(0);
  }
  await updateHero(marshal, "Player1", { "system.conditions": [] });
  await marshal.evaluate(async () => void (await game.combat.delete()));
  await strip(kate).waitFor({ state: "detached" });
});

test("a guts call opens a collapsed sidebar for those who must roll, and for nobody else", async () => {
  const doc = await table.join("Player2");
  await openTab(kate, "Actors");
  for (const page of [kate, doc]) await toggleSidebar(page);
  const call = await marshal.evaluate(
    async () => (await game.system.api.callGuts([game.users.getName("Player1").character], { tn: 5 })).id,
  );
  await queueFaces(kate, [7, 7]);
  await cardButton(newestCard(kate, "guts"), "accept").click();
  await expect.poll(() => outcome(kate, call)).toMatchObject({ done: true, success: true });
  expect(await doc.evaluate(() => ui.sidebar.expanded)).toBe(false);
  await doc.close();
});

test("a card whose effects land as its notification fades in can still be seen", async () => {
  await toggleSidebar(kate);
  await marshal.evaluate(
    async () => void (await game.system.api.giveChip(game.users.getName("Player1").character, "blue")),
  );
  const floating = kate.locator("#chat-notifications .chat-message", { hasText: "blue chip" });
  await floating.waitFor();
  await expect.poll(() => floating.locator(".fg-card__pending").count()).toBe(0);
  expect(await floating.evaluate(({ style }) => style.opacity)).toBe("");
  expect(await kate.evaluate(() => ui.sidebar.expanded)).toBe(false);
});
