import type { Locator, Page } from "playwright-core";
import { describe, expect, inject, test } from "vitest";
import { DEADLANDS_HELP } from "../../../src/ui/deadlands/help-topics.ts";
import { TEXARKANA_HELP } from "../../../src/ui/texarkana/help-topics.ts";
import { follow, isWebAddress, readDocs } from "../../../tools/build/manual/docs.ts";
import { packTree } from "../support/compendia.ts";
import { copyHero, makeActor, openSheet, type Seats, seatTable, takeWarning } from "../support/sheets.ts";
import { button, closeWindow, openCompendium, openTab } from "../support/table-ui.ts";
import { dealerScreen, switchTo } from "../support/texarkana.ts";

const docs = await readDocs(inject("system"));

const manual = (page: Page): Locator => page.locator(".journal-sheet");

/** Waits for the manual to show what this link from the folder of the docs leads to, and closes it. */
async function expectOpenAt(page: Page, link: string): Promise<void> {
  const { doc, heading = doc.headings[0] } = follow(`docs/${link}`, "README.md", docs);
  const content = manual(page).locator(".journal-entry-content");
  await expect.poll(() => content.locator("h1").textContent(), { message: link }).toBe(doc.headings[0].text);
  const isInPlace = (shown: Element): boolean => {
    const pane = shown.closest(".journal-entry-content");
    const below = shown.getBoundingClientRect().top - pane.getBoundingClientRect().top;
    return below >= 0 && (below < 30 || pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1);
  };
  const shown = content.getByRole("heading", { name: heading.text, exact: true }).first();
  await expect.poll(() => shown.evaluate(isInPlace), { message: link }).toBe(true);
  await closeWindow(manual(page));
}

async function expectHelp(window: Locator, link: string): Promise<void> {
  await button(window, "Help").click();
  await expectOpenAt(window.page(), link);
}

function typesOf(page: Page, documentName: string): Promise<string[]> {
  return page.evaluate((name) => Object.keys(game.system.documentTypes[name]), documentName);
}

async function itemSheet(page: Page, type: string): Promise<Locator> {
  return openSheet(page, await page.evaluate(async (of) => (await Item.create({ name: of, type: of })).uuid, type));
}

test("every link and picture of the zip's README and docs leads to a file and a heading in the zip", () => {
  const links = [...docs.values()].flatMap(({ file, links }) => links.map((href) => ({ file, href })));
  const own = links.filter(({ href }) => !isWebAddress(href));
  expect(own.filter(({ file, href }) => file === "README.md" && href.endsWith(".png"))).not.toEqual([]);
  for (const { file, href } of own) expect(() => follow(href, file, docs), file).not.toThrow();
});

function testBothGenerations(seats: Seats): void {
  test("lies with the other packs in folders, of which none is empty or Texarkana's", async () => {
    const posse = { "For the Posse": expect.arrayContaining(["Ready-made Heroes", "Edges", "Weapons"]) };
    const forMarshal = {
      "For the Marshal": ["Adventures", "Creatures", "Folk and Animals", "Vehicles", "Abilities", "Hazards"],
    };
    const forAll = ["Deadlands Manual", "Reference", "Roll Tables", "Macros"];
    expect(await packTree(seats.marshal)).toEqual([{ Deadlands: [posse, forMarshal, ...forAll] }]);
    expect(await packTree(seats.player)).toEqual([{ Deadlands: [posse, ...forAll] }]);
  });

  test("opens by keyboard from a sheet that a player cannot edit", async () => {
    const { player } = seats;
    const uuid = await player.evaluate(() => game.packs.get("fear-and-grit.weapons").index.contents[0].uuid);
    const sheet = await openSheet(player, uuid);
    await sheet.locator('.window-header [data-action="close"]').focus();
    await player.keyboard.press("Shift+Tab");
    await player.keyboard.press("Space");
    await expectOpenAt(player, DEADLANDS_HELP.item.weapon);
  });

  test("stays in front of the sheet after a double click", async () => {
    const { player } = seats;
    const sheet = await openSheet(player, await player.evaluate(() => game.user.character.uuid));
    await button(sheet, "Help").click();
    await manual(player).waitFor();
    await button(sheet, "Help").dispatchEvent("pointerdown");
    await button(sheet, "Help").dispatchEvent("click", { detail: 2 });
    const level = (window: Locator) => window.evaluate(({ style }) => Number(style.zIndex));
    await expect.poll(async () => (await level(manual(player))) - (await level(sheet))).toBeGreaterThan(0);
  });
}

