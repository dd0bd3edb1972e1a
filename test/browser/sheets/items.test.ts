import { describe, expect, test } from "vitest";
import {
  cardsOf,
  enter,
  field,
  makeActor,
  openSheet,
  pool,
  seatTable,
  stored,
  takeWarning,
} from "../support/sheets.ts";
import { button, closeWindow, openTab } from "../support/table-ui.ts";

const QUICK = { traits: { deftness: { level: 3, sides: 10 } }, aptitudes: { "shootin:rifle": { level: 2 } } };

describe("items on a sheet", () => {
  const seats = seatTable(13);

  test("a player makes a weapon, fills it in, rolls it and deletes it", async () => {
    const { player } = seats;
    const hero = await makeActor(seats, { system: QUICK });
    const sheet = await openSheet(player, hero);
    await button(sheet, "Guns & Gear").click();
    await button(sheet, "Add a weapon").click();
    const item = player.locator(".fg-sheet--item");
    await enter(field(item, "name"), "Carbine");
    await field(item, "system.aptitude").selectOption("Shootin’: rifle");
    await enter(item.getByLabel("Damage"), "4d7");
    expect(await takeWarning(player)).toMatch(/“4d7” is not damage/);
    for (const [label, typed] of Object.entries({ Damage: "4 D8", Shots: "15", Loaded: "9", "Price ($)": "$25.5" })) {
      await enter(item.getByLabel(label, { exact: true }), typed);
    }
    expect(await item.getByLabel("Curse level").count()).toBe(0);
    await closeWindow(item);
    await expect
      .poll(() => stored(player, hero, "items.0.system"))
      .toMatchObject({
        damage: "4d8",
        shots: { value: 9, max: 15 },
        price: 25.5,
      });

    await sheet.getByRole("button", { name: "Shootin’: rifle 2d10" }).click();
    await expect.poll(() => cardsOf(player, "attack")).toBe(1);

    await button(sheet, "Delete Carbine").click();
    await button(player, "No").click();
    await player.locator("dialog.application").waitFor({ state: "detached" });
    await button(sheet, "Delete Carbine").click();
    await button(player, "Yes").click();
    await expect.poll(() => stored(player, hero, "items")).toEqual([]);
  });

  test("a modifier that is written on a Hindrance is ticked on the hero's sheet", async () => {
    const { player } = seats;
    const hero = await makeActor(seats, { system: QUICK, items: [{ name: "Squint", type: "hindrance" }] });
    const sheet = await openSheet(player, hero);
    await button(sheet, "Edges & Hindrances").click();
    await button(sheet, "Squint").click();
    const item = player.locator(".fg-sheet--item");
    await button(item, "Add a modifier").click();
    await item.getByRole("combobox", { name: "Changes" }).selectOption("shootin");
    await enter(item.getByRole("textbox", { name: "By" }), "−2");
    await expect.poll(() => pool(sheet, "shootin:rifle")).toBe("2d10−2");
    await item.getByRole("combobox", { name: "Applies" }).selectOption("When ticked");
    await enter(item.getByRole("textbox", { name: "When" }), "At long range");
    await closeWindow(item);
    await expect.poll(() => pool(sheet, "shootin:rifle")).toBe("2d10");

    await sheet.getByRole("checkbox", { name: "Squint Shootin’ −2 At long range" }).click();
    await expect.poll(() => pool(sheet, "shootin:rifle")).toBe("2d10−2");
    await expect.poll(() => pool(sheet, "deftness")).toBe("3d10");

    await button(sheet, "Squint").click();
    await button(item, "Remove this modifier").click();
    await expect.poll(() => stored(player, hero, "items.0.system.modifiers")).toEqual({});
  });

  test("items are dragged in, sorted, and dragged out to another actor", async () => {
    const { marshal } = seats;
    const items = ["Rope", "Lantern"].map((name, index) => ({ name, type: "gear", sort: (index + 1) * 100 }));
    const hero = await makeActor(seats, { items });
    const mule = await makeActor(seats, { name: "Mule", type: "creature" });
    await marshal.evaluate(async () => void (await Item.create({ name: "Duster", type: "armor" })));
    const place = (uuid: string, position: object) =>
      marshal.evaluate(([of, at]) => void fromUuidSync(of).sheet.setPosition(at), [uuid, position]);
    const sheet = await openSheet(marshal, hero);
    await place(hero, { left: 0, width: 780 });
    await button(sheet, "Guns & Gear").click();
    const row = (name: string) => sheet.locator(".fg-item", { hasText: name });

    await button(await openTab(marshal, "Items"), "Duster").dragTo(row("Rope"));
    await row("Duster").getByLabel("Worn").click();
    await expect.poll(() => stored(marshal, hero, "items.2.system.worn")).toBe(false);

    await row("Lantern").dragTo(row("Rope"));
    const gear = () => sheet.locator('[data-type="gear"] .fg-item__name').allTextContents();
    await expect.poll(gear).toEqual(["Lantern", "Rope"]);

    const other = await openSheet(marshal, mule);
    await place(mule, { left: 766, width: 600 });
    await row("Rope").dragTo(other.locator(".fg-terror__tn span"));
    await expect.poll(() => stored(marshal, mule, "items.0.name")).toBe("Rope");
  });
});
