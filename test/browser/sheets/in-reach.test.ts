import { readdirSync, readFileSync } from "node:fs";
import type { Locator } from "playwright-core";
import { describe, expect, test } from "vitest";
import { expectPresentable } from "../support/apps.ts";
import {
  addItems,
  cardsOf,
  change,
  copyHero,
  enter,
  field,
  makeActor,
  openPage,
  openSheet,
  rollButton,
  seatTable,
  setWound,
  stored,
} from "../support/sheets.ts";
import { button } from "../support/table-ui.ts";

const OCCUPATIONS = readdirSync("packs/heroes").map(
  (file) => /occupation: (.*)/.exec(readFileSync(`packs/heroes/${file}`, "utf8"))[1],
);

/** The selectors for which no control is wholly on the screen, and on top, without scrolling. */
function outOfReach(sheet: Locator, selectors: string[]): Promise<string[]> {
  return sheet.evaluate((root, all) => {
    const isInReach = (control) => {
      const { left, width, top, bottom } = control.getBoundingClientRect();
      return [top + 1, bottom - 1].every((y) => control.contains(document.elementFromPoint(left + width / 2, y)));
    };
    return all.filter((selector) => ![...root.querySelectorAll(selector)].some(isInReach));
  }, selectors);
}

/** A selector for each Trait, trained Aptitude, weapon and power, worked out from the actor's data. */
function usedInPlay(sheet: Locator, uuid: string): Promise<string[]> {
  return sheet.page().evaluate(async (of) => {
    const { system, items } = (await fromUuid(of)).toObject();
    const trained = Object.keys(system.aptitudes).filter((key) => system.aptitudes[key].level > 0);
    const usable = items.filter(({ type }) => ["weapon", "hex", "miracle", "favor", "gizmo"].includes(type));
    return [
      ...[...Object.keys(system.traits), ...trained].map((key) => `[data-action="roll"][data-what="${key}"]`),
      ...usable.map(({ _id }) => `.fg-item__roll[data-item="${_id}"]`),
    ];
  }, uuid);
}

