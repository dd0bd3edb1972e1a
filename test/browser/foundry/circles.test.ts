import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import { seatIn } from "../support/self-check.ts";
import { loadSource } from "../support/source.ts";
import { openTable, type Table } from "../support/table.ts";

describe.each([13, 14] as const)("circles on v%i", (generation) => {
  const kind = generation === 13 ? "MeasuredTemplate" : "Region";
  let table: Table;
  let marshal: Page;
  let kate: Page;
  let scene: string;

  const circle = (key: string, x: number, ...radii: number[]) => ({ key, scene, x, y: 400, radii });

  /** Makes the calls, each but the first while that one is under way, and gives the requests that they made. */
  function show(page: Page, ...calls: object[][]): Promise<string[]> {
    return page.evaluate(async (calls) => {
      const requests = [];
      const originals = ["create", "update", "delete"].map((action) => {
        const name = `${action}EmbeddedDocuments`;
        const original = Scene.prototype[name];
        Scene.prototype[name] = function (...given) {
          requests.push(action);
          return original.apply(this, given);
        };
        return [name, original];
      });
      const first = showCircles(calls[0]);
      while (calls.length > 1 && requests.length === 0) await Promise.resolve();
      await Promise.all([first, ...calls.slice(1).map((wanted) => showCircles(wanted))]);
      Object.assign(Scene.prototype, Object.fromEntries(originals));
      return requests;
    }, calls);
  }

  /** The circles that a user sees, each as its x and its radius. */
  function seen(page: Page): Promise<number[][]> {
    return page.evaluate(() =>
      [...document.querySelectorAll("#board .round")]
        .filter((node) => node.checkVisibility())
        .map(({ style }) => [style.left, style.width].map(Number.parseFloat))
        .map(([left, width]) => [Math.round(left + width / 2), Math.round(width / 2)])
        .sort((a, b) => a[0] - b[0] || a[1] - b[1]),
    );
  }

  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation });
    ({ marshal, player: kate } = await seatIn(table, "deadlands-2"));
    await loadSource("src/foundry/shared/circles.ts", marshal, kate);
    scene = await marshal.evaluate(() => canvas.scene.id);
  });
  afterEach(async () => {
    await show(marshal, []);
    expect(table.problems.splice(0)).toEqual([]);
  });
  afterAll(() => table?.close());

  test("a player sees them drawn, moved and deleted, at a request each and none for no change", async () => {
    const wanted = [circle("a", 400.4, 150), circle("b", 900, 100, 200, 300)];
    expect(await show(marshal, wanted)).toEqual(["create"]);
    expect(await seen(kate)).toEqual([
      [400, 150],
      [900, 100],
      [900, 300],
    ]);
    expect(await show(marshal, wanted)).toEqual([]);
    expect(await show(marshal, [circle("c", 500, 50), wanted[1]])).toEqual(["update"]);
    expect(await seen(kate)).toEqual([
      [500, 50],
      [900, 100],
      [900, 300],
    ]);
    expect(await show(marshal, [])).toEqual(["delete"]);
    expect(await seen(kate)).toEqual([]);
  });

  test("calls that overlap end as the last one asks", async () => {
    const calls = [300, 400, 500].map((x) => [circle("a", x, 100)]);
    expect(await show(marshal, ...calls)).toEqual(["create", "update"]);
    expect(await seen(kate)).toEqual([[500, 100]]);
  });

  test("they reach a scene that nobody views, and skip one that is gone and a radius of nothing", async () => {
    const other = await marshal.evaluate(async () => (await Scene.create({ name: "Mine" })).id);
    const count = () =>
      marshal.evaluate(([id, kind]) => game.scenes.get(id).getEmbeddedCollection(kind).size, [other, kind]);
    await show(marshal, [
      { ...circle("a", 1, 100), scene: other },
      { ...circle("b", 1, 100), scene: "gone" },
      circle("c", 1, 0),
    ]);
    expect([await count(), await seen(marshal)]).toEqual([1, []]);
    await show(marshal, [circle("a", 300, 100)]);
    expect([await count(), await seen(marshal)]).toEqual([0, [[300, 100]]]);
  });

  test("a user's own copy of one is left alone", async () => {
    await show(marshal, [circle("a", 300, 100)]);
    const copy = await marshal.evaluate(async (kind) => {
      const ours = canvas.scene.getEmbeddedCollection(kind).contents.at(-1);
      return (await canvas.scene.createEmbeddedDocuments(kind, [ours.toObject()]))[0].uuid;
    }, kind);
    await show(marshal, []);
    expect(await seen(kate)).toEqual([[300, 100]]);
    await marshal.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .delete()
          .then(() => 0),
      copy,
    );
  });

  test("a player draws, moves and deletes her own, and leaves the Marshal's", async () => {
    await show(marshal, [circle("a", 300, 100)]);
    expect(await show(kate, [circle("b", 600, 100)])).toEqual(["create"]);
    expect(await show(kate, [circle("b", 700, 100)])).toEqual(["update"]);
    expect(await seen(marshal)).toEqual([
      [300, 100],
      [700, 100],
    ]);
    expect(await show(kate, [])).toEqual(["delete"]);
    expect(await seen(marshal)).toEqual([[300, 100]]);
  });

  test("a player without the permission asks for nothing, where the table would refuse her", async () => {
    const permissions = { [generation === 13 ? "TEMPLATE_CREATE" : "REGION_CREATE"]: false };
    await marshal.evaluate(
      (permissions) =>
        game.users
          .getName("Player1")
          .update({ permissions })
          .then(() => 0),
      permissions,
    );
    expect(await show(kate, [circle("a", 300, 100)])).toEqual([]);
    const direct = kate.evaluate(
      (kind) =>
        canvas.scene.createEmbeddedDocuments(kind, [kind === "Region" ? { name: "Mine" } : { author: game.user.id }]),
      kind,
    );
    await expect(direct).rejects.toThrow(/permission/);
    table.problems.length = 0;
  });

  test.runIf(generation === 14)("the table has no templates", async () => {
    const made = marshal.evaluate(() => canvas.scene.createEmbeddedDocuments("MeasuredTemplate", [{ distance: 2 }]));
    await expect(made).rejects.toThrow("v14 has no MeasuredTemplate");
  });
});
