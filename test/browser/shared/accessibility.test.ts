import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { CARD_TYPES } from "../../../tools/build/cards.ts";
import { expectPresentable, openScreen, updateHero } from "../support/apps.ts";
import { cardButton, newestCard, unfold } from "../support/cards.ts";
import { finishTexarkana, openAlbum, playDeadlands, playTexarkana, startAlbum } from "../support/every-card.ts";
import { openPage, openSheet, rollButton, seatTable } from "../support/sheets.ts";
import { button, closeWindow, windowTitled } from "../support/table-ui.ts";
import { playing } from "../support/texarkana.ts";

async function expectEveryCardPresentable(page: Page, game: "deadlands" | "texarkana"): Promise<void> {
  const album = await openAlbum(page);
  const shown = await album.locator(".fg-card").evaluateAll((cards) => cards.flatMap((card) => [...card.classList]));
  const wanted = CARD_TYPES.filter((type) => type.startsWith("texarkana") === (game === "texarkana"));
  expect(wanted.filter((type) => !shown.includes(`fg-card--${type}`))).toEqual([]);
  await expectPresentable(album);
  const tooWide = await album
    .locator("> li")
    .evaluateAll((all) => all.filter((card) => card.scrollWidth > card.clientWidth).map((card) => card.textContent));
  expect(tooWide).toEqual([]);
  await album.evaluate((log) => log.remove());
}

/** Makes three items, and moves them about with the focus on a button of their row. */
async function expectReordering(page: Page, uuid: string, type: string, show: (sheet: Locator) => unknown) {
  await page.evaluate(
    async ([of, kind]) => {
      const items = ["Kit A", "Kit B", "Kit C"].map((name) => ({ name, type: kind }));
      await fromUuidSync(of).createEmbeddedDocuments("Item", items);
    },
    [uuid, type],
  );
  const sheet = await openSheet(page, uuid);
  await show(sheet);
  const order = async () =>
    (await sheet.getByRole("button", { name: /^Kit/ }).allInnerTexts()).map((name) => name.trim());
  const [a, b, c] = await order();
  await button(sheet, c).focus();
  for (const [key, expected] of [
    ["ArrowUp", [a, c, b]],
    ["ArrowUp", [c, a, b]],
    ["ArrowDown", [a, c, b]],
  ] as const) {
    await page.keyboard.press(`Alt+${key}`);
    await expect.poll(order).toEqual(expected);
  }
  return sheet;
}

