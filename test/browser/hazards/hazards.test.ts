import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectPresentable, HOSTILE, heroOf, openScreen } from "../support/apps.ts";
import { cardButton, effectsLanded, giveChips, newestCard, queueFaces } from "../support/cards.ts";
import { drop, entryOf } from "../support/drops.ts";
import { seatPosse } from "../support/posse.ts";
import { itemNames, openSheet } from "../support/sheets.ts";
import { button, closeWindow, say } from "../support/table-ui.ts";

let marshal: Page;
let player: Page;
seatPosse((seats) => {
  ({ marshal, player } = seats);
});

const heroId = (): Promise<string> => marshal.evaluate(() => hero(1).uuid);
const ownCard = (type: string, action: string) =>
  player.locator(`#chat .fg-card--${type} [data-fg-action="${action}"]`);
const windLost = () => marshal.evaluate(() => hero(1).system.figures.wind.max - hero(1).system.figures.wind.value);

test("smoke is set from its sheet in a click, rolled with a wet cloth, and ended in a click", async () => {
  await marshal.evaluate(async () => {
    const hazards = await game.packs.get("fear-and-grit.hazards").getDocuments();
    await hazards.find(({ name }) => name === "Smoke").sheet.render({ force: true });
  });
  const sheet = marshal.locator(".fg-sheet--item");
  await button(sheet, "Set it on the selected tokens or the posse").click();
  await queueFaces(player, [3, 2]);
  await ownCard("resist", "aided").click();
  await expect.poll(windLost).toBe(2);
  await expectPresentable(sheet);
  await closeWindow(sheet);
  await cardButton(newestCard(marshal, "hazard"), "end").click();
  await expect.poll(async () => (await heroOf(marshal, "Player1")).conditions).toEqual([]);
});

test("a call from the dialog takes Wind that a night's rest leaves lost, and the sheet says so", async () => {
  const screen = await openScreen(marshal, "Posse");
  await button(screen, "Hazard").click();
  const dialog = marshal.locator(".fg-hazard-dialog");
  await dialog.getByLabel("Name").fill(HOSTILE);
  await dialog.getByLabel("On a failure").fill("1d6 Wind, each day");
  await dialog.getByLabel("The Wind stays lost").check();
  await dialog.getByText("Each day, the victim loses 1d6 Wind that rest does not restore").waitFor();
  await expectPresentable(dialog);
  await button(dialog, "Call for the roll").click();
  await queueFaces(player, [3, 2, 4]);
  await ownCard("resist", "accept").click();
  await ownCard("wound", "accept").click();
  await expect.poll(windLost).toBe(4);
  await screen.locator('[data-do="passTime"][data-seconds="3600"]').click();
  const sheet = await openSheet(player, await heroId());
  await sheet.getByText("4 Wind stays lost until the need is met").waitFor();
  await effectsLanded(marshal);
  expect(await windLost()).toBe(4);
  for (const window of [sheet, screen]) await closeWindow(window);
});

test("a fall asks for its yards, and the world's own hazard replaces the compendium's", async () => {
  await marshal.evaluate(() => {
    const consequences = [{ effect: "damage", amount: "1d4", scale: "perYards", every: "2" }];
    return Item.create({ name: "Fall", type: "hazard", system: { happenings: [{ consequences }] } }).then(() => 0);
  });
  await say(marshal, "/hazard fall");
  const yards = marshal.locator(".fg-hazard-dialog").getByLabel("Yards");
  await yards.fill("7 yds");
  await yards.press("Enter");
  await newestCard(player, "hazard").getByText("The victim takes 3d4 damage.").waitFor();
  await marshal.evaluate(() => api.endEncounter().then(() => 0));
});

test("a hazard that is dropped on a sheet is set on that hero, and is not carried", async () => {
  const uuid = await heroId();
  const sheet = await openSheet(marshal, uuid);
  await drop(sheet, "Item", await entryOf(marshal, "hazards", "Thirst"));
  await sheet.locator('[data-condition="hazard-thirst"]').first().waitFor();
  expect(await itemNames(marshal, uuid)).not.toContain("Thirst");
  await closeWindow(sheet);
});

test("a Hindrance earns a chip in a click, which its player passes on", async () => {
  await marshal.evaluate(() =>
    hero(1)
      .createEmbeddedDocuments("Item", [{ name: "Nosy", type: "hindrance" }])
      .then(() => 0),
  );
  const screen = await openScreen(marshal, "Hindrances");
  await screen.locator('[data-hindrance="Nosy"][data-color="red"]').click();
  await newestCard(player, "deed").getByText("earns a red chip for Nosy").first().waitFor();
  await expectPresentable(screen);
  await closeWindow(screen);
  await giveChips(marshal, "Player1", ["white", "white"]);
  const sheet = await openSheet(player, await heroId());
  await sheet.locator('[data-action="chooseChip"][data-color="red"]').click();
  await button(sheet, `Pass to ${await marshal.evaluate(() => hero(2).name)}, paying 2 white`).click();
  await expect.poll(async () => (await heroOf(marshal, "Player2")).chips.red).toBe(1);
  expect((await heroOf(marshal, "Player1")).chips).toMatchObject({ white: 0, red: 0 });
});
