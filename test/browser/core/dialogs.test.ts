import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import {
  chooseClassic,
  clearChat,
  countCards,
  expectPresentable,
  HOSTILE,
  heroOf,
  lastState,
  notice,
  updateHero,
} from "../support/apps.ts";
import { rollButton } from "../support/sheets.ts";
import { openTable, type Table } from "../support/table.ts";
import {
  button,
  closeWindow,
  dragFromCompendium,
  hotbarSlot,
  openTab,
  openTokenHud,
  say,
  token,
  windowTitled,
} from "../support/table-ui.ts";

const JOURNAL = `<p>[[/guts 9 walking dead]] [[/check search 7]] [[/check shootin' pistol 7]]{Shoot &lt;b&gt;it}
  [[/guts lots]] [[/r 1d6]]</p>`;

describe("dialogs, commands and the hotbar", () => {
  let table: Table;
  let marshal: Page;
  let player: Page;

  async function sheetRoll(what: string) {
    const position = { left: 0, top: 0, height: 640 };
    await player.evaluate(
      async (at) => void (await game.user.character.sheet.render({ force: true, position: at })),
      position,
    );
    const sheet = windowTitled(player, HOSTILE);
    await button(sheet, "Traits").click();
    return rollButton(sheet, what);
  }

  async function openRoll(what: string) {
    await (await sheetRoll(what)).click({ modifiers: ["Shift"] });
    const dialog = player.locator(".fg-roll-dialog");
    await dialog.waitFor();
    return dialog;
  }

  async function openJournal(page: Page) {
    await button(await openTab(page, "Journal"), "The Barn").click();
    return windowTitled(page, "The Barn");
  }

  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation: 13 });
    marshal = await table.join("Marshal");
    await chooseClassic(marshal);
    await marshal.evaluate(async (name) => {
      const traits = { cognition: "3d8", smarts: "2d10" };
      const hero = await game.system.api.createActor({ type: "hero", name, traits, aptitudes: { search: 3 } });
      const user = game.users.getName("Player1");
      await user.character.update({ [`ownership.${user.id}`]: 0 });
      await hero.update({ [`ownership.${user.id}`]: 3 });
      await user.update({ character: hero.id });
    }, HOSTILE);
    player = await table.join("Player1");
  });
  afterEach(async () => {
    for (const page of [marshal, player]) {
      await page.evaluate(async () => {
        for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
      });
    }
    await clearChat(marshal, player);
    expect(table.problems.splice(0)).toEqual([]);
  });
  afterAll(() => table?.close());

  test("the roll dialog shows exact odds as it changes, and Enter rolls", async () => {
    const dialog = await openRoll("search");
    const odds = (id: string) => () => dialog.locator(`[data-odds=${id}] strong`).innerText();
    // Of the 512 ways for 3d8 to fall, 22 are mostly 1s. Of the rest, 436 reach 5 and 166 reach 9.
    await expect.poll(odds("success")).toBe("85.2%");
    await expect.poll(() => odds("bust")()).toBe("4.3%");
    await button(dialog, "9 Hard").click();
    await expect.poll(odds("success")).toBe("32.4%");
    await dialog.getByLabel("Modifier", { exact: true }).pressSequentially("+ 4");
    await expect.poll(odds("success")).toBe("85.2%");
    await dialog.locator("[name=trait]").selectOption("smarts");
    await expect.poll(() => dialog.locator(".fg-roller__pool strong").innerText()).toBe("3d10+4");
    await expectPresentable(dialog);

    await dialog.getByLabel("TN", { exact: true }).fill("");
    await player.keyboard.press("Enter");
    await expect.poll(() => dialog.getByRole("alert").innerText()).toMatch(/TN/);
    expect(await countCards(player, "roll")).toBe(0);
    await button(dialog, "7 Onerous").click();
    await player.keyboard.press("Enter");
    await dialog.waitFor({ state: "detached" });
    const { tn, check } = await lastState(player, "roll");
    expect(tn).toBe(7);
    expect(check.pool).toMatchObject({
      trait: "smarts",
      count: 3,
      sides: 10,
      modifiers: [{ source: "situation", value: 4 }],
    });
  });

  test("the unskilled borrow an Aptitude, and a ticked phobia counts by name", async () => {
    await player.evaluate(async (name) => {
      const modifiers = { fear: { value: -2, always: false }, aim: { target: "shootin", value: 1, always: false } };
      await game.user.character.createEmbeddedDocuments("Item", [{ type: "hindrance", name, system: { modifiers } }]);
    }, HOSTILE);
    const dialog = await openRoll("guts");
    const named = () => dialog.locator(".fg-forecast .fg-tag").allInnerTexts();
    await expect.poll(named).toEqual(["Unskilled −4"]);
    await dialog.locator("[name=related]").selectOption("search");
    await dialog.getByRole("checkbox").check();
    await expect.poll(named).toEqual(["Related (Search) −4", `${HOSTILE} −2`]);
    await expectPresentable(dialog);
    await button(dialog, "Roll").dblclick();
    await dialog.waitFor({ state: "detached" });
    await expect.poll(() => countCards(player, "roll")).toBe(1);
    await expect
      .poll(async () => (await lastState(player, "roll")).check.pool)
      .toMatchObject({
        count: 3,
        modifiers: [{ value: -4 }, { value: -2 }],
      });
  });

  test("whoever opposes a roll chooses what to roll", async () => {
    const id = await marshal.evaluate(
      async () => (await game.system.api.roll(game.users.getName("Player2").character, "sneak")).id,
    );
    await openTab(player, "Chat");
    await player
      .locator(`#chat [data-message-id="${id}"]`)
      .getByRole("button", { name: /Oppose/ })
      .click();
    const dialog = player.locator(".fg-roll-dialog");
    await dialog.locator("[name=what]").selectOption("search");
    await dialog.getByRole("heading", { name: "Search" }).waitFor();
    await expectPresentable(dialog);
    await dialog.locator("[name=what]").press("Enter");
    await expect.poll(() => lastState(player, "roll")).toMatchObject({ against: id, request: { what: "search" } });
  });

  test("a player drags a roll to the hotbar, and it is made once", async () => {
    for (const slot of [1, 2]) {
      await (await sheetRoll("search")).dragTo(hotbarSlot(player, slot));
      await player.waitForFunction((at) => game.user.hotbar[at], slot);
    }
    expect(await player.evaluate(() => game.macros.map((macro) => macro.name))).toEqual([`Search (${HOSTILE})`]);
    await closeWindow(windowTitled(player, HOSTILE));
    await hotbarSlot(player, 2).click();
    await expect.poll(() => lastState(player, "roll")).toMatchObject({ request: { what: "search" } });
  });

  test("a creature's token calls guts in one click, and takes damage by its Size", async () => {
    const wendigo = await dragFromCompendium(marshal, "Creatures", "Wendigo", { column: 9, row: 2 });
    const id = await wendigo.getAttribute("data-token-id");
    const victim = () => marshal.evaluate((at) => game.system.api.describe(canvas.scene.tokens.get(at).actor), id);
    const hud = await openTokenHud(wendigo);
    await button(hud, "Call for Guts (Terror 11)").dblclick();
    await expect.poll(() => countCards(player, "guts")).toBe(5);

    await button(hud, "Deal Damage").click();
    const dialog = marshal.locator(".fg-damage-dialog");
    await button(dialog, "Deal Damage").click();
    await expect.poll(() => dialog.getByRole("alert").innerText()).not.toBe("");
    await dialog.getByLabel("After armor").fill(String((await victim()).size * 3 - 1));
    await dialog.getByText("2 wounds").waitFor();
    await dialog.getByLabel("Left Leg").check();
    await expectPresentable(dialog);
    await dialog.getByLabel("After armor").press("Enter");
    await expect.poll(async () => (await victim()).wounds.leftLeg).toBe(2);
    expect([await countCards(marshal, "wound"), await countCards(marshal, "call")]).toEqual([1, 1]);
  });

  test("damage goes to every selected token, with a card for each", async () => {
    const [ox, wren] = [token(marshal, "Ox Halloran"), token(marshal, "Wren Tolliver")];
    await ox.click();
    await wren.click({ modifiers: ["Shift"] });
    await wren.click({ button: "right" });
    await button(marshal.locator("#token-hud"), "Deal Damage").click();
    const dialog = marshal.locator(".fg-damage-dialog");
    await dialog.getByLabel("After armor").fill("1");
    await expect.poll(() => dialog.locator(".fg-victims .fg-tag").allInnerTexts()).toEqual(["Wind only", "Wind only"]);
    await button(dialog, "Deal Damage").dblclick();
    await dialog.waitFor({ state: "detached" });
    await expect.poll(() => countCards(marshal, "wound")).toBe(2);
    await marshal.evaluate(() => void canvas.tokens.releaseAll());
  });

  test("the guts dialog calls the ticked heroes against any TN", async () => {
    await say(marshal, "/guts");
    const dialog = marshal.locator(".fg-guts-dialog");
    await dialog.getByRole("button", { name: /Monstrous/ }).click();
    await expect.poll(() => dialog.getByLabel("TN", { exact: true }).inputValue()).toBe("11");
    await expectPresentable(dialog);
    for (const box of await dialog.getByRole("checkbox").all()) await box.uncheck();
    await button(dialog, "Call for Guts").click();
    await expect.poll(() => dialog.getByRole("alert").innerText()).not.toBe("");
    await dialog.getByLabel(HOSTILE).check();
    await dialog.getByLabel("TN", { exact: true }).fill("10");
    await dialog.getByLabel("Grotesque").check();
    await dialog.getByLabel("Kind of creature").fill("ghoul");
    await marshal.keyboard.press("Enter");
    await dialog.waitFor({ state: "detached" });
    await expect.poll(() => countCards(player, "guts")).toBe(1);
    await player.evaluate(() =>
      game.system.api.act(
        game.messages.find((m) => m.type === "guts"),
        "accept",
      ),
    );
    await expect
      .poll(async () => (await lastState(player, "guts")).horror)
      .toEqual({ tn: 10, sight: "grotesque", event: "ghoul", creature: "ghoul" });
  });

  test("journal buttons call on the posse for the Marshal, and roll for a player", async () => {
    await marshal.evaluate(async (content) => {
      await JournalEntry.create({
        name: "The Barn",
        ownership: { default: 2 },
        pages: [{ name: "Inside", type: "text", text: { content } }],
      });
    }, JOURNAL);
    const [theirs, ours] = [await openJournal(player), await openJournal(marshal)];
    const rest = ["Search (TN 7)", "Shoot <b>it", "/guts lots"];
    await expect
      .poll(() => ours.locator(".fg-command").allInnerTexts())
      .toEqual(["Guts (TN 9): walking dead", ...rest]);
    await expect.poll(() => theirs.locator(".fg-command").allInnerTexts()).toEqual(["Guts check", ...rest]);
    await expect.poll(() => theirs.locator(".inline-roll").count()).toBe(1);
    await expectPresentable(theirs.locator("p", { hasText: "Guts check" }));

    await button(theirs, "Shoot <b>it").dblclick();
    await expect
      .poll(() => lastState(player, "roll"))
      .toMatchObject({ tn: 7, check: { pool: { what: "shootin:pistol" } } });
    await button(theirs, "Guts check").press("Enter");
    await expect
      .poll(() => lastState(player, "guts"))
      .toMatchObject({ horror: null, sealed: { tn: 9, creature: "walking dead" } });
    await button(theirs, "/guts lots").click();
    await notice(player, "lots").waitFor();
    await button(ours, "Search (TN 7)").click();
    await expect.poll(() => countCards(player, "call")).toBe(1);
    await expect.poll(() => countCards(player, "roll")).toBe(6);
    for (const journal of [theirs, ours]) await closeWindow(journal);
  });

  test("the same commands work in chat, and a bad one says why", async () => {
    await say(player, `/check ${HOSTILE} 7`);
    await notice(player, "<img src=x onerror=alert(1)>").waitFor();
    await say(player, "/check search seven");
    await notice(player, /seven.*\/check search 7/).waitFor();
    expect(await player.evaluate(() => game.messages.size)).toBe(0);
    await say(player, "/check Search hard");
    await expect
      .poll(() => lastState(player, "roll"))
      .toMatchObject({ tn: 9, actor: (await heroOf(player, "Player1")).uuid });
    await player.evaluate(() => ui.chat.processMessage("<p>/guts&nbsp;5 rats &amp; mice</p>"));
    await expect.poll(() => lastState(player, "guts")).toMatchObject({ horror: { tn: 5, creature: "rats & mice" } });
    await say(marshal, "/guts 7 grotesque");
    await expect.poll(() => countCards(player, "guts")).toBe(6);
    expect((await lastState(player, "guts")).horror).toBeNull();
  });

  test("a macro outlives a renaming, and says so when its hero is gone", async () => {
    await updateHero(player, "Player1", { name: "Slim" });
    await hotbarSlot(player, 1).click();
    await expect.poll(() => countCards(player, "roll")).toBe(1);
    await marshal.evaluate(async () => void (await game.actors.getName("Slim").delete()));
    await player.waitForFunction(() => !game.actors.getName("Slim"));
    await hotbarSlot(player, 1).click();
    await notice(player, "no longer exists").waitFor();
  });
});
