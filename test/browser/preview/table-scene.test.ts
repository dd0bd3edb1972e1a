import { describe, expect, test } from "vitest";
import * as ui from "../support/table-ui.ts";
import { seen, useTable } from "./table-fixture.ts";

const squareOf = (page, name) =>
  page.evaluate((wanted) => {
    const { x, y } = canvas.scene.tokens.getName(wanted);
    const { sceneRect, size } = canvas.dimensions;
    return { column: (x - sceneRect.x) / size, row: (y - sceneRect.y) / size };
  }, name);
const controlled = (page) => page.evaluate(() => canvas.tokens.controlled.map((token) => token.name).sort());
const health = (page, name) => ui.token(page, name).locator("[role=meter]").getAttribute("aria-valuenow");

describe("the scene", () => {
  const seats = useTable(14);

  test("a compendium actor is imported and lands on the square, numbered, for everyone", async () => {
    const { gm, player } = seats;
    await ui.dragFromCompendium(gm, "Monsters", "Wolf", { column: 9, row: 2 });
    await ui.dragFromActors(gm, "Wolf", { column: 10, row: 2 });
    await ui.token(player, "Wolf (2)").waitFor();
    await expect.poll(() => squareOf(player, "Wolf (1)")).toEqual({ column: 9, row: 2 });
    expect(await gm.evaluate(() => game.actors.filter((actor) => actor.name === "Wolf").length)).toBe(1);
  });

  test("a player moves their own token by mouse and keys, and no other", async () => {
    const { gm, player } = seats;
    await ui.dragToSquare(ui.token(player, "Ada"), { column: 5, row: 3 });
    // A step starts from where the player's tab knows the token to be, so each move must come back before the next.
    for (const page of [gm, player]) await expect.poll(() => squareOf(page, "Ada")).toEqual({ column: 5, row: 3 });
    for (const column of [6, 7]) {
      await player.keyboard.press("ArrowRight");
      await expect.poll(() => squareOf(player, "Ada")).toEqual({ column, row: 3 });
    }
    await player.keyboard.press("ArrowUp");
    await expect.poll(() => squareOf(gm, "Ada")).toEqual({ column: 7, row: 2 });
    await ui.dragToSquare(ui.token(player, "Wolf (1)"), { column: 9, row: 1 });
    expect(await controlled(player)).toEqual([]);
    await expect.poll(() => squareOf(player, "Wolf (1)")).toEqual({ column: 9, row: 2 });
  });

  test("a player can neither place nor delete a token", async () => {
    const { player } = seats;
    await ui.dragToSquare(ui.button(await ui.openTab(player, "Actors"), "Ada"), { column: 3, row: 3 });
    await player.getByText("Only a Gamemaster may place tokens.").click();
    await ui.token(player, "Ada").click();
    await player.keyboard.press("Delete");
    await player.getByText("Only a Gamemaster may delete tokens.").click();
    await expect.poll(() => ui.token(player, "Ada").count()).toBe(1);
  });

  test("a box and shift select several tokens", async () => {
    const { gm } = seats;
    await ui.dragBox(gm, { column: 8, row: 1 }, { column: 11, row: 3 });
    await expect.poll(() => controlled(gm)).toEqual(["Wolf (1)", "Wolf (2)"]);
    await ui.token(gm, "Ada").click({ modifiers: ["Shift"] });
    await ui.token(gm, "Wolf (1)").click({ modifiers: ["Shift"] });
    await expect.poll(() => controlled(gm)).toEqual(["Ada", "Wolf (2)"]);
  });

  test("T targets the token under the pointer, and the GM sees it", async () => {
    const { gm, player } = seats;
    const targets = () => gm.evaluate(() => [...game.users.getName("Player1").targets].map((token) => token.name));
    await ui.targetToken(ui.token(player, "Wolf (2)"));
    await expect.poll(targets).toEqual(["Wolf (2)"]);
    await ui.targetToken(ui.token(player, "Wolf (2)"));
    await expect.poll(targets).toEqual([]);
  });

  test("the HUD changes the bar and statuses of one unlinked token alone", async () => {
    const { gm, player } = seats;
    const hud = await ui.openTokenHud(ui.token(gm, "Wolf (1)"));
    await hud.getByLabel("Bar 1").fill(" - 3");
    await gm.keyboard.press("Enter");
    await expect.poll(() => health(gm, "Wolf (1)")).toBe("7");
    await hud.getByLabel("Bar 1").fill("lots");
    await gm.keyboard.press("Enter");
    await gm.getByText('"lots" is not a number.').click();
    expect([await health(gm, "Wolf (1)"), await health(gm, "Wolf (2)")]).toEqual(["7", "10"]);
    expect(await ui.token(player, "Wolf (1)").locator("[role=meter]").count()).toBe(0);

    await ui.button(hud, "Status effects").click();
    await ui.button(hud, "Prone").click();
    await ui.token(player, "Wolf (1)").locator('.token-status[alt="Prone"]').waitFor();
    await ui.button(hud, "Dead").click({ button: "right" });
    await ui.token(player, "Wolf (1)").locator('.token-overlay[alt="Dead"]').waitFor();
    expect(await ui.token(player, "Wolf (2)").locator("[data-status-id]").count()).toBe(0);
  });

  test("hiding a token takes it from the players' view and targets", async () => {
    const { gm, player } = seats;
    await ui.targetToken(ui.token(player, "Wolf (2)"));
    await ui.button(await ui.openTokenHud(ui.token(gm, "Wolf (2)")), "Hidden").click();
    await expect.poll(() => ui.token(player, "Wolf (2)").count()).toBe(0);
    expect(await player.evaluate(() => game.user.targets.size)).toBe(0);
    await expect.poll(() => ui.token(gm, "Wolf (2)").count()).toBe(1);
  });

  test("a system's HUD button and scene tool work, the tool for the GM only", async () => {
    const { gm, player } = seats;
    await ui.button(await ui.openTokenHud(ui.token(gm, "Ada")), "Poke").click();
    await ui.button(gm, "Ring the bell").click();
    await expect.poll(() => seen(gm)).toEqual(["poke Ada", "bell"]);
    expect(await ui.button(player, "Ring the bell").count()).toBe(0);
  });

  test("a double click opens the sheet, and Delete removes the token", async () => {
    const { gm, player } = seats;
    await ui.token(gm, "Wolf (1)").dblclick();
    await ui.closeWindow(ui.windowTitled(gm, "Wolf"));
    await ui.token(gm, "Wolf (1)").click();
    await gm.keyboard.press("Delete");
    await expect.poll(() => ui.token(player, "Wolf (1)").count()).toBe(0);
  });

  test("a drop lands under the pointer after zooming and panning", async () => {
    const { gm } = seats;
    const before = await ui.pointOf(gm, { column: 9, row: 4 });
    await gm.mouse.move(600, 120);
    await gm.mouse.wheel(0, -100);
    await gm.mouse.down({ button: "right" });
    await gm.mouse.move(560, 160, { steps: 3 });
    await gm.mouse.up({ button: "right" });
    await expect.poll(() => ui.pointOf(gm, { column: 9, row: 4 })).not.toEqual(before);
    await ui.dragFromActors(gm, "Wolf", { column: 9, row: 4 });
    const name = await ui.tokens(gm).last().getAttribute("aria-label");
    await expect.poll(() => squareOf(gm, name)).toEqual({ column: 9, row: 4 });
  });

  test("the GM draws a region round a token and gives it a behavior", async () => {
    const { gm, player } = seats;
    await ui.button(gm, "Region controls").click();
    await ui.dragBox(gm, { column: 5, row: 1 }, { column: 9, row: 4 });
    await ui.button(ui.windowTitled(gm, "Region 1"), "Add behavior").click();
    await ui.button(ui.windowTitled(gm, "Create behavior"), "Create").click();
    const sheet = ui.windowTitled(gm, "New Swamp");
    await sheet.getByLabel("Depth").fill("4");
    await ui.button(sheet, "Save").click();
    const depths = () =>
      player.evaluate(() =>
        [...canvas.scene.tokens.getName("Ada").regions].flatMap(({ behaviors }) =>
          behaviors.map(({ system }) => system.depth),
        ),
      );
    await expect.poll(depths).toEqual([4]);
    await ui.closeWindow(ui.windowTitled(gm, "Region 1"));
  });

  test("activating a new scene brings the players to it", async () => {
    const { gm, player } = seats;
    const tab = await ui.openTab(gm, "Scenes");
    await ui.button(tab, "Create scene").click();
    await ui.windowTitled(gm, "Create scene").getByLabel("Name").fill("Canyon");
    await gm.keyboard.press("Enter");
    const sheet = ui.windowTitled(gm, "Canyon");
    await sheet.getByLabel("Background image").fill("systems/skirmish/art/token.svg");
    await ui.button(sheet, "Save").click();
    await sheet.waitFor({ state: "detached" });
    await ui.chooseFromMenu(ui.button(tab, "Canyon"), "Activate");
    await expect.poll(() => player.evaluate(() => canvas.scene.name)).toBe("Canyon");
    await expect.poll(() => ui.tokens(player).count()).toBe(0);
    await expect.poll(() => player.locator(".scene-background").getAttribute("style")).toContain("art/token.svg");
  });
});