describe("the manual on v13", () => {
  const seats = seatTable(13);
  testBothGenerations(seats);

  test("gives a player every page, with working links and with nothing to roll", async () => {
    const { player } = seats;
    await button(await openCompendium(player, "Deadlands Manual"), "Deadlands Manual").click();
    const contents = manual(player).locator(".toc a");
    await contents.first().waitFor();
    let text = "";
    for (const name of await contents.allTextContents()) {
      await button(manual(player).locator(".toc"), name).click();
      await manual(player).getByRole("heading", { level: 1, name, exact: true }).waitFor();
      const page = manual(player).locator(".fg-manual");
      expect(await page.locator(".broken, .inline-roll, .fg-command").count(), name).toBe(0);
      expect(await page.evaluate(({ parentElement: it }) => it.scrollWidth - it.clientWidth), name).toBe(0);
      text += await page.textContent();
    }
    expect(text).toMatch(/\[\[\/(guts|check) /);
    expect(text).not.toContain("@UUID[Compendium.fear-and-grit.deadlands-manual");

    const { title, href } = [...docs.values()]
      .filter(({ file }) => file === "docs/playing.md" || file === "docs/fear.md")
      .flatMap(({ headings, links }) => links.map((link) => ({ title: headings[0].text, href: link })))
      .find((link) => /^(cards|fear|heroes|gunfights)\.md#/.test(link.href));
    await button(manual(player).locator(".toc"), title).click();
    await manual(player)
      .locator(`a[data-hash="${href.split("#")[1]}"]`)
      .first()
      .click();
    await expectOpenAt(player, href);
  });

  test("follows the open tab of a hero's sheet and of the Marshal's screen", async () => {
    const { marshal, player } = seats;
    const { uuid } = await copyHero(seats, "Huckster", { harrowed: { risen: true } });
    const sheet = await openSheet(player, uuid);
    await (await openTab(marshal, "Actors")).locator(".fg-open-screen").click();
    for (const [window, topics] of [
      [sheet, DEADLANDS_HELP.heroTab],
      [marshal.locator("#fg-screen"), DEADLANDS_HELP.screenTab],
    ] as const) {
      await button(window, "Help").waitFor();
      const tabs = await window.locator('[data-action="tab"]').evaluateAll((all) => all.map((it) => it.dataset.tab));
      expect(tabs).toEqual(Object.keys(topics));
      for (const tab of tabs) {
        await window.locator(`[data-action="tab"][data-tab="${tab}"]`).click();
        await expectHelp(window, topics[tab]);
      }
    }
  });

  test("has a topic for a blank hero, a creature and every type of item", async () => {
    const { marshal } = seats;
    await expectHelp(await openSheet(marshal, await makeActor(seats, {})), DEADLANDS_HELP.actor.blankHero);
    const creature = await makeActor(seats, { type: "creature" });
    await expectHelp(await openSheet(marshal, creature), DEADLANDS_HELP.actor.creature);
    const types = (await typesOf(marshal, "Item")).filter((type) => !type.startsWith("texarkana"));
    expect(types.sort()).toEqual(Object.keys(DEADLANDS_HELP.item).sort());
    await expectHelp(await itemSheet(marshal, "hex"), DEADLANDS_HELP.item.hex);
  });

  test("says so when the Marshal has closed its compendium to a player", async () => {
    const { player } = seats;
    await player.evaluate(() => (game.packs.get("fear-and-grit.deadlands-manual").metadata.ownership.PLAYER = "NONE"));
    await button(await openSheet(player, await makeActor(seats, {})), "Help").click();
    expect(await takeWarning(player)).toBe("The manual’s compendium could not be opened.");
    expect(await manual(player).count()).toBe(0);
  });
});

describe("the manual on v14", () => {
  const seats = seatTable(14);
  testBothGenerations(seats);

  test("is Texarkana's own in a Texarkana world", async () => {
    const { marshal, player } = seats;
    await switchTo("texarkana", marshal, player);
    await expectHelp(dealerScreen(marshal), TEXARKANA_HELP.window.screen);
    await closeWindow(dealerScreen(marshal));
    for (const page of [marshal, player]) expect(await packTree(page)).toEqual([{ Texarkana: ["Texarkana Manual"] }]);

    const types = [...(await typesOf(marshal, "Actor")), ...(await typesOf(marshal, "Item"))];
    expect(types.filter((type) => type.startsWith("texarkana"))).toEqual(Object.keys(TEXARKANA_HELP.sheet));
    const pc = await makeActor(seats, { type: "texarkanaPc" });
    await expectHelp(await openSheet(player, pc), TEXARKANA_HELP.sheet.texarkanaPc);
    await expectHelp(await itemSheet(marshal, "texarkanaGear"), TEXARKANA_HELP.sheet.texarkanaGear);
  });
});
