import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, inject, test } from "vitest";
import { chooseClassic, expectPresentable, HOSTILE, updateHero } from "../support/apps.ts";
import { cardButton, effectsLanded, newestCard, plainHero, queueFaces } from "../support/cards.ts";
import { setUpFight } from "../support/fight.ts";
import { openTable, type Table } from "../support/table.ts";
import { button, message, openTab } from "../support/table-ui.ts";
import { dealerScreen, switchTo } from "../support/texarkana.ts";

let table: Table;
let marshal: Page;
let kate: Page;

const dialog = () => marshal.locator(".fg-amend-dialog");
const armsHurt = (page: Page) =>
  page.evaluate(() =>
    ["Outlaw 1", "Outlaw 2"].map(
      (name) => game.system.api.describe(canvas.scene.tokens.getName(name).actor).wounds.leftArm,
    ),
  );

beforeAll(async () => {
  table = await openTable({ system: inject("system"), generation: 13 });
  marshal = await table.join("Marshal");
  await chooseClassic(marshal);
  await plainHero(marshal, "Player1");
  const system = { traits: { deftness: { level: 1, sides: 8 } }, aptitudes: { "shootin:pistol": { level: 1 } } };
  await updateHero(marshal, "Player1", { name: "Kate", system });
  await setUpFight(marshal, ["Player1"], 2);
  kate = await table.join("Player1");
  for (const page of [marshal, kate]) await openTab(page, "Chat");
});
afterEach(() => expect(table.problems).toEqual([]));
afterAll(() => table?.close());

test("a wrong target is corrected in three clicks after the wounds have landed, and the Ace is still there", async () => {
  await queueFaces(kate, [8, 3, 11, 3, 3, 3]);
  const id = await kate.evaluate(async () => {
    const target = canvas.scene.tokens.getName("Outlaw 1");
    return (await game.system.api.attack(game.user.character, "Hogleg", { target })).id;
  });
  await cardButton(message(kate, id), "accept").click();
  await queueFaces(marshal, [2, 5, 5]);
  await cardButton(newestCard(marshal, "wound"), "accept").click();
  await expect.poll(() => armsHurt(kate)).toEqual([1, 0]);
  await effectsLanded(marshal);
  expect(await button(message(kate, id), "Amend").count()).toBe(0);

  await button(message(marshal, id), "Amend").click();
  await expectPresentable(dialog());
  await dialog().getByLabel("Outlaw 2").click();
  await button(dialog(), "Amend").click();

  await dialog().waitFor({ state: "detached" });
  await expect.poll(() => armsHurt(kate)).toEqual([0, 1]);
  await message(kate, id).getByText("Target changed to Outlaw 2").waitFor();
  await message(kate, id)
    .getByRole("img", { name: /8 \+ 3/ })
    .waitFor();
  expect(await kate.locator("#chat .fg-card--wound .fg-tag").allTextContents()).toEqual(["Withdrawn"]);
  const rest = await marshal.evaluate((attack) => {
    const { api } = game.system;
    const [wrong, right] = ["Outlaw 1", "Outlaw 2"].map((name) => canvas.scene.tokens.getName(name).actor);
    const lost = (actor) => api.describe(actor).wind.max - api.describe(actor).wind.value;
    return [wrong.statuses.size, lost(wrong), lost(right), api.followOns(game.messages.get(attack)).length];
  }, id);
  expect(rest).toEqual([0, 0, 2, 1]);

  await cardButton(message(marshal, id), "undo").click();
  await expect.poll(() => armsHurt(kate)).toEqual([1, 0]);
  await expect.poll(() => kate.locator("#chat .fg-card__amendment").count()).toBe(0);
});

