import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { chooseClassic, countCards, expectPresentable, openScreen, updateHero } from "../support/apps.ts";
import { cardButton, effectsLanded, giveChips, newestCard, queueFaces } from "../support/cards.ts";
import { setUpFight } from "../support/fight.ts";
import { openTable, type Table } from "../support/table.ts";
import { button, openTokenHud, targetToken, token, windowTitled } from "../support/table-ui.ts";

let table: Table;
let marshal: Page;
let kate: Page;
let onlooker: Page;

const duelOf = (page: Page) => newestCard(page, "duel");
const facesUp = (page: Page) =>
  duelOf(page)
    .locator(".fg-playing-card:not(.fg-playing-card--back)")
    .evaluateAll((cards) => cards.map((card) => card.getAttribute("aria-label")));

beforeAll(async () => {
  table = await openTable({ system: inject("system"), generation: 14 });
  marshal = await table.join("Marshal");
  await chooseClassic(marshal);
  const die = { level: 1, sides: 12 };
  const aptitudes = Object.fromEntries(
    ["shootin:pistol", "quickDraw:pistol", "overawe"].map((key) => [key, { level: 1 }]),
  );
  const traits = { quickness: die, deftness: die, mien: die };
  await updateHero(marshal, "Player1", { name: "Kate", system: { traits, aptitudes } });
  await marshal.evaluate(async () => {
    const hero = game.users.getName("Player1").character;
    await hero.deleteEmbeddedDocuments(
      "Item",
      hero.items.map(({ id }) => id),
    );
  });
  await setUpFight(marshal, ["Player1"], 1);
  await marshal.evaluate(async () => void (await game.combat.delete()));
  await giveChips(marshal, "Player1", ["blue"]);
  [kate, onlooker] = [await table.join("Player1"), await table.join("Player2")];
});
afterAll(() => table?.close());

test("a player calls out an outlaw, stares him down in secret, outdraws him, and one click starts the fight", async () => {
  await targetToken(token(kate, "Outlaw 1"));
  await button(await openTokenHud(token(kate, "Kate")), "Call out").click();
  // The deal takes the lowest cards: three for Kate, and then one for the outlaw.
  await marshal.evaluate(() => void Object.assign(CONFIG.Dice, { randomUniform: () => 0.001 }));
  await queueFaces(marshal, [10, 2, 3]);
  await button(newestCard(marshal, "callOut"), "Duel on nerve").dblclick();
  await expect.poll(() => facesUp(kate)).toEqual(["Deuce of Hearts", "Deuce of Diamonds", "Deuce of Clubs"]);
  await duelOf(onlooker).waitFor();
  expect([await facesUp(onlooker), await countCards(marshal, "duel")]).toEqual([[], 1]);
  expect(await marshal.evaluate(() => game.messages.contents.at(-1).rolls.length)).toBe(0);
  await expectPresentable(duelOf(kate));

  await button(duelOf(marshal), "Bank every card").click();
  await duelOf(kate).getByText("Ready").waitFor();
  await queueFaces(kate, [7, 3]);
  await cardButton(duelOf(kate), "a-overawe", "2H").click();
  await duelOf(onlooker).getByText("Outlaw 1 takes −4 to the draw.").waitFor();
  await cardButton(duelOf(kate), "a-draw", "2C").click();
  await duelOf(marshal).getByText("Ready").waitFor();
  expect(await facesUp(onlooker)).toEqual([]);
  await expectPresentable(duelOf(marshal));

  await queueFaces(marshal, [3, 5]);
  await button(duelOf(marshal), "Stand your ground").click();
  await expect.poll(() => facesUp(onlooker)).toEqual(["Deuce of Diamonds", "Deuce of Clubs", "Deuce of Spades"]);
  await duelOf(onlooker).getByText("Kate fires first.").waitFor();
  await queueFaces(kate, [9, 11]);
  await button(duelOf(kate), "Fire!").click();
  await queueFaces(kate, [3, 3, 3, 2, 2, 2]);
  await button(duelOf(kate), "Roll damage").click();
  await duelOf(onlooker).getByText("Outlaw 1 is in no state to fire back.").waitFor();
  await effectsLanded(marshal);
  await expectPresentable(duelOf(marshal));

  await marshal.evaluate(() => void Object.assign(CONFIG.Dice, { randomUniform: () => 0.6 }));
  await button(duelOf(marshal), "Go on to a fight").click();
  await kate.waitForFunction(() => game.combat?.started && game.combat.combatants.size === 2);
  expect(table.problems).toEqual([]);
});

test("the Marshal's screen offers the two, and says why one cannot duel", async () => {
  const load = (value: number) =>
    marshal.evaluate(async (shots) => {
      const { actor } = canvas.scene.tokens.getName("Outlaw 1");
      await actor.update({ "system.conditions": [] });
      await actor.items.getName("Hogleg").update({ "system.shots": { value: shots, max: 6 } });
    }, value);
  await load(0);
  const screen = await openScreen(marshal, "Posse");
  await button(screen, "Duel").click();
  const dialog = windowTitled(marshal, "Duel");
  await dialog.locator("[name=a]").selectOption({ label: "Kate" });
  await dialog.locator("[name=b]").selectOption({ label: "Outlaw 1" });
  await expectPresentable(dialog);
  await button(dialog, "Face off").click();
  await dialog.getByText("Outlaw 1 cannot duel with an empty Hogleg.").waitFor();
  await load(6);
  await button(dialog, "Face off").click();
  await duelOf(kate).getByText("On a signal").waitFor();
  expect(table.problems).toEqual([]);
});
