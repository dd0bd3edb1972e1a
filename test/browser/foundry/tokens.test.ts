import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import { chooseClassic, heroOf, notice, updateHero } from "../support/apps.ts";
import { setUpFight } from "../support/fight.ts";
import { openTable, type Table } from "../support/table.ts";
import { openTokenHud, pointOf, token } from "../support/table-ui.ts";

const FOUNDRY_ACTS_ON = ["dead", "fly", "blind", "hover", "burrow", "invisible"];

describe.each([13, 14] as const)("a token on v%i", (generation) => {
  let table: Table;
  let marshal: Page;
  let kate: Page;

  async function palette(page: Page, name: string) {
    const hud = await openTokenHud(token(page, name));
    await hud.locator('button[data-action="togglePalette"]').click();
    const ids = await hud.locator("[data-status-id]").evaluateAll((all) => all.map(({ dataset }) => dataset.statusId));
    return { ids, click: (id: string) => hud.locator(`[data-status-id="${id}"]`).click(), hud };
  }

  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation });
    marshal = await table.join("Marshal");
    await chooseClassic(marshal);
    await updateHero(marshal, "Player1", { name: "Kate", "system.pace": { base: 6, bonus: 0 } });
    await setUpFight(marshal, ["Player1"], 1);
    kate = await table.join("Player1");
  });
  afterEach(() => expect(table.problems).toEqual([]));
  afterAll(() => table?.close());

  test("each status that the Marshal's HUD offers is set and cleared, in the rules and on the token", async () => {
    const { ids, click, hud } = await palette(marshal, "Outlaw 1");
    expect(ids).toEqual(expect.arrayContaining([...FOUNDRY_ACTS_ON, "stunned", "winded", "knockedDown", "willies"]));
    const stateOf = (id: string) =>
      marshal.evaluate((status) => {
        const { actor } = canvas.scene.tokens.getName("Outlaw 1");
        const { conditions, dead } = game.system.api.describe(actor);
        return [status === "dead" ? dead : conditions.includes(status), actor.statuses.has(status)];
      }, id);
    await click("stunned");
    await expect.poll(() => stateOf("stunned")).toEqual([true, true]);
    await hud.locator('[data-status-id="stunned"].active').click();
    await expect.poll(() => stateOf("stunned")).toEqual([false, false]);

    for (const id of ids) {
      for (const active of [true, false]) {
        await marshal.evaluate(
          async ([status, on]) =>
            void (await canvas.scene.tokens.getName("Outlaw 1").actor.toggleStatusEffect(status, { active: on })),
          [id, active],
        );
        expect(await stateOf(id), id).toEqual([active, active]);
      }
    }
    expect(await kate.evaluate(() => game.messages.filter(({ visible }) => visible).length)).toBe(0);
  });

  test("a player may lie down and get up, and is told that the rest is for the Marshal", async () => {
    const { ids, click } = await palette(kate, "Kate");
    expect(ids).toEqual([
      ...FOUNDRY_ACTS_ON,
      "knockedDown",
      "prone",
      "cover",
      "fullCover",
      "mounted",
      "running",
      "aiming",
      "disarmed",
    ]);
    await click("knockedDown");
    await expect.poll(async () => (await heroOf(kate, "Player1")).conditions).toEqual(["knockedDown"]);
    await kate.evaluate(async () => {
      await game.user.character.toggleStatusEffect("knockedDown");
      await game.user.character.toggleStatusEffect("stunned");
      await canvas.hud.token.close();
    });
    await notice(kate, "Marshal").waitFor();
    expect((await heroOf(kate, "Player1")).conditions).toEqual([]);
  });

  test("the ruler walks to Pace and runs to twice that, counting what has been moved this round", async () => {
    async function drag(columns: number[]): Promise<string[]> {
      const readings = [];
      await token(kate, "Kate").hover();
      await kate.mouse.down();
      for (const column of columns) {
        const { x, y } = await pointOf(kate, { column, row: 1 });
        await kate.mouse.move(x, y, { steps: 2 });
        const { label, color } = await kate.locator(".token-ruler").evaluate((ruler) => ({
          label: ruler.textContent,
          color: ruler.firstChild.style.background,
        }));
        readings.push(label);
        colors.set(label.split(", ")[1], color);
      }
      await kate.mouse.up();
      await kate.waitForFunction(() => canvas.scene.tokens.getName("Kate").movementHistory.length > 0);
      return readings;
    }
    const colors = new Map();
    await marshal.evaluate(async () => {
      CONFIG.Dice.randomUniform = () => 0.4;
      await game.combat.startCombat();
    });
    // She starts in column 2, and a square is 2 yards.
    expect(await drag([5, 6, 8, 9, 4])).toEqual([
      "6 yd, walking",
      "8 yd, running",
      "12 yd, running",
      "14 yd, too far",
      "4 yd, walking",
    ]);
    expect(new Set(colors.values()).size).toBe(3);
    expect(await drag([3, 2])).toEqual(["6 yd, walking", "8 yd, running"]);
    await marshal.evaluate(async () => void (await game.combat.nextRound()));
    await kate.waitForFunction(() => canvas.scene.tokens.getName("Kate").movementHistory.length === 0);
    expect(await drag([4])).toEqual(["4 yd, walking"]);
  });
});