describe("for everyone", () => {
  const seats = seatTable(14);

  test("a hero's items are reordered and the roll dialog opened by keyboard", async () => {
    const { player } = seats;
    const uuid = await player.evaluate(() => game.user.character.uuid);
    const sheet = await expectReordering(player, uuid, "armor", (of) => button(of, "Guns & Gear").press("Enter"));

    // The focused row goes, and Foundry must not take the next Tab for its tokens.
    await player.evaluate(async () => {
      addEventListener("keydown", ({ target }) => Object.assign(window, { kept: target.dataset.keyboardFocus }));
      await game.user.character.items.get(document.activeElement.dataset.item).delete();
    });
    await player.waitForFunction(() => document.activeElement === document.body);
    await player.keyboard.press("Tab");
    expect(await player.evaluate(() => window.kept)).toBe("true");
    await expect.poll(() => sheet.locator(":focus").count()).toBe(1);

    await button(sheet, "Traits").press("Space");
    await rollButton(sheet, "guts").press("Shift+Enter");
    await player.locator(".fg-dialog [name=tn]").waitFor();
  });

  test("the windows that no other test inspects pass axe, and a list keeps its choice as it grows", async () => {
    const { marshal } = seats;
    const inspect = async (window: Locator) => {
      await expectPresentable(window);
      await closeWindow(window);
    };
    const [shaman, ...powers] = await marshal.evaluate(async () => {
      const heroes = await game.packs.get("fear-and-grit.heroes").getDocuments();
      const hero = await Actor.create(heroes.find(({ system }) => system.occupation === "Shaman").toObject());
      const gun = { aptitude: "shootin:pistol", damage: "3d6", shots: { value: 1, max: 6 } };
      await hero.createEmbeddedDocuments("Item", [{ name: "Hogleg", type: "weapon", system: gun }]);
      // The longest sheet, and with nothing to edit in it, as it is in a locked compendium.
      const gizmo = (await game.packs.get("fear-and-grit.powers").getDocuments()).find(({ type }) => type === "gizmo");
      const made = await Item.createDocuments(["hex", "coup"].map((type) => ({ name: type, type })));
      return [hero, gizmo, ...made].map(({ uuid }) => uuid);
    });
    for (const uuid of powers) await inspect(await openSheet(marshal, uuid));

    const sheet = await openSheet(marshal, shaman);
    const dialog = marshal.locator(".fg-dialog");
    for (const [tab, control] of [
      ["Favors", '[data-does="cast"]'],
      ["Guns & Gear", '[data-action="reload"]'],
    ]) {
      await button(sheet, tab).click();
      await openPage(sheet).locator(control).first().press("Shift+Enter");
      await inspect(dialog);
    }
    await button(sheet, "Bluff").press("Shift+Enter");
    await inspect(dialog);

    await button(sheet, "Print").click();
    await inspect(windowTitled(marshal, /^Print/));

    await closeWindow(sheet);
    const list = (await openScreen(marshal, "Posse")).locator("[name=what]");
    await list.selectOption("search");
    await updateHero(marshal, "Player1", { "system.aptitudes.shootin:cannon": { level: 1 } });
    await list.locator('[value="shootin:cannon"]').waitFor({ state: "attached" });
    await expect.poll(() => list.inputValue()).toBe("search");
  });

  test("every card of Deadlands, at each of its steps, passes axe and fits the chat column", async () => {
    const { marshal } = seats;
    await startAlbum(marshal);
    await playDeadlands(marshal);
    await expectEveryCardPresentable(marshal, "deadlands");
    // It stands under another hero's card that the same game session opened, and has no other name on it.
    await marshal.evaluate(() => ui.sidebar.changeTab("chat", "primary"));
    const affliction = await unfold(newestCard(marshal, "affliction"));
    await affliction.getByText("Sister Agnes Rourke").waitFor();
  });

  test("so does Texarkana's, and a card keeps what is typed on it when it is drawn again", async () => {
    const { marshal: dealer, player } = seats;
    await dealer.evaluate(() => void game.settings.set("fear-and-grit", "game", "texarkana"));
    for (const page of [dealer, player]) {
      await playing(page, "texarkana");
      await startAlbum(page);
    }
    const uuid = await playTexarkana(dealer, player);

    const card = newestCard(dealer, "texarkanaTest");
    const [mine, theirs] = [card.getByLabel("Dealer’s score"), card.getByLabel("Player’s score")];
    await theirs.fill("8");
    await card.getByRole("combobox").selectOption("failure");
    await mine.fill("0");
    await mine.press("Home");
    await mine.press("1");
    await card.evaluate((drawn) => drawn.setAttribute("data-old", ""));
    await dealer.evaluate(async () => void (await game.messages.contents.at(-1).update({ flavor: "Drawn again" })));
    await expect.poll(() => card.getAttribute("data-old")).toBe(null);
    await expect.poll(() => mine.evaluate((input) => input.matches(":focus") && input.selectionStart)).toBe(1);
    await cardButton(card, "dealerflip").click();
    await card.locator("figure").nth(1).waitFor();
    const values = [theirs, mine, card.getByRole("combobox")].map((field) => field.inputValue());
    expect(await Promise.all(values)).toEqual(["8", "10", "failure"]);
    await cardButton(card, "accept").click();

    await finishTexarkana(dealer, player, uuid);
    await expectReordering(player, uuid, "texarkanaGear", () => {});
    for (const page of [dealer, player]) await expectEveryCardPresentable(page, "texarkana");
  });
});
