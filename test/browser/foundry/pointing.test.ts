import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import { setUpFight } from "../support/fight.ts";
import { loadSource } from "../support/source.ts";
import { openTable, type Table } from "../support/table.ts";
import { clickSquare, dragToSquare, openTab, pointOf } from "../support/table-ui.ts";

const HERS = { column: 2, row: 1 };
const EMPTY = { column: 7, row: 4 };

describe.each([13, 14] as const)("picking a point on v%i", (generation) => {
  let table: Table;
  let marshal: Page;
  let kate: Page;

  const begin = () => kate.evaluate(() => void picks.push(pickPoint(150)));
  const controlled = () => kate.evaluate(() => canvas.tokens.controlled.length);
  /** The square of each pick since the last look, or null for one that was cancelled. */
  const picked = () =>
    kate.evaluate(async () => {
      const points = await Promise.all(picks.splice(0));
      const along = (point, axis) =>
        Math.floor((point[axis] - canvas.dimensions.sceneRect[axis]) / canvas.dimensions.size);
      return points.map((point) => (point ? { column: along(point, "x"), row: along(point, "y") } : null));
    });

  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation });
    marshal = await table.join("Marshal");
    await setUpFight(marshal, ["Player1"], 0);
    kate = await table.join("Player1");
    await loadSource("src/ui/shared/pick-point.ts", kate);
    await kate.evaluate(() => {
      window.picks = [];
    });
  });
  afterEach(async () => {
    expect(await kate.locator(".fg-pick-ring, .fg-pick-hint, .fg-picking").count()).toBe(0);
    expect(table.problems).toEqual([]);
  });
  afterAll(() => table?.close());

  test("a press on her token gives its square, and neither selects nor drags it", async () => {
    await kate.evaluate(() => void canvas.tokens.releaseAll());
    const place = () => kate.evaluate(() => canvas.scene.tokens.contents[0].x);
    const before = await place();
    await begin();
    await dragToSquare(kate.locator("#board [data-token-id]"), EMPTY);
    expect([await picked(), await controlled(), await place()]).toEqual([[HERS], 0, before]);
    await clickSquare(kate, HERS);
    expect(await controlled()).toBe(1);
  });

  test("a click, a right click and Escape leave her token selected", async () => {
    await clickSquare(kate, HERS);
    for (const end of [
      () => clickSquare(kate, EMPTY),
      () => clickSquare(kate, HERS, "right"),
      () => kate.keyboard.press("Escape"),
    ]) {
      await begin();
      await end();
    }
    expect([await picked(), await controlled()]).toEqual([[EMPTY, null, null], 1]);
    expect(await kate.locator("#token-hud").isVisible()).toBe(false);
  });

  test("a hint, a crosshair and a ring that keeps to the zoom show meanwhile, and the sidebar still works", async () => {
    await begin();
    await openTab(kate, "Actors");
    expect(await kate.locator(".fg-pick-hint").textContent()).toContain("Click a point");
    expect(await kate.locator("#board").evaluate((board) => getComputedStyle(board).cursor)).toBe("crosshair");
    const { x, y } = await pointOf(kate, EMPTY);
    await kate.mouse.move(x, y);
    await kate.evaluate(() => canvas.pan({ scale: 0.5 }));
    const ring = await kate.locator(".fg-pick-ring").boundingBox();
    expect([ring.width, ring.height]).toEqual([150, 150]);
    expect(Math.hypot(ring.x + 75 - x, ring.y + 75 - y)).toBeLessThan(2);
    await clickSquare(kate, EMPTY);
    expect(await picked()).toEqual([EMPTY]);
  });

  test("a second call cancels the first, and so does a change of scene", async () => {
    await begin();
    await begin();
    await clickSquare(kate, EMPTY);
    expect(await picked()).toEqual([null, EMPTY]);
    await begin();
    await marshal.evaluate(async () => void (await (await Scene.create({ name: "Mine" })).activate()));
    expect(await picked()).toEqual([null]);
  });
});
