import { describe, expect, inject, onTestFinished, test } from "vitest";
import { chooseClassic, heroOf } from "./support/apps.ts";
import { bank, cardButton, newestCard, offered, plainHero, queueFaces } from "./support/cards.ts";
import { openTable } from "./support/table.ts";
import { button, dragFromCompendium, openTab, openTokenHud, token, windowTitled } from "./support/table-ui.ts";

describe.each([13, 14] as const)("an evening on v%i, from the packaged zip", (generation) => {
  test("a creature, a guts call, an Ace, a Fate Chip and a wound", async () => {
    const table = await openTable({ system: inject("system"), generation });
    onTestFinished(() => table.close());
    const marshal = await table.join("Marshal");
    const [one, two] = [await table.join("Player1"), await table.join("Player2")];
    await chooseClassic(marshal);
    for (const user of ["Player1", "Player2"]) await plainHero(marshal, user);
    const [first, second] = [await heroOf(marshal, "Player1"), await heroOf(marshal, "Player2")];

    // The Marshal hands over chips from the sheet.
    await token(marshal, first.name).dblclick();
    const sheet = windowTitled(marshal, first.name);
    for (const color of ["red", "white"]) {
      await sheet.getByRole("button", { name: `Hand over a ${color} chip` }).click();
      await expect.poll(async () => (await heroOf(one, "Player1")).chips[color]).toBe(1);
    }
    await sheet.locator('.window-header [data-action="close"]').click();

    const horror = await dragFromCompendium(marshal, "Creatures", "Walking Dead", { column: 9, row: 2 });
    await openTab(marshal, "Chat");
    await (await openTokenHud(horror)).getByRole("button", { name: /guts/i }).click();

    // Each player sees a button for their own hero only, and no TN.
    const own = newestCard(one, "guts", first.name);
    await cardButton(own, "accept").waitFor();
    expect(await offered(newestCard(one, "guts", second.name))).toEqual([]);
    await queueFaces(one, [4, 6]);
    await cardButton(own, "accept").click();
    await queueFaces(two, [8, 8, 3, 2]);
    await cardButton(newestCard(two, "guts", second.name), "accept").click();
    const aced = newestCard(one, "guts", second.name);
    await aced.getByRole("img", { name: "d8 aced: 8 + 8 + 3 = 19" }).waitFor();
    expect(await aced.locator(".fg-check__verdict").count()).toBe(0);
    expect(await offered(own)).toEqual([]);
    expect(await one.locator("#chat").innerText()).not.toMatch(/TN 9|Walking Dead/);

    // The Marshal rolls for the three who are absent, and the last roll reveals the TN.
    await queueFaces(marshal, Array(20).fill(3));
    await button(newestCard(marshal, "call"), "Roll for the rest").click();
    await aced.getByText("2 raises").waitFor();
    await own.getByText("Failed").waitFor();
    await expect.poll(() => offered(own)).toEqual(["white", "red", "accept"]);

    await queueFaces(one, [5]);
    await cardButton(own, "red").click();
    await own.getByText("Success").waitFor();
    await expect.poll(() => own.locator(".fg-check__total").innerText()).toBe("11");
    await expect.poll(async () => Object.values((await bank(marshal)).marshal).sort()).toEqual([0, 0, 0, 0, 1]);

    await button(newestCard(marshal, "call"), "Resolve everyone").click();
    await newestCard(marshal, "call").getByText("All settled").waitFor();

    // 19 damage at Size 6 is three wounds, and a white chip cancels one.
    await (await openTokenHud(token(marshal, first.name))).getByRole("button", { name: /damage/i }).click();
    await marshal.getByRole("radio", { name: "Left Arm" }).check();
    await marshal.getByRole("textbox", { name: "After armor" }).fill("19");
    await marshal.keyboard.press("Enter");
    const wound = newestCard(one, "wound");
    await button(wound, "Take 3 wounds").waitFor();
    await queueFaces(one, [2, 3]);
    await cardButton(wound, "white").click();
    await wound.getByText("Left Arm: Heavy").waitFor();

    await expect
      .poll(() => heroOf(two, "Player1"))
      .toMatchObject({ wounds: { leftArm: 2 }, wind: { value: 11, max: 16 }, chips: { white: 0, red: 0 } });
    await token(two, first.name).locator('img[src$="wound2.svg"]').waitFor();
    await token(one, first.name).dblclick();
    await windowTitled(one, first.name).locator('.fg-body__mark[data-track="leftArm"]', { hasText: "2" }).waitFor();
    expect(table.problems).toEqual([]);
  });
});