describe("on a screen of 1366 by 768", () => {
  const seats = seatTable(14);
  const folk = (name: string) =>
    seats.marshal.evaluate(
      async (wanted) =>
        (await game.packs.get("fear-and-grit.folk").getDocuments()).find((each) => each.name === wanted).toObject(),
      name,
    );

  test.each(OCCUPATIONS)("the %s's sheet opens on all that is used in play, hurt or not", async (occupation) => {
    const { player, marshal } = seats;
    expect(player.viewportSize()).toEqual({ width: 1366, height: 768 });
    const { uuid } = await copyHero(seats, occupation);
    const sheet = await openSheet(player, uuid);
    await player.evaluate(() => document.fonts.ready.then(() => {}));
    const wanted = [...(await usedInPlay(sheet, uuid)), '[name="system.cash"]'];
    const overflow = () => openPage(sheet).evaluate((page) => page.scrollHeight - page.clientHeight);
    expect([await outOfReach(sheet, wanted), await overflow()]).toEqual([[], 0]);

    // Penalties widen every button, empty guns gain another, and a condition takes a strip across the sheet.
    await marshal.evaluate(async (of) => {
      for (const gun of fromUuidSync(of).items.filter(({ system }) => system.shots?.max > 0))
        await gun.update({ "system.shots.value": 0 });
    }, uuid);
    await change(marshal, uuid, { "system.wounds.leftArm": 2, "system.conditions": [{ kind: "stunned" }] });
    await sheet.locator('[data-condition="stunned"]').waitFor();
    expect([await outOfReach(sheet, wanted), await overflow()]).toEqual([[], 0]);
  });

  test("a hero rolls, casts, shoots and reloads from there, and the untrained are one click away", async () => {
    const { player } = seats;
    const { uuid } = await copyHero(seats, "Huckster");
    const sheet = await openSheet(player, uuid);
    const page = openPage(sheet);
    await expectPresentable(sheet);
    const row = (name: string) => page.locator(".fg-item", { hasText: name });
    for (const [control, card] of [
      [rollButton(sheet, "gamblin"), "roll"],
      [row("Derringer").locator(".fg-item__roll"), "attack"],
      [button(page, "Reload Derringer"), "reload"],
      [row("Marked Door").locator(".fg-item__roll"), "hex"],
    ] as const) {
      await control.click();
      await expect.poll(() => cardsOf(player, card), { message: card }).toBe(1);
    }
    await enter(field(sheet, "system.cash"), "12.50");
    await expect.poll(() => stored(player, uuid, "system.cash")).toBe(12.5);

    expect(await rollButton(sheet, "swimmin").count()).toBe(0);
    await button(sheet, "Traits").click();
    expect(await outOfReach(sheet, ['[data-what="swimmin"]'])).toEqual([]);
  });

  test("Edit turns to the Traits and Done turns back, and a redraw keeps the focus on the open tab", async () => {
    const { player, marshal } = seats;
    const { uuid } = await copyHero(seats, "Scout");
    const sheet = await openSheet(player, uuid);
    await button(sheet, "Edit sheet").click();
    await enter(field(sheet, "system.aptitudes.swimmin.level"), "2");
    await button(sheet, "Done").click();
    await sheet.locator('.fg-play.active [data-what="swimmin"]').waitFor();

    await button(sheet, "Traits").click();
    await rollButton(sheet, "vigor").focus();
    await change(marshal, uuid, { "system.wounds.leftArm": 1 });
    await expect.poll(() => openPage(sheet).locator(":focus").innerText()).toMatch(/Vigor.*−1/s);
  });

  test.each(["hero", "extra", "creature"])(
    "the wounds of a %s are set on the figure, by pointer and by key",
    async (type) => {
      const { player } = seats;
      const uuid = await makeActor(seats, {
        type,
        system: { bloodLoss: 2, traits: { vigor: { level: 3, sides: 8 } } },
      });
      const sheet = await openSheet(player, uuid);
      const leg = sheet.getByRole("slider", { name: "Left Leg" });
      const expectLeg = async (level: number, said: string) => {
        await expect.poll(() => leg.getAttribute("aria-valuetext")).toBe(said);
        expect(await stored(player, uuid, "system.wounds.leftLeg")).toBe(level);
      };
      const third = sheet.locator('.fg-track[data-track="leftLeg"] .fg-track__pip').nth(2);
      await third.click();
      await expectLeg(3, "Serious");
      await expectPresentable(sheet);
      await third.click();
      await expectLeg(0, "Unhurt");

      await leg.focus();
      // It must not wrap round from unhurt to maimed.
      await player.keyboard.press("ArrowLeft");
      for (const [key, level, said] of [
        ["ArrowRight", 1, "Light"],
        ["ArrowUp", 2, "Heavy"],
        ["Home", 0, "Unhurt"],
      ] as const) {
        await player.keyboard.press(key);
        await expectLeg(level, said);
      }
      await setWound(sheet, "bloodLoss", 1);
      await expect.poll(() => stored(player, uuid, "system.bloodLoss")).toBe(1);
    },
  );

  test("an observer sees the wounds and cannot set them", async () => {
    const sheet = await openSheet(seats.player, await makeActor(seats, { system: { wounds: { guts: 2 } } }, 2));
    expect(await sheet.locator(".fg-track__pip--full").count()).toBe(2);
    expect(await sheet.locator('[data-action="setWound"], [type="range"]:enabled').count()).toBe(0);
  });

  test("each of the ready-made extras opens with its attacks and rolls in reach", async () => {
    const { marshal } = seats;
    const uuids = await marshal.evaluate(async () => {
      const all = await game.packs.get("fear-and-grit.folk").getDocuments();
      // A storekeeper's guns are stock, which is not among their attacks.
      const extras = all
        .filter(({ type, system }) => type === "extra" && system.counter.open !== "store")
        .map((each) => each.toObject());
      return (await Actor.createDocuments(extras)).map(({ uuid }) => uuid);
    });
    expect(uuids.length).toBeGreaterThan(3);
    for (const uuid of uuids) {
      const sheet = await openSheet(marshal, uuid);
      expect(await outOfReach(sheet, await usedInPlay(sheet, uuid)), await field(sheet, "name").inputValue()).toEqual(
        [],
      );
      await marshal.evaluate(async (of) => void (await fromUuidSync(of).sheet.close({ animate: false })), uuid);
    }
  });

  test("an extra attacks from its stat block, and its full sheet is one click away and back", async () => {
    const { marshal } = seats;
    const uuid = await makeActor(seats, await folk("Outlaw"));
    await addItems(marshal, uuid, [{ name: "Stolen <b>watch</b>", type: "gear" }]);
    const block = await openSheet(marshal, uuid);
    await button(block, "Stolen <b>watch</b>").waitFor();
    await expectPresentable(block);
    const attacks = await cardsOf(marshal, "attack");
    await button(block, "Army revolver").click();
    await expect.poll(() => cardsOf(marshal, "attack")).toBe(attacks + 1);

    await button(block, "Full sheet").click();
    const full = marshal.locator(".fg-sheet--hero");
    await button(full, "Guns & Gear").click();
    await button(full, "Delete Knife").waitFor();
    expect(await block.count()).toBe(0);
    await change(marshal, uuid, { "system.wind.value": 3 });
    await expect.poll(() => field(full, "system.wind.value").inputValue()).toBe("3");
    await button(full, "Stat block").click();
    await button(block, "Army revolver").waitFor();
    expect(await full.count()).toBe(0);
  });
});
