import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import { chooseClassic } from "../support/apps.ts";
import { openTable, type Table } from "../support/table.ts";
import { token } from "../support/table-ui.ts";

/** What is written on each token of this name that the user can see, with the pointer elsewhere. */
function writing(page: Page, name: string): Promise<string[]> {
  return page.locator(`.token[aria-label*="${name}"]:visible`).allInnerTexts();
}

const counting = (count: number) => Array.from({ length: count }, (_, index) => String(index + 1));

describe.each([13, 14] as const)("tokens of one kind on v%i", (generation) => {
  let table: Table;
  let marshal: Page;
  let player: Page;

  const activate = async (holding: string) => {
    await marshal.evaluate(
      async (name) => void (await game.scenes.find(({ tokens }) => tokens.getName(name)).activate()),
      holding,
    );
    await token(marshal, holding).waitFor();
  };
  const reveal = (...names: string[]) =>
    marshal.evaluate(async (all) => {
      for (const name of all) await canvas.scene.tokens.getName(name).update({ hidden: false });
    }, names);

  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation, adventure: true });
    marshal = await table.join("Marshal");
    await chooseClassic(marshal);
    player = await table.join("Player1");
  });
  afterEach(() => expect(table.problems).toEqual([]));
  afterAll(() => table?.close());

  test("the adventure's guards wear numbers, but not for a player who has seen only one", async () => {
    await activate("Company Guard (1)");
    await expect.poll(() => writing(marshal, "Guard")).toEqual(counting(3));
    await reveal("Company Guard (2)");
    await expect.poll(() => writing(player, "Guard")).toEqual([""]);
    await reveal("Company Guard (1)", "Company Guard (3)");
    await expect.poll(() => writing(player, "Guard")).toEqual(counting(3));
  });

  test("copies made in a batch, and in two at once, each get a number of their own", async () => {
    await marshal.evaluate(async () => {
      const { scene } = canvas;
      const guards = scene.tokens.filter(({ name }) => name.includes("Guard"));
      const paste = (row) =>
        scene.createEmbeddedDocuments(
          "Token",
          guards.map((guard, column) => ({ ...guard.toObject(), x: (7 + column) * 100, y: row * 100 })),
        );
      await paste(5);
      await Promise.all([paste(6), paste(7)]);
    });
    for (const page of [marshal, player]) await expect.poll(() => writing(page, "Guard")).toEqual(counting(12));
  });

  test("a badge follows its token's name, and goes with the last of its company", async () => {
    await marshal.evaluate(async () => {
      const { scene } = canvas;
      const [first, , ...rest] = scene.tokens.filter(({ name }) => name.includes("Guard"));
      await scene.deleteEmbeddedDocuments(
        "Token",
        rest.map(({ id }) => id),
      );
      await first.update({ name: "Company Guard (7)" });
    });
    await expect.poll(() => writing(player, "Guard")).toEqual(["7", "2"]);
    await marshal.evaluate(async () => void (await canvas.scene.tokens.getName("Company Guard (7)").delete()));
    await expect.poll(() => writing(player, "Guard")).toEqual([""]);
  });

  test("a copy keeps its name if it is linked, or if its actor is not to be numbered", async () => {
    const names = await marshal.evaluate(async () => {
      const { scene } = canvas;
      const originals = [scene.tokens.find(({ actorLink }) => actorLink), scene.tokens.getName("Mr. Sunday")];
      await originals[1].baseActor.update({ "prototypeToken.appendNumber": false });
      const copies = await scene.createEmbeddedDocuments(
        "Token",
        originals.map((each) => each.toObject()),
      );
      return [originals, copies].map((tokens) => tokens.map(({ name }) => name));
    });
    expect(names[1]).toEqual(names[0]);
  });

  test("the miners are labelled by their looks, and their master is not", async () => {
    await activate("Tall Miner");
    const hidden = await marshal.evaluate(() =>
      canvas.scene.tokens.filter((each) => each.hidden).map(({ name }) => name),
    );
    await reveal(...hidden);
    await expect
      .poll(() => writing(player, "Miner"))
      .toEqual(["Tall Miner", "One-Eared Miner", "Young Miner", "Humming Miner"]);
    expect(await writing(player, "Tallyman")).toEqual([""]);
  });
});
