import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import { chooseClassic, expectPresentable, heroOf } from "../support/apps.ts";
import { cardButton, effectsLanded, newestCard, plainHero, queueFaces, rollAs } from "../support/cards.ts";
import { openTable, type Table } from "../support/table.ts";
import { button, dragFromCompendium, openTab, openTokenHud, token } from "../support/table-ui.ts";

const PLAYERS = ["Player1", "Player2", "Player3", "Player4", "Player5"];

describe("fear, from the call to its end", () => {
  let table: Table;
  let marshal: Page;
  const players: Page[] = [];

  const conditions = async (user: string) => (await heroOf(marshal, user)).conditions;
  const advance = (seconds: number) => marshal.evaluate(async (by) => void (await game.time.advance(by)), seconds);
  const hindrances = (user: string) =>
    marshal.evaluate((name) => game.users.getName(name).character.itemTypes.hindrance.map((item) => item.name), user);

  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation: 14 });
    marshal = await table.join("Marshal");
    await chooseClassic(marshal);
    for (const user of PLAYERS) {
      await plainHero(marshal, user);
      players.push(await table.join(user));
    }
  });
  afterEach(() => expect(table.problems).toEqual([]));
  afterAll(() => table.close());

  test("five roll and three fail, with a phobia and a heart attack, in eight clicks and no typing", async () => {
    const horror = await dragFromCompendium(marshal, "Creatures", "Walking Dead", { column: 9, row: 2 });
    await openTab(marshal, "Chat");
    const everyone = [marshal, ...players];
    for (const page of everyone) {
      await page.evaluate(() => {
        window.used = { pointerdown: 0, keydown: 0 };
        // Playwright stops a press at the window and repeats it if the log has moved, so those are not counted.
        for (const kind of Object.keys(used)) document.addEventListener(kind, () => used[kind]++, { capture: true });
      });
    }

    await horror.click({ button: "right" });
    await marshal.locator("#token-hud").getByRole("button", { name: /guts/i }).click();
    for (const [index, page] of players.entries()) {
      await queueFaces(page, index < 2 ? [8, 4, 2] : [2, 3]);
      await cardButton(newestCard(page, "guts", (await heroOf(page, PLAYERS[index])).name), "accept").click();
    }
    const queasy = [1, 1, 1, 2];
    const minorPhobia = [5, 5, 5, 5, /* Wind */ 2];
    const heartAttack = [6, 6, 5, 5, 5, 5, /* Vigor */ 2, 3, /* Wind */ 1, 2, 3, /* Vigor, now a d6 */ 6, 5, 2];
    await queueFaces(marshal, [...queasy, ...minorPhobia, ...heartAttack]);
    await button(newestCard(marshal, "call"), "Resolve everyone").click();
    await newestCard(marshal, "call").getByText("All settled").waitFor();
    await effectsLanded(marshal);

    const used = await Promise.all(everyone.map((page) => page.evaluate(() => window.used)));
    expect(used.reduce((sum, { pointerdown }) => sum + pointerdown, 0)).toBe(8);
    expect(used.filter(({ keydown }) => keydown > 0)).toEqual([]);
    expect(await conditions("Player1")).toEqual([]);
    expect(await conditions("Player3")).toEqual(["lostCard", "queasy"]);
    expect(await heroOf(marshal, "Player4")).toMatchObject({
      conditions: ["weakInTheKnees", "fleeing"],
      wind: { value: 14 },
    });
    expect(await hindrances("Player4")).toContain("Minor Phobia: Walking Dead");
    expect(await heroOf(marshal, "Player5")).toMatchObject({
      traits: { vigor: "2d6" },
      wind: { value: 10, max: 14 },
      dead: false,
    });
    await token(players[0], (await heroOf(marshal, "Player4")).name)
      .locator('img[src$="fleeing.svg"]')
      .waitFor();
    for (const page of players.splice(2)) await page.close();
    await expectPresentable(newestCard(marshal, "guts"));
  });

  test("a second call against the same kind skips everyone, until the Marshal insists", async () => {
    await openTab(marshal, "Chat");
    await (await openTokenHud(token(marshal, /Walking Dead/))).getByRole("button", { name: /guts/i }).click();
    const { name } = await heroOf(marshal, "Player1");
    await newestCard(marshal, "guts", name).getByText("Has faced this kind already").waitFor();
    await cardButton(newestCard(marshal, "guts", name), "insist").click();
    await button(newestCard(players[0], "guts", name), "Roll Guts").waitFor();
  });

  test("conditions end with the round and with the encounter", async () => {
    await advance(5);
    await expect.poll(() => conditions("Player3")).toEqual(["lostCard"]);
    await marshal.evaluate(() => game.system.api.endEncounter());
    expect([await conditions("Player3"), await conditions("Player4")]).toEqual([[], []]);
    expect(await marshal.evaluate(() => game.users.getName("Player4").character.statuses.size)).toBe(0);
  });

  test("another player's medicine saves a dying hero; undone, time runs out", async () => {
    const [victim, medic] = players;
    await marshal.evaluate(() =>
      game.users.getName("Player2").character.update({ "system.traits.knowledge.sides": 12 }),
    );
    await queueFaces(victim, [2, 3, 6, 6, 5, 5, 5, 5, 2, 3, 1, 1, 1, 2, 3, /* rounds */ 1, 2]);
    await victim.evaluate(async () => {
      const { api } = game.system;
      const card = await api.guts(game.user.character, { tn: 9 });
      for (let step = 0; step < 3; step++) await api.act(card, "accept");
    });
    await newestCard(medic, "guts").getByText("dies in 3 rounds").waitFor();
    await queueFaces(medic, [12, 5]);
    await button(newestCard(medic, "guts"), "Roll Medicine").click();
    await newestCard(victim, "guts").getByText("Pulls through").waitFor();
    await expect.poll(() => conditions("Player1")).toEqual([]);

    await cardButton(newestCard(marshal, "guts"), "undo").click();
    await expect.poll(() => conditions("Player1")).toEqual(["dying"]);
    await advance(15);
    await expect.poll(async () => (await heroOf(medic, "Player1")).dead).toBe(true);
  });

  test("a guts roll takes the highest of the place, a Region and a curse, on the scene its player is viewing", async () => {
    const page = players[1];
    const fear = async () =>
      7 - Number(await (await rollAs(page, "guts", [7, 2])).card.locator(".fg-check__total").innerText());
    const settled = (level: number) => expect.poll(fear).toBe(level);
    await marshal.evaluate(() => game.system.api.setFearLevel(2));
    await settled(2);
    await marshal.evaluate(async () => {
      const { x, y } = game.users.getName("Player2").character.getActiveTokens(true, true)[0];
      const shapes = [{ type: "rectangle", x, y, width: 100, height: 100 }];
      await canvas.scene.createEmbeddedDocuments("Region", [
        { name: "House", shapes, behaviors: [{ type: "fear", system: { level: 4 } }] },
      ]);
    });
    await settled(4);
    await marshal.evaluate(async () => {
      await game.users
        .getName("Player3")
        .character.createEmbeddedDocuments("Item", [{ name: "Idol", type: "gear", system: { curse: 5 } }]);
    });
    await settled(5);
    await marshal.evaluate(async () => {
      const placed = await game.users.getName("Player2").character.getTokenDocument();
      await Scene.create({ name: "Elsewhere", ownership: { default: 2 }, tokens: [placed.toObject()] });
    });
    await page.waitForFunction(() => game.scenes.getName("Elsewhere"));
    await page.evaluate(() => game.scenes.getName("Elsewhere").view());
    await settled(0);
  });
});
