import type { Locator, Page } from "playwright-core";
import { beforeEach, describe, expect, test } from "vitest";
import { TRAITS_ONLY } from "../../import/reading.ts";
import { expectPresentable, openScreen } from "../support/apps.ts";
import { newestCard } from "../support/cards.ts";
import { figure, problem } from "../support/heroes.ts";
import { change, described, field, makeActor, openSheet, pool, seatTable, stored } from "../support/sheets.ts";
import { button, openSettings } from "../support/table-ui.ts";

const numbersIn = (page: Page) => page.evaluate(() => game.system.api.numbers());

function setNumbers(page: Page, changes: object): Promise<string> {
  return page.evaluate(
    (given) =>
      game.system.api.setNumbers(given).then(
        () => "",
        ({ message }) => message,
      ),
    changes,
  );
}

async function openNumbers(marshal: Page): Promise<Locator> {
  await button(await openSettings(marshal), "Change the numbers").click();
  const window = marshal.locator("#fg-numbers");
  await window.waitFor();
  return window;
}

describe.each([13, 14] as const)("the table's numbers on v%i", (generation) => {
  const seats = seatTable(generation);
  beforeEach(() => seats.marshal.evaluate(() => game.system.api.resetNumbers()));

  test("the Marshal types them in, a player's open windows follow, and one click restores the book's", async () => {
    const { marshal, player } = seats;
    const veteran = await openSheet(player, await makeActor(seats, { system: { traits: { vigor: { level: 3 } } } }));
    await expect.poll(() => pool(veteran, "guts")).toMatch(/−4/);
    const sheet = await openSheet(player, await makeActor(seats, { system: { bounty: 9 } }));
    await button(sheet, "Deal the cards").click();
    const cash = figure(player.locator(".fg-creation"), "cash");
    await expect.poll(cash).toBe("$250");
    await button(sheet, "Spend Bounty").dispatchEvent("click");
    const price = () => player.locator('.fg-advancement [data-what="guts"]').getAttribute("data-price");
    await expect.poll(price).toBe("1");

    const window = await openNumbers(marshal);
    await button(marshal.locator("#settings-config"), "Change the numbers").dispatchEvent("click");
    const typed = { startingCash: "$300", unskilled: "2", aptitudePrice: "×3", heroDraw: "plenty" };
    for (const [name, text] of Object.entries(typed)) await field(window, name).fill(text);
    await button(window, "Save").click();
    await expect.poll(problem(window)).toMatch(/each hero draws.*plenty/);
    await window.locator('[name="heroDraw"][aria-invalid="true"]:focus').waitFor();
    expect(await setNumbers(marshal, { gritLimit: 7 })).toBe("");
    await expect.poll(() => field(window, "gritLimit").inputValue()).toBe("7");
    await window.locator('.fg-numbers__row--own [name="gritLimit"]').waitFor();
    for (const [name, text] of Object.entries(typed)) expect(await field(window, name).inputValue()).toBe(text);
    expect(await numbersIn(marshal)).toMatchObject({ startingCash: 250 });
    await expectPresentable(window);
    await field(window, "heroDraw").fill("4");
    await field(window, "heroDraw").press("Enter");
    await window.waitFor({ state: "detached" });

    await expect.poll(cash).toBe("$300");
    await expect.poll(price).toBe("3");
    await expect.poll(() => pool(veteran, "guts")).toMatch(/−2/);
    await marshal.evaluate(() => game.system.api.usePreset("lethal"));
    const own = { startingCash: 300, unskilled: -2, aptitudePrice: 3, heroDraw: 4, gritLimit: 7 };
    expect(await numbersIn(player)).toMatchObject(own);

    await button(marshal.locator("#settings-config"), "Change the numbers").click();
    await field(window, "chipsKept").fill("some");
    await button(window, "Restore the book’s numbers").click();
    await expect.poll(cash).toBe("$250");
    await expect.poll(() => field(window, "chipsKept").inputValue()).toBe("10");
    await button(window, "Put the table’s own back").click();
    await expect.poll(() => numbersIn(player)).toMatchObject(own);
    await expect.poll(() => field(window, "unskilled").inputValue()).toBe("−2");
  });

  test("a macro changes all that it names or nothing, and only the Marshal's does", async () => {
    const { marshal, player } = seats;
    expect(await setNumbers(player, { heroDraw: 9 })).toMatch(/Only the Marshal/);
    expect(await setNumbers(marshal, { heroDraw: 9, gritLimit: 99 })).toMatch(/Grit limit.*99/);
    await marshal.evaluate(() => {
      const { setNumbers } = game.system.api;
      return Promise.all([setNumbers({ marshalDraw: 6 }), setNumbers({ chipsKept: 4 })]);
    });
    await player.reload();
    await player.waitForFunction(() => globalThis.game?.ready);
    expect(await numbersIn(player)).toMatchObject({ heroDraw: 3, marshalDraw: 6, chipsKept: 4 });
    await marshal.evaluate(() => void Hooks.once("preUpdateSetting", () => false));
    expect(await setNumbers(marshal, { heroDraw: 9 })).toMatch(/not saved/);
    const start = (await openScreen(marshal, "Posse")).locator('[data-do="startSession"]');
    expect(await start.getAttribute("data-tooltip-text")).toMatch(/3 for each hero and 6/);
  });

  test("Grit follows a raised limit, and outlasts a lowered one", async () => {
    const { marshal, player } = seats;
    const effects = [{ name: "Steeled", changes: [{ key: "system.grit", mode: 2, value: "3" }] }];
    const [steeled, veteran] = [await makeActor(seats, { system: { grit: 4 }, effects }), await makeActor(seats, {})];
    const grits = () => Promise.all([steeled, veteran].map(async (uuid) => (await described(player, uuid)).grit));
    await change(marshal, veteran, { "system.grit": 9 });
    expect(await grits()).toEqual([5, 5]);
    await setNumbers(marshal, { gritLimit: 8 });
    await change(marshal, veteran, { "system.grit": 7 });
    await marshal.evaluate((uuid) => void game.system.api.makeHarrowed(fromUuidSync(uuid)), veteran);
    await expect.poll(grits).toEqual([7, 8]);
    await setNumbers(marshal, { gritLimit: 2 });
    await change(marshal, veteran, { name: "Renamed" });
    expect(await grits()).toEqual([4, 8]);
    const undone = await marshal.evaluate(async (uuid) => {
      const { api } = game.system;
      const card = await api.unmakeHarrowed(fromUuidSync(uuid));
      return [api.describe(fromUuidSync(uuid)).grit, await api.act(card, "undo")];
    }, veteran);
    expect([undone, await stored(player, veteran, "system.grit")]).toEqual([[7, { ok: true }], 8]);
  });

  test("a card on which chips are being cashed follows, and keeps what it has paid", async () => {
    const { marshal, player } = seats;
    await setNumbers(marshal, { chipsKept: 1 });
    await marshal.evaluate(async () => {
      const { api } = game.system;
      for (let count = 0; count < 3; count++) await api.giveChip(game.users.getName("Player1").character, "red");
    });
    const screen = await openScreen(marshal, "Posse");
    await button(screen, "End session").click();
    await player.evaluate(() => ui.chat.activate());
    const card = newestCard(player, "cashOut");
    await card.getByText("Holds 2 over the limit of 1").waitFor();
    await setNumbers(marshal, { redBounty: 6, chipsKept: 0 });
    await card.getByRole("button", { name: /red chip for 6 Bounty/ }).click();
    await card.getByText("Cashed for 6 Bounty").waitFor();
    await setNumbers(marshal, { redBounty: 1 });
    await card.getByRole("button", { name: /red chip for 1 Bounty/ }).waitFor();
    expect(await card.textContent()).toMatch(/Cashed for 6 Bounty.*Holds 2 over the limit of 0/s);
  });

  test("a profile that waits in the importer follows the Grit limit", async () => {
    const { marshal } = seats;
    await button(await openSettings(marshal), "Open the Importer").click();
    const importer = marshal.locator("#fg-import");
    await importer.locator("textarea").fill(`${TRAITS_ONLY}Grit: 7`);
    await importer.getByText("so 5 was used").waitFor();
    await setNumbers(marshal, { gritLimit: 6 });
    await expect.poll(() => importer.textContent()).toMatch(/Grit 6.*so 6 was used/s);
  });
});