test("the dialog names a bad number and keeps what was typed, and a reason stays text", async () => {
  await updateHero(marshal, "Player1", { "system.wounds.guts": 2 });
  await queueFaces(kate, [2, 4]);
  const id = await kate.evaluate(async () => (await game.system.api.roll(game.user.character, "vigor")).id);
  await button(message(marshal, id), "Amend").click();
  await dialog().getByLabel("Reason").fill(HOSTILE);
  await dialog().getByLabel("Modifier", { exact: true }).fill("two");
  await dialog()
    .getByLabel(/^Wounds/)
    .uncheck();
  await button(dialog(), "Amend").click();
  await expect.poll(() => dialog().getByRole("alert").textContent()).toContain("“two”");
  await dialog().getByLabel("Modifier", { exact: true }).fill("2");
  await marshal.keyboard.press("Enter");
  const line = message(kate, id).locator(".fg-card__amendment");
  await expect.poll(() => line.textContent()).toBe(`${HOSTILE} +2 · Not counted: Wounds`);
  expect(await kate.evaluate((card) => game.system.api.outcome(game.messages.get(card)), id)).toMatchObject({
    total: 6,
    success: true,
  });
});

test("a macro amends with a token for its target, a bad value throws, and a player is refused", async () => {
  const said = await marshal.evaluate(async () => {
    const { api } = game.system;
    const [first, second] = ["Outlaw 1", "Outlaw 2"].map((name) => canvas.scene.tokens.getName(name));
    CONFIG.Dice.randomUniform = () => 0.3;
    const card = await api.damage(second.actor, { amount: 7, location: "leftLeg" });
    const amend = (value) => api.act(card, "amend", { value }).catch(({ message }) => message);
    const answers = [
      await amend({ location: "tail" }),
      await amend({ target: 7 }),
      await amend({ target: first, location: "rightLeg" }),
    ];
    return {
      answers,
      legs: [first, second].map(({ actor }) => api.describe(actor).wounds).map((each) => [each.leftLeg, each.rightLeg]),
    };
  });
  const answers = [expect.stringContaining("“tail”"), expect.stringContaining("“7”"), { ok: true }];
  expect(said).toEqual({
    answers,
    legs: [
      [0, 1],
      [0, 0],
    ],
  });
  const refused = await kate.evaluate(() =>
    game.system.api.act(
      game.messages.find(({ type }) => type === "roll"),
      "amend",
      { value: { tn: 3 } },
    ),
  );
  expect(refused).toEqual({ ok: false, reason: expect.stringContaining("Marshal") });
});

test("the Dealer corrects a test's scores and a page of the ledger", async () => {
  await switchTo("texarkana", marshal, kate);
  const screen = dealerScreen(marshal);
  const form = marshal.locator(".fg-tx-dialog");
  const submit = async (label: string) => {
    await button(form, label).click();
    await form.waitFor({ state: "detached" });
  };
  await marshal.evaluate(() =>
    Actor.create({ name: "Ben", type: "texarkanaPc", ownership: { default: 3 } }).then(() => 0),
  );
  await screen.locator('[data-do="start"]').click();
  await form.locator('[type="submit"]').click();
  await form.waitFor({ state: "detached" });
  const id = await marshal.evaluate(async () => {
    const { api } = game.system;
    const card = await api.texarkana.test(game.actors.getName("Ben"), { difficulty: 1 });
    await api.act(card, "accept");
    await api.act(card, "accept", { value: { player: 3, dealer: 9 } });
    return card.id;
  });
  await openTab(marshal, "Chat");
  await button(message(marshal, id), "Amend").click();
  await form.getByLabel("Player’s score").fill("13");
  await submit("Correct");
  await message(kate, id).getByText("Corrected from a failure, 3 against 9").waitFor({ state: "attached" });
  expect(await marshal.evaluate((card) => game.system.api.outcome(game.messages.get(card)), id)).toMatchObject({
    total: 13,
    success: true,
    done: true,
  });

  await screen.locator('[data-do="end"]').click();
  await form.locator('[type="submit"]').click();
  await form.waitFor({ state: "detached" });
  await button(screen, "Correct the page for game session 1").click();
  await expectPresentable(form);
  await form.getByRole("group", { name: "Ben" }).getByLabel("Coin").fill("41");
  await submit("Correct");
  await screen.locator(".fg-tx-ledger").getByRole("cell", { name: "41" }).waitFor();
});
