import { expect, inject, onTestFinished, test } from "vitest";
import {
  chooseClassic,
  clearChat,
  expectPresentable,
  HOSTILE,
  heroOf,
  openScreen,
  updateHero,
} from "../support/apps.ts";
import { newestCard } from "../support/cards.ts";
import { setUpFight } from "../support/fight.ts";
import { openSheet } from "../support/sheets.ts";
import { openTable } from "../support/table.ts";
import { button, closeWindow, openTokenHud, token } from "../support/table-ui.ts";
import { dealerScreen, playing } from "../support/texarkana.ts";

test("the Marshal gives effects from a sheet, a token and the screen, and takes them back", async () => {
  const table = await openTable({ system: inject("system"), generation: 14 });
  onTestFinished(() => table.close());
  const marshal = await table.join("Marshal");
  await chooseClassic(marshal);
  await updateHero(marshal, "Player1", { name: "Kate" });
  await setUpFight(marshal, ["Player1"], 1);
  const player = await table.join("Player1");
  const { uuid } = await heroOf(marshal, "Player1");
  const dialog = marshal.locator(".fg-effect-dialog");
  const field = (name) => dialog.locator(`[name="${name}"]`);
  const readBack = () => dialog.getByRole("status").innerText();
  const icons = () => player.evaluate((id) => [...fromUuidSync(id).statuses], uuid);
  const give = async () => {
    await button(dialog, "Give it").click();
    await dialog.waitFor({ state: "detached" });
  };

  // From the sheet, a made-up effect. A bad count is refused, and loses nothing.
  const sheet = await openSheet(marshal, uuid);
  await button(sheet, "Condition or effect").click();
  await field("name").fill(HOSTILE);
  await field("target-0").selectOption("shootin");
  await field("target-1").selectOption("pace");
  await field("value-1").fill("-1");
  await field("count").fill("lots");
  await button(dialog, "Give it").click();
  await expect.poll(() => dialog.getByRole("alert").innerText()).toContain("“lots”");
  await field("count").fill("3");
  const sand = `${HOSTILE} (Shootin’ −2, Pace −1)`;
  await expect.poll(readBack).toBe(`Kate gets ${sand}, for 3 rounds.`);
  await expectPresentable(dialog);
  await give();
  await expect.poll(() => newestCard(player, "deed").innerText()).toContain(`Kate gets ${sand}, for 3 rounds.`);
  await expect.poll(icons).toEqual(["altered"]);
  await expect.poll(() => sheet.locator(".fg-condition").innerText()).toContain("for 3 rounds more");
  await closeWindow(sheet);
  const own = await openSheet(player, uuid);
  await expect.poll(() => own.locator(".fg-condition").innerText()).toContain(sand);
  expect(await button(own, "Condition or effect").count()).toBe(0);

  // From a token, a condition, of which the player reads nothing.
  await button(await openTokenHud(token(marshal, "Outlaw 1")), "Give a Condition or Effect").click();
  await field("condition").selectOption("numbLeftArm");
  await field("lasts-numbLeftArm").selectOption("recovery");
  await field("tn").fill("9");
  await expect.poll(readBack).toBe("Outlaw 1 gets Numb Left Arm, until a guts check against 9.");
  await give();

  // From the screen, a secret.
  const screen = await openScreen(marshal, "Posse");
  await button(screen, "Give Kate a condition or effect").click();
  await field("condition").selectOption("possessed");
  await field("secret").check();
  await give();
  const bar = screen.locator(".fg-undo-bar");
  await expect.poll(() => bar.innerText()).toContain("Kate gets Possessed");
  await expect.poll(() => own.locator(".fg-condition").count()).toBe(2);
  expect(await icons()).toEqual(["altered"]);
  expect(await player.locator("#chat").innerText()).not.toMatch(/Possessed|Numb/);
  await expectPresentable(screen);

  // Undo goes backwards, one step for a double click.
  await button(bar, "Undo").dblclick();
  await expect.poll(() => bar.innerText()).toContain("Outlaw 1 gets Numb Left Arm");
  await button(bar, "Undo").click();
  await expect.poll(() => bar.innerText()).toContain(sand);
  await button(bar, "Undo").click();
  await expect.poll(icons).toEqual([]);

  // A macro's effect is on the roll by name, and the clock ends it.
  await marshal.evaluate(async (id) => {
    const [actor, { api }] = [fromUuidSync(id), game.system];
    await api.giveEffect(actor, { name: "Smoke", modifiers: { all: -2 }, lasts: "minutes", count: 5 });
    await api.giveEffect([actor], { condition: "queasy", lasts: "lifted" });
    await api.liftEffect(actor, "queasy");
    await api.roll(actor, "vigor");
  }, uuid);
  await expect.poll(() => newestCard(player, "roll").textContent()).toContain("Smoke");
  await screen.locator('[data-seconds="300"]').click();
  await expect.poll(icons).toEqual([]);

  await clearChat(marshal, player);
  await expect.poll(() => button(bar, "Undo").isDisabled()).toBe(true);
  expect(table.problems).toEqual([]);
});

test("the Dealer's screen takes back the latest step", async () => {
  const table = await openTable({ system: inject("system"), generation: 13 });
  onTestFinished(() => table.close());
  const dealer = await table.join("Marshal");
  await button(dealer.locator("#fg-presets"), "Play Texarkana instead").click();
  await playing(dealer, "texarkana");
  const screen = dealerScreen(dealer);
  const woe = () => screen.locator("h3 output").innerText();
  await screen.locator('[data-do="woe"][data-by="1"]').click();
  await expect.poll(woe).toBe("1");
  await expect.poll(() => screen.locator(".fg-undo-bar").innerText()).toMatch(/Takes back .*Woe/);
  await expectPresentable(screen);
  await button(screen, "Undo").click();
  await expect.poll(woe).toBe("0");
  expect(table.problems).toEqual([]);
});
