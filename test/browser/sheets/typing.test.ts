import { describe, expect, test } from "vitest";
import {
  change,
  enter,
  field,
  makeActor,
  openSheet,
  pool,
  seatTable,
  setWound,
  stored,
  takeWarning,
} from "../support/sheets.ts";
import { button, closeWindow } from "../support/table-ui.ts";

describe("typing on a sheet", () => {
  const seats = seatTable(14);

  test("a player copies a paper character onto a blank sheet, from field to field", async () => {
    const { player, marshal } = seats;
    const hero = await makeActor(seats, {});
    const sheet = await openSheet(player, hero);
    await field(sheet, "system.traits.deftness").click({ clickCount: 3 });
    await player.keyboard.type("3 D 8");
    for (const text of ["2", "", "4"]) {
      await player.keyboard.press("Tab");
      await player.keyboard.type(text);
    }
    await field(sheet, "system.traits.strength").click({ clickCount: 3 });
    await player.keyboard.type("1d4");
    await player.keyboard.press("Tab");
    await player.keyboard.type("2d12+2", { delay: 40 });
    // A slow click: the Trait is saved, and a render is asked for, while the button is held down.
    await button(sheet, "Done").click({ delay: 400 });

    await expect.poll(() => pool(sheet, "vigor")).toBe("2d12+2");
    const pools = await Promise.all(["deftness", "bow", "filchin", "lockpickin"].map((what) => pool(sheet, what)));
    expect(pools).toEqual(["3d8", "2d8", "1d8−4", "4d8"]);
    await expect.poll(() => field(sheet, "system.wind.value").inputValue()).toBe("20");
    expect(await stored(marshal, hero, "system.wind")).toEqual({ value: null, base: null, bonus: 0 });
  });

  test("a bad value is named, changes nothing and gives way to the stored one", async () => {
    const { player } = seats;
    const hero = await makeActor(seats, {});
    const sheet = await openSheet(player, hero);
    const before = await stored(player, hero, "system");
    for (const [name, typed, message] of [
      ["system.traits.mien", "0d6", /0d6/],
      ["system.traits.mien", "2d7", /d7/],
      ["system.grit", "9", /Grit.*5/],
      ["system.grit", "", /Grit/],
      ["system.wind.value", "13", /full Wind is 12/],
      ["system.aptitudes.dodge.level", "two", /two/],
      ["name", " ", /Name/],
    ] as const) {
      const shown = await field(sheet, name).inputValue();
      await enter(field(sheet, name), typed);
      expect(await takeWarning(player)).toMatch(message);
      expect(await field(sheet, name).inputValue()).toBe(shown);
    }
    expect(await stored(player, hero, "system")).toEqual(before);
    expect(await stored(player, hero, "name")).toBe("Hattie");
  });

  test("half-typed text and the caret outlast the Marshal's edit, and neither edit is lost", async () => {
    const { player, marshal } = seats;
    const hero = await makeActor(seats, {});
    const sheet = await openSheet(player, hero);
    const marshalSetsGrit = async (grit: number) => {
      await change(marshal, hero, { "system.grit": grit });
      await expect.poll(() => field(sheet, "system.grit").inputValue()).toBe(String(grit));
    };
    await sheet.getByLabel("Add an Aptitude or concentration").fill("Whitt");
    await field(sheet, "system.occupation").pressSequentially("Muinner");
    for (const _ of "inner") await player.keyboard.press("ArrowLeft");
    await marshalSetsGrit(2);
    expect(await stored(player, hero, "system.occupation")).toBe("");
    await player.keyboard.type("le sk");
    await marshalSetsGrit(3);
    await player.keyboard.press("Tab");

    await expect.poll(() => stored(marshal, hero, "system.occupation")).toBe("Mule skinner");
    await expect.poll(() => stored(marshal, hero, "system.grit")).toBe(3);
    await expect.poll(() => sheet.getByLabel("Add an Aptitude or concentration").inputValue()).toBe("Whitt");
  });

  test("notes stay open through an update, and are kept when saved or when the sheet closes", async () => {
    const { player, marshal } = seats;
    const hero = await makeActor(seats, {});
    const sheet = await openSheet(player, hero);
    await button(sheet, "Notes").click();
    await sheet.locator("prose-mirror button.toggle").click();
    await player.keyboard.type("Owes ");
    await change(marshal, hero, { "system.grit": 1 });
    await expect.poll(() => field(sheet, "system.grit").inputValue()).toBe("1");
    await player.keyboard.type("money");
    await button(sheet, "Save").click();
    await expect.poll(() => stored(marshal, hero, "system.notes")).toBe("<p>Owes money</p>");

    await change(marshal, hero, { "system.grit": 2 });
    await expect.poll(() => field(sheet, "system.grit").inputValue()).toBe("2");
    await sheet.locator("prose-mirror button.toggle").click();
    await player.keyboard.press("End");
    await player.keyboard.type("!");
    await closeWindow(sheet);
    await expect.poll(() => stored(marshal, hero, "system.notes")).toBe("<p>Owes money!</p>");
  });

  test("a link in the notes cannot pass for one of the sheet's buttons", async () => {
    const { marshal } = seats;
    const notes = '<p><a data-action="createItem" data-type="edge">Read me</a></p>';
    const hero = await makeActor(seats, { system: { notes } });
    const sheet = await openSheet(marshal, hero);
    await button(sheet, "Notes").click();
    await sheet.locator('.fg-prose [data-action="createItem"]').click();
    await sheet.getByText("Guns & Gear").click();
    await sheet.locator('button[data-action="createItem"][data-type="gear"]').click();
    await marshal.locator(".fg-sheet--item").first().waitFor();
    expect(await marshal.evaluate((uuid) => fromUuidSync(uuid).items.map(({ type }) => type), hero)).toEqual(["gear"]);
  });

  test("a detached sheet is edited, and keeps its open notes when it closes", async () => {
    const { player, marshal } = seats;
    const hero = await makeActor(seats, {});
    const sheet = await openSheet(player, hero);
    await sheet.locator("[data-action=toggleControls]").click();
    const [popup] = await Promise.all([player.waitForEvent("popup"), sheet.locator("[data-action=detach]").click()]);
    const detached = popup.locator(".fg-sheet");
    await enter(field(detached, "system.grit"), "2");
    await expect.poll(() => stored(marshal, hero, "system.grit")).toBe(2);
    await button(detached, "Notes").click();
    await detached.locator("prose-mirror button.toggle").click();
    await popup.keyboard.type("Wanted");
    await player.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .sheet.close()
          .then(() => 0),
      hero,
    );
    await expect.poll(() => stored(marshal, hero, "system.notes")).toBe("<p>Wanted</p>");
  });

  test("the portrait is changed through the file picker, by a user who may browse files", async () => {
    const { marshal, player } = seats;
    const hero = await makeActor(seats, {});
    const portrait = button(await openSheet(player, hero), "Change the picture");
    await portrait.click();
    await player.locator("#notifications .notification", { hasText: "may not browse files" }).waitFor();
    await marshal.evaluate(() => game.users.getName("Player1").update({ role: CONST.USER_ROLES.TRUSTED }));
    await player.waitForFunction(() => game.user.can("FILES_BROWSE"));
    await portrait.click();
    const picture = "systems/fear-and-grit/art/tokens/scout.svg";
    await enter(player.locator(".application:not(.fg-sheet)").getByRole("textbox", { name: /path|file/i }), picture);
    await expect.poll(() => stored(player, hero, "img")).toBe(picture);
    await expect.poll(() => stored(player, hero, "prototypeToken.texture.src")).toBe(picture);
  });

  test("future tokens take an actor's new name, unless they have their own", async () => {
    const { player } = seats;
    for (const [before, after] of [
      ["Hattie", "Harriet"],
      ["A stranger", "A stranger"],
    ]) {
      const hero = await makeActor(seats, { prototypeToken: { name: before } });
      await enter(field(await openSheet(player, hero), "name"), "Harriet");
      await expect.poll(() => stored(player, hero, "name")).toBe("Harriet");
      await expect.poll(() => stored(player, hero, "prototypeToken.name")).toBe(after);
    }
  });

  test("the sheet of an unlinked token changes that token alone", async () => {
    const { marshal } = seats;
    const base = await makeActor(seats, { type: "creature", system: { aptitudes: { sneak: { level: 2 } } } });
    const [hit, spared] = await marshal.evaluate(async (uuid) => {
      const data = [0, 100].map((x) => ({ name: "Haint", actorId: fromUuidSync(uuid).id, x, y: 0 }));
      return (await game.scenes.active.createEmbeddedDocuments("Token", data)).map((token) => token.actor.uuid);
    }, base);
    const sheet = await openSheet(marshal, hit);
    await setWound(sheet, "head", 2);
    await button(sheet, "Remove Sneak").click();
    await expect.poll(() => sheet.locator(".fg-aptitude").count()).toBe(0);
    const heads = await Promise.all([hit, spared, base].map((uuid) => stored(marshal, uuid, "system.wounds.head")));
    expect(heads).toEqual([2, 0, 0]);
    expect(await stored(marshal, spared, "system.aptitudes.sneak.level")).toBe(2);
  });

  test("closing notes that were only opened keeps what another has written since", async () => {
    const { marshal, player } = seats;
    const uuid = await makeActor(seats, { system: { notes: "<p>Old</p>" } });
    const sheet = await openSheet(player, uuid);
    await button(sheet, "Notes").click();
    await sheet.locator("prose-mirror button.toggle").click();
    await change(marshal, uuid, { "system.notes": "<p>New</p>" });
    await expect.poll(() => stored(player, uuid, "system.notes")).toBe("<p>New</p>");
    await closeWindow(sheet);
    await expect.poll(() => stored(player, uuid, "system.notes")).toBe("<p>New</p>");
  });
});
