import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, inject, test } from "vitest";
import { chooseClassic, expectPresentable, updateHero } from "../support/apps.ts";
import { cardButton, effectsLanded, newestCard, queueFaces } from "../support/cards.ts";
import { setUpFight, strip } from "../support/fight.ts";
import { openTable, type Table } from "../support/table.ts";
import {
  button,
  clickSquare,
  dragToSquare,
  openTokenHud,
  targetToken,
  token,
  windowTitled,
} from "../support/table-ui.ts";

// Kate stands in column 2 and the outlaws in column 5, on squares of two yards. Every die shows about half.

describe.each([13, 14] as const)("on v%i", (generation) => {
  let table: Table;
  let marshal: Page;
  let kate: Page;

  const described = (name: string) =>
    marshal.evaluate((of) => game.system.api.describe(canvas.scene.tokens.getName(of).actor), name);
  const circles = (page: Page) => page.locator("#board .round").count();
  const fromHud = async (label: string | RegExp, options = {}) =>
    (await openTokenHud(token(kate, "Kate"))).getByRole("button", { name: label }).first().click(options);

  async function setStatus(page: Page, name: string, status: string): Promise<void> {
    const hud = await openTokenHud(token(page, name));
    await hud.locator('[data-palette="effects"]').first().click();
    await hud.locator(`[data-status-id="${status}"]`).click();
    await expect.poll(async () => (await described(name)).conditions).toContain(status);
    await page.evaluate("canvas.hud.token.close().then(() => 0)");
  }

  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation });
    marshal = await table.join("Marshal");
    await chooseClassic(marshal);
    const traits = { deftness: { level: 1, sides: 12 }, nimbleness: { level: 1, sides: 6 } };
    const aptitudes = Object.fromEntries(
      ["shootin:pistol", "throwin:unbalanced", "fightin:wrasslin"].map((key) => [key, { level: 1 }]),
    );
    await updateHero(marshal, "Player1", { name: "Kate", system: { traits, aptitudes } });
    await marshal.evaluate(async () => {
      const hero = game.users.getName("Player1").character;
      await hero.deleteEmbeddedDocuments(
        "Item",
        hero.items.map(({ id }) => id),
      );
      const shelf = await game.packs.get("fear-and-grit.weapons").getDocuments();
      const [stick, colt] = ["Dynamite", "Colt Army"].map((name) =>
        shelf.find((each) => each.name.startsWith(name)).toObject(),
      );
      await hero.createEmbeddedDocuments("Item", [{ ...stick, system: { ...stick.system, quantity: 9 } }, colt]);
      await canvas.scene.update({ grid: { distance: 6, units: "ft" } });
    });
    await setUpFight(marshal, ["Player1"], 3);
    kate = await table.join("Player1");
    for (const page of [marshal, kate])
      await page.evaluate(() => void Object.assign(CONFIG.Dice, { randomUniform: () => 0.6 }));
  });
  beforeEach(() =>
    marshal.evaluate(async () => {
      const fresh = { conditions: [], wind: { value: null }, wounds: { head: 0, guts: 0, leftLeg: 0, rightLeg: 0 } };
      for (const { actor } of canvas.scene.tokens) await actor.update({ system: fresh });
    }),
  );
  afterEach(() => expect(table.problems).toEqual([]));
  afterAll(() => table?.close());

  test("dynamite is thrown at a point, shows its circle, and lands on all but the one whom the Marshal strikes out", async () => {
    await marshal.evaluate(async () => void (await canvas.scene.tokens.getName("Outlaw 3").update({ hidden: true })));
    await fromHud(/Dynamite/);
    await queueFaces(kate, [9]);
    await clickSquare(kate, { column: 9, row: 1 });
    const [own, card] = [newestCard(kate, "blast"), newestCard(marshal, "blast")];
    const rows = (of) => of.locator(".fg-row__words").allInnerTexts();
    await expect
      .poll(() => rows(card))
      .toEqual(["Outlaw 1 8 yd · 3d20", "Outlaw 2 8.2 yd · 3d20", "Outlaw 3 8.9 yd · 3d20", "Kate 14 yd · 3d12"]);
    await expect.poll(() => rows(own)).toHaveLength(3);
    expect(await own.innerHTML()).not.toMatch(/Outlaw 3|Someone/);
    for (const page of [marshal, kate]) await expect.poll(() => circles(page)).toBe(2);
    await expectPresentable(card);
    await card.getByRole("checkbox", { name: "The blast reaches Outlaw 2" }).click();
    await card.getByText("sheltered").waitFor();
    await queueFaces(marshal, [4, 4, 4, 1, 20, 2, 2, 6, 5, 2]);
    await button(card, "Set it off").dblclick();
    await expect.poll(async () => (await described("Outlaw 1")).wounds).toMatchObject({ leftLeg: 1, head: 1 });
    expect((await described("Outlaw 2")).wind.value).toBe(12);
    const victims = (page: Page) =>
      page.evaluate(() =>
        game.system.api
          .outcome(game.messages.contents.findLast(({ type }) => type === "blast"))
          .victims.map(({ dice }) => dice),
      );
    expect([await victims(marshal), await victims(kate)]).toEqual([
      ["3d20", "3d20", "3d12"],
      ["3d20", "3d12"],
    ]);

    await queueFaces(kate, [1, 1, 1, 1, 5, 5, 5]);
    await button(newestCard(kate, "wound"), "Roll damage").click();
    await expect.poll(() => circles(kate)).toBe(0);
    await marshal.evaluate(async () => void (await canvas.scene.tokens.getName("Outlaw 3").update({ hidden: false })));
  });

  test("a macro's bad point, light or volley is refused by name", async () => {
    const told = await marshal.evaluate(() => {
      const { api } = game.system;
      const [hero, outlaw] = ["Kate", "Outlaw 1"].map((name) => canvas.scene.tokens.getName(name));
      const calls = [
        api.attack(hero, "Dynamite", { at: { x: "left" } }),
        api.attack(hero, "Colt Army", { at: { x: 1, y: 1 } }),
        api.setLight("dusk"),
        api.volley([outlaw], { target: hero, weapon: "Cannon" }),
        api.volley([outlaw], { targets: hero }),
      ];
      return Promise.all(
        calls.map((call) =>
          call.then(
            () => "",
            ({ message }) => message,
          ),
        ),
      );
    });
    expect(told).toEqual(
      ["point", "Colt Army", "dusk", "Cannon", "targets"].map((word) => expect.stringContaining(word)),
    );
  });

  test("an area power shows its circle, and tells the players nothing of a lurker in it", async () => {
    await marshal.evaluate(async () => {
      await canvas.scene.tokens.getName("Outlaw 2").update({ hidden: true });
      const happenings = [
        { whom: "around", yards: "2", unless: "roll", consequences: [{ effect: "wind", amount: "2" }] },
      ];
      await game.users
        .getName("Player1")
        .character.createEmbeddedDocuments("Item", [{ name: "Sleet", type: "ability", system: { happenings } }]);
    });
    await kate.evaluate(
      async () =>
        void (await game.system.api.cast(game.user.character, "Sleet", {
          target: canvas.scene.tokens.getName("Outlaw 1"),
        })),
    );
    await expect.poll(() => marshal.locator("#chat .fg-card--resist").count()).toBe(2);
    await expect.poll(() => circles(kate)).toBe(1);
    expect([
      await kate.locator("#chat .fg-card--resist").count(),
      await newestCard(kate, "ability").innerText(),
    ]).toEqual([1, expect.not.stringContaining("Someone")]);
    await cardButton(newestCard(marshal, "resist"), "accept").click();
    await expect.poll(() => circles(kate)).toBe(0);
    await expect.poll(async () => (await described("Outlaw 2")).wind.value).toBe(10);
    expect(
      await kate.evaluate(() => game.messages.filter((each) => each.visible && each.whisper.length > 0).length),
    ).toBe(0);
    await marshal.evaluate(async () => void (await canvas.scene.tokens.getName("Outlaw 2").update({ hidden: false })));
  });

  test("one click reads the light, the target's cover, an aim and the yards moved, and a move ends the aim", async () => {
    await button(strip(marshal), "Deal").click();
    await strip(kate).getByText("Round 1").waitFor();
    await button(marshal, "Moonlight").click();
    await setStatus(marshal, "Outlaw 1", "cover");
    await fromHud("Aim");
    await expect.poll(async () => (await described("Kate")).conditions).toEqual(["aiming"]);
    await effectsLanded(kate);
    await dragToSquare(token(kate, "Kate"), { column: 1, row: 1 });
    await expect.poll(async () => (await described("Kate")).conditions).toEqual([]);
    await setStatus(kate, "Kate", "aiming");
    await targetToken(token(kate, "Outlaw 1"));

    await fromHud(/Colt Army/, { modifiers: ["Shift"] });
    const dialog = windowTitled(kate, "Attack");
    await dialog.getByText("Moonlight · Walking · Covered to the belly").waitFor();
    expect(await dialog.locator("select:visible, input:visible").count()).toBeLessThanOrEqual(12);
    await dialog.getByLabel("Change it for this attack").check();
    await dialog.getByLabel("Light").selectOption("day");
    await dialog.getByText("Walking · Covered to the belly", { exact: true }).waitFor();
    await expectPresentable(dialog);
    await dialog.getByRole("button", { name: "Close" }).click();

    await queueFaces(kate, [11, 7]);
    await fromHud(/Colt Army/);
    const card = newestCard(kate, "attack");
    await expect
      .poll(() => card.locator(".fg-check__modifiers li").allInnerTexts())
      .toEqual(["1d12", "Aiming +2", "Walking −2", "Moonlight −6"]);
    await queueFaces(kate, [3]);
    await button(card, "Roll damage").click();
    await card.getByText("the cover stops it (3)").waitFor();
    expect([(await described("Kate")).conditions, (await described("Outlaw 1")).conditions]).toEqual([[], ["cover"]]);
    await marshal.evaluate(() => game.system.api.setLight("day"));
  });

  test("Fire both and Grab are one click each on the HUD", async () => {
    const attacks = () => kate.evaluate(() => game.messages.filter(({ type }) => type === "attack").length);
    const before = await attacks();
    await targetToken(token(kate, "Outlaw 2"));
    await fromHud("Fire both");
    await expect.poll(attacks).toBe(before + 2);
    await newestCard(kate, "attack").getByText("Off hand").waitFor();
    await queueFaces(kate, [5, 2]);
    await fromHud("Grab");
    await button(newestCard(marshal, "tussle"), "Accept: Held").click();
    await expect.poll(async () => (await described("Outlaw 2")).conditions).toEqual(["held"]);
  });

  test("the Marshal calls one line of a volley a miss with the pencil", async () => {
    await queueFaces(marshal, [5, 2, 16, 5, 2, 11]);
    await marshal.evaluate(async () => {
      const [hero, ...outlaws] = ["Kate", "Outlaw 1", "Outlaw 3"].map((name) => canvas.scene.tokens.getName(name));
      await game.system.api.volley(outlaws, { target: hero, weapon: "hogleg" });
    });
    await newestCard(kate, "hits").getByText("Kate: 2 hits").waitFor();
    await cardButton(newestCard(marshal, "volley"), "amend").click();
    const dialog = windowTitled(marshal, "Amend");
    await dialog.getByLabel("Whose attack").selectOption({ label: "Outlaw 3" });
    await expect.poll(() => dialog.getByLabel("Location").inputValue()).toBe("leftArm");
    await dialog.getByText("A failure").click();
    await dialog.locator("[type=submit]").click();
    await newestCard(kate, "volley").getByText("Outlaw 3 · Called a failure").waitFor();
    await button(newestCard(kate, "hits", "Kate: 1 hit"), "Take the hit").click();
    await expect.poll(async () => (await described("Kate")).wounds).toMatchObject({ guts: 1, leftArm: 0 });
  });
});
