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
  openScreen,
  recordNotices,
  updateHero,
} from "../support/apps.ts";
import { field } from "../support/sheets.ts";
import { openTable, type Table } from "../support/table.ts";
import { button, closeWindow, openSettings, openTab, windowTitled } from "../support/table-ui.ts";

const DAY = 86_400;

describe("the Marshal's screen", () => {
  let table: Table;
  let marshal: Page;
  let player: Page;
  const badge = () => marshal.locator("#fg-fear-badge");
  const rowOf = async (user) => marshal.locator(`[data-hero="${(await heroOf(marshal, user)).uuid}"]`);
  const chips = () => marshal.evaluate(() => game.system.api.chips());
  const passDays = (days) => marshal.evaluate((seconds) => game.time.advance(seconds), days * DAY);

  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation: 14 });
    marshal = await table.join("Marshal");
    player = await table.join("Player1");
    await updateHero(marshal, "Player1", { name: HOSTILE });
  });
  afterEach(() => expect(table.problems.splice(0)).toEqual([]));
  afterAll(() => table?.close());

  test("asks for a preset at each launch until one is chosen, out of the way", async () => {
    const chooser = marshal.locator("#fg-presets");
    const bust = () => player.evaluate(() => game.settings.get("fear-and-grit", "bust"));
    await expectPresentable(chooser);
    const { x, width } = await chooser.boundingBox();
    expect(x + width).toBeLessThan(1366 / 3);
    await closeWindow(chooser);
    await marshal.reload();
    await chooser.getByRole("button", { name: /^Troubleshooters/ }).click();
    await expect.poll(bust).toBe("underHalf");
    await chooser.waitFor({ state: "detached" });

    await marshal.reload();
    await badge().waitFor();
    const settings = await openSettings(marshal);
    expect(await chooser.count()).toBe(0);
    await button(settings, "Choose a preset").click();
    await expect
      .poll(() => chooser.locator('[aria-pressed="true"] strong').allInnerTexts())
      .toEqual(["Troubleshooters"]);
    await chooseClassic(marshal);
    await expect.poll(bust).toBe("mostlyOnes");
    await closeWindow(settings);
  });

  test("opens four ways for the Marshal, and none for a player", async () => {
    const ways = [
      async () => badge().getByRole("button", { name: "Fear Level" }),
      async () => button(marshal.locator("#scene-controls"), "Marshal’s Screen"),
      async () => button(await openTab(marshal, "Actors"), "Marshal’s Screen"),
      async () => (await openSettings(marshal)).locator('[data-key$=".screen"]'),
    ];
    for (const way of ways) {
      await (await way()).click();
      await closeWindow(marshal.locator("#fg-screen"));
    }
    await closeWindow(marshal.locator("#settings-config"));
    await openTab(player, "Actors");
    expect(await player.getByRole("button", { name: /Marshal’s Screen/ }).count()).toBe(0);
    expect(await player.locator("#fg-fear-badge, #fg-presets").count()).toBe(0);
  });

  test("follows the posse live without disturbing what is being typed", async () => {
    const screen = await openScreen(marshal, "Posse");
    const row = await rowOf("Player1");
    await screen.locator("[name=event]").click();
    await marshal.keyboard.type("the old ");
    // Browser extensions mark up fields like this, which must not count as a change to redraw.
    await screen.locator("[name=event]").evaluate((field) => field.setAttribute("data-checked-by", "speller"));
    await updateHero(player, "Player1", {
      "system.wind.value": 3,
      "system.wounds.leftArm": 2,
      "system.conditions": [{ kind: "heebieJeebies" }],
    });
    await player.evaluate(async () => {
      await game.user.character.createEmbeddedDocuments("Item", [{ type: "hindrance", name: "Phobia of wells" }]);
    });
    await expect
      .poll(() => row.innerText())
      .toMatch(/3 \/ \d+[\s\S]*Left Arm: Heavy[\s\S]*Heebie-Jeebies[\s\S]*Phobia of wells/);
    await marshal.keyboard.type("well");
    await expect.poll(() => screen.locator("[name=event]").inputValue()).toBe("the old well");
    await expectPresentable(screen);

    await button(screen, "End encounter").click();
    await expect.poll(async () => (await heroOf(player, "Player1")).conditions).toEqual([]);
    await button(row, HOSTILE).click();
    await closeWindow(windowTitled(marshal, HOSTILE));
  });

  test("calls guts from the ticked heroes in one click, and resolves them in another", async () => {
    const screen = await openScreen(marshal, "Posse");
    await clearChat(marshal, player);
    const all = screen.getByLabel("Call on the whole posse");
    await all.uncheck();
    await screen.getByRole("button", { name: /Unnatural/ }).click();
    await notice(marshal, "Tick at least one hero").waitFor();
    for (const user of ["Player1", "Player2"]) await (await rowOf(user)).getByRole("checkbox").check();
    await screen.getByLabel("Grotesque").check();
    await screen.locator("[name=event]").fill("the old well");
    await screen.getByRole("button", { name: /Unnatural/ }).dblclick();
    await button(screen, "Resolve waiting (2)").waitFor();
    expect((await lastState(player, "guts")).horror).toBeNull();
    await expect.poll(() => screen.locator("[name=event]").inputValue()).toBe("");

    await marshal.evaluate(() => preview.queueFaces(Array(40).fill(2)));
    await button(screen, "Resolve waiting (2)").click();
    await expect.poll(async () => (await lastState(player, "guts")).aftermath?.scart).toBe("willies");
    await expect
      .poll(async () => (await lastState(player, "guts")).horror)
      .toMatchObject({
        tn: 9,
        sight: "grotesque",
        event: "the old well",
      });
    await expect.poll(() => countCards(marshal, "guts")).toBe(2);
    await (await rowOf("Player1")).getByRole("button", { name: /^Lift.*The Willies/ }).click();
    await expect.poll(async () => (await heroOf(player, "Player1")).conditions).not.toContain("willies");
    await button(screen, "End encounter").click();
    await marshal.reload();
  });

  test("calls any other roll, and makes awards", async () => {
    const screen = await openScreen(marshal, "Posse");
    await screen.locator("[name=what]").selectOption("search");
    await button(screen, "Call").click();
    await notice(marshal, /TN/).waitFor();
    expect(await countCards(marshal, "roll")).toBe(0);
    await button(screen, "Call at TN 7, Onerous").click();
    await expect.poll(() => countCards(player, "roll")).toBe(5);
    await expect
      .poll(() => lastState(player, "roll"))
      .toMatchObject({ tn: 7, request: { what: "search" }, check: null });
    await screen.getByLabel("Another TN").fill("8");
    await marshal.keyboard.press("Enter");
    await expect.poll(async () => (await lastState(player, "roll")).tn).toBe(8);

    const before = await heroOf(player, "Player3");
    await button(screen, "+1 Grit").dblclick();
    await screen.getByLabel("Bounty Points to award").fill("3");
    await button(screen, "Bounty").click();
    await expect
      .poll(() => heroOf(player, "Player3"))
      .toMatchObject({ grit: before.grit + 1, bounty: before.bounty + 3 });
  });

  test("splits a reward, shows cash and the date, and has room for five heroes", async () => {
    const screen = await openScreen(marshal, "Posse");
    await screen.getByLabel("Dollars to split").fill("$101");
    await marshal.keyboard.press("Enter");
    await (await rowOf("Player2")).getByRole("cell", { name: "$221.20 3 Bounty" }).waitFor();

    await button(screen, "1 day").click();
    await screen.getByRole("button", { name: "Jun 2, 1876" }).click();
    await marshal.getByLabel("It is now").fill("1877-10-31T23:30");
    await button(marshal.locator("#fg-date"), "Set the Date").click();
    await button(screen, "1 hour").click();
    await expect.poll(() => player.evaluate(() => game.system.api.date())).toBe("1877-11-01T00:30");
    expect(await screen.locator(".fg-posse").evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
  });

  test("gives and takes chips, edits the supply and runs a game session", async () => {
    const screen = await openScreen(marshal, "Posse");
    await clearChat(marshal);
    const row = await rowOf("Player1");
    await button(row, `Give ${HOSTILE} a red chip`).dblclick();
    await button(row, `Give ${HOSTILE} a blue chip`).click();
    await button(row, `Take a blue chip back from ${HOSTILE}`).click();
    await openScreen(marshal, "Fate Pot");
    await expect
      .poll(() => screen.locator(".fg-chip-log li > span:nth-child(2)").allTextContents())
      .toEqual([
        `${HOSTILE} −1 blue taken back by the Marshal`,
        `${HOSTILE} +1 blue given by the Marshal`,
        `${HOSTILE} +1 red given by the Marshal`,
      ]);
    await expect.poll(() => screen.locator(".fg-pot strong").allInnerTexts()).toEqual(["50", "24", "10", "0", "0"]);

    await screen.getByRole("textbox", { name: "Red chip" }).fill("lots");
    await marshal.keyboard.press("Enter");
    await notice(marshal, "lots").waitFor();
    await expect.poll(() => screen.getByRole("textbox", { name: "Red chip" }).inputValue()).toBe("25");
    await button(screen, "Start session").click();
    await expect.poll(async () => Object.values((await chips()).marshal).reduce((a, b) => a + b)).toBe(3);
    const { marshal: hand } = await chips();
    await expect
      .poll(() => screen.locator(".fg-marshal-hand strong").allInnerTexts())
      .toEqual([hand.white, hand.red, hand.blue].map(String));
    await screen.getByRole("textbox", { name: "Black chip" }).fill("2");
    await button(screen, "End session").click();
    await expect.poll(async () => (await chips()).pot.black).toBe(2);
    await expect.poll(() => countCards(player, "session")).toBe(1);
    await expectPresentable(screen);
  });

  test("founds a place in one click, and keeps its level, horror and history", async () => {
    const screen = await openScreen(marshal, "Fear");
    await screen.getByRole("button", { name: /Haunted/ }).click();
    await expect.poll(() => badge().locator(".fg-seal").innerText()).toBe("3");
    await screen.getByLabel("Name of the place").fill(HOSTILE);
    await screen.getByRole("textbox", { name: "The Horror" }).fill("the hanging judge");
    await button(screen, "It is beaten").click();
    await button(screen, "A new horror moves in").waitFor();
    await expect.poll(() => badge().textContent()).toContain(HOSTILE);
    await expectPresentable(screen);
    await expectPresentable(badge());

    await button(screen.locator(".fg-tale"), HOSTILE).click();
    await expect
      .poll(() => lastState(player, "tale"))
      .toMatchObject({ tn: 7, place: { name: HOSTILE, horror: "the hanging judge" } });
    await button(screen, "A new horror moves in").click();
    await expect.poll(() => screen.getByRole("textbox", { name: "The Horror" }).inputValue()).toBe("");
    await expect.poll(() => screen.locator(".fg-history b").allInnerTexts()).toEqual(["0 → 3"]);
  });

  test("tells of a drift once, and offers it until it is taken or declined", async () => {
    const screen = await openScreen(marshal, "Fear");
    const mark = badge().getByRole("img");
    const [told, overheard] = [await recordNotices(marshal), await recordNotices(player)];
    await passDays(30);
    await mark.waitFor();
    await passDays(1);
    expect(await told("may rise from 3 to 4")).toBe(1);
    expect(await overheard("may rise")).toBe(0);
    await expectPresentable(screen);
    await button(screen, "Let it rise").click();
    await mark.waitFor({ state: "detached" });
    await expect.poll(() => badge().locator(".fg-seal").innerText()).toBe("4");
    await passDays(30);
    await button(screen, "Not this time").click();
    await mark.waitFor({ state: "detached" });
    await expect.poll(() => screen.locator(".fg-history b").allInnerTexts()).toEqual(["3 → 4", "0 → 3"]);
  });

  test("keeps other places, and moves the scene between them", async () => {
    const screen = await openScreen(marshal, "Fear");
    await screen.getByLabel("Name a new place").fill("Boot Hill");
    await marshal.keyboard.press("Enter");
    await expect.poll(() => screen.getByLabel("Name of the place").inputValue()).toBe("Boot Hill");
    await screen.getByRole("button", { name: /Deadland/ }).click();
    await screen.getByRole("button", { name: /^6 Boot Hill/ }).waitFor();
    await expect.poll(() => badge().locator(".fg-seal").innerText()).toBe("4");
    await screen.getByLabel("The place that this scene belongs to").selectOption({ label: "Boot Hill" });
    await expect.poll(() => badge().locator(".fg-seal").innerText()).toBe("6");
    await button(screen, "Delete this place").click();
    await expect.poll(() => badge().locator(".fg-seal").innerText()).toBe("0");
    await expect.poll(() => screen.locator(".fg-places b").allInnerTexts()).toEqual([HOSTILE]);
  });

  test("a preset survives the Settings form that was open when it was chosen", async () => {
    const rules = () =>
      marshal.evaluate(() => ["wounds", "bust"].map((key) => game.settings.get("fear-and-grit", key)));
    const [, classicBust] = await rules();
    const form = await openSettings(marshal);
    await field(form, "fear-and-grit.bust").selectOption({ index: 1 });
    await button(form, "Choose a preset").click();
    await marshal.locator('[data-preset="lethal"]').click();
    await marshal.locator("#fg-presets").waitFor({ state: "detached" });
    // Any other change, such as a macro's, must survive it too.
    await marshal.evaluate(() => game.settings.set("fear-and-grit", "autoApplyHits", true));
    await button(form, "Save").click();
    await form.waitFor({ state: "detached" });
    expect(await rules()).toEqual(["deadly", classicBust]);
    expect(await marshal.evaluate(() => game.settings.get("fear-and-grit", "autoApplyHits"))).toBe(true);
    await marshal.evaluate(() => game.system.api.usePreset("classic"));
  });
});
