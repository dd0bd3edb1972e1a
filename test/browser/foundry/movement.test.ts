import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import { chooseClassic, updateHero } from "../support/apps.ts";
import { setUpFight } from "../support/fight.ts";
import { loadSource } from "../support/source.ts";
import { openTable, type Table } from "../support/table.ts";
import { dragToSquare, token } from "../support/table-ui.ts";

describe.each([13, 14] as const)("the yards that a token has moved, on v%i", (generation) => {
  let table: Table;
  let marshal: Page;
  let kate: Page;
  let uuid: string;

  const moved = () => marshal.evaluate((uuid) => [yardsMoved(fromUuidSync(uuid)), wayMoved(fromUuidSync(uuid))], uuid);
  const change = (changes: object) =>
    kate.evaluate(async ([uuid, changes]) => void (await fromUuidSync(uuid).update(changes)), [uuid, changes]);
  const legs = () => kate.evaluate((uuid) => fromUuidSync(uuid).movementHistory.length, uuid);

  async function step(movementAction: string): Promise<void> {
    await change({ movementAction });
    const before = await legs();
    await kate.locator("#board").press("ArrowRight");
    await expect.poll(legs).toBeGreaterThan(before);
  }

  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation });
    marshal = await table.join("Marshal");
    await chooseClassic(marshal);
    await updateHero(marshal, "Player1", { name: "Kate" });
    await marshal.evaluate(async () => void (await canvas.scene.update({ grid: { distance: 6, units: "ft" } })));
    await setUpFight(marshal, ["Player1"], 1);
    kate = await table.join("Player1");
    await loadSource("src/foundry/deadlands/state/distance.ts", marshal);
    uuid = await marshal.evaluate(() => canvas.scene.tokens.getName("Kate").uuid);
  });
  afterEach(() => expect(table.problems).toEqual([]));
  afterAll(() => table?.close());

  test("are unknown until the fight starts", async () => {
    await dragToSquare(token(kate, "Kate"), { column: 1, row: 3 });
    expect([await legs(), await moved()]).toEqual([0, [undefined, ""]]);
    await marshal.evaluate(async () => void (await game.combat.startCombat()));
    await expect.poll(moved).toEqual([0, ""]);
  });

  test("add up drags and arrow keys, without teleports and displacements", async () => {
    await dragToSquare(token(kate, "Kate"), { column: 4, row: 3 });
    await expect.poll(moved).toEqual([6, "walk"]);
    for (const action of ["fly", "blink", "displace"]) await step(action);
    expect(await moved()).toEqual([8, "fly"]);
  });

  test("count a leg with no finite cost by its length, and are known with no scene in view", async () => {
    const history = await kate.evaluate((uuid) => fromUuidSync(uuid).movementHistory, uuid);
    await change({ _movementHistory: history.with(1, { ...history[1], cost: null }) });
    await marshal.evaluate(() => canvas.draw(null));
    expect(await moved()).toEqual([8, "fly"]);
    await marshal.evaluate(() => game.scenes.active.view());
  });

  test("start again at the next deal, and are forgotten when she leaves the fight", async () => {
    await marshal.evaluate(async () => void (await game.combat.nextRound()));
    await expect.poll(moved).toEqual([0, ""]);
    await step("walk");
    expect(await moved()).toEqual([2, "walk"]);
    await marshal.evaluate(async (uuid) => void (await fromUuidSync(uuid).combatant.delete()), uuid);
    await expect.poll(legs).toBe(0);
    expect(await moved()).toEqual([undefined, ""]);
  });
});
