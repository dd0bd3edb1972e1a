import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { chooseClassic } from "../support/apps.ts";
import { cardButton, effectsLanded, giveChips, newestCard, plainHero } from "../support/cards.ts";
import { openTable, type Table } from "../support/table.ts";
import { messages } from "../support/table-ui.ts";

let table: Table;
let marshal: Page;

beforeAll(async () => {
  table = await openTable({ system: inject("system"), generation: 14 });
  marshal = await table.join("Marshal");
  await chooseClassic(marshal);
  for (const user of ["Player1", "Player2"]) await plainHero(marshal, user);
});
afterAll(() => table?.close());

test("a tick of the clock redraws only the card that shows a time, and a roll still goes cold on the hour", async () => {
  await giveChips(marshal, "Player1", ["white"]);
  await marshal.evaluate(async () => {
    const { api } = game.system;
    const [kate, doc] = ["Player1", "Player2"].map((name) => game.users.getName(name).character);
    CONFIG.Dice.randomUniform = () => 0.4;
    // A failed check whose Scart leaves something with an ending to show.
    await api.act(await api.guts(doc, { tn: 7 }), "accept");
    while (game.messages.size < 50) await api.roll(kate, "spirit");
  });
  await effectsLanded(marshal);
  await expect.poll(() => messages(marshal).count()).toBe(50);
  await marshal.waitForTimeout(500);

  const drawn = await marshal.evaluate(async () => {
    const { handlebars } = foundry.applications;
    const { renderTemplate } = handlebars;
    const types = [];
    handlebars.renderTemplate = (path, data) => {
      if (path.endsWith("frame.hbs")) types.push(data.type);
      return renderTemplate(path, data);
    };
    await game.time.advance(1);
    await new Promise((later) => setTimeout(later, 500));
    handlebars.renderTemplate = renderTemplate;
    return types;
  });
  expect(drawn).toEqual(["guts"]);

  const chip = cardButton(newestCard(marshal, "roll"), "white");
  expect(await chip.count()).toBe(1);
  await marshal.evaluate(() => game.time.advance(3599));
  await chip.waitFor({ state: "detached" });
  expect(table.problems).toEqual([]);
});
