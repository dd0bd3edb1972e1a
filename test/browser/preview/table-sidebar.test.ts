import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { packTree } from "../support/compendia.ts";
import * as ui from "../support/table-ui.ts";
import { seen, useTable } from "./table-fixture.ts";

const HOSTILE = "<img src=x onerror=alert(1)>";

async function create(scope, opener, name) {
  await ui.button(scope, opener).click();
  const dialog = ui.windowTitled(scope.page(), "Create");
  await dialog.getByLabel("Name").fill(name);
  await ui.button(dialog, "Create").click();
  await dialog.waitFor({ state: "detached" });
}

describe("the sidebar", () => {
  const seats = useTable(13);

  test("the join page seats a user, who appears in the player list", async () => {
    const { gm, table } = seats;
    const page = await gm.context().newPage();
    await page.goto(table.url);
    await page.getByRole("link", { name: "Player4" }).click();
    const listed = gm.getByRole("complementary", { name: "Players" }).getByText("Player4");
    await listed.waitFor();
    await page.close();
    await listed.waitFor({ state: "detached" });
    await expect.poll(() => gm.locator("#players .player-name").allInnerTexts()).toEqual(["Marshal", "Player1"]);
  });

  test("an actor is created, shared, duplicated and deleted, and its name stays text", async () => {
    const { gm, player } = seats;
    const [tab, theirs] = [await ui.openTab(gm, "Actors"), await ui.openTab(player, "Actors")];
    await create(tab, "Create actor", HOSTILE);
    await ui.closeWindow(ui.windowTitled(gm, HOSTILE));
    expect(await ui.button(theirs, HOSTILE).count()).toBe(0);
    expect(await ui.button(theirs, "Create actor").count()).toBe(0);

    await ui.chooseFromMenu(ui.button(tab, HOSTILE), "Configure ownership");
    await gm.getByLabel("Player1").selectOption({ label: "Observer" });
    await ui.button(gm, "Save").click();
    await ui.button(theirs, HOSTILE).waitFor();
    await ui.chooseFromMenu(ui.button(tab, HOSTILE), "Configure ownership");
    await gm.getByLabel("Player1").selectOption({ label: "As all players" });
    await ui.button(gm, "Save").click();
    await ui.button(theirs, HOSTILE).waitFor({ state: "detached" });

    await ui.chooseFromMenu(ui.button(tab, HOSTILE), "Duplicate");
    await ui.button(tab, `${HOSTILE} (Copy)`).waitFor();
    await ui.chooseFromMenu(ui.button(tab, HOSTILE), "Delete");
    await gm.getByText(`Delete ${HOSTILE}?`).waitFor();
    await ui.button(gm, "Yes").click();
    await ui.button(tab, HOSTILE).waitFor({ state: "detached" });
  });

  test("search narrows the list, and a system's menu entry gets the row", async () => {
    const tab = await ui.openTab(seats.gm, "Actors");
    await tab.getByRole("searchbox").fill(" ÁDA ");
    await expect.poll(() => tab.getByRole("listitem").allInnerTexts()).toEqual(["Ada"]);
    await ui.chooseFromMenu(ui.button(tab, "Ada"), "Wave");
    await expect.poll(() => seen(seats.gm)).toEqual(["wave Ada"]);
    await tab.getByRole("searchbox").clear();
  });

  test("the prototype token is edited from the directory", async () => {
    const { gm } = seats;
    await ui.chooseFromMenu(ui.button(await ui.openTab(gm, "Actors"), "Bo"), "Prototype token");
    await gm.getByLabel("Width in squares").fill("2");
    await ui.button(gm, "Save").click();
    await expect.poll(() => gm.evaluate(() => game.actors.getName("Bo").prototypeToken.width)).toBe(2);
  });

  test("players see only the packs that the manifest lets them, and only a GM sees an empty folder", async () => {
    expect(await packTree(seats.gm)).toEqual([{ Books: [{ Bare: [] }, { Foes: ["Monsters"] }, "Heroes"] }]);
    expect(await packTree(seats.player)).toEqual([{ Books: ["Heroes"] }]);
  });

  test("a journal page is written, and its link opens the actor", async () => {
    const { gm } = seats;
    const uuid = await gm.evaluate(() => game.actors.getName("Cy").uuid);
    await create(await ui.openTab(gm, "Journal"), "Create journal entry", "Notes");
    const journal = ui.windowTitled(gm, "Notes");
    await create(journal, "Add page", "Suspects");
    await gm.getByLabel("Text (HTML)").fill(`<p>Ask @UUID[${uuid}].</p>`);
    await ui.button(gm, "Save").click();
    await journal.locator("a.content-link", { hasText: "Cy" }).click();
    await ui.closeWindow(ui.windowTitled(gm, "Cy"));
    await expect.poll(() => journal.getByRole("article").getByRole("heading").innerText()).toBe("Suspects");
    await ui.closeWindow(journal);
  });

  test("settings are saved, and a player is offered only their own", async () => {
    const { gm, player } = seats;
    const form = await ui.openSettings(gm);
    await ui.button(form, "Show credits").click();
    await ui.closeWindow(ui.windowTitled(gm, "Credits window"));
    await form.getByLabel("Gritty").check();
    await form.getByLabel("Pace").selectOption("Fast");
    await form.getByLabel("Lives").fill("9");
    await ui.button(form, "Save").click();
    const values = () =>
      player.evaluate(() => ["Gritty", "Pace", "Lives"].map((key) => game.settings.get("skirmish", key)));
    await expect.poll(values).toEqual([true, "fast", 9]);
    const theirs = await ui.openSettings(player);
    await theirs.waitFor();
    await expect.poll(() => theirs.locator("label").allInnerTexts()).toEqual(["Volume"]);
    await ui.closeWindow(theirs);
  });

  test("the GM advances the clock, and the theme survives a reload", async () => {
    const { gm, player } = seats;
    const tab = await ui.openTab(gm, "Settings");
    await tab.getByLabel("Amount of time").fill("26");
    await ui.button(tab, "Advance").click();
    await ui.openTab(player, "Settings");
    await expect.poll(() => player.getByRole("timer").innerText()).toBe("Day 2, 02:00:00");
    for (const theme of ["light", "dark"]) {
      await ui.useTheme(player, theme);
      await player.reload();
      await player.waitForFunction(() => globalThis.game?.ready);
      await expect.poll(() => player.locator("body").getAttribute("class")).toContain(`theme-${theme}`);
    }
  });

  test("a fight runs in the system's tracker, and a player ends their own turn", async () => {
    const { gm, player } = seats;
    for (const name of ["Bo", "Ada"]) await ui.button(await ui.openTokenHud(ui.token(gm, name)), "In combat").click();
    const [tab, theirs] = [await ui.openTab(gm, "Combat"), await ui.openTab(player, "Combat")];
    await expect.poll(() => theirs.locator(".combatant").count()).toBe(2);
    await player.evaluate(() => preview.queueFaces([18]));
    await ui.button(theirs, "Roll initiative").click();
    await tab.getByLabel("Initiative", { exact: true }).waitFor();
    await gm.evaluate(() => preview.queueFaces([4]));
    await ui.button(tab, "Roll all").click();
    await expect.poll(() => theirs.locator(".token-initiative").allInnerTexts()).toEqual(["18", "4"]);
    await ui.button(tab, "Begin combat").click();
    await ui.button(theirs, "End turn").click();
    await expect.poll(() => tab.locator(".combatant.active .name").innerText()).toBe("2. Bo");
    await ui.button(tab.locator(".combatant.active"), "Hidden").click();
    await expect.poll(() => theirs.locator(".name").allInnerTexts()).toEqual(["1. Ada"]);
    await ui.button(tab, "End combat").click();
    await ui.button(gm, "Yes").click();
    await theirs.getByText("No encounter").waitFor();
  });

  test("a drop on the hotbar reaches the system, and the macro runs by click and by key", async () => {
    const { player } = seats;
    await ui.button(await ui.openTab(player, "Actors"), "Ada").dragTo(ui.hotbarSlot(player, 3));
    await ui.button(player, "Slot 3: Whistle").click();
    await player.keyboard.press("3");
    await expect.poll(() => seen(player)).toEqual(["whistle", "whistle"]);
    await ui.hotbarSlot(player, 3).dragTo(ui.hotbarSlot(player, 10));
    await ui.button(player, "Slot 10: Whistle").waitFor();
    await ui.button(player, "Slot 3: empty").waitFor();
  });

  test("the tabs pass an accessibility audit, in both themes", async () => {
    const { gm } = seats;
    await gm.evaluate(axe.source);
    for (const theme of ["dark", "light"]) {
      await ui.useTheme(gm, theme);
      for (const tab of ["Chat", "Combat", "Actors", "Compendia", "Settings"]) {
        await ui.openTab(gm, tab);
        const violations = await gm.evaluate(async () => {
          const options = { runOnly: ["wcag2a", "wcag2aa"], resultTypes: ["violations"] };
          return (await window.axe.run("#interface", options)).violations;
        });
        expect(violations.map(({ id, nodes }) => `${theme} ${tab} ${id}: ${nodes[0].html}`)).toEqual([]);
      }
    }
  });

  test("an empty slot makes a chat macro", async () => {
    const { gm, player } = seats;
    await ui.hotbarSlot(player, 1).click();
    await player.getByLabel("Command").fill("Reach for the sky");
    await ui.button(player, "Save").click();
    await ui.windowTitled(player, "New macro").waitFor({ state: "detached" });
    await player.keyboard.press("1");
    await expect.poll(() => ui.messages(gm).last().textContent()).toContain("Reach for the sky");
  });
});
